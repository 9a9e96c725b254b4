//! What a move costs in each variant, and each call on the worst hand that a hill climb finds.

use std::hint::black_box;

use cpu_time::ThreadTime;
use qipai::doudizhu::cards::{Hand, Rank};
use qipai::doudizhu::referee::{BidQuestion, Deal, Game, Phase, Setup, Shuffle};
use qipai::doudizhu::robot::{Level, Options, Robot};
use qipai::doudizhu::rules::{Rules, Variant};
use qipai::doudizhu::trick::View;
use qipai::named::Named;
use qipai::rng::Rng;

const GAMES: u32 = 300;
/// One in so many games is played again by `master`.
const MASTER_EVERY: u32 = 8;
const CLIMBS: usize = 2;
const STEPS: usize = 120;
const CALLS: [&str; 6] = ["moves", "hints", "choose", "analyse", "count", "bid"];

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = ThreadTime::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

/// The milliseconds of each play and pass in a game of robots at `level`.
fn move_times(variant: Variant, level: Level, rng: &mut Rng) -> Vec<f64> {
    let setup = Setup { force_landlord: true, ..Setup::usual(Rules::of(variant)) };
    let mut game = Game::new(setup, Deal::random_in(variant, rng, Shuffle::Fair));
    let (robot, mut times) = (Robot::builtin(variant), Vec::new());
    while let Some(player) = game.turn() {
        let (question, mut action) = (game.question(player).unwrap(), None);
        let time = milliseconds(|| {
            action = Some(robot.act(&question, &Options { level, ..Options::default() }))
        });
        times.extend((game.phase() == Phase::Playing).then_some(time));
        game.act(player, action.unwrap()).expect("a robot's move is legal");
    }
    times
}

/// The milliseconds of `call` for a landlord who leads from `hand`, or for the first bidder.
fn time_of(call: &str, rules: Rules, hand: Hand) -> f64 {
    let (robot, options) = (Robot::builtin(rules.variant()), Options::default());
    if call == "bid" {
        let Setup { bidding, scoring, .. } = Setup::usual(rules);
        // The last wild rank is drawn after the bidding.
        let rules = rules.with_wild(rules.wild().skip(1).collect()).unwrap();
        let question = BidQuestion { rules, hand, bidding, scoring, ..BidQuestion::default() };
        return milliseconds(|| robot.bid(&question, &options));
    }
    let view = View::from_history(&rules, None, hand, Hand::EMPTY, &[]).unwrap();
    match call {
        "moves" => milliseconds(|| rules.moves(hand, None)),
        "hints" => milliseconds(|| robot.hints_for(&view)),
        "choose" => milliseconds(|| robot.choose(&view, &options)),
        "analyse" => milliseconds(|| robot.analyse(&view, &options)),
        _ => milliseconds(|| robot.count(&view)),
    }
}

fn draw(rng: &mut Rng, cards: Hand, count: usize) -> Hand {
    let mut cards: Vec<Rank> = cards.cards().collect();
    rng.shuffle(&mut cards);
    cards.into_iter().take(count).collect()
}

/// Starts from every wild card, changes a card at a time, and keeps a change that makes `call` slower.
fn climb(call: &str, variant: Variant, rng: &mut Rng) -> f64 {
    let (deck, wild) = (variant.deck(), [Rank::TWO, Rank::THREE]);
    let wild = wild.into_iter().take(variant.wild_count()).collect();
    let rules = Rules::of(variant).with_wild(wild).unwrap();
    let size = if call == "bid" { deck.hand_size() } else { deck.most_held() };
    let fastest_of =
        |tries, hand| (0..tries).map(|_| time_of(call, rules, hand)).fold(f64::MAX, f64::min);
    let (naturals, wilds) = rules.naturals_and_wilds(deck.ranks());
    let (mut worst, mut longest) = (wilds + draw(rng, naturals, size - wilds.len()), 0.0);
    for _ in 0..STEPS {
        let hand = worst - draw(rng, worst, 1) + draw(rng, deck.ranks() - worst, 1);
        // A second timing keeps a disturbed one from ending the climb.
        let time = (fastest_of(1, hand) > longest).then(|| fastest_of(2, hand));
        if let Some(time) = time.filter(|&time| time > longest) {
            (worst, longest) = (hand, time);
        }
    }
    fastest_of(5, worst)
}

fn main() {
    let mut rng = Rng::new(1);
    // The first game unpacks the weights. Then the variants take turns, to share the machine's noise.
    Variant::ALL.iter().for_each(|&variant| drop(move_times(variant, Level::Strong, &mut rng)));
    let mut times = vec![[Vec::new(), Vec::new()]; Variant::ALL.len()];
    for game in 0..GAMES {
        for ([strong, master], &variant) in times.iter_mut().zip(Variant::ALL) {
            if game % MASTER_EVERY == 0 {
                master.extend(move_times(variant, Level::Master, &mut rng.clone()));
            }
            strong.extend(move_times(variant, Level::Strong, &mut rng));
        }
    }
    let mean = |times: &[f64]| times.iter().sum::<f64>() / times.len() as f64;
    let slowest = |times: &[f64]| times.iter().copied().fold(0.0, f64::max);
    print!("| Variant | `strong`, mean µs | Times the standard one | Slowest, ms ");
    println!("| `master`, mean ms | Slowest, ms |\n|{}", " --- |".repeat(6));
    for (variant, [strong, master]) in Variant::ALL.iter().zip(&times) {
        let (microseconds, ratio) = (1000.0 * mean(strong), mean(strong) / mean(&times[0][0]));
        print!("| `{variant}` | {microseconds:.0} | {ratio:.1} | {:.1} ", slowest(strong));
        println!("| {:.1} | {:.0} |", mean(master), slowest(master));
    }

    println!("\n| Worst hand, ms | {} |", CALLS.map(|call| format!("`{call}`")).join(" | "));
    println!("|{}", " --- |".repeat(1 + CALLS.len()));
    for &variant in Variant::ALL {
        let worst = |call| (0..CLIMBS).map(|_| climb(call, variant, &mut rng)).fold(0.0, f64::max);
        let cells = CALLS.map(worst).map(|time| format!("{time:.2}"));
        println!("| `{variant}` | {} |", cells.join(" | "));
    }
}
