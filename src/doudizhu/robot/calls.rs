//! Bidding, doubling and showing.

use arrayvec::ArrayVec;

use super::boldness::Boldness;
use super::call_settings::CallSettings;
use super::networks::Networks;
use super::options::{Level, Options};
use super::persona::Persona;
use super::settings::Settings;
use super::skill::readiness;
use super::{calls_before_bottom, calls_by_judge, calls_by_persona};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::classic;
use crate::doudizhu::encoding::{Alternative, Call, Weights, alternatives, most_at_stake};
use crate::doudizhu::referee::{Bidding, Doubling, NO_DOUBLE, Question, TOP_BID};
use crate::doudizhu::trick::{Bid, Seat, View};

/// The share of a robot's readiness to bid that goes to doubling, and to showing. The whole would
/// have a bold robot double nearly every hand.
const LATER_CALLS_SHARE: f32 = 0.3;

/// A call's value, in points for each point at stake, that a person sees at once to be better.
const CLEAR_LEAD: f32 = 0.25;

/// A call, and what it is worth to its player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ValuedCall {
    /// The call.
    pub call: Call,
    /// The player's expected score for the game, the room's base included.
    pub points: f32,
}

/// Whether the seat may show its hand now, in a room that allows it, and that would raise the stake.
pub fn could_gain_by_showing(view: &View) -> bool {
    let (seat, opening) = (view.seat(), view.opening());
    let is_in_time = view.table().is_before_lead_of(view.table().turn);
    let is_allowed = seat == Seat::Landlord || opening.anyone_shows;
    let may_show = is_in_time && is_allowed && opening.shown[seat].is_none();
    may_show && opening.scoring.show > 1 && opening.headroom() > 1.0
}

/// A legal call. A question of play stands for whether to show the hand first.
pub fn choose(question: &Question, options: &Options, networks: &mut Networks) -> Call {
    choose_by(question, options, |open, readiness| {
        let seed = options.seed;
        match (question, &options.persona.map(Persona::numbered)) {
            (Question::Double { view, factors }, Some(persona)) => {
                calls_by_persona::choose(persona, view, Some(*factors), readiness, seed, networks)
            }
            (Question::Play { view, .. }, Some(persona)) => {
                calls_by_persona::choose(persona, view, None, readiness, seed, networks)
            }
            _ => by_bidder(question, open, readiness, networks)
                .or_else(|| calls_by_judge::choose(question, readiness, seed, networks)),
        }
    })
}

/// As [`choose`]. A level with networks makes the call that `by_networks` wants, among those open
/// and at its readiness.
pub fn choose_by(
    question: &Question,
    options: &Options,
    by_networks: impl FnOnce(&[Alternative], f32) -> Option<Call>,
) -> Call {
    let (Boldness { bid, double, show }, persona) =
        (options.boldness, options.persona.map(Persona::numbered));
    let (boldness, share) = match question {
        Question::Bid(_) => (bid + persona.map_or(0.0, |persona| persona.bid_boldness), 1.0),
        Question::Double { .. } => (double, LATER_CALLS_SHARE),
        Question::Play { .. } => (show, LATER_CALLS_SHARE),
    };
    let (rules, hand, open) = (question.rules(), question.hand(), open_calls(question));
    let is_possible = rules.deck().ranks().contains(hand) && hand.len() <= rules.deck().most_held();
    let wanted = match options.level_in_force() {
        _ if !is_possible || boldness == Boldness::NEVER => None,
        _ if matches!(question, Question::Play { view, .. } if !could_gain_by_showing(view)) => {
            None
        }
        Level::Classic if classic::can_play(rules) => classic_call(question, hand),
        Level::Classic | Level::Idle => None,
        _ => by_networks(&open, readiness(options, boldness, hand.bits()) * share),
    };
    wanted.filter(|&call| open.iter().any(|each| each.call == call)).unwrap_or(open[0].call)
}

