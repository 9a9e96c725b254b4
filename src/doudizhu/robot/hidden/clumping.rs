//! Telling a deal that was not shuffled (不洗牌) from one's own hand, where the view does not say.
//!
//! A hand of few ranks shows it clearly. The model is Pólya's urn: each card of a rank draws the next to its hand.

use crate::doudizhu::cards::{Deck, Hand, RankSet};
use crate::doudizhu::encoding::SeatView;

/// The odds of such a deal, before a card is seen.
const PRIOR_ODDS: f32 = 0.25;

/// How strongly a card draws the next of its rank, against one hand's own share of it. These give two
/// cards of a rank the same chance to share a hand as in the referee's deals.
fn attraction(deck: Deck) -> f32 {
    if deck == Deck::Two { 2.5 } else { 3.5 }
}

/// What that multiplies a hand's chance of so many `cards` of one rank by.
fn tilt(attraction: f32, cards: usize) -> f32 {
    (1..cards).map(|drawn| 1.0 + attraction * drawn as f32).product()
}

/// The chance that the deal was not shuffled; 0 where the view does not tell the hand as it was dealt.
pub fn chance_of_clumps(view: &SeatView) -> f32 {
    if let Some(is_clumped) = view.opening.is_clumped {
        return is_clumped.into();
    }
    let deck = view.table.deck;
    let dealt = view.hand + view.history.map_or(Hand::EMPTY, |all| all.by_seat[view.seat].played);
    if dealt.len() != deck.dealt(view.seat).into() {
        return 0.0;
    }
    let share = dealt.len() as f32 / deck.ranks().len() as f32;
    let own = attraction(deck);
    let of_rank = |rank| {
        let (copies, held) =
            (usize::from(deck.ranks().count(rank)), usize::from(dealt.count(rank)));
        tilt(own, held) * tilt(own * share / (1.0 - share), copies - held)
            / tilt(own * share, copies)
    };
    let odds = PRIOR_ODDS * (deck.ranks().ranks() - RankSet::JOKERS).map(of_rank).product::<f32>();
    1.0 - 1.0 / (1.0 + odds)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::encoding::OpeningSummary;
    use crate::doudizhu::referee::{Deal, Player, Shuffle};
    use crate::doudizhu::rules::{Rules, Variant};
    use crate::doudizhu::trick::{Handicap, Seat};
    use crate::named::Named;
    use crate::rng::Rng;

    #[test]
    fn one_hand_mostly_tells_how_its_deal_was_mixed() {
        let mut rng = Rng::new(1);
        for &variant in Variant::ALL {
            let opening = OpeningSummary::usual(&Rules::of(variant));
            let [fair, clumped] = [Shuffle::Fair, Shuffle::Clumped].map(|shuffle| {
                let chance = |_| {
                    let deal = Deal::random_in(variant, &mut rng, shuffle);
                    let position = deal.position(Player::default(), Handicap::NONE);
                    chance_of_clumps(&SeatView::of(Seat::Down, &position, None, &opening))
                };
                (0..300).map(chance).sum::<f32>() / 300.0
            });
            assert!(fair < 0.06 && clumped > 0.6, "{variant}: {fair} {clumped}");
        }
    }
}
