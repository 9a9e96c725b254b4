//! What one seat can expect: the result, and where the unseen cards lie.

use super::bombs::likely_factor;
use super::seen::{SEEN_INPUTS, Seen};
use super::shape::{Answer, THREAT_LEVELS};
use super::sight::Sight;
use super::workspace::Workspace;
use crate::doudizhu::cards::{Rank, RankSet};
use crate::doudizhu::neural::encode::{Axis, Block, blocks};
use crate::doudizhu::neural::judge::Outlook;
use crate::doudizhu::neural::network::{Interface, Network, Pass, Shared};

blocks! { SEEN_INPUTS => JUDGE_INPUTS;
    TO_MOVE: [seat: exact 4, turn: exact 4, owner_or_none: exact 5],
    OWN_ANSWER: [seat: exact 4, trick_owner: exact 4, answer: exact Answer::COUNT, threat: exact THREAT_LEVELS],
    CONTEST: [seat: exact 4, plays: capped 10, half_enemy_cards: capped 10],
}

/// The judge's opinion of one view. It may be any seat's turn.
pub struct Judge<'a> {
    network: &'a Network,
    sight: Sight<'a>,
    pass: &'a Pass,
}

impl<'a> Judge<'a> {
    pub const WIN_OUTPUT: usize = 0;
    pub const EXTRA_POINTS_OUTPUT: usize = 1;
    /// Those two, and one for each rank of each other seat.
    pub const OUTPUTS: usize = 2 + 3 * Rank::COUNT;
    /// Each seat has a head.
    pub const INTERFACE: Interface =
        Interface { inputs: JUDGE_INPUTS, outputs: Self::OUTPUTS, situations: 4 };

    pub fn new(network: &'a Network, sight: Sight<'a>, workspace: &'a mut Workspace) -> Self {
        let (seen, pass) = (Seen::new(sight, &mut workspace.planner), &mut workspace.pass);
        let (me, table, inputs) = (sight.seat as usize, sight.table, &mut pass.inputs);
        seen.write(inputs);
        inputs.on.push(TO_MOVE.at([
            me,
            table.turn as usize,
            table.trick.map_or(4, |trick| trick.by as usize),
        ]));
        inputs.on.push(CONTEST.at([me, seen.hand.plan.plays.into(), seen.nearest[0] / 2]));
        if let Some(last) = table.last() {
            let (answer, _) = Answer::of(sight.rules, &seen.hand, last);
            inputs.on.push(OWN_ANSWER.at([me, seen.owner, answer as usize, seen.reach.over(last)]));
        }
        network.forward(&Shared::nothing(me), pass);
        Self { network, sight, pass }
    }

    pub fn outlook(&self) -> Outlook {
        let lead = self.network.output(self.pass, Self::WIN_OUTPUT).tanh();
        let extra = self.network.output(self.pass, Self::EXTRA_POINTS_OUTPUT);
        Outlook { win: 0.5 + 0.5 * lead, points: (lead + extra) * self.points_scale() }
    }

    /// The unit in which the network gives the points.
    pub fn points_scale(&self) -> f32 {
        const HIDDEN_NATURAL_BOMBS: f32 = 1.5;
        let Sight { rules, hand, .. } = self.sight;
        let (_, unseen_wilds) = rules.naturals_and_wilds(self.sight.unseen());
        HIDDEN_NATURAL_BOMBS * likely_factor(rules, hand) * likely_factor(rules, unseen_wilds)
    }

    /// How much likelier than in an even deal the seat in `place` is to hold an unseen card of
    /// `rank`. The dead cards have 1.
    pub fn tilt(&self, place: usize, rank: Rank) -> f32 {
        const MOST: f32 = 6.0;
        self.network.output(self.pass, self.tilt_output(place, rank)).clamp(-MOST, MOST).exp()
    }

    /// The output behind [`Judge::tilt`]. Wild cards borrow those of the lowest ranks, and the
    /// natural ranks move up, so that an output means much the same in every deal.
    pub fn tilt_output(&self, place: usize, rank: Rank) -> usize {
        let wild = self.sight.rules.wild();
        let higher_wilds = (wild & RankSet::above(rank)).size();
        let index = if wild.contains(rank) { higher_wilds } else { rank.index() + higher_wilds };
        2 + place * Rank::COUNT + index
    }
}
