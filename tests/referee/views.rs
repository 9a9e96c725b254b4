//! The positions of real games as a server with its own referee would state them, and spoilt ones.

use qipai::doudizhu::trick::{Opening, Seat, SnapshotView, Turn, View, by_seat};

use super::*;

fn turns_of(view: &View) -> Vec<Turn> {
    let turn = |&play: &Option<Play>| Turn {
        cards: Play::cards_of(play),
        declared: play.map(|play| play.group),
    };
    view.history().unwrap().iter().map(turn).collect()
}

fn snapshot_of(view: &View) -> SnapshotView {
    let table = view.table();
    SnapshotView {
        hand: view.hand(),
        seat: Some(view.seat()),
        last: table.trick.map(|trick| trick.play),
        last_by: table.trick.map(|trick| trick.by),
        left: table.left.map(|left| (left > 0).then_some(left)),
        played: table.played,
        bottom: table.bottom,
    }
}

fn for_each_view(seed: u64, count: usize, mut visit: impl FnMut(&Game, &View, &mut Rng)) {
    let mut rng = Rng::new(seed);
    for_each_state(seed, count, |game, _| {
        assert_eq!(game.robot_view().is_some(), game.phase() == Phase::Playing);
        game.robot_view().inspect(|view| visit(game, view, &mut rng));
    });
}

#[test]
fn a_robot_gets_what_the_players_view_holds() {
    for_each_view(5, 150, |game, for_robot, _| {
        let player = game.turn().unwrap();
        let view = game.view(player);
        let history = view.history.iter().map(|turn| turn.map(Play::from));
        assert!(history.eq(for_robot.history().unwrap().iter().copied()));
        let (rules, hand, bottom) = (view.setup.rules, view.hand.ranks(), view.bottom.ranks());
        let turns = turns_of(for_robot);
        let rebuilt = View::from_history(&rules, view.seat_of(player), hand, bottom, &turns);
        let rebuilt = rebuilt.and_then(|view| view.with_opening(for_robot.opening().clone()));
        assert_eq!(rebuilt.as_ref(), Ok(for_robot));
        assert_eq!(view.last.map(|(_, played)| played.group), for_robot.table().last());
    });
}

#[test]
fn a_real_history_is_accepted_whichever_readings_it_leaves_out() {
    for_each_view(12, 400, |game, view, rng| {
        let (mut turns, kept) = (turns_of(view), rng.unit());
        turns
            .iter_mut()
            .for_each(|turn| turn.declared = turn.declared.filter(|_| rng.chance(kept)));
        let bottom = if rng.chance(0.5) { view.table().bottom } else { Hand::EMPTY };
        let rebuilt = View::from_history(view.rules(), None, view.hand(), bottom, &turns);
        let rebuilt = rebuilt.unwrap_or_else(|error| panic!("{error}: {}", game.save()));
        assert_eq!((rebuilt.seat(), rebuilt.table().left), (view.seat(), view.table().left));
    });
}

#[test]
fn readings_left_out_of_a_history_are_those_that_let_the_whole_trick_stand() {
    let rules = Rules::of(Variant::Wild).with_wild(hand("7")).unwrap();
    // The first two could be bombs, but the third cannot.
    let turns = ["3337", "4447", "5556"].map(|cards| Turn::from(hand(cards)));
    let view = View::from_history(&rules, None, hand("88889999TTTTJJJJ"), Hand::EMPTY, &turns);
    let history = view.as_ref().unwrap().history().unwrap();
    assert!(history.iter().all(|play| play.unwrap().group.kind.name() == "trio_single"));
}

