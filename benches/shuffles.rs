//! The bombs in a hand at each degree of the shuffle.

use qipai::doudizhu::referee::{Deal, Shuffle};
use qipai::doudizhu::rules::Variant;
use qipai::rng::Rng;

const DEALS: u32 = 100_000;
const DEGREES: [f64; 6] = [1.0, 0.8, 0.6, 0.5, 1.0 / 3.0, 0.0];

fn main() {
    println!("| Variant |{}", DEGREES.map(|degree| format!(" {degree:.2} |")).concat());
    println!("|{}", " --- |".repeat(1 + DEGREES.len()));
    for variant in [Variant::Standard, Variant::TwoPlayers, Variant::FourPlayers] {
        let cells = DEGREES.map(|degree| format!(" {:.2} |", bombs_a_hand(variant, degree)));
        println!("| `{variant}` |{}", cells.concat());
    }
}

/// The ranks of which a hand has four or more. The players take turns.
fn bombs_a_hand(variant: Variant, degree: f64) -> f64 {
    let (mut rng, shuffle) = (Rng::new(1), Shuffle::of_degree(degree).unwrap());
    let bombs = |&player| {
        Deal::random_in(variant, &mut rng, shuffle).hand(player).ranks().at_least(4).size()
    };
    let total: usize =
        variant.deck().players().iter().cycle().take(DEALS as usize).map(bombs).sum();
    total as f64 / f64::from(DEALS)
}
