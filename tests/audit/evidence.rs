use std::cmp::Reverse;
use std::time::Duration;

use qipai::doudizhu::audit::{Account, Audit, AuditReport, Cheating, Evidence, GameLabel};
use qipai::doudizhu::referee::{Action, Bid, Doubling, Game, Player, Question, Setup, Shuffle};
use qipai::doudizhu::robot::{Boldness, Goal, Level, Options, Robot};
use qipai::doudizhu::rules::{Rules, Variant};
use qipai::doudizhu::trick::{Seat, View};
use qipai::named::Named;
use qipai::rng::Rng;

use crate::common::rooms::random_table;
use crate::games::{dealt, play_out, usual_room};

fn at(level: Level) -> Options {
    Options { level, ..Options::default() }
}

fn random_game(variant: Variant, rng: &mut Rng) -> Game {
    let (setup, deal) = random_table(rng, variant);
    Game::new(setup, deal)
}

/// Any of the legal plays, or the call of a reckless beginner.
fn random_action(game: &Game, player: Player, rng: &mut Rng) -> Action {
    let question = game.question(player).unwrap();
    if game.clone().act(player, Action::Show).is_ok() && rng.chance(0.2) {
        return Action::Show;
    }
    let Question::Play { view, .. } = &question else {
        let options =
            Options { skill: Some(0.0), boldness: Boldness::of_all(1.0), ..Options::default() };
        return Robot::default().act(&question, &options);
    };
    let plays = view.rules().moves(view.hand(), view.table().last());
    let mut actions =
        std::iter::repeat_with(|| plays.get(rng.below(plays.len() + 1)).copied().into());
    actions.find(|&action| game.clone().act(player, action).is_ok()).unwrap()
}

fn add(audit: &mut Audit, game: &Game, accounts: &[i64]) {
    let accounts =
        accounts.iter().take(game.deck().player_count()).map(|&each| Some(Account::Number(each)));
    audit
        .add(Evidence::of(game, accounts.collect(), GameLabel::default()).unwrap(), Duration::ZERO);
}

/// A game in which player 1 does the least that it can, and the others play `classic`.
fn idle_game(rng: &mut Rng, is_absent: bool) -> Game {
    let mut game = dealt(usual_room(Variant::Standard), Shuffle::Fair, rng);
    while let Some(player) = game.turn() {
        let is_idle = player == Player::default();
        let options = at(if is_idle { Level::Idle } else { Level::Classic });
        let action = Robot::default().act(&game.question(player).unwrap(), &options);
        if is_idle && is_absent { game.auto(player, action) } else { game.act(player, action) }
            .unwrap();
    }
    game
}

/// Account 1 is idle against accounts 2 and 3, and with others plays as `otherwise` does.
fn report_on_idler(is_absent: bool, otherwise: impl Fn(&mut Rng) -> Game) -> AuditReport {
    let (mut audit, rng) = (Audit::default(), &mut Rng::new(1));
    for round in 0..24 {
        add(&mut audit, &idle_game(rng, is_absent), &[1, 2, 3]);
        add(&mut audit, &otherwise(rng), &[1, 10 + round, 50 + round]);
    }
    audit.report()
}

fn good_game(rng: &mut Rng) -> Game {
    let options = Options { skill: Some(0.7), ..Options::default() };
    play_out(dealt(usual_room(Variant::Standard), Shuffle::Fair, rng), &options, |_, _, _, _| {})
}

#[test]
fn throwing_is_found_but_not_in_a_bad_player_or_an_absent_one() {
    let findings = report_on_idler(false, good_game).findings;
    assert_eq!(Vec::from_iter(findings.iter().map(|each| &each.account)), [&Account::Number(1)]);
    assert_eq!(report_on_idler(false, |rng| idle_game(rng, false)).findings, []);
    assert_eq!(report_on_idler(true, good_game).findings, []);
}

#[test]
fn a_weak_player_who_throws_by_nothing_but_its_lowest_plays_is_found() {
    let (mut audit, rng) = (Audit::default(), &mut Rng::new(1));
    for round in 0..72 {
        let (mut game, is_thrown) =
            (dealt(usual_room(Variant::Standard), Shuffle::Fair, rng), round % 4 == 0);
        while let Some(player) = game.turn() {
            let options = Options { skill: Some(0.1), seed: rng.next_u64(), ..Options::default() };
            let action = match game.question(player).unwrap() {
                Question::Play { view, .. } if is_thrown && player == Player::default() => {
                    let plays = view.rules().moves(view.hand(), view.table().last()).into_iter();
                    let plain = plays.filter(|play| !play.group.kind.is_bomb());
                    let lowest =
                        plain.min_by_key(|play| (play.group.rank, Reverse(play.cards.len())));
                    lowest.into()
                }
                question => Robot::default().act(&question, &options),
            };
            game.act(player, action).unwrap();
        }
        add(&mut audit, &game, &[1, if is_thrown { 2 } else { 200 + round }, 400 + round]);
    }
    let found =
        Vec::from_iter(audit.report().findings.into_iter().map(|each| (each.kind, each.other)));
    assert_eq!(found, [(Cheating::Feeds, Some(Account::Number(2)))]);
}

