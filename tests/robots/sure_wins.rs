use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::robot::{Candidate, Goal};
use qipai::doudizhu::rules::{Group, Switch, Variant};

use super::common::{cards, draw, last, letters, random_rules, short_deck};
use super::*;

/// The most bombs with which `hand` can go out while no `most` unseen cards beat any play but its last.
fn best_run(
    rules: &Rules,
    hand: Hand,
    last: Option<Group>,
    unseen: Hand,
    most: usize,
) -> Option<u8> {
    let from = |play: Play| {
        let bomb = u8::from(play.group.kind.is_bomb());
        if play.cards == hand {
            return Some(bomb);
        }
        let answers = rules.without(Switch::BareTrioLastOnly).moves(unseen, Some(play.group));
        let safe = answers.iter().all(|answer| answer.cards.len() > most);
        safe.then(|| best_run(rules, hand - play.cards, None, unseen, most))
            .flatten()
            .map(|later| later + bomb)
    };
    rules.moves(hand, last).into_iter().filter_map(from).max()
}

/// Whether `seat` can force a win when its enemies see everything and its partner passes
/// unless it can go out.
fn forces_win(rules: &Rules, position: Position, seat: Seat) -> bool {
    if let Some(winner) = position.table.winner() {
        return winner.sides_with(seat);
    }
    let (turn, last) = (position.table.turn, position.table.last());
    let mut plays = rules.moves(position.hand(), last);
    if turn != seat && turn.sides_with(seat) {
        if plays.iter().any(|play| play.cards == position.hand()) {
            return true;
        }
        plays.clear();
    }
    let mut wins = plays.into_iter().map(Some).chain(last.map(|_| None)).map(|action| {
        let mut next = position;
        next.apply(action);
        forces_win(rules, next, seat)
    });
    if turn == seat { wins.any(|win| win) } else { wins.all(|win| win) }
}

#[test]
fn a_run_is_never_missed_and_a_sure_win_is_never_lost() {
    let (mut rng, mut runs, mut others) = (Rng::new(7), 0, 0);
    for round in 0..2500 {
        let (robot, rules) = (robot(), random_rules(&mut rng));
        let seat = Seat::STANDARD[round % 3];
        let sizes = Seat::STANDARD
            .map(|each| if each == seat { 2 + rng.below(8) } else { 1 + rng.below(4) });
        let deck = short_deck(&mut rng, 16);
        let hand = draw(&mut rng, deck, sizes[seat]);
        let [next, previous] = seat.others();
        let unseen = draw(&mut rng, deck - hand, sizes[next] + sizes[previous]);
        let left = by_seat(|seat| sizes.get(seat as usize).map(|&size| size as u8));
        let snapshot = SnapshotView {
            hand,
            seat: Some(seat),
            left,
            played: Hand::DECK - hand - unseen,
            ..SnapshotView::default()
        };
        let view = View::from_snapshot(&rules, &snapshot).unwrap();
        let options = Options { goal: Goal::ALL[round % 2], ..at(Level::ALL[1 + round % 4]) };
        let best = robot.analyse(&view, &options)[0];
        let most = if seat == Seat::Landlord { sizes[next].max(sizes[previous]) } else { sizes[0] };
        match best_run(&rules, hand, None, unseen, most) {
            Some(bombs) => {
                runs += 1;
                let pays_more = options.goal == Goal::Score && best.win > 0.8;
                let is_enough = best.score >= f32::from(1u8 << bombs);
                assert!((best.sure || pays_more) && is_enough, "{best:?} in {view:?}");
            }
            None => others += usize::from(best.sure),
        }
        if best.sure {
            assert_eq!((robot.choose(&view, &options), best.win), (best.action, 1.0));
            for _ in 0..4 {
                let mut position = Position { hands: [hand; 3], table: *view.table() };
                position.hands[next] = draw(&mut rng, unseen, sizes[next]);
                position.hands[previous] = unseen - position.hands[next];
                position.apply(best.action);
                assert!(forces_win(&rules, position, seat), "{best:?} leads to {position:?}");
            }
        }
    }
    assert!(runs > 300 && others > 5, "{runs} runs and {others} other sure wins");
}

#[test]
fn among_sure_wins_it_takes_the_one_that_doubles() {
    for (hand, played, expected) in
        [("332222", "B", "2222"), ("3BR", "", "BR"), ("5KKKK", "A2R", "KKKK")]
    {
        let left = [None, Some(5), Some(5), None];
        let view = View::from_snapshot(
            &Rules::TOURNAMENT,
            &SnapshotView {
                hand: cards(hand),
                left,
                played: cards(played),
                ..SnapshotView::default()
            },
        );
        for &goal in Goal::ALL {
            let play =
                robot().choose(view.as_ref().unwrap(), &Options { goal, ..Options::default() });
            assert_eq!(Play::cards_of(play), cards(expected));
        }
    }
}

