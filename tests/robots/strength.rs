//! Short matches, as guards against a broken robot. docs/robots.md has the long ones.

use super::common::rules;
use super::*;

fn wins(contest: Match) -> f64 {
    run(contest).wins().overall.mean
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in Level::ALL[..4].windows(2) {
        let share = wins(contest(entrant(pair[1]), entrant(pair[0]), 300));
        assert!(share > 0.52, "{pair:?}: {share}");
    }
}

/// With no search the two would play alike, and the share would be exactly a half.
#[test]
fn master_beats_strong() {
    let master =
        Entrant { options: Options { budget: 64, ..at(Level::Master) }, ..entrant(Level::Master) };
    let share = run(contest(master, entrant(Level::Strong), 900)).wins().overall;
    assert!(share.mean > 0.5 + share.error, "{share:?}");
}

#[test]
fn strong_beats_classic_without_a_history_under_other_rules_and_on_no_shuffle_deals() {
    let plain = contest(entrant(Level::Strong), entrant(Level::Classic), 300);
    assert!(
        wins(contest(Entrant { snapshot: true, ..plain.entrants[0] }, plain.entrants[1], 300))
            > 0.74
    );
    assert!(wins(Match { shuffle: Shuffle::Clumped, ..plain }) > 0.65);
    for switches in ["douzero", "bare_trio_last_only,no_four_two", "no_trio_single,no_trio_pair"] {
        let share = wins(Match { rules: rules(switches), ..plain });
        assert!(share > 0.7, "{switches}: {share}");
    }
}

#[test]
fn a_robot_draws_with_itself_and_threads_change_nothing() {
    let mirror = run(contest(entrant(Level::Normal), entrant(Level::Normal), 50));
    assert_eq!(
        (mirror.wins().overall.mean, mirror.wins().overall.error, mirror.points().overall.mean),
        (0.5, 0.0, 0.0)
    );
    let landlord = mirror.wins().landlord;
    assert!((landlord.error - (landlord.mean * (1.0 - landlord.mean) / 49.0).sqrt()).abs() < 1e-9);
    let uneven = contest(entrant(Level::Easy), entrant(Level::Classic), 50);
    assert_eq!(uneven.run(1, || {}), uneven.run(3, || {}));
}
