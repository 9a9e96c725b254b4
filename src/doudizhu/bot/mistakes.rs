//! The weaker levels: the mistakes that a casual player makes, and no others.

use super::Level;
use super::ranking::Ranked;
use crate::doudizhu::cards::{Rank, RankSet};
use crate::doudizhu::game::{Seat, View};
use crate::doudizhu::neural::encode::QuickSplitter;
use crate::doudizhu::neural::softmax;
use crate::doudizhu::rules::Play;
use crate::rng::Rng;

/// No mistake is made while another seat has so few cards.
const FEW_CARDS: u8 = 1;

/// How far `level` flattens the network's preferences, if it makes mistakes.
pub fn temperature(level: Level) -> Option<f32> {
    match level {
        Level::Easy => Some(24.0),
        Level::Normal => Some(8.0),
        _ => None,
    }
}

/// The best move or a forgivable one, drawn by score at `temperature`.
pub fn best_or_forgivable(
    view: &View,
    ranked: &[Ranked],
    temperature: f32,
    splitter: &mut QuickSplitter,
    rng: &mut Rng,
) -> Option<Play> {
    let (best, table) = (ranked[0], view.table());
    let is_nearly_out = |other: Seat| table.left[other] <= FEW_CARDS;
    if best.sure.is_some() || view.seat().others().into_iter().any(is_nearly_out) {
        return best.action;
    }
    let mut choices = vec![best];
    for each in &ranked[1..] {
        // Only the best kickers of each body.
        let group = |ranked: &Ranked| ranked.action.map(|play| play.group);
        if choices.iter().all(|choice| group(choice) != group(each))
            && is_forgivable(view, each.action, splitter)
        {
            choices.push(*each);
        }
    }
    let mut chances: Vec<f32> = choices.iter().map(|choice| choice.score / temperature).collect();
    softmax(&mut chances);
    choices[rng.weighted(&chances)].action
}

/// Passing is, unless it lets the partner's play through to the landlord. So is a play that wastes no
/// bomb, leaves the hand in no more pieces than before, and spends top cards only to beat an enemy,
/// not as kickers.
fn is_forgivable(view: &View, action: Option<Play>, splitter: &mut QuickSplitter) -> bool {
    let on_enemy = view.table().trick.is_some_and(|trick| !trick.by.sides_with(view.seat()));
    let Some(Play { cards, group }) = action else { return on_enemy || view.seat() != Seat::Up };
    let (hand, rest) = (view.hand(), view.hand() - cards);
    let spare = if on_enemy { cards - group.body() } else { cards };
    rest.bombs() == hand.bombs()
        && splitter.split(rest).plays <= splitter.split(hand).plays
        && spare.only(RankSet::of(Rank::ACE) | RankSet::above(Rank::ACE)).is_empty()
}
