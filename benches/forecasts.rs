//! How well `analyse` is calibrated in each variant.

#[path = "../tests/common/forecasts.rs"]
mod forecasts;
#[path = "../tests/common/games.rs"]
mod games;

use forecasts::{calibration_error, win_forecasts};
use qipai::doudizhu::referee::Shuffle;
use qipai::doudizhu::robot::{Goal, Options};
use qipai::doudizhu::rules::Variant;
use qipai::named::Named;

const GAMES: usize = 2500;

fn main() {
    println!(
        "| Variant | Shuffled, `win`: first move | Next three | Not shuffled, `score`: first move | Next three |"
    );
    println!("|{}", " --- |".repeat(5));
    for &variant in Variant::ALL {
        print!("| `{variant}` |");
        for (shuffle, goal) in [(Shuffle::Fair, Goal::Win), (Shuffle::Clumped, Goal::Score)] {
            let options = Options { goal, ..Options::default() };
            for forecasts in win_forecasts(variant, shuffle, &options, GAMES) {
                print!(" {:.3} of {} |", calibration_error(&forecasts), forecasts.len());
            }
        }
        println!();
    }
}
