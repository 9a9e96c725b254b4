//! A game up to its first lead, and what the bidder learns from it.

use super::backward::Gradient;
use super::rooms::Room;
use crate::doudizhu::encoding::{Alternative, Call, OpeningSummary, Value, alternatives, exposure};
use crate::doudizhu::referee::{Action, Deal, Game, Player, Question};
use crate::doudizhu::robot::networks::Networks;
use crate::doudizhu::rules::Rules;
use crate::doudizhu::trick::{Handicap, Opening, VariantPosition, View};
use crate::rng::Rng;

/// The share of calls made at random.
const EXPLORATION: f32 = 0.025;
/// The most that chance adds to, or takes from, the value of a call.
const NOISE: f32 = 0.12;
/// The share of players who are too bold or too shy, and by how much at most. Without them the
/// other networks would trust a bid more than a person's deserves.
const BIASED_SHARE: f32 = 0.3;
const MOST_BIAS: f32 = 0.5;
/// The share of games whose views tell of no bid and no double.
const UNTOLD_SHARE: f32 = 0.12;
/// After so many void deals, the first bidder has to be the landlord.
const MOST_REDEALS: usize = 3;
/// The largest error that counts in full, in the bidder's unit.
const MOST_ERROR: f32 = 8.0;

/// A game at its first lead.
pub struct FirstLead {
    pub position: VariantPosition,
    pub opening: OpeningSummary,
    pub calls: Vec<RecordedCall>,
}

/// A call, kept until the result is known.
pub struct RecordedCall {
    player: Player,
    question: Question,
    made: Alternative,
    /// What the player wins for each point that the landlord wins in the play of the cards.
    share: f32,
}

impl FirstLead {
    /// Deals until an auction finds a landlord, and plays on to the first lead. The bidder learns
    /// from void deals at once.
    pub fn random(networks: &mut Networks, gradient: &mut Gradient, rng: &mut Rng) -> Self {
        let mut room = Room::random(networks.weights.variant(), rng);
        let (is_told, mut redeals) = (!rng.chance(UNTOLD_SHARE), 0);
        loop {
            room.setup.force_landlord |= redeals == MOST_REDEALS;
            let deal = room.deal(rng);
            let mut game = Game::new(room.setup, deal);
            let calls = make_calls(&mut game, is_told, networks, rng);
            match game.landlord() {
                Some(landlord) => return Self::of(&game, deal, landlord, is_told, calls, rng),
                None => teach_bidder(&calls, 0.0, networks, gradient),
            }
            redeals += 1;
        }
    }

    fn of(
        game: &Game,
        deal: Deal,
        landlord: Player,
        is_told: bool,
        mut calls: Vec<RecordedCall>,
        rng: &mut Rng,
    ) -> Self {
        let (view, deck) = (game.robot_view().expect("the landlord is to lead"), game.deck());
        for call in &mut calls {
            let seat = deck.seat_of(call.player, landlord);
            let exposure = exposure(deck, seat, view.opening().doubles);
            call.share = Value::sign(seat) * game.multiplier() as f32 * exposure;
        }
        let mut handicap = view.table().handicap;
        // With two players the bids set the 让牌, so a landlord picked blind needs one drawn.
        if deck.player_count() == 2 && calls.is_empty() {
            handicap.out_at =
                rng.below(Handicap::MOST_OUT_AT.into()) as u8 + u8::from(rng.chance(0.3));
        }
        let opening = OpeningSummary::of(&as_told(view, is_told));
        Self { position: deal.position(landlord, handicap), opening, calls }
    }
}

/// Answers the referee until the first lead is due, or the deal is void.
fn make_calls(
    game: &mut Game,
    is_told: bool,
    networks: &mut Networks,
    rng: &mut Rng,
) -> Vec<RecordedCall> {
    let bias = |_| if rng.chance(BIASED_SHARE) { MOST_BIAS * spread(rng) } else { 0.0 };
    let readiness: Vec<f32> = game.deck().players().iter().map(bias).collect();
    let mut calls = Vec::new();
    while let Some(player) = game.turn() {
        let question = match game.question(player).expect("it is this player's turn") {
            Question::Double { view, factors } => {
                Question::Double { view: as_told(view, is_told), factors }
            }
            Question::Play { view, showing: true } if !game.is_shown(player) => {
                Question::Play { view: as_told(view, is_told), showing: true }
            }
            Question::Play { .. } => break,
            bid => bid,
        };
        let made = choose(&question, readiness[..][player], networks, rng);
        calls.push(RecordedCall { player, question, made, share: 0.0 });
        let action = match made.call {
            Call::Bid(bid) => Action::Bid(bid),
            Call::Double(factor) => Action::Double(factor),
            Call::Show(true) => Action::Show,
            Call::Show(false) => break,
        };
        game.act(player, action).expect("every alternative is legal");
    }
    calls
}

fn choose(
    question: &Question,
    readiness: f32,
    networks: &mut Networks,
    rng: &mut Rng,
) -> Alternative {
    let open = alternatives(question);
    if rng.chance(EXPLORATION) {
        return open[rng.below(open.len())];
    }
    let values = networks.call_values(question, &open);
    let points = |(each, value): (Alternative, f32)| {
        (each.points(value + NOISE * spread(rng), readiness), each)
    };
    let best = open.into_iter().zip(values).map(points).max_by(|(a, _), (b, _)| a.total_cmp(b));
    best.expect("a player has a call to make").1
}

/// Adds the gradient of the `calls`, given the landlord's expected `points` at the first lead.
pub fn teach_bidder(
    calls: &[RecordedCall],
    points: f32,
    networks: &mut Networks,
    gradient: &mut Gradient,
) {
    let rules = Rules::of(networks.weights.variant());
    for RecordedCall { question, made, share, .. } in calls {
        let encoding = networks.encoding();
        let (stake, output) =
            (made.stake * encoding.typical_stake(&rules), encoding.bidder_output(made.call));
        networks.bidder(question, &[made.call], |value, unit, outputs| {
            let mut gradients = [0.0; 2];
            gradients[output] =
                ((points * share / stake - value) / unit).clamp(-MOST_ERROR, MOST_ERROR);
            gradient.add(outputs, &gradients);
        });
        gradient.add_shared(&networks.scratch.query.shared);
    }
}

/// The view, or what a server that passes on no bid and no double would make of it.
fn as_told(view: View, is_told: bool) -> View {
    if is_told {
        return view;
    }
    let opening =
        Opening { bids: Default::default(), doubles: Default::default(), ..view.opening().clone() };
    view.with_opening(opening).expect("the shown hands are the referee's")
}

/// A number between -1 and 1.
fn spread(rng: &mut Rng) -> f32 {
    2.0 * rng.unit() - 1.0
}
