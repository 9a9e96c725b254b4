//! A small population with one cheat of each kind, played once for all the tests.

use std::sync::LazyLock;
use std::time::Duration;

use qipai::doudizhu::audit::Audit;
use qipai::doudizhu::referee::Game;
use qipai::doudizhu::rules::Variant;
use qipai::rng::Rng;

use crate::population::cheat::Cheat;
use crate::population::{Population, Table, tuned_on};

pub const ROUNDS: usize = 90;

pub struct Simulation {
    pub population: Population<'static>,
    pub games: Vec<(Table, Game)>,
    pub audit: Audit,
}

pub static SIMULATION: LazyLock<Simulation> = LazyLock::new(|| {
    let cheat = |(name, share)| Cheat {
        method: tuned_on::methods().into_iter().find(|method| method.name == name).unwrap(),
        share,
    };
    let cheats = [
        ("plays as if absent", 1.0),
        ("makes any move that wins", 1.0),
        ("copies `strong` under `score`", 0.7),
    ];
    let rng = &mut Rng::new(26);
    let population = Population::new(Variant::Standard, [9, ROUNDS], &cheats.map(cheat), &[], rng);
    let tables = Vec::from_iter((0..ROUNDS).flat_map(|round| population.tables(round, rng)));
    let games = Vec::from_iter(tables.iter().map(|table| population.play(table)));
    let games = Vec::from_iter(tables.into_iter().zip(games));
    Simulation { audit: audit_of(&games), population, games }
});

pub fn audit_of<'a>(games: impl IntoIterator<Item = &'a (Table, Game)>) -> Audit {
    let mut audit = Audit::default();
    for (table, game) in games {
        audit.add(table.evidence(game), Duration::ZERO);
    }
    audit
}
