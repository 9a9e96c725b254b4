//! What each encoding makes of fixed games. Users' weight files depend on all of it, so a change
//! that alters one of these hashes needs a new encoding.

use super::calls::{Call, alternatives};
use super::interface::Encoding;
use super::registry::{encoding_of, known_interfaces};
use super::{HistorySummary, OpeningSummary, SeatView, Weights};
use crate::doudizhu::net::{ByNetwork, Inputs, Interface, Network, Outputs, Pass, Query};
use crate::doudizhu::referee::{
    Action, Bidding, Deal, DoubleFactors, Doubling, Game, Question, Setup, Shuffle,
};
use crate::doudizhu::rules::{Play, Rules, Switch, Variant};
use crate::doudizhu::trick::{Scoring, VariantPosition, View};
use crate::rng::{Rng, mix};

const GAMES: usize = 48;
/// Those that share an encoding.
const VARIANTS: [Variant; 4] =
    [Variant::Wild, Variant::DoubleWild, Variant::TwoPlayers, Variant::FourPlayers];

#[derive(Debug, Default, PartialEq)]
struct Hashes {
    moves: u64,
    inputs: u64,
    outputs: u64,
}

impl Hashes {
    /// The order of the inputs is left out, and so is which of them all moves share. So are the
    /// inputs that later encodings have appended to `interface`.
    fn add(&mut self, interface: Interface, shared: &Inputs, outputs: Outputs) {
        let sum = |inputs: &[u16]| {
            let known = inputs.iter().filter(|&&input| usize::from(input) < interface.inputs);
            known.fold(0u64, |sum, &input| sum.wrapping_add(mix(u64::from(input) + 1)))
        };
        let active = |inputs: &Inputs| sum(&inputs.on).wrapping_sub(sum(&inputs.off));
        self.inputs = mix(self.inputs ^ active(shared).wrapping_add(active(outputs.inputs)));
        for output in 0..interface.outputs {
            self.outputs = mix(self.outputs ^ u64::from(outputs.get(output).to_bits()));
        }
    }

