use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::robot::Goal;

use super::common::{cards, dense_hand, draw, last, random_group, random_rules};
use super::*;

fn assert_legal(rules: &Rules, view: &View, action: Option<Play>) {
    let declared = action.map(|play| play.group);
    let checked =
        rules.check_declared(view.hand(), Play::cards_of(action), declared, view.table().last());
    assert_eq!(checked, Ok(action), "{view:?} under {rules:?}");
}

#[test]
fn every_level_is_legal_under_any_rules_with_any_view() {
    let mut rng = Rng::new(1);
    for round in 0..40 {
        let (robot, rules) = (robot(), random_rules(&mut rng));
        let options = Options { goal: Goal::ALL[round % 2], ..at(Level::ALL[round % 5]) };
        let shuffle = if round % 3 == 0 { Shuffle::Clumped } else { Shuffle::default() };
        for moment in game_under(rules, &robot, &options, shuffle, &mut rng).0 {
            assert_legal(&rules, &moment.view(), moment.action);
            let whole = moment.position.snapshot();
            let bare =
                SnapshotView { hand: whole.hand, last: whole.last, ..SnapshotView::default() };
            for snapshot in [whole, SnapshotView { played: Hand::EMPTY, ..whole }, bare] {
                let view = View::from_snapshot(&rules, &snapshot).unwrap();
                assert_legal(&rules, &view, robot.choose(&view, &options));
            }
        }
    }
}

#[test]
fn odd_snapshots_get_legal_answers_from_every_call() {
    let (mut rng, mut tried) = (Rng::new(2), 0);
    for round in 0..1500 {
        let (robot, rules) = (robot(), random_rules(&mut rng));
        let (size, gone) = (1 + rng.below(20), rng.below(34) * rng.below(2));
        let hand = dense_hand(&mut rng, size);
        let group = random_group(&mut rng);
        let seat = Seat::STANDARD[rng.below(3)];
        let snapshot = SnapshotView {
            hand,
            seat: Some(seat),
            last: rng.chance(0.5).then(|| Play { cards: group.body(), group }),
            last_by: Some(Seat::STANDARD[rng.below(3)]),
            left: by_seat(|each| {
                (each != seat && each != Seat::Across && rng.chance(0.7))
                    .then(|| 1 + (rng.below(5) * rng.below(5)) as u8)
            }),
            played: draw(&mut rng, Hand::DECK - hand, gone),
            bottom: draw(&mut rng, Hand::DECK, round % 2 * 3),
        };
        let Ok(view) = View::from_snapshot(&rules, &snapshot) else { continue };
        let options = Options { goal: Goal::ALL[round % 2], ..at(Level::ALL[round % 5]) };
        assert_legal(&rules, &view, robot.choose(&view, &options));
        for candidate in robot.analyse(&view, &options) {
            assert_legal(&rules, &view, candidate.action);
            assert!(
                (0.0..=1.0).contains(&candidate.win) && candidate.score.is_finite(),
                "{view:?}"
            );
        }
        for holding in robot.count(&view).seats {
            let expected: f32 = holding
                .chances
                .iter()
                .flat_map(|rank| rank.iter().zip(0u8..))
                .map(|(chance, held)| chance * f32::from(held))
                .sum();
            assert!((expected - f32::from(holding.left)).abs() < 0.01, "{view:?}");
        }
        tried += 1;
    }
    assert!(tried > 700);
}

#[test]
fn a_seed_repeats_on_any_thread_and_another_seed_differs() {
    let views: Vec<View> =
        moments(Level::Strong, 4, 4).iter().map(|(moment, _)| moment.view()).collect();
    for level in [Level::Easy, Level::Master] {
        let answers = |seed| -> Vec<_> {
            views.iter().map(|view| robot().choose(view, &Options { seed, ..at(level) })).collect()
        };
        let elsewhere = std::thread::scope(|scope| scope.spawn(|| answers(1)).join().unwrap());
        assert_eq!(answers(1), elsewhere);
        assert!((2..6).any(|seed| answers(seed) != elsewhere));
    }
}

#[test]
fn weak_levels_spend_bombs_and_top_a_partner_high_only_where_strong_does() {
    let bombs = |hand: Hand| hand.at_least(4).size() + usize::from(hand.has_rocket());
    let (mut rng, mut strayed) = (Rng::new(5), 0);
    for round in 0..120 {
        let shuffle = [Shuffle::Clumped, Shuffle::default()][round % 2];
        for moment in game(&robot(), &at(Level::Easy), shuffle, &mut rng).0 {
            let (hand, table, played) =
                (moment.position.hand(), moment.position.table, Play::cards_of(moment.action));
            if moment.action != robot().choose(&moment.view(), &at(Level::Strong)) {
                strayed += 1;
                assert_eq!(bombs(hand - played), bombs(hand), "{played} from {hand}");
                let on_partner = table.trick.is_some_and(|trick| trick.by.sides_with(table.turn));
                assert!(!on_partner || played.only(cards("A2BR").ranks()).is_empty());
            }
        }
    }
    assert!(strayed > 300);
}

#[test]
fn hints_list_each_body_once_with_the_best_first_and_bombs_last() {
    for (moment, _) in moments(Level::Strong, 20, 6) {
        let (hand, top) = (moment.position.hand(), moment.position.table.last());
        let mut bodies: Vec<_> =
            Rules::TOURNAMENT.moves(hand, top).iter().map(|play| play.group).collect();
        bodies.dedup();
        let informed = robot().hints_for(&moment.view());
        for hints in [&informed, &robot().hints(&Rules::TOURNAMENT, hand, top)] {
            assert_eq!(hints.len(), bodies.len());
            assert!(bodies.iter().all(|&body| hints.iter().any(|play| play.group == body)));
            assert!(hints.is_sorted_by_key(|play| (play.cards != hand, play.group.kind.is_bomb())));
        }
        if let Some(best) = moment.action.filter(|play| !play.group.kind.is_bomb())
            && informed[0].cards != hand
        {
            assert_eq!(informed[0], best);
        }
    }
    let hints = robot().hints(&Rules::TOURNAMENT, cards("335R"), last("4"));
    assert_eq!(hints.iter().map(|play| play.cards).collect::<Vec<_>>(), [cards("5"), cards("R")]);
}

#[test]
fn the_last_card_is_guarded_with_the_highest_loose_single() {
    let (mut rng, five) = (Rng::new(16), Play { cards: cards("5"), group: last("5").unwrap() });
    for round in 0..100 {
        let hand = cards("346") + draw(&mut rng, cards("89JKA2B"), 2 + round % 3);
        let (last, last_by) = (Some(five), Some(Seat::STANDARD[round % 2]));
        let left = [Some(1), Some(2 + rng.below(10) as u8), None, None];
        let view = View::from_snapshot(
            &Rules::TOURNAMENT,
            &SnapshotView {
                hand,
                seat: Some(Seat::Up),
                last,
                last_by,
                left,
                ..SnapshotView::default()
            },
        );
        let play = robot().choose(&view.unwrap(), &at(Level::ALL[1 + round % 4]));
        assert_eq!(play.map(|play| play.group.rank), hand.ranks().highest(), "{hand}");
    }
}