#[test]
fn playing_for_points_it_keeps_its_bombs_for_a_nearly_sure_win() {
    let hand = cards("336666TTTTKAAA2222BR");
    let view = View::from_history(&Rules::TOURNAMENT, None, hand, Hand::EMPTY, &[]).unwrap();
    let for_points = Options { goal: Goal::Score, ..Options::default() };
    let analysis = robot().analyse(&view, &for_points);
    let sure = analysis.iter().find(|each| each.sure).unwrap();
    assert!(analysis[0].score > 4.0 * sure.score, "{analysis:?}");
    assert!(robot().analyse(&view, &Options::default())[0].sure);

    let down = draw(&mut Rng::new(1), Hand::DECK - hand, 17);
    let mut position =
        Position { hands: [hand, down, Hand::DECK - hand - down], table: *view.table() };
    while position.table.winner().is_none() {
        position.apply(robot().choose(&position.view(&Rules::TOURNAMENT, None), &for_points));
    }
    assert_eq!((position.table.winner(), position.table.bombs), (Some(Seat::Landlord), 4));
}

#[test]
fn playing_for_points_it_never_risks_the_win_of_a_partner() {
    let for_points = Options { goal: Goal::Score, ..Options::default() };
    let mut rng = Rng::new(5);
    for _ in 0..200 {
        // The partner's 2 stands, and it has one card left.
        let pool = Hand::DECK - cards("99992");
        let hand = cards("9999") + draw(&mut rng, pool, 4);
        let snapshot = SnapshotView {
            hand,
            seat: Some(Seat::Down),
            last: last("2").map(|group| Play { cards: cards("2"), group }),
            last_by: Some(Seat::Up),
            left: [Some(9), Some(8), Some(1), None],
            played: cards("2") + draw(&mut rng, Hand::DECK - hand - cards("2"), 35),
            ..SnapshotView::default()
        };
        let view = View::from_snapshot(&Rules::TOURNAMENT, &snapshot).unwrap();
        let best = robot().analyse(&view, &for_points)[0];
        assert!(best.sure, "{hand}: {best:?}");
    }
}

#[test]
fn the_rocket_is_not_sure_while_an_enemy_may_hold_a_chain_bomb() {
    let (hand, unseen) = (cards("3BR"), cards("55556666789T"));
    let is_sure = |rules: Rules, sizes: [u8; 2]| {
        let left = [None, Some(sizes[0]), Some(sizes[1]), None];
        let played = Hand::DECK - hand - unseen;
        let snapshot = SnapshotView { hand, left, played, ..SnapshotView::default() };
        let view = View::from_snapshot(&rules, &snapshot).unwrap();
        robot().analyse(&view, &Options::default())[0].sure
    };
    let chained = Rules::TOURNAMENT.with(Switch::ChainBombs);
    assert!(is_sure(Rules::TOURNAMENT, [9, 3]));
    assert!(!is_sure(chained, [9, 3]));
    assert!(is_sure(chained, [7, 5]));
}

#[test]
fn a_sure_chain_bomb_is_played_whole_for_its_larger_factor() {
    let rules = Rules::TOURNAMENT.with(Switch::ChainBombs);
    let left = [None, Some(3), Some(3), None];
    let snapshot = SnapshotView {
        hand: cards("3KKKKAAAA"),
        left,
        played: cards("R"),
        ..SnapshotView::default()
    };
    let view = View::from_snapshot(&rules, &snapshot).unwrap();
    assert_eq!(Play::cards_of(robot().choose(&view, &Options::default())), cards("KKKKAAAA"));
}

/// The best move of a landlord who leads from `hand`, after only `played` has gone.
fn best_lead(rules: Rules, hand: &str, played: &str, left: [Option<u8>; 4]) -> Candidate {
    let (hand, played, seat) = (letters(hand), letters(played), Some(Seat::Landlord));
    let snapshot = SnapshotView { hand, seat, left, played, ..SnapshotView::default() };
    robot().analyse(&View::from_snapshot(&rules, &snapshot).unwrap(), &Options::default())[0]
}

#[test]
fn a_sure_win_scores_every_bomb_and_the_spring_in_every_variant() {
    let wild = |variant, ranks| Rules::of(variant).with_wild(cards(ranks)).unwrap();
    let [two, three] = [[None, Some(17), None, None], [None, Some(17), Some(17), None]];
    for (rules, played, left, score) in [
        (Rules::TOURNAMENT, "", three, 8.0),
        (Rules::of(Variant::TwoPlayers), "", two, 8.0),
        (wild(Variant::Wild, "7"), "7", three, 32.0),
        (wild(Variant::DoubleWild, "78"), "77778888", three, 48.0),
    ] {
        let best = best_lead(rules, "52222BR", played, left);
        assert_eq!((best.sure, best.score), (true, score), "{}", rules.variant());
    }
}

#[test]
fn a_win_is_not_sure_by_a_number_of_cards_that_was_guessed() {
    // Only an enemy with six cards or more could beat the straight, and none can bomb.
    let gone = "3456789TJQKA2B";
    let is_sure = |left| best_lead(Rules::TOURNAMENT, "3345678", gone, left).sure;
    assert!(is_sure([None, Some(5), Some(5), None]));
    assert!(!is_sure([None, Some(5), None, None]));
}
