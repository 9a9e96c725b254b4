//! The classic bot: 九日王朝's Dou Dizhu AI 2.0, which the papers call RHCP.
//!
//! It is the baseline of the published tables, so it gives the original's replies and numbers,
//! weak ones included. It differs in three ways: it plays the chain that it chose and not its
//! highest, it leaves out plays that the rules forbid, and it values each hand once in a call.
//! The original has no chain bombs. Here one answers a bomb or a rocket that nothing else beats.

mod follow;
mod lead;
mod pick;
mod shapes;
mod value;
mod valuer;

pub use value::HandValue;
use valuer::Valuer;

use super::cards::Hand;
use super::rules::{Group, Kind, Play, Rules};

/// Whether the classic bot knows the game of `rules`.
pub fn can_play(rules: &Rules) -> bool {
    rules.is_standard()
}

/// The original's SumValue and NeedRound. It plans with its own shapes, whatever the rules.
///
/// ```
/// use qipai::doudizhu::classic::{self, HandValue};
///
/// // The straight 34567, and the pair of twos.
/// assert_eq!(classic::value("3456722".parse()?), HandValue { sum: -2 + 5, rounds: 2 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// Here and in the other calls, if `hand` has more than [`Hand::MAX_HELD`] cards.
pub fn value(hand: Hand) -> HandValue {
    Valuer::new(hand).value(hand)
}

/// The play of `hand` on `last` (`None` on a lead). It passes on a lead only with no cards.
///
/// ```
/// use qipai::doudizhu::classic;
/// use qipai::doudizhu::rules::{Play, Rules};
///
/// let rules = Rules::TOURNAMENT;
/// let reply = classic::choose(&rules, "56789K".parse()?, rules.classify("4".parse()?));
/// assert_eq!(Play::cards_of(reply).to_string(), "K");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose(rules: &Rules, hand: Hand, last: Option<Group>) -> Option<Play> {
    let checked = |cards| rules.check(hand, cards, last).ok().flatten();
    // Kickers that happen to complete a chain bomb would spend it as an ordinary play.
    let legal = |cards| {
        checked(cards).is_some_and(|play| play.group.kind != Kind::ChainBomb || cards == hand)
    };
    let mut valuer = Valuer::new(hand);
    let play = match last {
        None => valuer.lead(hand, legal),
        Some(last) => valuer.follow(hand, last, legal),
    };
    play.and_then(|play| checked(play.cards)).or_else(|| {
        let bomb = last.filter(|last| last.kind.is_bomb())?;
        rules.chain_bombs(hand).find(|chain| chain.beats(bomb)).map(Play::body_of)
    })
}

/// The bid for 17 cards: 0 to 3 points.
pub fn bid(hand: Hand) -> u8 {
    match value(hand).sum {
        ..10 => 0,
        10..15 => 1,
        15..20 => 2,
        20.. => 3,
    }
}
