use qipai::doudizhu::arena::{Fault, FaultCount, Faults, Watcher};
use qipai::doudizhu::robot::Goal;
use qipai::doudizhu::rules::Variant;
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
            let is_rare = matches!(fault, Fault::BombingPartner | Fault::KeepingBomb);
            assert!(
                (chances > 0 || is_rare) && made <= most,
                "{level:?} {fault:?}: {made} of {chances}"
            );
        }
    }
}

#[test]
fn robots_that_play_for_points_keep_to_their_teams_in_every_no_shuffle_room() {
    for &variant in Variant::ALL {
        for (skill, persona) in [(None, None), (Some(0.5), Some(11))] {
            let options = Options { goal: Goal::Score, skill, persona, ..Options::default() };
            let robots = Entrant { options, ..entrant(Level::Strong) };
            let (rules, shuffle) = (Rules::of(variant), Shuffle::Clumped);
            let faults = run(Match { rules, shuffle, ..contest(robots, robots, 15) }).faults();
            for fault in [
                Fault::NotGoingOut,
                Fault::RiskingSureWin,
                Fault::BombingPartner,
                Fault::KeepingBomb,
            ] {
                let most = u64::from(fault == Fault::BombingPartner);
                assert!(faults.of(fault).made <= most, "{variant} {fault:?}");
            }
        }
    }
}

#[test]
fn a_bomb_on_a_partner_is_a_fault_once_the_game_is_lost() {
    let snapshot = SnapshotView {
        hand: cards("44446677"),
        seat: Some(Seat::Up),
        last: super::common::play("9"),
        last_by: Some(Seat::Down),
        left: [Some(9), Some(9), None, None],
        ..SnapshotView::default()
    };
    let (view, mut faults) =
        (View::from_snapshot(&Rules::TOURNAMENT, &snapshot).unwrap(), Faults::default());
    for (action, has_won) in [("4444", true), ("4444", false), ("", false)] {
        let mut watcher = Watcher::new(&mut faults);
        watcher.watch(&robot(), &view, super::common::play(action));
        watcher.finish(has_won);
    }
    assert_eq!(faults.of(Fault::BombingPartner), FaultCount { chances: 2, made: 1 });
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
        (Fault::NotGoingOut, Up, "4TTTT2", None, [5, 15, 6], "2", Some("4TTTT2")),
        (Fault::RiskingSureWin, Up, "33BR", None, [5, 15, 4], "B", Some("BR")),
        (Fault::KeepingBomb, Landlord, "3BR", Some(("44QQQ", Down)), [3, 1, 11], "", Some("BR")),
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
            Watcher::new(&mut faults).watch(&robot(), &view, action);
            faults.of(fault).made
        };
        assert_eq!([made(play(wrong)), made(right.and_then(play))], [1, 0], "{fault:?}");
    }
}
