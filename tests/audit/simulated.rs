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
    let cheats = [
        ("plays as if absent", 1.0),
        ("makes any move that wins", 1.0),
        ("copies `strong` under `score`", 0.7),
    ];
    Simulation::new(Variant::Standard, [9, ROUNDS], &cheats)
});

impl Simulation {
    /// The `size` is the accounts and their games. Each cheat is the name of a method, and its share of games.
    pub fn new(variant: Variant, size: [usize; 2], cheats: &[(&str, f32)]) -> Self {
        let cheat = |&(name, share): &(&str, f32)| Cheat {
            method: tuned_on::methods().into_iter().find(|method| method.name == name).unwrap(),
            share,
        };
        let (cheats, rng) = (Vec::from_iter(cheats.iter().map(cheat)), &mut Rng::new(26));
        let population = Population::new(variant, size, &cheats, &[], rng);
        let tables =
            Vec::from_iter((0..population.rounds).flat_map(|round| population.tables(round, rng)));
        let games = Vec::from_iter(tables.iter().map(|table| population.play(table)));
        let games = Vec::from_iter(tables.into_iter().zip(games));
        Self { audit: audit_of(&games), population, games }
    }
}

pub fn audit_of<'a>(games: impl IntoIterator<Item = &'a (Table, Game)>) -> Audit {
    let mut audit = Audit::default();
    for (table, game) in games {
        audit.add(table.evidence(game), Duration::ZERO);
    }
    audit
}
