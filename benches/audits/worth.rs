//! What each way of cheating does to the cheat's share of games won.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::rules::Variant;
use qipai::rng::Rng;
use rayon::prelude::*;

use crate::population::Population;
use crate::population::cheat::{Cheat, Method};

pub const DEALS: usize = 1000;
const SEED: u64 = 7;

/// How a game went for the account that may cheat.
struct Ending {
    won: bool,
    /// False for a feeder whose accomplice is on the same side.
    could_cheat: bool,
}

/// A row for each method. A cell is the change in percentage points, with its standard error.
pub fn print(methods: &[Method], variants: &[Variant], deals: usize) {
    let headings = Vec::from_iter(variants.iter().map(|variant| format!("`{variant}`")));
    println!("| Kind | Method | {} |", headings.join(" | "));
    println!("| --- | --- |{}", " --- |".repeat(variants.len()));
    for of_a_kind in methods.chunk_by(|a, b| a.kind == b.kind) {
        // The kind is kept, since it decides the accomplice and the random numbers drawn.
        let honest = Method { act: |_| None, ..of_a_kind[0] };
        let honest = Vec::from_iter(variants.iter().map(|&each| endings(honest, each, deals)));
        for &method in of_a_kind {
            let cell = |(&variant, honest): (_, &Vec<_>)| {
                change_in_wins(honest, &endings(method, variant, deals))
            };
            let cells = Vec::from_iter(variants.iter().zip(&honest).map(cell));
            println!("| {} | {} | {} |", heading_of(method.kind), method.name, cells.join(" | "));
        }
    }
}

fn heading_of(kind: Cheating) -> &'static str {
    match kind {
        Cheating::Feeds => "Feeds",
        Cheating::SeesCards => "Sees cards",
        Cheating::Assisted => "Assisted",
    }
}

/// Each deal has players of its own, of whom the first cheats.
fn endings(method: Method, variant: Variant, deals: usize) -> Vec<Ending> {
    let ending = |deal: usize| {
        let (rng, deck) = (&mut Rng::stream(SEED, deal as u64), variant.deck());
        let cheats = [Cheat { method, share: 1.0 }];
        let population = Population::new(variant, [deck.player_count(), 1], &cheats, &[], rng);
        let tables = population.tables(0, rng);
        let table = tables.iter().find(|table| table.places.contains(&Some(0))).unwrap();
        let won = population.play(table).outcome().unwrap().won;
        let has_won = |member| won[table.places.iter().position(|&at| at == Some(member)).unwrap()];
        let accomplice = population.members[0].accomplice;
        let could_cheat = accomplice.is_none_or(|accomplice| has_won(accomplice) != has_won(0));
        Ending { won: has_won(0), could_cheat }
    };
    (0..deals).into_par_iter().map(ending).collect()
}

fn change_in_wins(honest: &[Ending], cheating: &[Ending]) -> String {
    let pairs = honest.iter().zip(cheating).filter(|(_, cheating)| cheating.could_cheat);
    let changes = Vec::from_iter(
        pairs.map(|(honest, cheating)| 100.0 * (f64::from(cheating.won) - f64::from(honest.won))),
    );
    let count = changes.len() as f64;
    let mean = changes.iter().sum::<f64>() / count;
    let variance = changes.iter().map(|each| (each - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:+.1} ± {:.1}", (variance / count).sqrt())
}
