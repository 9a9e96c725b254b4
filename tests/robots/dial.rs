//! Skill and boldness.

#[path = "../common/dials.rs"]
mod dials;

use dials::{calls, newcomers_wins, with_skill};
use qipai::doudizhu::referee::{BidQuestion, Doubling};
use qipai::doudizhu::robot::Boldness;

use super::*;

#[test]
fn a_newcomer_mostly_beats_beginners_and_wins_less_as_skill_rises() {
    let wins = [0.0, 0.5, 1.0].map(|skill| newcomers_wins(with_skill(skill), Bidding::Points, 400));
    assert!(wins[0] > 0.6 && wins.is_sorted_by(|a, b| a > b), "{wins:?}");
}

#[test]
fn skill_takes_the_place_of_the_level_and_never_changes_an_answer_to_a_partner() {
    let mut on_partner = 0;
    for (moment, _) in moments(Level::Strong, 10, 31) {
        let view = moment.view();
        let full = Options { level: Level::Idle, ..with_skill(1.0) };
        assert_eq!(robot().choose(&view, &full), moment.action);
        if view.table().trick.is_some_and(|trick| trick.by.sides_with(view.seat())) {
            assert_eq!(robot().choose(&view, &with_skill(0.0)), moment.action);
            on_partner += 1;
        }
    }
    assert!(on_partner > 30);
}

#[test]
fn bold_robots_seldom_throw_a_deal_in_and_rob_and_double_more() {
    let bold = |boldness| Options { boldness: Boldness::of_all(boldness), ..Options::default() };
    let [timid, usual, bold] = [-1.0, 0.0, 1.0]
        .map(|boldness| calls(bold(boldness), Bidding::Rob, Some(Doubling::default()), 600));
    assert!(bold[0] <= 0.03 && bold[0] < usual[0] && usual[0] < timid[0], "{bold:?} {timid:?}");
    assert!(bold[1] > 0.15 && bold[1] > 2.0 * usual[1], "{bold:?} {usual:?}");
    assert!(bold[2] > timid[2], "{bold:?} {timid:?}");
}

#[test]
fn a_beginner_misjudges_hands_in_both_directions() {
    let (mut rng, mut too_high, mut too_low) = (Rng::new(32), 0, 0);
    for _ in 0..1000 {
        let [hand, ..] = Deal::random(&mut rng, Shuffle::Fair).seated(Player::default()).hands;
        let question = BidQuestion { hand, ..BidQuestion::default() };
        let [beginner, expert] =
            [0.0, 1.0].map(|skill| robot().bid(&question, &with_skill(skill)).points());
        too_high += usize::from(beginner > expert);
        too_low += usize::from(beginner < expert);
    }
    assert!((25..400).contains(&too_high.min(too_low)), "{too_high} {too_low}");
}
