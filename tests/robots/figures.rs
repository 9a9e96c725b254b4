//! The figures of `analyse` and of reviews are true, in every variant and room.

use qipai::doudizhu::referee::{Action, DoubleFactors, Doubling, Question, Setup};
use qipai::doudizhu::review::{players_of, review_calls};
use qipai::doudizhu::robot::{Call, Candidate, Goal};
use qipai::doudizhu::rules::Variant;
use qipai::doudizhu::trick::Scoring;

use super::common::forecasts::{calibration_error, win_forecasts};
use super::common::games::{dealt, play_out, usual_room};
use super::common::rooms::random_table;
use super::*;

fn for_goal(goal: Goal, level: Level) -> Options {
    Options { goal, ..at(level) }
}

#[test]
fn win_chances_are_calibrated_in_every_variant() {
    let (mut of_first, mut of_next) = (Vec::new(), Vec::new());
    for &variant in Variant::ALL {
        let [first, next] = win_forecasts(
            variant,
            Shuffle::Fair,
            if variant == Variant::FourPlayers { 25 } else { 70 },
        );
        assert!(calibration_error(&first) < 0.2, "{variant}");
        of_first.extend(first);
        of_next.extend(next);
    }
    let errors = [&of_first, &of_next].map(|forecasts| calibration_error(forecasts));
    assert!(errors[0] < 0.07 && errors[1] < 0.1, "{errors:?}");
}

#[test]
fn a_moves_figures_are_the_same_under_both_goals_and_within_what_the_room_pays() {
    let mut rng = Rng::new(40);
    for &variant in Variant::ALL {
        for level in [Level::Strong; 7].into_iter().chain([Level::Master]) {
            let (setup, deal) = random_table(&mut rng, variant);
            let options = for_goal(Goal::Score, level);
            play_out(Game::new(setup, deal), &options, |game, _, question, action| {
                let Question::Play { view, .. } = question else { return };
                let for_points = robot().analyse(view, &options);
                let for_win = robot().analyse(view, &for_goal(Goal::Win, level));
                assert!(action == Action::Show || action == for_points[0].action.into());
                assert_eq!(for_points.len(), for_win.len());
                let cap = setup.scoring.cap.unwrap_or(Scoring::MAX_AMOUNT);
                let most = 1.001 * cap as f32 / game.multiplier() as f32;
                for each @ Candidate { win, score, .. } in &for_points {
                    assert!(for_win.contains(each), "{each:?} {for_win:?}");
                    assert!((0.0..=1.0).contains(win) && score.abs() <= most, "{each:?} {most}");
                    assert!(*win > 0.0 || *score <= -1.0, "{each:?}");
                    assert_eq!(*win == 1.0, each.sure, "{each:?}");
                }
            });
        }
    }
}

#[test]
fn the_score_of_a_last_play_is_what_the_referee_pays_in_any_room() {
    let mut rng = Rng::new(41);
    for &variant in Variant::ALL {
        for _ in 0..20 {
            let ((setup, deal), mut last) = (random_table(&mut rng, variant), None);
            let ended = play_out(Game::new(setup, deal), &Options::default(), |game, _, _, _| {
                last = game.robot_view().map(|view| (view, game.multiplier()));
            });
            let Some((view, before)) = last else { continue };
            let (score, paid) =
                (robot().analyse(&view, &Options::default())[0].score, ended.multiplier());
            assert!((score * before as f32 / paid as f32 - 1.0).abs() < 1e-3, "{}", ended.save());
        }
    }
}

#[test]
fn once_the_stake_cannot_change_both_goals_make_the_same_moves() {
    let mut rng = Rng::new(42);
    for &variant in Variant::ALL {
        let room = usual_room(variant);
        let setup = Setup { scoring: Scoring { cap: Some(1), ..room.scoring }, ..room };
        for shuffle in [Shuffle::Fair, Shuffle::Clumped] {
            let start = dealt(setup, shuffle, &mut rng);
            let saved = |goal| {
                play_out(start.clone(), &for_goal(goal, Level::Strong), |_, _, _, _| {}).save()
            };
            assert_eq!(saved(Goal::Score), saved(Goal::Win));
        }
    }
}

#[test]
fn a_review_finds_no_fault_with_the_robots_calls_and_much_with_reckless_ones() {
    let mut rng = Rng::new(43);
    for &variant in Variant::ALL {
        let doubling = Doubling { factors: DoubleFactors::new(&[2, 3, 4]), ..Doubling::default() };
        let room = usual_room(variant);
        let scoring = Scoring { cap: Some(16), ..room.scoring };
        let setup = Setup { doubling: Some(doubling), showing: true, scoring, ..room };
        let (options, mut reckless_loss) = (Options::default(), 0.0);
        for _ in 0..12 {
            let mut game = dealt(setup, Shuffle::Fair, &mut rng);
            let (players, ended) =
                (players_of(&game), play_out(game.clone(), &options, |_, _, _, _| {}));
            let calls = review_calls(&ended, &players, &robot(), &options);
            assert!(calls.iter().all(|call| call.made == call.best), "{calls:?}");
            assert!(matches!(calls.last().unwrap().made.call, Call::Show(_)));

            // Everybody makes the highest call but one of the doubles.
            while game.robot_view().is_none() {
                let player = game.turn().unwrap();
                let choices = game.choices(player);
                let double = choices.iter().find(|&&choice| choice == Action::Double(3));
                game.act(player, *double.or(choices.last()).unwrap()).unwrap();
            }
            let calls = review_calls(&game, &players, &robot(), &options);
            assert_eq!(calls.len(), game.entries().count());
            assert!(calls.iter().all(|call| call.made.points.abs() <= 16.0 * 16.0 * 3.0));
            reckless_loss += calls.iter().map(|call| call.loss()).sum::<f32>();
        }
        assert!(reckless_loss > 24.0, "{variant}: {reckless_loss}");
    }
}

#[test]
fn any_calls_in_any_room_get_a_value_and_a_thinking_time() {
    let (mut rng, options) = (Rng::new(44), Options::default());
    for &variant in Variant::ALL {
        for _ in 0..60 {
            let (setup, deal) = random_table(&mut rng, variant);
            let (mut game, mut made) = (Game::new(setup, deal), 0);
            let players = players_of(&game);
            // The landlord may show out of turn.
            while game.turn().is_some() && game.robot_view().is_none() {
                let player = players[rng.below(players.len())];
                let choices = game.choices(player);
                let Some(&action) = choices.get(rng.below(4)) else { continue };
                if let Ok(question) = game.question(player) {
                    assert!(robot().think_time(&question, action, &options) >= 0.3);
                }
                // A hand that is shown during the bidding is not judged.
                made += usize::from(action != Action::Show || game.landlord().is_some());
                game.act(player, action).unwrap();
            }
            let calls = review_calls(&game, &players, &robot(), &options);
            assert_eq!(calls.len(), made, "{}", game.save());
            assert!(calls.iter().all(|call| call.loss().is_finite()), "{}", game.save());
        }
    }
}
