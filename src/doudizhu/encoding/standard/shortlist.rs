//! The moves worth showing to the actor.

use super::quick_split::QuickSplitter;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::{Group, Play, Rules};

/// Choices of kickers kept for each body. A plane can have hundreds, nearly all of them bad.
const KICKER_CHOICES: usize = 4;

/// Fills `actions` with the legal moves, the pass last, keeping for each body only the kickers that
/// leave the best hands. Returns how many choices of kickers it weighed.
#[inline]
pub fn shortlist(
    rules: &Rules,
    hand: Hand,
    last: Option<Group>,
    splitter: &mut QuickSplitter,
    actions: &mut Vec<Option<Play>>,
) -> u64 {
    actions.clear();
    let mut costs = [0; KICKER_CHOICES];
    let (mut body, mut first, mut weighed) = (None, 0, 0);
    rules.for_each_move(hand, last, |play| {
        if play.group.kickers() == 0 {
            return actions.push(Some(play));
        }
        if body != Some(play.group) {
            (body, first) = (Some(play.group), actions.len());
        }
        weighed += 1;
        let kickers = play.cards - play.group.body();
        let height = kickers.ranks().highest().map_or(0, |rank| rank.index() as i16);
        let cost = 2 * splitter.split(hand - play.cards).cost + height;
        let kept = actions.len() - first;
        if kept < KICKER_CHOICES {
            costs[kept] = cost;
            actions.push(Some(play));
        } else if let Some((at, worst)) =
            costs.iter_mut().enumerate().max_by_key(|(_, cost)| **cost)
            && cost < *worst
        {
            (*worst, actions[first + at]) = (cost, Some(play));
        }
    });
    actions.extend(last.map(|_| None));
    weighed
}