/// Whether the bidder of `weights` values the answers to `question`. Otherwise the judge does.
fn is_for_bidder(weights: &Weights, question: &Question) -> bool {
    let makes_later_calls = Settings::of(weights.variant()).bidder_makes_later_calls;
    weights.has_trained_bidder()
        && match question {
            Question::Bid(_) => true,
            Question::Double { .. } => makes_later_calls,
            // In self-play only the landlord chooses whether to show.
            Question::Play { view, .. } => makes_later_calls && view.seat() == Seat::Landlord,
        }
}

fn open_calls(question: &Question) -> ArrayVec<Alternative, 4> {
    alternatives(question).into_iter().map(|each| in_room(question, each)).collect()
}

/// `call` with its true stake, which is lower where the room spares a peasant who did not double.
fn in_room(question: &Question, call: Alternative) -> Alternative {
    let (Question::Double { view, .. } | Question::Play { view, .. }) = question else {
        return call;
    };
    let (seat, mut doubles) =
        (view.seat(), view.opening().doubles.map(|factor| factor.unwrap_or(NO_DOUBLE)));
    if let Call::Double(factor) = call.call {
        doubles[seat] = factor;
    }
    let at_stake = |only_doublers| {
        let room = Doubling { only_doublers, ..Doubling::default() };
        let peasants = view.table().deck.peasants().iter();
        let own = peasants.filter(|&&peasant| seat == Seat::Landlord || seat == peasant);
        own.map(|&peasant| room.factor_between(doubles[peasant], doubles[Seat::Landlord]))
            .sum::<u64>() as f32
    };
    Alternative {
        stake: call.stake * (at_stake(view.opening().only_doublers) / at_stake(false)),
        ..call
    }
}

/// What the legal `call` is worth. A bid needs a trained bidder.
pub fn value(question: &Question, call: Call, networks: &mut Networks) -> ValuedCall {
    let alternative = in_room(question, Alternative::of(question, call));
    let value = match question {
        Question::Double { view, .. } | Question::Play { view, .. }
            if !is_for_bidder(networks.weights, question) =>
        {
            calls_by_judge::value(view, call, networks)
        }
        _ => {
            corrected_values(question, &[alternative], networks)[0]
                * networks.encoding().typical_stake(question.rules())
        }
    };
    let (base, most) = (question.scoring().base as f32, most_at_stake(question, call));
    ValuedCall { call, points: base * (alternative.stake * value).clamp(-most, most) }
}

/// From 0, where it is clear whether to decline, to 1, where that makes no difference.
pub fn closeness(question: &Question, networks: &mut Networks) -> f32 {
    let open = open_calls(question);
    let values = corrected_values(question, &open, networks);
    let points = |at: usize| open[at].points(values[at], 0.0);
    let Some(best) = (1..open.len()).map(points).reduce(f32::max) else { return 0.0 };
    (1.0 - (best - points(0)).abs() / (CLEAR_LEAD * open[1].stake)).max(0.0)
}

/// The call that seems to earn the most points; `None` if the bidder has not learned such calls.
fn by_bidder(
    question: &Question,
    open: &[Alternative],
    readiness: f32,
    networks: &mut Networks,
) -> Option<Call> {
    let values = is_for_bidder(networks.weights, question)
        .then(|| calls_before_bottom::by_bidder(question, open, networks))?;
    let settings = CallSettings::of(question);
    let points = |(each, value): &(&Alternative, f32)| {
        each.points(value + settings.correction(question, each.call), readiness)
    };
    let (best, value) = open.iter().zip(values).max_by(|a, b| points(a).total_cmp(&points(b)))?;
    let is_rich = settings.top_bid_value.is_some_and(|least| value + readiness > least);
    Some(if is_rich && !best.call.declines() { open.last()?.call } else { best.call })
}

/// The bidder's value of each of `calls`, with what it lacks.
fn corrected_values(
    question: &Question,
    calls: &[Alternative],
    networks: &mut Networks,
) -> ArrayVec<f32, 4> {
    let (values, settings) =
        (calls_before_bottom::by_bidder(question, calls, networks), CallSettings::of(question));
    calls
        .iter()
        .zip(values)
        .map(|(each, value)| value + settings.correction(question, each.call))
        .collect()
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
