//! What personas do in each variant.

#[path = "../tests/common/games.rs"]
mod games;
#[path = "../tests/common/personas.rs"]
mod personas;

use personas::{Habits, habits};
use qipai::doudizhu::referee::Shuffle;
use qipai::doudizhu::rules::Variant;
use qipai::named::Named;

fn main() {
    println!(
        "| Variant | Shuffled | Landlord shows | Doubles | Super-doubles | Peasant doubles | Moves of its own |"
    );
    println!("|{}", " --- |".repeat(7));
    for &variant in Variant::ALL {
        for (shuffle, word) in [(Shuffle::Fair, "Yes"), (Shuffle::Clumped, "No")] {
            let Habits {
                shows,
                landlord_doubles,
                landlord_super_doubles,
                peasant_doubles,
                departs,
            } = habits(variant, shuffle, 400);
            let shares =
                [shows, landlord_doubles, landlord_super_doubles, peasant_doubles, departs];
            let cells = shares.map(|share| format!("{:.1}%", 100.0 * share));
            println!("| `{variant}` | {word} | {} |", cells.join(" | "));
        }
    }
}
