//! What an audit finds among simulated accounts, and how well it rates them.
//!
//! Its arguments are variants, a number of accounts, weight files of other runs for some honest accounts,
//! and `tuning`, which takes other deals and the cheats that the audit was tuned on. `scale` alone measures
//! only that. `worth` measures only what the cheats win or lose, and its number is one of deals. `train`
//! writes `models/seers.bin` anew, and its number is one of lessons.

mod detection;
#[path = "../../tests/common/games.rs"]
mod games;
#[path = "../../tests/common/population/mod.rs"]
mod population;
mod ratings;
mod scale;
mod training;
mod worth;

use std::time::Duration;

use cpu_time::ThreadTime;
use population::cheat::{Cheat, Method};
use population::{Population, reported_on, tuned_on};
use qipai::doudizhu::audit::{Audit, AuditReport, Cheating};
use qipai::doudizhu::encoding::Weights;
use qipai::doudizhu::robot::Robot;
use qipai::doudizhu::rules::Variant;
use qipai::named::Named;
use qipai::rng::Rng;
use rayon::prelude::*;

const ACCOUNTS: usize = 1000;
/// Each part is audited by itself, and then merged into the whole.
const PARTS: usize = 10;
const ROUNDS_A_PART: usize = 15;

/// What is known after a part.
struct Progress {
    of_part: AuditReport,
    of_all: AuditReport,
    /// By account, so far.
    wins: Vec<u32>,
}

fn main() {
    let args = Vec::from_iter(std::env::args().skip(1).filter(|arg| arg != "--bench"));
    if args.is_empty() || args == ["scale"] {
        scale::print();
    }
    if args == ["scale"] {
        return;
    }
    let is_tuning = args.iter().any(|arg| arg == "tuning");
    let named = Vec::from_iter(args.iter().filter_map(|arg| Variant::from_name(arg).ok()));
    let variants = if named.is_empty() { Variant::ALL } else { &named };
    let (methods, seed) = match is_tuning {
        true => (tuned_on::methods(), 1),
        false => (reported_on::methods(), 3701),
    };
    let number = args.iter().find_map(|arg| arg.parse().ok());
    if args.iter().any(|arg| arg == "train") {
        let network = training::trained_network(number.unwrap_or(training::LESSONS));
        return std::fs::write("models/seers.bin", network).unwrap();
    }
    if args.iter().any(|arg| arg == "worth") {
        return worth::print(&methods, variants, number.unwrap_or(worth::DEALS));
    }
    let accounts = number.unwrap_or(ACCOUNTS);
    let files = args.iter().filter(|arg| arg.ends_with(".weights"));
    let weights = Vec::from_iter(files.map(|path| Weights::open(path.as_ref()).expect(path)));
    for &variant in variants {
        let others = weights.iter().filter(|weights| weights.variant() == variant);
        let others = Vec::from_iter(others.map(|weights| Robot { weights }));
        let kinds = methods.chunk_by(|a, b| a.kind == b.kind);
        let cheats = Vec::from_iter(kinds.flat_map(|of_a_kind| cheats_by(of_a_kind, accounts)));
        let (rng, size) = (&mut Rng::new(seed), [accounts, PARTS * ROUNDS_A_PART]);
        let population = Population::new(variant, size, &cheats, &others, rng);
        println!("## `{variant}`\n");
        let progress = audit_in_parts(&population, rng);
        detection::print(&population, &progress);
        ratings::print(&population, &progress);
    }
}

/// The accounts that cheat among so many `accounts`, some more often than others. They are shared out evenly
/// among the `methods`, which are of one kind.
fn cheats_by(methods: &[Method], accounts: usize) -> Vec<Cheat> {
    let of_a_thousand = match methods[0].kind {
        Cheating::Feeds => [(1.0, 16), (0.5, 80), (0.25, 32)],
        Cheating::SeesCards => [(1.0, 60), (0.5, 24), (0.25, 12)],
        Cheating::Assisted => [(1.0, 32), (0.5, 32), (0.25, 16)],
    };
    let mut cheats = Vec::new();
    for (place, &method) in methods.iter().enumerate() {
        for (share, count) in of_a_thousand {
            let own_turns = (place..count * accounts / 1000).step_by(methods.len());
            cheats.extend(own_turns.map(|_| Cheat { method, share }));
        }
    }
    cheats
}

fn audit_in_parts(population: &Population, rng: &mut Rng) -> Vec<Progress> {
    let (mut whole, mut wins) = (Audit::default(), vec![0; population.members.len()]);
    let (mut games, mut spent, mut progress) = (0, Duration::ZERO, Vec::new());
    for first in (0..population.rounds).step_by(ROUNDS_A_PART) {
        let rounds = first..first + ROUNDS_A_PART;
        let tables = Vec::from_iter(rounds.flat_map(|round| population.tables(round, rng)));
        let examined = tables.par_iter().map(|table| {
            let (game, start) = (population.play(table), ThreadTime::now());
            (table.evidence(&game), start.elapsed(), game.outcome().unwrap().won)
        });
        let mut part = Audit::default();
        for (table, (evidence, time, won)) in tables.iter().zip(examined.collect::<Vec<_>>()) {
            let start = ThreadTime::now();
            part.add(evidence, Duration::ZERO);
            (games, spent) = (games + 1, spent + time + start.elapsed());
            let winners =
                table.places.iter().zip(won).filter_map(|(&place, won)| place.filter(|_| won));
            winners.for_each(|winner| wins[winner] += 1);
        }
        whole.merge(&part);
        progress.push(Progress {
            of_part: part.report(),
            of_all: whole.report(),
            wins: wins.clone(),
        });
    }
    let (rate, megabytes) =
        (f64::from(games) / spent.as_secs_f64(), whole.save().len() as f64 / 1e6);
    println!(
        "{games} games, {rate:.0} a second on one core. The saved audit has {megabytes:.1} MB.\n"
    );
    progress
}
