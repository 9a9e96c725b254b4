//! Bidding, doubling and showing.

use super::calls_by_judge;
use super::networks::Networks;
use super::options::{Level, Options};
use super::settings::Settings;
use super::skill::readiness;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::classic;
use crate::doudizhu::encoding::{Alternative, Call, alternatives};
use crate::doudizhu::referee::{Bidding, Question, TOP_BID};
use crate::doudizhu::trick::{Bid, View};

/// The share of a robot's readiness to bid that goes to doubling, and to showing. The whole would
/// have a bold robot double nearly every hand.
const LATER_CALLS_SHARE: f32 = 0.3;

/// Whether the seat may show its hand now, in a room that allows it, and that would raise the stake.
pub fn could_gain_by_showing(view: &View) -> bool {
    let (seat, opening) = (view.seat(), view.opening());
    let may_show = view.table().is_before_lead_of(seat) && opening.shown[seat].is_none();
    may_show && opening.scoring.show > 1 && opening.headroom() > 1.0
}

/// A legal call. A question of play stands for whether to show the hand first.
pub fn choose(question: &Question, options: &Options, networks: &mut Networks) -> Call {
    let (rules, hand, share) = match question {
        Question::Bid(question) => (&question.rules, question.hand, 1.0),
        Question::Double { view, .. } | Question::Play { view, .. } => {
            (view.rules(), view.hand(), LATER_CALLS_SHARE)
        }
    };
    let open = alternatives(question);
    let is_possible = rules.deck().ranks().contains(hand) && hand.len() <= rules.deck().most_held();
    let wanted = match options.level_in_force() {
        Level::Classic if is_possible && classic::can_play(rules) => classic_call(question, hand),
        _ if is_possible && options.uses_networks() => {
            let readiness = readiness(options, hand.bits()) * share;
            by_bidder(question, &open, readiness, networks)
                .or_else(|| calls_by_judge::choose(question, readiness, options.seed, networks))
        }
        _ => None,
    };
    wanted.filter(|&call| open.iter().any(|each| each.call == call)).unwrap_or(open[0].call)
}

/// The call that seems to earn the most points; `None` if the bidder has not learned such calls.
fn by_bidder(
    question: &Question,
    open: &[Alternative],
    readiness: f32,
    networks: &mut Networks,
) -> Option<Call> {
    let is_trained = networks.weights.has_trained_bidder();
    let values = is_trained.then(|| networks.call_values(question, open))??;
    let points = |(each, value): &(&Alternative, f32)| each.points(*value, readiness);
    let (best, value) = open.iter().zip(values).max_by(|a, b| points(a).total_cmp(&points(b)))?;
    let top_bid_value = Settings::of(networks.weights.variant()).top_bid_value;
    let is_rich = top_bid_value.is_some_and(|least| value + readiness > least);
    Some(if is_rich && !best.call.declines() { open.last()?.call } else { best.call })
}

/// It bids by its hand value, needs a point more for each rob, and doubles at the top bid.
fn classic_call(question: &Question, hand: Hand) -> Option<Call> {
    let points = classic::bid(hand);
    match question {
        Question::Bid(question) if question.bidding == Bidding::Points => {
            Some(Call::Bid(Bid::Points(points)))
        }
        Question::Bid(question) => {
            let yeses = question.earlier.iter().filter(|bid| !bid.is_pass()).count();
            Some(Call::Bid(Bid::Call(usize::from(points) > yeses)))
        }
        Question::Double { factors, .. } => {
            factors.iter().next().filter(|_| points == TOP_BID).map(Call::Double)
        }
        Question::Play { .. } => None,
    }
}
