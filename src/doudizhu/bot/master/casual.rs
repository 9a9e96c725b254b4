//! How a casual player picks a move: shed the lowest cards, and keep the hand in few pieces.

use crate::doudizhu::cards::Rank;
use crate::doudizhu::neural::encode::Sight;
use crate::doudizhu::neural::{Policy, softmax};
use crate::doudizhu::rules::Play;

// What each of these takes from the logarithm of a move's chance. docs/robots.md has their origin.
const PASS_ON_ENEMY: f32 = 2.7;
const PASS_ON_PARTNER: f32 = 1.1;
const BOMB_LOST: f32 = 3.9;
const EXTRA_PLAY: f32 = 1.4;
const NOT_LOWEST: f32 = 1.2;
const RANK_SKIPPED: f32 = 0.25;
const KICKER_RANK: f32 = 0.34;
const RANK_ON_PARTNER: f32 = 0.11;
const CARD_LED: f32 = -0.14;

/// Sets the policy's `scores` to a casual player's chances of making each of its `actions`.
/// A `sharpness` above 1 favours the likelier ones.
pub fn weigh(sight: Sight, sharpness: f32, policy: &mut Policy) {
    let Policy { actions, scores: chances, splitter, work, .. } = policy;
    let (hand, trick) = (sight.hand, sight.table.trick);
    let on_partner = trick.is_some_and(|trick| trick.by.sides_with(sight.seat));
    let start = |play: &Play| height(play.group.body().ranks().lowest());
    let ordinary = actions.iter().flatten().filter(|play| !play.group.kind.is_bomb());
    let lowest = ordinary.map(start).fold(f32::MAX, f32::min);
    let plays = f32::from(splitter.split(hand).plays);
    let cost = |action: &Option<Play>| {
        let Some(play) = action else {
            return if on_partner { PASS_ON_PARTNER } else { PASS_ON_ENEMY };
        };
        let (rest, body, is_bomb) =
            (hand - play.cards, play.group.body(), play.group.kind.is_bomb());
        let skipped =
            if is_bomb && trick.is_some() { 0.0 } else { (start(play) - lowest).max(0.0) };
        BOMB_LOST * (hand.bombs() - rest.bombs()) as f32
            + EXTRA_PLAY * (f32::from(splitter.split(rest).plays + u8::from(!is_bomb)) - plays)
            + NOT_LOWEST * skipped.min(1.0)
            + RANK_SKIPPED * skipped
            + KICKER_RANK * height((play.cards - body).ranks().highest())
            + if on_partner { RANK_ON_PARTNER * start(play) } else { 0.0 }
            + if trick.is_none() { CARD_LED * body.len() as f32 } else { 0.0 }
    };
    chances.clear();
    chances.extend(actions.iter().map(cost).map(|cost| -sharpness * cost));
    softmax(chances);
    *work += actions.len().div_ceil(8) as u64;
}

fn height(rank: Option<Rank>) -> f32 {
    rank.map_or(0.0, |rank| rank.index() as f32)
}
