use super::common::cards;
use super::*;

const RICH: &str = "3456789KKAAA222BR";
const POOR: &str = "334457788TTJQ5K9J";

#[test]
fn rich_hands_bid_and_double_and_poor_ones_do_not() {
    for options in Level::ALL.iter().copied().map(at) {
        for (hand, keen) in [(cards(RICH), true), (cards(POOR), false)] {
            assert_eq!(robot().bid_points(hand, &[], &options), if keen { 3 } else { 0 });
            assert_eq!(robot().bid_points(hand, &[0, 3], &options), 0);
            for earlier in [&[][..], &[false, true], &[true, true, false]] {
                assert_eq!(robot().bid_rob(hand, earlier, &options), keen);
            }
            assert_eq!(
                robot().double(hand + cards("346"), Seat::Landlord, cards("346"), &options),
                keen
            );
            assert_eq!(robot().double(hand, Seat::Up, cards("346"), &options), keen);
        }
    }
}

#[test]
fn learned_bidding_earns_more_than_classic_bidding() {
    for bidding in [Bidding::Points, Bidding::Rob] {
        let points = run(Match {
            bidding,
            ..contest(entrant(Level::Strong), entrant(Level::Classic), 3000)
        })
        .points()[0];
        assert!(points.mean > 2.0 * points.error, "{bidding:?}: {points:?}");
    }
}
