//! Playing an imagined deal on, each seat seeing only its own cards.

use super::style::Style;
use crate::doudizhu::encoding::SeatView;
use crate::doudizhu::robot::knowledge::Knowledge;
use crate::doudizhu::robot::networks::{Networks, SHARED_WORK, ScoredMoves};
use crate::doudizhu::robot::prospects::{Prospects, have_one_result, prospects_in_deal};
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{BySeat, Goal, VariantPosition, by_seat};
use crate::rng::Rng;

/// A playout that may end early asks the critic after every so many of the actor's choices, and ends once that
/// leaves one side less than this chance.
const CHECK_EVERY: usize = 4;
const DECIDED: f32 = 0.035;
/// The critic's share in the value of such a playout. It errs less by chance than one playout does.
const CRITICS_SHARE: f32 = 0.3;

/// All that decides how a move turns out, so that moves tried in it meet the same luck.
pub struct Playout<'a> {
    pub knowledge: &'a Knowledge<'a>,
    pub position: VariantPosition,
    pub goal: Goal,
    pub styles: BySeat<Style>,
    pub seed: u64,
    /// The actor's choices before the critic takes over.
    pub depth: usize,
    /// Whether it ends once the critic finds the game decided, which holds only among skilled seats.
    pub may_end_early: bool,
}

impl<'a> Playout<'a> {
    /// One in which every seat makes the actor's best move.
    pub fn among_skilled(
        knowledge: &'a Knowledge,
        position: VariantPosition,
        goal: Goal,
        depth: usize,
    ) -> Self {
        // Bombs change the points of a game whose result is no longer open.
        let may_end_early = goal == Goal::Win && depth > CHECK_EVERY;
        Self {
            knowledge,
            position,
            goal,
            styles: by_seat(|_| Style::Skilled),
            seed: 0,
            depth,
            may_end_early,
        }
    }

    /// Fills `found` with the prospects after each of the `moves`, for the seat that makes it.
    pub fn prospects_of_each(
        &self,
        moves: &[Option<Play>],
        networks: &mut Networks,
        found: &mut Vec<Prospects>,
    ) {
        if !self.may_end_early {
            found.clear();
            return found.extend(moves.iter().map(|&action| self.prospects(action, networks)));
        }
        self.ask_critic(&self.position, moves, networks, found);
        found.iter_mut().for_each(|each| *each = each.for_seat(self.position.table.turn));
        if have_one_result(found, DECIDED) {
            return;
        }
        for (value, &action) in found.iter_mut().zip(moves) {
            let mut blend = Prospects::default();
            blend.add_share(CRITICS_SHARE, *value);
            blend.add_share(1.0 - CRITICS_SHARE, self.prospects(action, networks));
            *value = blend;
        }
    }

    /// The prospects after `action`, for the seat that makes it.
    pub fn prospects(&self, mut action: Option<Play>, networks: &mut Networks) -> Prospects {
        let (mut position, mut history) = (self.position, self.knowledge.history);
        let (opening, mut listed) = (&self.knowledge.opening, ScoredMoves::default());
        let (found, mut next_check) = (&mut Vec::new(), CHECK_EVERY);
        let mut payout = self.knowledge.payout_under(self.goal).copied();
        let (mut rng, mut stake, mut choices) = (Rng::new(self.seed), 1.0, 0);
        let landlords = loop {
            if choices == self.depth {
                prospects_in_deal(opening, payout.as_ref(), &position, &[action], networks, found);
                break found[0];
            }
            if choices == next_check && self.may_end_early {
                self.ask_critic(&position, &[action], networks, found);
                if have_one_result(found, DECIDED) {
                    break found[0];
                }
                next_check += CHECK_EVERY;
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
            networks.list_likely(view, None, &mut listed.moves);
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

    /// Fills `found` with the landlord's chances after each move.
    fn ask_critic(
        &self,
        position: &VariantPosition,
        moves: &[Option<Play>],
        networks: &mut Networks,
        found: &mut Vec<Prospects>,
    ) {
        networks.work += SHARED_WORK + moves.len() as u64;
        prospects_in_deal(&self.knowledge.opening, None, position, moves, networks, found);
    }
}
