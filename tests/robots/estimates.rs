//! `analyse` and `count` against what really happens.

use qipai::doudizhu::cards::{Hand, Rank};
use qipai::doudizhu::referee::Setup;
use qipai::doudizhu::robot::Goal;
use qipai::doudizhu::rules::Variant;

use super::common::cards;
use super::common::forecasts::calibration_error;
use super::common::games::{dealt, usual_room};
use super::*;

#[test]
fn analysis_leads_with_the_move_chosen() {
    let mut searched = 0;
    for (moment, _) in moments(Level::Strong, 4, 8) {
        for (level, goal) in
            [(Level::Strong, Goal::Win), (Level::Strong, Goal::Score), (Level::Master, Goal::Win)]
        {
            let options = Options { goal, ..at(level) };
            let candidates = robot().analyse(&moment.view(), &options);
            assert_eq!(candidates[0].action, robot().choose(&moment.view(), &options));
            assert!(candidates.iter().all(
                |each| each.samples <= if level == Level::Master { options.budget } else { 0 }
            ));
            searched += usize::from(candidates[0].samples > 0);
        }
    }
    assert!(searched > 10);
}

#[test]
fn win_chances_are_calibrated_and_sharp() {
    let forecast = |(moment, won): &(Moment, bool)| {
        (robot().analyse(&moment.view(), &Options::default())[0].win, *won)
    };
    let forecasts: Vec<_> =
        moments(Level::Strong, 1500, 9).iter().step_by(11).map(forecast).collect();
    let squares = forecasts.iter().map(|&(chance, won)| (chance - f32::from(won)).powi(2));
    let (brier, error) =
        (squares.sum::<f32>() / forecasts.len() as f32, calibration_error(&forecasts));
    assert!(error < 0.03 && brier < 0.18, "calibration error {error}, Brier score {brier}");
}

#[test]
fn the_count_expects_as_many_fours_as_the_rooms_shuffling_deals() {
    let mut rng = Rng::new(13);
    for &variant in Variant::ALL {
        for shuffle in [Shuffle::Fair, Shuffle::Clumped] {
            let (mut expected, mut found) = (0.0, 0.0);
            let setup = Setup { bidding: Bidding::None, ..usual_room(variant) };
            for _ in 0..1000 {
                let game = dealt(setup, shuffle, &mut rng);
                let count = robot().count(&game.robot_view().unwrap());
                expected +=
                    count.seats[0].chances.iter().flat_map(|of_rank| &of_rank[4..]).sum::<f32>();
                let next = variant.deck().player_after(game.landlord().unwrap(), 1);
                found += game.hand(next).ranks().at_least(4).size() as f32;
            }
            // A hand has 0.1 in a shuffled deal of one deck, and 1.6 in one that is not.
            assert!(
                (expected - found).abs() < 100.0 + 0.2 * found,
                "{variant} {shuffle:?}: {expected} {found}"
            );
        }
    }
}

#[test]
fn the_count_is_calibrated_and_beats_an_even_deal() {
    let choose = |from: usize, count: usize| {
        (0..count).map(|at| from.saturating_sub(at) as f64 / (at + 1) as f64).product::<f64>()
    };
    for level in [Level::Strong, Level::Classic] {
        let (mut forecasts, mut losses) = (Vec::new(), [0.0; 2]);
        let moments = moments(level, 300, 10);
        for (moment, _) in &moments {
            let count = robot().count(&moment.view());
            let (holding, pool) = (&count.seats[0], count.unseen.len());
            let hand = moment.position.hands[holding.seat];
            for rank in count.unseen.ranks() {
                let (copies, held) =
                    (usize::from(count.unseen.count(rank)), usize::from(hand.count(rank)));
                let chances = holding.chances[rank.index()];
                forecasts.extend((0..=copies).map(|each| (chances[each], each == held)));
                let even = choose(copies, held) * choose(pool - copies, hand.len() - held)
                    / choose(pool, hand.len());
                losses[0] -= f64::from(chances[held]).ln();
                losses[1] -= even.ln();
            }
            for holding in &count.seats {
                let hand = moment.position.hands[holding.seat];
                assert!(hand.at_least(4).all(|rank| count.bombs.contains(&rank)));
                assert!(!hand.has_rocket() || (count.rocket && holding.rocket > 0.0));
            }
        }
        let ([own, even], error) =
            (losses.map(|loss| loss / moments.len() as f64), calibration_error(&forecasts));
        println!(
            "{}: log loss a view {own:.3}, even deal {even:.3}, calibration error {error:.4}",
            level.name()
        );
        assert!(own < 0.97 * even && error < 0.025);
    }
}

#[test]
fn the_count_knows_the_bottom_cards_and_the_size_of_each_hand() {
    let hand = cards("3456789TJQKA33445");
    let snapshot = SnapshotView {
        hand,
        seat: Some(Seat::Down),
        left: [Some(20), None, Some(17), None],
        bottom: cards("22R"),
        ..SnapshotView::default()
    };
    let count = robot().count(&View::from_snapshot(&Rules::TOURNAMENT, &snapshot).unwrap());
    let [partner, landlord] = &count.seats[..] else { panic!("there are two other seats") };
    assert_eq!(
        (count.unseen, &count.bombs, count.rocket),
        (Hand::DECK - hand, &vec![Rank::TWO], true)
    );
    assert_eq!(landlord.chances[Rank::TWO.index()][..2], [0.0, 0.0]);
    assert_eq!((partner.chances[Rank::RED_JOKER.index()][1], partner.rocket), (0.0, 0.0));
    assert!((landlord.rocket - landlord.chances[Rank::BLACK_JOKER.index()][1]).abs() < 1e-5);

    let snapshot = SnapshotView {
        hand: cards("345"),
        left: [None, Some(3), Some(1), None],
        ..SnapshotView::default()
    };
    let count = robot().count(&View::from_snapshot(&Rules::TOURNAMENT, &snapshot).unwrap());
    assert_eq!((count.bombs, count.rocket, count.seats[1].rocket), (vec![], true, 0.0));
}
