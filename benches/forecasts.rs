//! How well `analyse` is calibrated in each variant, or in those named.

#[path = "../tests/common/forecasts.rs"]
mod forecasts;
#[path = "../tests/common/games.rs"]
mod games;

use forecasts::{calibration_error, win_forecasts};
use qipai::doudizhu::referee::Shuffle;
use qipai::doudizhu::rules::Variant;
use qipai::named::Named;

const GAMES: usize = 2000;

fn main() {
    println!(
        "| Variant | Shuffled: first move | Next three | Not shuffled: first move | Next three |"
    );
    println!("|{}", " --- |".repeat(5));
    let named = Vec::from_iter(std::env::args().filter_map(|arg| Variant::from_name(&arg).ok()));
    for &variant in if named.is_empty() { Variant::ALL } else { &named } {
        print!("| `{variant}` |");
        for shuffle in [Shuffle::Fair, Shuffle::Clumped] {
            for forecasts in win_forecasts(variant, shuffle, GAMES) {
                print!(" {:.3} of {} |", calibration_error(&forecasts), forecasts.len());
            }
        }
        println!();
    }
}
