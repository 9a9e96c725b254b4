//! Scoring one seat's moves.

use super::seen::{SEEN_INPUTS, Seen};
use super::shape::{Answer, PlannedHand, Shape, THREAT_LEVELS};
use super::sight::Sight;
use super::workspace::Workspace;
use crate::doudizhu::neural::encode::{Axis, Block, FAMILIES, Inputs, blocks, family};
use crate::doudizhu::neural::network::{Interface, Network, Shared};
use crate::doudizhu::neural::value::ByGoal;
use crate::doudizhu::rules::{Group, Play};

// `who` is the nearest enemy, the nearest partner, or the next seat.
blocks! { SEEN_INPUTS => ACTOR_INPUTS;
    PLAY: [seat: exact 4, family: exact FAMILIES, rank: exact 15],
    FORM: [follows: exact 2, kind: exact 15, extra_length: capped 4],
    SPENT: [is_bomb: exact 2, wilds_spent: capped 4, wilds_left: capped 4],
    BOMB: [extra_cards: capped 5, grade: exact 5, may_be_beaten: exact 2, plays_left: capped 4],
    PROGRESS: [seat: exact 4, trick_owner: exact 4, change_in_plays: capped 6],
    EXPOSURE: [family: exact FAMILIES, threat: exact THREAT_LEVELS, plays_left: capped 6],
    AGAINST_LEFT: [seat: exact 4, who: exact 3, family_or_pass: exact FAMILIES + 1, to_shed: capped 7],
    REGAIN: [follows: exact 2, family: exact FAMILIES, answer: exact Answer::COUNT, is_final: exact 2],
    PASS: [seat: exact 4, trick_owner: exact 4, threat: exact THREAT_LEVELS],
}

/// The actor, ready to score the moves of one view.
pub struct Actor<'a> {
    network: &'a Network,
    seen: Seen<'a>,
    shared: Shared,
}

impl<'a> Actor<'a> {
    /// A score for each goal. Each seat has one head for leading and one for following.
    pub const INTERFACE: Interface = Interface { inputs: ACTOR_INPUTS, outputs: 2, situations: 8 };

    /// Leaves the inputs that all moves share in the workspace.
    pub fn new(network: &'a Network, sight: Sight<'a>, workspace: &mut Workspace) -> Self {
        let seen = Seen::new(sight, &mut workspace.planner);
        seen.write(&mut workspace.state);
        let situation = 2 * sight.seat as usize + usize::from(sight.table.trick.is_some());
        Self { network, seen, shared: network.share(&workspace.state, situation) }
    }

    /// The move's scores: log-probabilities, but for a constant.
    #[inline]
    pub fn score(&self, action: Option<Play>, workspace: &mut Workspace) -> ByGoal<f32> {
        let Workspace { planner, pass, .. } = workspace;
        let (Seen { sight, reach, owner, nearest, .. }, inputs) = (&self.seen, &mut pass.inputs);
        let (me, table) = (sight.seat as usize, sight.table);
        inputs.clear();
        match action {
            Some(play) => {
                let rest = sight.hand - play.cards;
                let plan = planner.plan(sight.rules, rest, sight.kept());
                self.write_play(
                    play,
                    &PlannedHand::new(sight.rules, rest, sight.kept(), plan),
                    inputs,
                );
            }
            None => inputs.on.push(PASS.at([
                me,
                *owner,
                table.last().map_or(0, |last| reach.over(last)),
            ])),
        }
        let family = action.map_or(FAMILIES, |play| family(play.group));
        let next = usize::from(table.to_shed(table.deck.seat_after(sight.seat)));
        for (who, to_shed) in [nearest[0], nearest[1], next].into_iter().enumerate() {
            inputs.on.push(AGAINST_LEFT.at([me, who, family, to_shed]));
        }
        self.network.forward(&self.shared, pass);
        ByGoal::from_fn(|goal| self.network.output(pass, goal as usize))
    }

    #[inline]
    fn write_play(&self, Play { group, .. }: Play, rest: &PlannedHand, inputs: &mut Inputs) {
        let Seen { sight, hand, reach, shape, owner, feared_bomb, .. } = &self.seen;
        Shape::new(rest, reach).write_changes(shape, 0, inputs);
        let (me, family, follows) = (sight.seat as usize, family(group), usize::from(*owner > 0));
        let plays_left = usize::from(rest.plan.plays);
        let (answer, highest) = Answer::of(sight.rules, rest, group);
        let is_final = highest.is_some_and(|rank| reach.over(Group { rank, ..group }) == 0);
        inputs.on.extend([
            PLAY.at([me, family, group.rank.index()]),
            FORM.at([
                follows,
                group.kind as usize,
                (group.length - group.kind.lengths().start()).into(),
            ]),
            SPENT.at([group.kind.is_bomb().into(), hand.wilds - rest.wilds, rest.wilds]),
            PROGRESS.at([me, *owner, (plays_left + 2).saturating_sub(hand.plan.plays.into())]),
            EXPOSURE.at([family, reach.over(group), plays_left]),
            REGAIN.at([follows, family, answer as usize, is_final.into()]),
        ]);
        if group.kind.is_bomb() {
            inputs.on.push(BOMB.at([
                group.size().saturating_sub(4),
                group.grade().map_or(0, |grade| grade as usize),
                feared_bomb.is_some_and(|bomb| bomb.beats(group)).into(),
                plays_left,
            ]));
        }
    }
}
