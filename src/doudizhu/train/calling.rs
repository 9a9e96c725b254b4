//! A game up to its first lead, and what the bidder learns from it.

use super::backward::Gradient;
use super::rooms::Room;
use crate::doudizhu::game::{Opening, Position, View};
use crate::doudizhu::neural::choice::{Alternative, exposure};
use crate::doudizhu::neural::encode::{Call, CallSight, Inputs, QuickSplitter};
use crate::doudizhu::neural::network::{Network, Pass};
use crate::doudizhu::neural::{Bidder, Choice, Terms, Value};
use crate::doudizhu::referee::{Action, Deal, Game, Player, Question};
use crate::doudizhu::rules::Rules;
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
pub struct Start {
    pub position: Position,
    pub terms: Terms,
    pub rules: Rules,
    pub calls: Vec<RecordedCall>,
}

/// A call, kept until the result is known.
pub struct RecordedCall {
    player: Player,
    sight: CallSight,
    made: Alternative,
    /// What the player wins for each point that the landlord wins in the play of the cards.
    share: f32,
}

/// One thread's working memory.
#[derive(Default)]
pub struct Calling {
    splitter: QuickSplitter,
    state: Inputs,
    pass: Pass,
}

impl Calling {
    /// Deals until an auction finds a landlord, and plays on to the first lead. The bidder learns
    /// from void deals at once.
    pub fn open(&mut self, bidder: &Network, gradient: &mut Gradient, rng: &mut Rng) -> Start {
        let (mut room, is_told) = (Room::random(rng), !rng.chance(UNTOLD_SHARE));
        let mut redeals = 0;
        loop {
            room.setup.force_landlord |= redeals == MOST_REDEALS;
            let deal = room.deal(rng);
            let mut game = Game::new(room.setup, deal);
            let calls = self.make_calls(bidder, &mut game, is_told, rng);
            match game.landlord() {
                Some(landlord) => return start(&game, deal, landlord, is_told, calls),
                None => self.teach(bidder, &calls, 0.0, gradient),
            }
            redeals += 1;
        }
    }

    /// Answers the referee until the first lead is due, or the deal is void.
    fn make_calls(
        &mut self,
        bidder: &Network,
        game: &mut Game,
        is_told: bool,
        rng: &mut Rng,
    ) -> Vec<RecordedCall> {
        let bias = |()| if rng.chance(BIASED_SHARE) { MOST_BIAS * spread(rng) } else { 0.0 };
        let (readiness, mut calls) = ([(); 3].map(bias), Vec::new());
        while let Some(player) = game.turn() {
            let choice = match game.question(player).expect("it is this player's turn") {
                Question::Bid(question) => Choice::of_bid(&question),
                Question::Double { view, factors } => {
                    Choice::of_double(&as_told(view, is_told), factors)
                }
                Question::Play { view, showing: true } if !game.is_shown(player) => {
                    Choice::of_showing(&as_told(view, is_told))
                }
                Question::Play { .. } => break,
            };
            let made = self.choose(bidder, &choice, readiness[player], rng);
            calls.push(RecordedCall { player, sight: choice.sight, made, share: 0.0 });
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
        &mut self,
        network: &Network,
        choice: &Choice,
        readiness: f32,
        rng: &mut Rng,
    ) -> Alternative {
        if rng.chance(EXPLORATION) {
            return choice.alternatives[rng.below(choice.alternatives.len())];
        }
        let bidder = Bidder::new(network, &choice.sight, &mut self.splitter, &mut self.state);
        let points = |each: &Alternative| {
            each.points(bidder.value(each.call, &mut self.pass) + NOISE * spread(rng), readiness)
        };
        choice.best(points).expect("a player has a call to make")
    }

    /// Adds the gradient of the `calls`, given the landlord's expected `points` at the first lead.
    pub fn teach(
        &mut self,
        network: &Network,
        calls: &[RecordedCall],
        points: f32,
        gradient: &mut Gradient,
    ) {
        for RecordedCall { sight, made, share, .. } in calls {
            let bidder = Bidder::new(network, sight, &mut self.splitter, &mut self.state);
            let error = points * share / made.stake - bidder.value(made.call, &mut self.pass);
            let error = (error / bidder.points_scale()).clamp(-MOST_ERROR, MOST_ERROR);
            gradient.add(network, &self.pass, &[error]);
            gradient.add_shared(&self.state);
        }
    }
}

fn start(
    game: &Game,
    deal: Deal,
    landlord: Player,
    is_told: bool,
    mut calls: Vec<RecordedCall>,
) -> Start {
    let view = game.robot_view().expect("the landlord is to lead");
    for call in &mut calls {
        let seat = game.deck().seat_of(call.player, landlord);
        call.share =
            Value::sign(seat) * game.multiplier() as f32 * exposure(seat, view.opening().doubles);
    }
    let terms = Terms::of(&as_told(view, is_told));
    Start {
        position: Position::new(deal.seated(landlord)),
        terms,
        rules: game.setup().rules,
        calls,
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
