use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::rules::{Kind, Play, Rules};
use qipai::doudizhu::trick::{Position, Seat, SeatedDeal, SnapshotView, Turn, View};
use qipai::rng::Rng;

use crate::common::{cards, dense_hand, draw, play, random_rules, rules};

const PEASANT: &str = "3456789TJQKA2BRAA";

fn turns(history: &str) -> Vec<Turn> {
    history.split_whitespace().map(|turn| cards(turn).into()).collect()
}

#[test]
fn both_forms_recover_the_table_of_a_real_game() {
    let mut rng = Rng::new(7);
    for _ in 0..300 {
        let (rules, mut position) =
            (random_rules(&mut rng), Position::new(SeatedDeal::random(&mut rng)));
        let (mut actions, mut turns) = (Vec::new(), Vec::new());
        while position.table.winner().is_none() {
            let (hand, table) = (position.hand(), position.table);
            let view = View::from_history(&rules, None, hand, table.bottom, &turns);
            assert_eq!(view, Ok(position.view(&rules, Some(&actions))));

            let top = table.trick.map(|trick| trick.play);
            for played in [table.played, table.played - Play::cards_of(top)] {
                let (seat, last_by) = (Some(table.turn), table.trick.map(|trick| trick.by));
                let (left, bottom) =
                    (table.left.map(|left| (left > 0).then_some(left)), table.bottom);
                let snapshot =
                    SnapshotView { hand, seat, last: top, last_by, left, played, bottom };
                let seen = *View::from_snapshot(&rules, &snapshot).unwrap().table();
                assert_eq!(
                    (seen.trick, seen.left, seen.played),
                    (table.trick, table.left, table.played)
                );
            }

            let moves = rules.moves(hand, table.last());
            let action = moves.get(rng.below(moves.len() + usize::from(top.is_some()))).copied();
            turns.push(Turn {
                cards: Play::cards_of(action),
                declared: action.map(|play| play.group),
            });
            actions.push(action);
            position.apply(action);
        }
    }
}

#[test]
fn an_impossible_history_names_its_fault() {
    let out = "3456789TJQKA - - 33445566";
    let after = format!("{out} -");
    for (hand, bottom, history, message) in [
        (PEASANT, "3", "4", "bottom: must be 3 cards, not 1"),
        (PEASANT, "3R", "4", "bottom: the landlord cannot have been given 3R"),
        (PEASANT, "-", "-", "history[1]: the player on lead cannot pass"),
        (PEASANT, "-", "3 - - -", "history[4]: the player on lead cannot pass"),
        (PEASANT, "-", "34", "history[1]: those cards do not make a play"),
        (PEASANT, "-", "5 4", "history[2]: the play is not higher than the one to beat"),
        (PEASANT, "-", "5 66", "history[2]: the play has a different shape from the one to beat"),
        (
            PEASANT,
            "-",
            "R",
            "history[1]: with the hand and the earlier plays, the deck has no more R",
        ),
        (
            PEASANT,
            "-",
            "3456789TJQKA - - 3456789TJ",
            "history[4]: has 9 cards, but landlord holds 8",
        ),
        (PEASANT, "-", out, "history: the game is over: landlord has gone out"),
        (PEASANT, "-", &after, "history[5]: comes after landlord has gone out"),
        ("345", "-", "3", "hand: has 3 cards, but the history leaves down with 17"),
        (PEASANT, "34R", "3", "bottom: the landlord cannot have been given 34R"),
    ] {
        let view = View::from_history(
            &Rules::default(),
            None,
            cards(hand),
            cards(bottom),
            &turns(history),
        );
        assert_eq!(view.unwrap_err().to_string(), message);
    }
}

#[test]
fn a_seat_may_look_out_of_turn_but_not_move() {
    let view = View::from_history(
        &Rules::default(),
        Some(Seat::Up),
        cards(PEASANT),
        Hand::EMPTY,
        &turns("3"),
    );
    let error = view.unwrap().require_turn().unwrap_err();
    assert_eq!(error.to_string(), "seat: is up, but the history has down to move");
}

#[test]
fn an_undeclared_play_takes_the_reading_that_was_answered() {
    let (rules, history) = (rules("adjacent_trio_kickers"), turns("333444555666 777888999JQK"));
    let view = View::from_history(&rules, None, cards("3456789TTTTJJQQKK"), Hand::EMPTY, &history);
    assert_eq!(view.unwrap().history().unwrap()[0].unwrap().group.kind, Kind::PlaneSingles);
}