#[test]
fn a_habit_of_one_seat_is_no_finding_at_a_lasting_table() {
    let (mut audit, rng) = (Audit::default(), &mut Rng::new(1));
    for _ in 0..90 {
        let mut game = dealt(usual_room(Variant::Standard), Shuffle::Fair, rng);
        while let Some(player) = game.turn() {
            let level =
                if game.seat_of(player) == Some(Seat::Up) { Level::Idle } else { Level::Normal };
            let action = Robot::default().act(&game.question(player).unwrap(), &at(level));
            game.act(player, action).unwrap();
        }
        add(&mut audit, &game, &[1, 2, 3]);
    }
    assert_eq!(audit.report().findings, []);
}

#[test]
fn throwing_by_bids_and_doubles_alone_is_found() {
    let (mut audit, rng) = (Audit::default(), &mut Rng::new(1));
    let setup = Setup { doubling: Some(Doubling::default()), ..usual_room(Variant::Standard) };
    let options = Options { skill: Some(0.7), ..Options::default() };
    for round in 0..120 {
        let (mut game, is_thrown) = (dealt(setup, Shuffle::Fair, rng), round % 3 == 0);
        while let Some(player) = game.turn() {
            let action = match game.question(player).unwrap() {
                Question::Bid(_) if is_thrown && player == Player::default() => {
                    Action::Bid(Bid::Points(3))
                }
                Question::Double { .. } if is_thrown && player == Player::default() => {
                    Action::Double(2)
                }
                question => Robot::default().act(&question, &options),
            };
            game.act(player, action).unwrap();
        }
        add(&mut audit, &game, &[1, if is_thrown { 2 } else { 200 + round }, 400 + round]);
    }
    let findings = audit.report().findings;
    let found =
        Vec::from_iter(findings.into_iter().map(|each| (each.kind, each.account, each.other)));
    assert_eq!(found, [(Cheating::Feeds, Account::Number(1), Some(Account::Number(2)))]);
}

#[test]
fn moves_made_in_absence_leave_the_rating_that_an_account_starts_with() {
    let rating = |game: &Game| {
        let mut audit = Audit::default();
        add(&mut audit, game, &[1, 2, 3]);
        audit.report().accounts.into_iter().find(|each| each.account == Account::Number(1)).unwrap()
    };
    let thrown_in = dealt(Setup::usual(Rules::TOURNAMENT), Shuffle::Fair, &mut Rng::new(1));
    let untouched = rating(&play_out(thrown_in, &at(Level::Idle), |_, _, _, _| {}));
    assert_eq!(rating(&idle_game(&mut Rng::new(1), true)), untouched);
    assert!(rating(&idle_game(&mut Rng::new(1), false)).rating < untouched.rating);
}

#[test]
fn in_any_room_the_robot_makes_no_move_that_costs_it() {
    for &variant in Variant::ALL {
        let (mut audit, rng) = (Audit::default(), &mut Rng::new(variant as u64));
        for goal in [Goal::Win, Goal::Score].repeat(6) {
            let game = play_out(
                random_game(variant, rng),
                &Options { goal, ..Options::default() },
                |_, _, _, _| {},
            );
            add(&mut audit, &game, &[1, 2, 3, 4]);
        }
        // What is left is the start, which twelve games outweigh.
        let accounts = audit.report().accounts;
        assert!(
            accounts.iter().all(|each| each.rating > -0.06 && each.rating < 0.0),
            "{variant}: {accounts:?}"
        );
    }
}

#[test]
fn any_play_in_any_room_can_be_audited() {
    for &variant in Variant::ALL {
        let (mut audit, rng) = (Audit::default(), &mut Rng::new(variant as u64));
        for _ in 0..12 {
            let mut game = random_game(variant, rng);
            while let Some(player) = game.turn() {
                let action = random_action(&game, player, rng);
                game.act(player, action).unwrap();
            }
            add(&mut audit, &game, &[1, 2, 3, 4]);
        }
        let accounts = audit.report().accounts;
        assert!(
            accounts.iter().all(|each| each.rating < -0.15 && each.error.is_finite()),
            "{variant}: {accounts:?}"
        );
    }
}

#[test]
fn a_copy_is_found_though_its_program_is_not_told_the_calls_or_the_order_of_play() {
    assert_copies_are_found(50, 4, |view, _| view.with_opening(Default::default()).unwrap());
    // A snapshot changes more moves, and some of them by too much to be checked.
    assert_copies_are_found(110, 14, |view, game| {
        game.position().unwrap().view(view.rules(), None)
    });
}

fn assert_copies_are_found(games: usize, count_limit: u32, as_told: impl Fn(View, &Game) -> View) {
    let (mut audit, rng) = (Audit::default(), &mut Rng::new(1));
    for _ in 0..games {
        let mut game = dealt(usual_room(Variant::Standard), Shuffle::Fair, rng);
        while let Some(player) = game.turn() {
            let action = match game.question(player).unwrap() {
                Question::Play { view, .. } => {
                    Robot::default().choose(&as_told(view, &game), &Options::default()).into()
                }
                question => Robot::default().act(&question, &Options::default()),
            };
            game.act(player, action).unwrap();
        }
        add(&mut audit, &game, &[1, 2, 3]);
    }
    let found =
        Vec::from_iter(audit.report().findings.iter().map(|each| (each.kind, each.grounds.count)));
    assert!(
        found.len() == 3
            && found.iter().all(|&(kind, count)| kind == Cheating::Assisted && count < count_limit),
        "{found:?}"
    );
}
