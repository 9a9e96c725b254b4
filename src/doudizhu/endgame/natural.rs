//! The order in which a person who sees all hands thinks of the moves.
//!
//! Seeded puzzles follow from this order, so it must never change. The search has an order of its
//! own, which may.

use super::state::State;
use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::rules::{Group, Kind, Play, Rules};

const EACH_PLAY_LEFT: i32 = 100;
const EACH_RANK: i32 = 4;
const EACH_CARD: i32 = -6;
const BOMB: i32 = 90;
const PASS_ON_ENEMY: i32 = 70;
const PASS_ON_PARTNER: i32 = -120;

/// How a move looks at a glance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Glance {
    /// It ends the game, or keeps the lead to the end.
    PlainWin,
    /// It has to be thought through.
    Unclear,
    /// An enemy can answer it by going out.
    PlainLoss,
}

/// A legal move, and how it looks.
#[derive(Clone, Copy)]
pub(crate) struct NaturalMove {
    pub action: Option<Play>,
    pub glance: Glance,
}

/// Every legal move in every reading, the most natural first.
pub(crate) fn natural_moves(rules: &Rules, state: &State) -> Vec<NaturalMove> {
    let mut moves = Vec::new();
    let mut add = |action| moves.push(NaturalMove { action, glance: glance(rules, state, action) });
    rules.for_each_reading(state.hand(), state.last, |play| add(Some(play)));
    if state.last.is_some() {
        add(None);
    }
    // No two moves tie, so the order in which they were listed does not matter.
    moves.sort_by_cached_key(|&NaturalMove { action, glance }| {
        let identity = action.map(|Play { cards, group }| (cards, group.kind, group.rank));
        (glance, reluctance(state, action), identity)
    });
    moves
}

fn glance(rules: &Rules, state: &State, action: Option<Play>) -> Glance {
    let (rest, enemies) = (state.hand() - Play::cards_of(action), state.enemies());
    if rest.is_empty() {
        return Glance::PlainWin;
    }
    let next = state.after(action);
    if next.landlord_to_move() != state.landlord_to_move() && can_go_out(rules, &next) {
        return Glance::PlainLoss;
    }
    let keeps_the_lead = action.is_some_and(|play| !can_answer(rules, enemies, play.group));
    if keeps_the_lead && plays_out_unanswered(rules, rest, enemies) {
        Glance::PlainWin
    } else {
        Glance::Unclear
    }
}

fn can_go_out(rules: &Rules, state: &State) -> bool {
    match state.last {
        Some(last) => rules.reading_over(state.hand(), last).is_some(),
        None => rules.classify(state.hand()).is_some(),
    }
}

fn can_answer(rules: &Rules, enemies: [Hand; 2], last: Group) -> bool {
    let mut found = false;
    for enemy in enemies {
        rules.for_each_reading(enemy, Some(last), |_| found = true);
    }
    found
}

/// Whether `hand` is one play, or is led rank by rank with only its last play open to an answer.
fn plays_out_unanswered(rules: &Rules, hand: Hand, enemies: [Hand; 2]) -> bool {
    let is_open = |&rank: &Rank| {
        let width = hand.count(rank);
        let tops = |enemy: Hand| enemy.bombs() > 0 || enemy.at_least(width).highest() > Some(rank);
        enemies.into_iter().any(tops)
    };
    let trios_go_bare = hand.exactly(3).is_empty() || !rules.allows_only_last(Kind::Trio);
    rules.classify(hand).is_some() || (trios_go_bare && hand.ranks().filter(is_open).count() <= 1)
}

/// People break up no group, shed low cards and many cards, and save their bombs.
fn reluctance(state: &State, action: Option<Play>) -> i32 {
    let plays_left = EACH_PLAY_LEFT * plays_needed(state.hand() - Play::cards_of(action));
    let Some(Play { cards, group }) = action else {
        return plays_left + if state.follows_partner() { PASS_ON_PARTNER } else { PASS_ON_ENEMY };
    };
    let kicker = (cards - group.body()).ranks().highest().map_or(0, Rank::index);
    plays_left
        + EACH_RANK * (group.rank.index() + kicker) as i32
        + EACH_CARD * cards.len() as i32
        + BOMB * (state.hand().bombs() - (state.hand() - cards).bombs()) as i32
}

/// The fewest plays among chains, whole ranks and trios with a kicker.
fn plays_needed(hand: Hand) -> i32 {
    let rocket = usize::from(hand.has_rocket());
    let kickers = (hand.exactly(1) | hand.exactly(2)).size() - 2 * rocket;
    let mut fewest = (hand.ranks().size() - rocket - kickers.min(hand.exactly(3).size())) as i32;
    for kind in [Kind::Straight, Kind::PairChain] {
        let tops_by_length = kind.lengths().map(|length| (length, Group::tops(kind, length, hand)));
        for (length, tops) in tops_by_length.take_while(|(_, tops)| !tops.is_empty()) {
            for top in tops {
                fewest = fewest.min(1 + plays_needed(hand - Group::of(kind, top, length).body()));
            }
        }
    }
    fewest
}
