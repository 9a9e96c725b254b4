//! Playing an imagined deal on, each seat seeing only its own cards.

use super::style::Style;
use crate::doudizhu::encoding::SeatView;
use crate::doudizhu::robot::knowledge::Knowledge;
use crate::doudizhu::robot::networks::{Networks, ScoredMoves};
use crate::doudizhu::robot::prospects::{Prospects, prospects_in_deal};
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{BySeat, Goal, VariantPosition, by_seat};
use crate::rng::Rng;

/// All that decides how a move turns out, so that moves tried in it meet the same luck.
pub struct Playout<'a> {
    pub knowledge: &'a Knowledge<'a>,
    pub position: VariantPosition,
    pub goal: Goal,
    pub styles: BySeat<Style>,
    pub seed: u64,
    /// The actor's choices before the critic takes over.
    pub depth: usize,
}

impl<'a> Playout<'a> {
    /// One in which every seat makes the actor's best move.
    pub fn among_skilled(
        knowledge: &'a Knowledge,
        position: VariantPosition,
        goal: Goal,
        depth: usize,
    ) -> Self {
        Self { knowledge, position, goal, styles: by_seat(|_| Style::Skilled), seed: 0, depth }
    }

    /// The prospects after `action`, for the seat that makes it.
    pub fn prospects(&self, mut action: Option<Play>, networks: &mut Networks) -> Prospects {
        let (mut position, mut history) = (self.position, self.knowledge.history);
        let (opening, mut listed) = (&self.knowledge.opening, ScoredMoves::default());
        let mut payout = self.knowledge.payout_under(self.goal).copied();
        let (mut rng, mut stake, mut choices) = (Rng::new(self.seed), 1.0, 0);
        let landlords = loop {
            if choices == self.depth {
                let found = &mut Vec::new();
                prospects_in_deal(opening, payout.as_ref(), &position, &[action], networks, found);
                break found[0];
            }
            if let Some(history) = &mut history {
                history.observe(&position.table, action);
            }
            stake *= payout.as_mut().map_or(1.0, |payout| payout.apply(action));
            position.apply(action);
            if let Some(winner) = position.table.winner() {
                break Prospects::of_result(&position.table, winner, payout.as_ref());
            }
            let view = &SeatView::of(position.table.turn, &position, history.as_ref(), opening);
            networks.list(view, &mut listed.moves);
            let style = self.styles[view.seat];
            if style.needs_actor() {
                let is_capped = payout.is_some_and(|payout| payout.headroom() <= 1.0);
                networks.score(view, if is_capped { Goal::Win } else { self.goal }, &mut listed);
                choices += usize::from(listed.moves.len() > 1);
            }
            action = style.pick(view, &mut listed, networks, &mut rng);
        };
        landlords.times(stake).for_seat(self.position.table.turn)
    }
}
