//! What each encoding makes of fixed games. Users' weight files depend on all of it, so a change
//! that alters one of these hashes needs a new encoding.

use super::actor::Actor;
use super::choice::open_bids;
use super::encode::{HistorySummary, Inputs, Sight, SightEncoder};
use super::network::{Network, Pass};
use super::{Bidder, Choice, Critic, Judge, Policy, Terms, Weights, shortlist, variant};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::{Position, Scoring, Seat, VariantPosition, View};
use crate::doudizhu::referee::{
    Action, Bidding, Deal, DoubleFactors, Doubling, Game, Question, Setup, Shuffle,
};
use crate::doudizhu::rules::{Play, Rules, Switch, Variant};
use crate::rng::{Rng, mix};

const GAMES: usize = 48;

#[derive(Debug, Default, PartialEq)]
struct Hashes {
    moves: u64,
    inputs: u64,
    outputs: u64,
}

impl Hashes {
    /// The order of the inputs is left out, and so is which of them all moves share.
    fn add(&mut self, network: &Network, shared: &Inputs, pass: &Pass) {
        let sum = |inputs: &[u16]| {
            inputs.iter().fold(0u64, |sum, &input| sum.wrapping_add(mix(u64::from(input) + 1)))
        };
        let active = |inputs: &Inputs| sum(&inputs.on).wrapping_sub(sum(&inputs.off));
        self.inputs = mix(self.inputs ^ active(shared).wrapping_add(active(&pass.inputs)));
        for output in 0..network.layout.outputs {
            self.outputs = mix(self.outputs ^ u64::from(network.output(pass, output).to_bits()));
        }
    }

    fn add_moves(&mut self, moves: &[Option<Play>]) {
        for &action in moves {
            let rank = action.map_or(0, |play| play.group.rank.index() as u64);
            self.moves = mix(self.moves ^ Play::cards_of(action).bits()) ^ rank;
        }
    }
}

/// Rooms that between them switch on every kind of input.
fn room(variant: Variant, number: usize) -> Setup {
    let own = [Switch::ChainBombs, Switch::LongBombs, Switch::BombLimit].into_iter();
    let switches = own.filter(|switch| switch.fits(variant) && number.is_multiple_of(4));
    let usual = Setup::usual(switches.fold(Rules::of(variant), Rules::with));
    let doubling = Doubling {
        factors: DoubleFactors::new(&[2, 4]),
        together: number.is_multiple_of(3),
        redouble: number.is_multiple_of(7),
    };
    let bomb = [usual.scoring.bomb, 1, 3][number % 3];
    let cap = [None, Some(16), None, None, Some(64)][number % 5];
    Setup {
        bidding: [usual.bidding, Bidding::Rob, Bidding::Call, Bidding::Rob][number % 4],
        force_landlord: true,
        doubling: (!number.is_multiple_of(6)).then_some(doubling),
        showing: number % 5 < 2,
        scoring: Scoring { bomb, spring: bomb, cap, ..usual.scoring },
        ..usual
    }
}

fn hashes(file: &str, variants: &[Variant]) -> Hashes {
    let path = format!("{}/tests/data/{file}", env!("CARGO_MANIFEST_DIR"));
    let weights = Weights::open(path.as_ref()).unwrap();
    let (mut hashes, mut rng) = (Hashes::default(), Rng::new(1));
    for &variant in variants {
        for number in 0..GAMES {
            let shuffle = if number % 8 < 3 { Shuffle::Clumped } else { Shuffle::Fair };
            let deal = Deal::random_in(variant, &mut rng, shuffle);
            let mut game = Game::new(room(variant, number), deal);
            let view = make_calls(&weights, &mut game, &mut hashes, &mut rng);
            let position = deal.position(game.landlord().unwrap(), view.table().handicap);
            match variant {
                Variant::Standard => play(&weights, &view, position, &mut hashes, &mut rng),
                _ => play_variant(&weights, &view, position, &mut hashes, &mut rng),
            }
        }
    }
    hashes
}

/// Makes random calls up to the first lead, and returns the landlord's view.
fn make_calls(weights: &Weights, game: &mut Game, hashes: &mut Hashes, rng: &mut Rng) -> View {
    let (mut policy, mut workspace) = (Policy::default(), variant::Workspace::default());
    loop {
        let player = game.turn().unwrap();
        let question = game.question(player).unwrap();
        let action = match &question {
            Question::Bid(question) => {
                let open = open_bids(question);
                Action::Bid(open[rng.below(open.len())])
            }
            Question::Double { factors, .. } => {
                Action::Double([1, 2, 4][rng.below(1 + factors.iter().count())])
            }
            Question::Play { showing: true, .. } if rng.chance(0.6) && !game.is_shown(player) => {
                Action::Show
            }
            Question::Play { view, .. } => return view.clone(),
        };
        match (&weights.bidder, &question) {
            (Some(network), _) if game.rules().is_standard() => {
                let choice = match &question {
                    Question::Bid(question) => Choice::of_bid(question),
                    Question::Double { view, factors } => Choice::of_double(view, *factors),
                    Question::Play { view, .. } => Choice::of_showing(view),
                };
                let Policy { splitter, state, pass, .. } = &mut policy;
                let bidder = Bidder::new(network, &choice.sight, splitter, state);
                for each in &choice.alternatives {
                    bidder.value(each.call, pass);
                    hashes.add(network, state, pass);
                }
            }
            (Some(network), Question::Bid(question)) => {
                let bidder = variant::Bidder::new(network, question, &mut workspace);
                for bid in open_bids(question) {
                    bidder.value(bid, &mut workspace);
                    hashes.add(network, &workspace.state, &workspace.pass);
                }
            }
            _ => {}
        }
        if game.act(player, action).is_err() {
            game.act(player, Action::Double(1)).unwrap();
        }
    }
}

