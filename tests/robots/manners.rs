use qipai::doudizhu::arena::{Fault, FaultCount, Faults};
use qipai::doudizhu::trick::by_seat;

use super::common::{cards, last};
use super::*;

#[test]
fn strong_and_a_beginner_avoid_the_plays_that_people_hold_against_a_robot() {
    for level in [Level::Strong, Level::Easy] {
        let faults = run(contest(entrant(level), entrant(Level::Strong), 700)).faults();
        for &fault in Fault::ALL {
            let FaultCount { chances, made } = faults.of(fault);
            // A few of these singles are much the best move.
            let most = if fault == Fault::SingleIntoLastCard { chances / 10 } else { 0 };
            assert!(chances > 0 && made <= most, "{level:?} {fault:?}: {made} of {chances}");
        }
    }
}

#[test]
fn each_fault_is_counted_where_it_is_made() {
    use Seat::{Down, Landlord, Up};
    let play = |text: &str| last(text).map(|group| Play { cards: cards(text), group });
    for (fault, seat, hand, trick, left, wrong, right) in [
        (Fault::Overtaking, Down, "TJK2", Some(("5", Up)), [3, 4, 1], "J", None),
        (Fault::SingleIntoLastCard, Down, "3345", None, [1, 4, 7], "5", Some("33")),
        (Fault::WrongKicker, Down, "3555K", None, [6, 5, 8], "555K", Some("3555")),
        (Fault::GivingUp, Landlord, "56A", Some(("6", Down)), [3, 1, 2], "", Some("A")),
        (Fault::HopelessBomb, Landlord, "3468BR", Some(("22", Down)), [6, 1, 17], "BR", None),
    ] {
        let snapshot = SnapshotView {
            hand: cards(hand),
            seat: Some(seat),
            last: trick.and_then(|(text, _)| play(text)),
            last_by: trick.map(|(_, by)| by),
            left: by_seat(|seat| left.get(seat as usize).copied()),
            ..SnapshotView::default()
        };
        let view = View::from_snapshot(&Rules::TOURNAMENT, &snapshot).unwrap();
        let made = |action| {
            let mut faults = Faults::default();
            faults.watch(&robot(), &view, action);
            faults.of(fault).made
        };
        assert_eq!([made(play(wrong)), made(right.and_then(play))], [1, 0], "{fault:?}");
    }
}