#[test]
fn a_snapshot_without_a_seat_takes_the_one_that_its_counts_point_to() {
    for (last_by, left, seat) in [
        (None, [None; 4], Seat::Landlord),
        (Some(Seat::Landlord), [None; 4], Seat::Down),
        (Some(Seat::Down), [None; 4], Seat::Landlord),
        (Some(Seat::Landlord), [Some(9), Some(6), None, None], Seat::Up),
        (Some(Seat::Landlord), [Some(9), Some(3), None, None], Seat::Up),
        (Some(Seat::Landlord), [None, Some(3), Some(5), None], Seat::Down),
        (None, [Some(9), Some(3), Some(4), None], Seat::Down),
    ] {
        let last = last_by.and(play("3"));
        let snapshot =
            SnapshotView { hand: cards("345"), last, last_by, left, ..SnapshotView::default() };
        assert_eq!(
            View::from_snapshot(&Rules::TOURNAMENT, &snapshot).unwrap().seat(),
            seat,
            "{snapshot:?}"
        );
    }
}

#[test]
fn an_impossible_snapshot_names_its_fault() {
    let base = SnapshotView { hand: cards("33R"), seat: Some(Seat::Up), ..SnapshotView::default() };
    let counts = |left| SnapshotView { left, ..base };
    for (snapshot, message) in [
        (SnapshotView { hand: Hand::EMPTY, ..base }, "hand: up holds 1 to 17 cards, not 0"),
        (
            SnapshotView { hand: cards(PEASANT) + cards("3"), ..base },
            "hand: up holds 1 to 17 cards, not 18",
        ),
        (SnapshotView { bottom: cards("4567"), ..base }, "bottom: must be 3 cards, not 4"),
        (
            SnapshotView { played: cards("333"), ..base },
            "played: with the hand, the deck has no more 3",
        ),
        (SnapshotView { last: play("R"), ..base }, "last: with the hand, the deck has no more R"),
        (
            SnapshotView { bottom: cards("2BR"), ..base },
            "bottom: the landlord cannot have been given 2BR",
        ),
        (
            SnapshotView {
                hand: cards(PEASANT) + cards("345"),
                seat: None,
                bottom: cards("99T"),
                ..base
            },
            "bottom: the landlord cannot have been given 99T",
        ),
        (counts([None, None, Some(4), None]), "left.up: is 4, but the hand has 3 cards"),
        (counts([Some(0), None, None, None]), "left.landlord: must be 1 to 20, not 0"),
        (counts([None, Some(18), None, None]), "left.down: must be 1 to 17, not 18"),
        (
            SnapshotView {
                played: Hand::DECK - cards("33R44"),
                ..counts([Some(2), None, None, None])
            },
            "played: leaves 2 unseen cards, but the other seats hold at least 3",
        ),
    ] {
        assert_eq!(
            View::from_snapshot(&Rules::TOURNAMENT, &snapshot).unwrap_err().to_string(),
            message
        );
    }
}

#[test]
fn any_snapshot_is_refused_or_leaves_cards_enough_for_the_other_seats() {
    let mut rng = Rng::new(8);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let [held, gone, bottom] = [22, 55, 5].map(|most| rng.below(most));
        let [seat, last_by] = [(); 2].map(|()| Seat::STANDARD.get(rng.below(4)).copied());
        let hand = dense_hand(&mut rng, held);
        let snapshot = SnapshotView {
            hand,
            seat,
            last: play(
                ["-", "4", "BR", "9999", "3456789TJQKA", "33445566778899TTJJQQ"][rng.below(6)],
            ),
            last_by,
            left: [true, true, true, false].map(|is_seat| {
                (is_seat && rng.chance(0.3)).then(|| [rng.below(22) as u8, 255][rng.below(9) / 8])
            }),
            played: draw(&mut rng, Hand::DECK - hand, gone),
            bottom: dense_hand(&mut rng, bottom),
        };
        let Ok(view) = View::from_snapshot(&Rules::TOURNAMENT, &snapshot) else { continue };
        let left = view.seat().others().map(|other| usize::from(view.table().left[other]));
        assert!(
            left[0].min(left[1]) > 0 && left[0] + left[1] <= view.unseen().len(),
            "{snapshot:?}"
        );
        accepted += 1;
    }
    assert!((1000..19_000).contains(&accepted), "{accepted}");
}

#[test]
fn a_bottom_may_lack_the_cards_that_have_been_played() {
    let (rules, hand) = (Rules::TOURNAMENT, cards(PEASANT));
    let bottom = |stated| {
        let view = View::from_history(&rules, None, hand, cards(stated), &turns("55 - - 7"));
        view.unwrap().table().bottom
    };
    // Of the bottom 559, both fives are gone; of 778, one seven.
    assert_eq!([bottom("9"), bottom("78")], [cards("9"), cards("778")]);

    let left = [Some(17), None, None, None];
    let whole = || SnapshotView {
        hand,
        seat: Some(Seat::Down),
        left,
        played: cards("557"),
        ..SnapshotView::default()
    };
    let view =
        |stated| View::from_snapshot(&rules, &SnapshotView { bottom: cards(stated), ..whole() });
    assert_eq!(view("78").unwrap().table().bottom, cards("778"));
    assert_eq!(
        view("55").unwrap_err().to_string(),
        "bottom: the landlord cannot have been given 55"
    );
}
