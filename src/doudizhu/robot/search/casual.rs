//! How a casual player picks a move: shed the lowest cards, and keep the hand in few pieces.

use crate::doudizhu::cards::Rank;
use crate::doudizhu::encoding::SeatView;
use crate::doudizhu::net::softmax;
use crate::doudizhu::robot::networks::{Networks, ScoredMoves};
use crate::doudizhu::rules::Play;

// What each of these takes from the logarithm of a move's chance. docs/robots.md has their origin.
const PASS_ON_ENEMY: f32 = 2.7;
const PASS_ON_PARTNER: f32 = 1.1;
const BOMB_LOST: f32 = 3.9;
const WILD_SPENT: f32 = 2.0;
const EXTRA_PLAY: f32 = 1.4;
const NOT_LOWEST: f32 = 1.2;
const RANK_SKIPPED: f32 = 0.25;
const KICKER_RANK: f32 = 0.34;
const RANK_ON_PARTNER: f32 = 0.11;
const CARD_LED: f32 = -0.14;

/// Sets the scores to a casual player's chances of making each of the moves. A `sharpness` above 1
/// favours the likelier ones.
pub fn weigh(view: &SeatView, sharpness: f32, listed: &mut ScoredMoves, networks: &mut Networks) {
    let ScoredMoves { moves, scores: chances } = listed;
    let (hand, trick, deck) = (view.hand, view.table.trick, view.table.deck);
    let on_partner = trick.is_some_and(|trick| trick.by.sides_with(view.seat));
    let start = |play: &Play| height(play.group.body().ranks().lowest());
    let ordinary = moves.iter().flatten().filter(|play| !play.group.kind.is_bomb());
    let lowest = ordinary.map(start).fold(f32::MAX, f32::min);
    let plays = f32::from(networks.plan(view, hand).plays);
    let cost = |action: &Option<Play>| {
        let Some(play) = action else {
            return if on_partner { PASS_ON_PARTNER } else { PASS_ON_ENEMY };
        };
        let (rest, body, is_bomb) =
            (hand - play.cards, play.group.body(), play.group.kind.is_bomb());
        let skipped =
            if is_bomb && trick.is_some() { 0.0 } else { (start(play) - lowest).max(0.0) };
        let wilds_spent = play.cards.only(view.rules.wild()).len();
        BOMB_LOST * (deck.bombs_in(hand) - deck.bombs_in(rest)).max(is_bomb.into()) as f32
            + WILD_SPENT * wilds_spent as f32
            + EXTRA_PLAY * (f32::from(networks.plan(view, rest).plays + u8::from(!is_bomb)) - plays)
            + NOT_LOWEST * skipped.min(1.0)
            + RANK_SKIPPED * skipped
            + KICKER_RANK
                * height((play.cards.saturating_sub(body).ranks() - view.rules.wild()).highest())
            + if on_partner { RANK_ON_PARTNER * start(play) } else { 0.0 }
            + if trick.is_none() { CARD_LED * body.len() as f32 } else { 0.0 }
    };
    chances.clear();
    chances.extend(moves.iter().map(cost).map(|cost| -sharpness * cost));
    softmax(chances);
    networks.work += moves.len().div_ceil(8) as u64;
}

fn height(rank: Option<Rank>) -> f32 {
    rank.map_or(0.0, |rank| rank.index() as f32)
}
