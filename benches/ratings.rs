//! How well `rate` is calibrated in each variant.

#[allow(dead_code, reason = "it also serves the forecasts of `analyse`")]
#[path = "../tests/common/forecasts.rs"]
mod forecasts;
#[path = "../tests/common/games.rs"]
mod games;
#[path = "../tests/common/ratings.rs"]
mod ratings;

use forecasts::{Forecast, calibration_error};
use qipai::doudizhu::referee::Shuffle;
use qipai::doudizhu::rules::Variant;
use qipai::named::Named;
use qipai::rng::Rng;
use ratings::rating_forecasts;

const DEALS: usize = 3000;

fn main() {
    println!(
        "| Variant | Shuffled | Mean rating | Won | Calibration error | By chance alone | Brier score | Without the cards |"
    );
    println!("|{}", " --- |".repeat(8));
    for &variant in Variant::ALL {
        for (shuffle, label) in [(Shuffle::Fair, "Yes"), (Shuffle::Clumped, "No")] {
            let forecasts = rating_forecasts(variant, shuffle, DEALS);
            let rating = mean(&forecasts, |chance, _| chance);
            let won = mean(&forecasts, |_, won| won);
            let brier = mean(&forecasts, |chance, won| (chance - won).powi(2));
            println!(
                "| `{variant}` | {label} | {rating:.3} | {won:.3} ± {:.3} | {:.3} | {:.3} | {brier:.3} | {:.3} |",
                (brier / forecasts.len() as f64).sqrt(),
                calibration_error(&forecasts),
                error_by_chance(&forecasts),
                won * (1.0 - won),
            );
        }
    }
}

fn mean(forecasts: &[Forecast], of: impl Fn(f64, f64) -> f64) -> f64 {
    let sum: f64 = forecasts.iter().map(|&(chance, won)| of(chance.into(), won.into())).sum();
    sum / forecasts.len() as f64
}

/// The mean error of these ratings if each were exactly true.
fn error_by_chance(forecasts: &[Forecast]) -> f64 {
    const ROUNDS: u32 = 200;
    let mut rng = Rng::new(1);
    let error = |_| {
        let drawn = forecasts.iter().map(|&(chance, _)| (chance, rng.chance(chance)));
        calibration_error(&Vec::from_iter(drawn))
    };
    (0..ROUNDS).map(error).sum::<f64>() / f64::from(ROUNDS)
}
