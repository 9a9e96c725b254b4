//! The plays behind a hint button, ordered without any knowledge of the other hands.

use std::cmp::Reverse;

use super::cards::Hand;
use super::rules::{Group, Play, Rules};
use super::split::{By, Splitter};

/// How good a hint is; the greater the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum HintQuality {
    Bomb,
    /// Among hands that split equally well, fewer ranks means fewer groups broken.
    Leaves {
        best_split: i32,
        ranks: Reverse<usize>,
    },
    GoesOut,
}

/// One play for each body that `hand` can play on `last`, with the kickers that it misses least.
/// A play that goes out comes first, then those that leave the best hand, then bombs, lowest first.
///
/// ```
/// use qipai::doudizhu::hints::hints;
/// use qipai::doudizhu::rules::Rules;
///
/// let rules = Rules::TOURNAMENT;
/// let plays = hints(&rules, "557777K".parse()?, rules.classify("4".parse()?));
/// assert_eq!(plays.iter().map(ToString::to_string).collect::<Vec<_>>(), ["K", "5", "7", "7777"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// If `hand` has more than [`Hand::MAX_HELD`] cards.
pub fn hints(rules: &Rules, hand: Hand, last: Option<Group>) -> Vec<Play> {
    assert!(hand.len() <= Hand::MAX_HELD, "no player holds {} cards", hand.len());
    let mut splitter = Splitter::new(*rules, By::Score);
    let mut hints: Vec<(Play, HintQuality)> = Vec::new();
    rules.for_each_move(hand, last, |play| {
        let quality = match hand - play.cards {
            Hand::EMPTY => HintQuality::GoesOut,
            _ if play.group.kind.is_bomb() => HintQuality::Bomb,
            rest => HintQuality::Leaves {
                best_split: splitter.ceiling(rest),
                ranks: Reverse(rest.ranks().size()),
            },
        };
        // The choices of kickers for one body arrive together.
        match hints.last_mut().filter(|(known, _)| known.group == play.group) {
            Some((known, best)) if quality > *best => (*known, *best) = (play, quality),
            Some(_) => {}
            None => hints.push((play, quality)),
        }
    });
    hints.sort_by_key(|&(_, quality)| Reverse(quality));
    hints.into_iter().map(|(play, _)| play).collect()
}