fn play(
    weights: &Weights,
    view: &View,
    start: VariantPosition,
    hashes: &mut Hashes,
    rng: &mut Rng,
) {
    let mut position =
        Position { hands: Seat::STANDARD.map(|seat| start.hands[seat]), table: start.table };
    let (terms, mut history) = (Terms::of(view), HistorySummary::default());
    let Policy { actions, splitter, state, pass, .. } = &mut Policy::default();
    while position.table.winner().is_none() {
        let sight = Sight::of(&position, rng.chance(0.8).then_some(&history), &terms);
        shortlist(view.rules(), sight.hand, sight.table.last(), splitter, actions);
        hashes.add_moves(actions);
        let encoder = SightEncoder::new(sight, splitter);
        let beliefs = Judge::new(&weights.judge, &encoder, pass).beliefs();
        hashes.add(&weights.judge, &Inputs::default(), pass);
        let beliefs = (weights.version() == 2).then_some(&beliefs);
        let actor = Actor::new(&weights.actor, &encoder, beliefs, state);
        for &action in actions.iter() {
            actor.score(action, splitter, pass);
            hashes.add(&weights.actor, state, pass);
        }
        let critic = Critic::new(&weights.critic, &position, &terms, splitter, state);
        for &action in actions.iter().filter(|&&action| !position.table.goes_out(action)) {
            critic.value(action, splitter, pass);
            hashes.add(&weights.critic, state, pass);
        }
        let action = actions[rng.below(actions.len())];
        history.observe(&position.table, action);
        position.apply(action);
    }
}

fn play_variant(
    weights: &Weights,
    view: &View,
    mut position: VariantPosition,
    hashes: &mut Hashes,
    rng: &mut Rng,
) {
    let (said, rules) = (variant::Said::by_seat(&view.opening().bids), view.rules());
    let (mut history, mut actions) = (variant::History::default(), Vec::new());
    let workspace = &mut variant::Workspace::default();
    while position.table.winner().is_none() {
        let (hand, table): (Hand, _) = (position.hand(), &position.table);
        let known = rng.chance(0.8).then_some(&history);
        let sight = variant::Sight { rules, seat: table.turn, hand, table, history: known, said };
        variant::shortlist(rules, hand, table, &mut workspace.planner, &mut actions);
        hashes.add_moves(&actions);
        variant::Judge::new(&weights.judge, sight, workspace);
        hashes.add(&weights.judge, &Inputs::default(), &workspace.pass);
        let actor = variant::Actor::new(&weights.actor, sight, workspace);
        for &action in &actions {
            actor.score(action, workspace);
            hashes.add(&weights.actor, &workspace.state, &workspace.pass);
        }
        let critic = variant::Critic::new(&weights.critic, rules, &position, workspace);
        for &action in actions.iter().filter(|&&action| !table.goes_out(action)) {
            critic.value(action, workspace);
            hashes.add(&weights.critic, &workspace.state, &workspace.pass);
        }
        let action = actions[rng.below(actions.len())];
        history.observe(table, action);
        position.apply(action);
    }
}

#[test]
fn encoding_1_is_as_released() {
    let released = Hashes {
        moves: 15_329_766_942_118_638_672,
        inputs: 10_318_213_719_908_714_019,
        outputs: 18_444_220_691_997_964_518,
    };
    assert_eq!(hashes("small-v1.weights", &[Variant::Standard]), released);
}

#[test]
fn encoding_2_is_as_released() {
    let released = Hashes {
        moves: 15_329_766_942_118_638_672,
        inputs: 17_211_987_669_262_424_750,
        outputs: 2_604_257_608_603_330_457,
    };
    assert_eq!(hashes("small-v2.weights", &[Variant::Standard]), released);
}

#[test]
fn encoding_3_is_as_released() {
    let variants = [Variant::Wild, Variant::DoubleWild, Variant::TwoPlayers, Variant::FourPlayers];
    let released = Hashes {
        moves: 3_132_479_904_828_233_704,
        inputs: 7_007_848_400_303_039_710,
        outputs: 1_933_964_967_792_534_570,
    };
    assert_eq!(hashes("small-encoding-3.weights", &variants), released);
}
