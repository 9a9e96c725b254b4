//! Short matches, as guards against a broken robot. docs/robots.md has the long ones.

use qipai::doudizhu::rules::Variant;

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

/// Search gains too little to show in a short match, but a broken one loses much. With no search the
/// two would play alike, and the error would be zero.
#[test]
fn master_plays_otherwise_than_strong_and_no_worse() {
    let strong = entrant(Level::Strong);
    let master = Entrant { options: Options { budget: 48, ..at(Level::Master) }, ..strong };
    for variant in [Variant::Standard, Variant::Wild] {
        let contest = Match { rules: Rules::of(variant), ..contest(master, strong, 200) };
        let share = run(contest).wins().overall;
        assert!(share.error > 0.0 && share.mean > 0.5 - 4.0 * share.error, "{variant}: {share:?}");
    }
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