#[test]
fn a_real_snapshot_is_accepted_whatever_it_leaves_out() {
    for_each_view(13, 400, |game, view, rng| {
        let (rules, table, whole) = (view.rules(), view.table(), snapshot_of(view));
        let rebuilt = *View::from_snapshot(rules, &whole).unwrap().table();
        assert_eq!((rebuilt.left, rebuilt.trick), (table.left, table.trick));
        assert_eq!(rebuilt.played, table.played);

        let before_last = table.played - Play::cards_of(whole.last);
        let bare = |last: Play| {
            let cards = if rules.has_wild_cards() { Hand::EMPTY } else { last.group.body() };
            Play { cards, ..last }
        };
        let partial = SnapshotView {
            last: if rng.chance(0.3) { whole.last.map(bare) } else { whole.last },
            left: whole.left.map(|left| left.filter(|_| rng.chance(0.5))),
            played: [Hand::EMPTY, before_last, table.played][rng.below(3)],
            bottom: if rng.chance(0.5) { table.bottom } else { Hand::EMPTY },
            ..whole
        };
        let rebuilt = View::from_snapshot(rules, &partial).and_then(|rebuilt| {
            rebuilt.with_opening(Opening { shown: Default::default(), ..view.opening().clone() })
        });
        assert!(rebuilt.is_ok(), "{rebuilt:?} for {partial:?} in {}", game.save());
        assert_eq!(view.check_against(&partial), Ok(()));
    });
}

fn any_cards(rng: &mut Rng) -> Hand {
    let most = [3, 10, 40, 109][rng.below(4)];
    let size = rng.below(most);
    common::draw(rng, Hand::TWO_DECKS, size)
}

fn any_seat(rng: &mut Rng) -> Seat {
    by_seat(|seat| seat)[rng.below(4)]
}

fn spoilt_snapshot(mut snapshot: SnapshotView, rng: &mut Rng) -> SnapshotView {
    for _ in 0..=rng.below(2) {
        match rng.below(7) {
            0 => snapshot.hand = any_cards(rng),
            1 => snapshot.played = any_cards(rng),
            2 => snapshot.bottom = any_cards(rng),
            3 => snapshot.seat = rng.chance(0.5).then(|| any_seat(rng)),
            4 => snapshot.last_by = rng.chance(0.5).then(|| any_seat(rng)),
            5 => snapshot.left[rng.below(4)] = [None, Some(0), Some(26), Some(255)][rng.below(4)],
            _ => {
                snapshot.last =
                    Some(Play { cards: any_cards(rng), group: common::random_group(rng) })
            }
        }
    }
    snapshot
}

fn spoilt_turns(mut turns: Vec<Turn>, rng: &mut Rng) -> Vec<Turn> {
    let at = rng.below(turns.len());
    match (rng.below(4), turns.get_mut(at)) {
        (0, Some(turn)) => turn.cards = any_cards(rng),
        (1, Some(turn)) => turn.declared = Some(common::random_group(rng)),
        (2, Some(_)) => drop(turns.remove(at)),
        _ => {}
    }
    turns
}

#[test]
fn a_spoilt_position_is_an_error_or_one_whose_cards_add_up() {
    let (mut accepted, mut refused) = (0, 0);
    for_each_view(14, 200, |_, view, rng| {
        let variant = Variant::ALL[rng.below(Variant::ALL.len())];
        let rules = if rng.chance(0.9) { *view.rules() } else { Rules::of(variant) };
        let spoilt = spoilt_snapshot(snapshot_of(view), rng);
        let turns = spoilt_turns(turns_of(view), rng);
        let mut opening = view.opening().clone();
        opening.shown[any_seat(rng)] = rng.chance(0.1).then(|| any_cards(rng));
        for read in [
            View::from_snapshot(&rules, &spoilt),
            View::from_history(&rules, spoilt.seat, spoilt.hand, spoilt.bottom, &turns),
        ] {
            let Ok(view) = read.and_then(|view| view.with_opening(opening.clone())) else {
                refused += 1;
                continue;
            };
            let (deck, table) = (rules.deck(), view.table());
            let held: usize =
                deck.others(view.seat()).map(|seat| usize::from(table.left[seat])).sum();
            assert!(held + deck.dead_size() <= view.unseen().len(), "{view:?}");
            assert_eq!((table.winner(), table.left[view.seat()].into()), (None, view.hand().len()));
            let is_absent = |seat: &Seat| !deck.seats().contains(seat);
            let mut absent = by_seat(|seat| seat).into_iter().filter(is_absent);
            assert!(absent.all(|seat| view.opening().shown[seat].is_none()));
            accepted += 1;
        }
    });
    assert!(accepted > 1000 && refused > 1000, "{accepted} {refused}");
}
