//! What the networks say of a bid, a double or a showing that a player has made, for an audit.

use super::calls;
use super::compared_deals::true_and_imagined;
use super::knowledge::{Knowledge, draw};
use super::networks::{Networks, ScoredMoves};
use super::options::Options;
use super::prospects::prospects_in_deal;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::encoding::{Alternative, Call, HistorySummary, OpeningSummary, SeatView};
use crate::doudizhu::referee::Question;
use crate::doudizhu::rules::Rules;
use crate::doudizhu::trick::{Goal, Handicap, Seat, Table, VariantPosition, View};
use crate::rng::Rng;

/// A call that is not the robot's.
pub struct OtherCall {
    /// Whether it puts more at stake than the robot's.
    pub is_bolder: bool,
    /// The points that it gives away, for each point at stake after the bolder of the two.
    pub loss: f32,
}

impl OtherCall {
    /// `None` if `strong` makes the same call.
    pub fn of(question: &Question, made: Call, networks: &mut Networks) -> Option<Self> {
        let best = calls::choose(question, &Options::default(), networks);
        if best == made {
            return None;
        }
        let [made_points, best_points] =
            [made, best].map(|call| calls::value(question, call, networks).points);
        let [made_stake, best_stake] =
            [made, best].map(|call| Alternative::of(question, call).stake);
        let stake = question.scoring().base as f32 * made_stake.max(best_stake);
        Some(Self {
            is_bolder: best.declines() || !made.declines() && made_stake > best_stake,
            loss: (best_points - made_points).max(0.0) / stake.max(1.0),
        })
    }
}

/// The chance that `hand` wins as the landlord with the true `bottom`, and then with so many `imagined` ones.
pub fn chances_by_bottom(
    rules: &Rules,
    hand: Hand,
    bottom: Hand,
    imagined: usize,
    networks: &mut Networks,
) -> Vec<f32> {
    let (deck, history, opening) =
        (rules.deck(), HistorySummary::default(), OpeningSummary::usual(rules));
    let rng = &mut Rng::new(hand.bits());
    let others = (0..imagined).map(|_| draw(deck.ranks() - hand, deck.bottom_size(), rng));
    let chance = |bottom| {
        let table = Table::with_deck(deck, bottom, Handicap::NONE);
        let view = SeatView::new(Seat::Landlord, hand + bottom, &table, Some(&history), &opening);
        networks.judge(&view).outlook().win
    };
    [bottom].into_iter().chain(others).map(chance).collect()
}

/// The chance of the seat of `view` before the first lead, in the true `position` and then in so many
/// `imagined` deals. The bottom must have been taken.
pub fn chances_before_lead(
    view: &View,
    position: &VariantPosition,
    imagined: usize,
    networks: &mut Networks,
) -> Vec<f32> {
    let (knowledge, listed, found) =
        (&Knowledge::of(view), &mut ScoredMoves::default(), &mut Vec::new());
    let deals = true_and_imagined(knowledge, position, imagined, networks);
    let chance = |deal: &VariantPosition| {
        let landlords =
            &SeatView::of(Seat::Landlord, deal, knowledge.history.as_ref(), &knowledge.opening);
        networks.list(landlords, &mut listed.moves);
        networks.score(landlords, Goal::Win, listed);
        prospects_in_deal(&knowledge.opening, None, deal, &[listed.best()], networks, found);
        found[0].for_seat(view.seat()).win
    };
    deals.iter().map(chance).collect()
}