    fn add_query(&mut self, (network, interface): (&Network, Interface), query: &Query) {
        network.run(query, &mut Pass::default(), |_, outputs| {
            self.add(interface, &query.shared, outputs)
        });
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
        ..Doubling::default()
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

/// Random games, with all that the networks of one file are asked in them.
struct HashedGames<'a> {
    networks: ByNetwork<(&'a Network, Interface)>,
    has_bidder: bool,
    has_later_calls: bool,
    has_stakes: bool,
    encoding: Box<dyn Encoding>,
    hashes: Hashes,
    rng: Rng,
}

fn hashes(file: &str, number: u32, variants: &[Variant]) -> Hashes {
    let path = format!("{}/tests/data/{file}", env!("CARGO_MANIFEST_DIR"));
    let weights = Weights::open(path.as_ref()).unwrap();
    let known = known_interfaces(weights.variant());
    let (_, interfaces) = *known.iter().find(|&&(each, _)| each == number).unwrap();
    let mut games = HashedGames {
        networks: weights.networks.as_ref().zip(interfaces),
        has_bidder: weights.progress.bidder_games > 0,
        has_later_calls: number != 3,
        has_stakes: weights.progress.stakes_games > 0,
        encoding: encoding_of(weights.variant()),
        hashes: Hashes::default(),
        rng: Rng::new(1),
    };
    for &variant in variants {
        for number in 0..GAMES {
            let shuffle = if number % 8 < 3 { Shuffle::Clumped } else { Shuffle::Fair };
            let deal = Deal::random_in(variant, &mut games.rng, shuffle);
            let mut game = Game::new(room(variant, number), deal);
            let view = games.make_calls(&mut game);
            games.play(&view, deal.position(game.landlord().unwrap(), view.table().handicap));
        }
    }
    games.hashes
}

impl HashedGames<'_> {
    /// Makes random calls up to the first lead, and returns the landlord's view.
    fn make_calls(&mut self, game: &mut Game) -> View {
        let (rng, query) = (&mut self.rng, &mut Query::default());
        loop {
            let player = game.turn().unwrap();
            let question = game.question(player).unwrap();
            let calls: Vec<_> = alternatives(&question).iter().map(|each| each.call).collect();
            let action = match &question {
                Question::Play { view, showing } => {
                    if !(*showing && rng.chance(0.6)) || game.is_shown(player) {
                        return view.clone();
                    }
                    Action::Show
                }
                _ => match calls[rng.below(calls.len())] {
                    Call::Bid(bid) => Action::Bid(bid),
                    Call::Double(factor) => Action::Double(factor),
                    Call::Show(_) => unreachable!("only a question of play asks that"),
                },
            };
            if self.has_bidder && (self.has_later_calls || matches!(question, Question::Bid(_))) {
                self.encoding.ask_bidder(&question, &calls, query);
                self.hashes.add_query(self.networks.bidder, query);
            }
            game.act(player, action).unwrap();
        }
    }

    fn play(&mut self, first_lead: &View, mut position: VariantPosition) {
        let Self { networks, encoding, hashes, rng, has_stakes, .. } = self;
        let (opening, mut history) = (OpeningSummary::of(first_lead), HistorySummary::default());
        let (mut moves, query, pass) = (Vec::new(), &mut Query::default(), &mut Pass::default());
        while position.table.winner().is_none() {
            let known = rng.chance(0.8).then_some(&history);
            let view = SeatView::of(position.table.turn, &position, known, &opening);
            encoding.shortlist(&view, &mut moves);
            hashes.add_moves(&moves);

            encoding.ask_judge(&view, query);
            let (judge, interface) = networks.judge;
            let outputs = judge.run_alone(query, pass);
            hashes.add(interface, &Inputs::default(), outputs);
            let beliefs = encoding.belief_reader().map(|read| read(&view, outputs));
            encoding.ask_actor(&view, beliefs.as_ref(), &moves, query);
            hashes.add_query(networks.actor, query);

            let action = moves[rng.below(moves.len())];
            moves.retain(|&each| !position.table.goes_out(each));
            encoding.ask_critic(&opening, &position, &moves, query);
            hashes.add_query(networks.critic, query);
            if *has_stakes {
                hashes.add_query(networks.stakes, query);
            }
            history.observe(&position.table, action);
            position.apply(action);
        }
    }
}

#[test]
fn encoding_1_is_as_released() {
    let released = Hashes {
        moves: 15_329_766_942_118_638_672,
        inputs: 10_318_213_719_908_714_019,
        outputs: 18_444_220_691_997_964_518,
    };
    assert_eq!(hashes("small-v1.weights", 1, &[Variant::Standard]), released);
}

#[test]
fn encoding_2_is_as_released() {
    let released = Hashes {
        moves: 15_329_766_942_118_638_672,
        inputs: 17_211_987_669_262_424_750,
        outputs: 2_604_257_608_603_330_457,
    };
    assert_eq!(hashes("small-v2.weights", 2, &[Variant::Standard]), released);
}

#[test]
fn encoding_3_is_as_released() {
    let released = Hashes {
        moves: 3_132_479_904_828_233_704,
        inputs: 7_007_848_400_303_039_710,
        outputs: 1_933_964_967_792_534_570,
    };
    assert_eq!(hashes("small-encoding-3.weights", 3, &VARIANTS), released);
}

#[test]
fn encoding_4_is_as_released() {
    let released = Hashes {
        moves: 3_132_479_904_828_233_704,
        inputs: 15_487_603_669_321_091_606,
        outputs: 4_555_554_960_918_167_569,
    };
    assert_eq!(hashes("small-v3.weights", 4, &VARIANTS), released);
}

#[test]
fn encoding_5_is_as_released() {
    let released = Hashes {
        moves: 3_132_479_904_828_233_704,
        inputs: 14_389_309_186_685_868_717,
        outputs: 11_833_996_910_976_625_610,
    };
    assert_eq!(hashes("small-encoding-5.weights", 5, &VARIANTS), released);
}

#[test]
fn encoding_6_is_as_released() {
    let released = Hashes {
        moves: 15_329_766_942_118_638_672,
        inputs: 1_758_933_141_233_064_246,
        outputs: 10_552_970_756_606_842_836,
    };
    assert_eq!(hashes("small-encoding-6.weights", 6, &[Variant::Standard]), released);
}
