//! Playing an imagined deal on, each seat seeing only its own cards.

use super::style::Style;
use crate::doudizhu::encoding::{SeatView, Value};
use crate::doudizhu::robot::knowledge::Knowledge;
use crate::doudizhu::robot::networks::{Networks, ScoredMoves};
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

    /// The landlord's result after `action`.
    pub fn value(&self, mut action: Option<Play>, networks: &mut Networks) -> Value {
        let (mut position, mut history) = (self.position, self.knowledge.history);
        let (opening, mut listed) = (&self.knowledge.opening, ScoredMoves::default());
        let (mut rng, mut stake, mut choices) = (Rng::new(self.seed), 1.0, 0);
        let Value { win, points } = loop {
            if choices == self.depth {
                break networks.value(opening, &position, action);
            }
            if let Some(history) = &mut history {
                history.observe(&position.table, action);
            }
            stake *= opening.factors.of_move(&position.table, action);
            position.apply(action);
            if let Some(winner) = position.table.winner() {
                break Value::of_result(&position.table, winner, &opening.factors);
            }
            let view = &SeatView::of(position.table.turn, &position, history.as_ref(), opening);
            networks.list(view, &mut listed.moves);
            let style = self.styles[view.seat];
            if style.needs_actor() {
                networks.score(view, self.goal, &mut listed);
                choices += usize::from(listed.moves.len() > 1);
            }
            action = style.pick(view, &mut listed, networks, &mut rng);
        };
        Value { win, points: points * stake }
    }
}

/// The size of a usual result under `goal`, against which a move's gain is measured.
pub fn usual_result(view: &SeatView, goal: Goal, networks: &mut Networks) -> f32 {
    if goal == Goal::Win { 1.0 } else { networks.encoding().usual_points(view) }
}
