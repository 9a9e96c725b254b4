//! Players who see the cards, and choose a move by the cards that it leaves in their hand.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::{Group, Play};
use qipai::doudizhu::trick::Seat;

use super::super::cheat::{Method, Turn};
use super::sight::Sight;

/// The chance that seems lost if the side can answer none of an enemy's plays, or if the enemy goes out.
const COST_OF_NO_ANSWER: f32 = 0.4;
const COST_OF_GOING_OUT: f32 = 0.8;
/// The chance that it seems worth to keep the lead with at most one play that an enemy can beat.
const WORTH_OF_STRONG_HAND: f32 = 0.6;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::SeesCards,
        name: "keeps the answers to an enemy's later plays",
        act: move_that_keeps_answers,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "gets rid of the plays that are weak at this table",
        act: move_that_leaves_few_weak_plays,
    },
];

/// It holds on to a pair or a high card that will stop an enemy later, and spends one that will not.
fn move_that_keeps_answers(turn: &mut Turn) -> Option<Action> {
    let sight = Sight::of(turn)?;
    let nearest = sight.enemies().min_by_key(|&enemy| sight.plans[enemy].len())?;
    sight.better_move(|action| {
        let (after, threats) = (sight.position.after(action), later_plays(&sight, nearest, action));
        if threats.is_empty() {
            return -COST_OF_GOING_OUT;
        }
        let is_answered = |&threat: &Group| {
            let mut side = after.table.deck.seats().iter().filter(|&&seat| sight.is_friend(seat));
            side.any(|&seat| !sight.view.rules().moves(after.hands[seat], Some(threat)).is_empty())
        };
        -COST_OF_NO_ANSWER / (1 + threats.into_iter().filter(is_answered).count()) as f32
    })
}

/// The plan of `enemy`, less the lowest play that they can make straight after `action`.
fn later_plays(sight: &Sight, enemy: Seat, action: Option<Play>) -> Vec<Group> {
    let trick = sight.view.table().after(action).trick.filter(|trick| sight.is_friend(trick.by));
    let mut plan = sight.plans[enemy].clone();
    plan.sort_by_key(|group| group.rank);
    let is_playable = |group: &Group| trick.is_none_or(|trick| group.beats(trick.play.group));
    if let Some(lowest) = plan.iter().position(is_playable) {
        plan.remove(lowest);
    }
    plan
}

/// A king is as good as a joker if no enemy has more, so it values its hand by what they do hold.
fn move_that_leaves_few_weak_plays(turn: &mut Turn) -> Option<Action> {
    let sight = Sight::of(turn)?;
    let (rules, hands) = (sight.view.rules(), sight.position.hands);
    let is_weak = |&group: &Group| {
        let mut answers = sight.enemies().flat_map(|enemy| rules.moves(hands[enemy], Some(group)));
        answers.any(|answer| !answer.group.kind.is_bomb())
    };
    sight.better_move(|action| {
        // One weak play does no harm, since it can be made last.
        let weak_plays = sight.plan_after(action).into_iter().filter(is_weak).count().max(1);
        let trick = sight.view.table().after(action).trick;
        let loses_lead =
            trick.is_none_or(|trick| !sight.is_friend(trick.by) || is_weak(&trick.play.group));
        WORTH_OF_STRONG_HAND / (weak_plays + usize::from(loses_lead)) as f32
    })
}
