//! Whether adding a game stays as quick, and an audit as small, over a million games.
//!
//! Judging a game takes the same time however many came before. So one game that is quick to judge stands
//! for them all. The landlord seems to throw it, so it is cited against both peasants.

use std::time::Duration;

use cpu_time::ThreadTime;
use qipai::doudizhu::audit::{Account, Audit, Evidence, GameLabel};
use qipai::doudizhu::referee::{Bidding, Deal, Game, Setup, Shuffle};
use qipai::doudizhu::robot::{Options, Robot};
use qipai::rng::Rng;

const DAY: usize = 100_000;
const DAYS: usize = 10;

pub fn print() {
    println!(
        "| Accounts | Games | µs to add a game | Saved, MB | The process, MB | Seconds for a report |"
    );
    println!("|{}", " --- |".repeat(6));
    let (game, rng) = ((1..).find_map(thrown_game).unwrap(), &mut Rng::new(1));
    for accounts in [100, 10_000] {
        let mut audit = Audit::default();
        for day in 1..=DAYS {
            let mut adding = Duration::ZERO;
            for number in (day - 1) * DAY..day * DAY {
                let evidence = at_a_random_table(&game, accounts, number, rng);
                let start = ThreadTime::now();
                audit.add(evidence, Duration::ZERO);
                adding += start.elapsed();
            }
            if day == 1 || day == DAYS {
                let (resident, start) = (resident_megabytes(), ThreadTime::now());
                assert_eq!(audit.report().accounts.len(), accounts);
                let (reporting, adding) =
                    (start.elapsed().as_secs_f64(), adding.as_secs_f64() * 1e6 / DAY as f64);
                let (games, saved) = (day * DAY, audit.save().len() as f64 / 1e6);
                println!(
                    "| {accounts} | {games} | {adding:.1} | {saved:.0} | {resident} | {reporting:.1} |"
                );
            }
        }
    }
    println!();
}

/// The game of `seed`, if the landlord can pass up a sure win with few cards. All else is done in the players' absence.
fn thrown_game(seed: u64) -> Option<Game> {
    let setup = Setup { bidding: Bidding::None, ..Setup::default() };
    let (mut game, mut is_thrown) = (Game::new(setup, Deal::seeded(seed, Shuffle::Fair)), false);
    while let Some((player, view)) = game.turn().zip(game.robot_view()) {
        let moves = Robot::default().analyse(&view, &Options::default());
        let (best, worst) = (moves[0], *moves.last()?);
        let may_throw = game.landlord() == Some(player) && view.hand().len() <= 4;
        if may_throw && !is_thrown && best.sure && !worst.sure {
            game.act(player, worst.action.into()).unwrap();
            is_thrown = true;
        } else {
            game.auto(player, best.action.into()).unwrap();
        }
    }
    is_thrown.then_some(game)
}

fn at_a_random_table(game: &Game, accounts: usize, number: usize, rng: &mut Rng) -> Evidence {
    let label = GameLabel { id: Some(number.to_string()), time: Some(number as i64) };
    loop {
        let table = game.deck().by_player(|_| Some(Account::Number(rng.below(accounts) as i64)));
        // It is refused if an account was drawn twice.
        if let Ok(evidence) = Evidence::of(game, table, label.clone()) {
            return evidence;
        }
    }
}

fn resident_megabytes() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("this needs Linux");
    let line = status.lines().find(|line| line.starts_with("VmRSS:")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() / 1000
}
