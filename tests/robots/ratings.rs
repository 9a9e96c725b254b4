//! The rating of a deal.

use qipai::doudizhu::referee::Shuffle;
use qipai::doudizhu::rules::Variant;

use super::common::forecasts::calibration_error;
use super::common::ratings::rating_forecasts;

#[test]
fn a_rating_is_calibrated_and_tells_won_deals_from_lost_ones() {
    let forecasts = rating_forecasts(Variant::Standard, Shuffle::Fair, 150);
    let right = forecasts.iter().filter(|&&(chance, won)| (chance > 0.5) == won).count();
    let error = calibration_error(&forecasts);
    assert!(right > 120 && error < 0.09, "{right} {error}");
}
