//! Refereed games of robots in random rooms.

use qipai::doudizhu::referee::{Action, Game, Question};
use qipai::doudizhu::robot::{Goal, Level, Options, Robot};

use super::*;

/// Plays a game to its end, and shows `visit` each position.
fn play_out(variant: Variant, level: Level, rng: &mut Rng, mut visit: impl FnMut(&Game, &Options)) {
    let (setup, deal) = common::rooms::random_table(rng, variant);
    let (goal, seed) = (Goal::ALL[rng.below(Goal::ALL.len())], rng.next_u64());
    let options = Options { level, goal, seed, budget: 2, ..Options::default() };
    let mut game = Game::new(setup, deal);
    while let Some(player) = game.turn() {
        visit(&game, &options);
        let action = Robot::default().act(&game.question(player).unwrap(), &options);
        let accepted = game.act(player, action);
        assert!(accepted.is_ok(), "{accepted:?}: {action:?} by {options:?} in {}", game.save());
    }
}

#[test]
fn the_referee_accepts_every_move_of_every_level() {
    use Level::*;
    let mut rng = Rng::new(5);
    for &variant in &Variant::ALL[1..] {
        for (level, games) in [(Idle, 5), (Easy, 12), (Normal, 12), (Strong, 12), (Master, 2)] {
            (0..games).for_each(|_| play_out(variant, level, &mut rng, |_, _| {}));
        }
    }
}

#[test]
fn hints_and_candidates_are_legal_and_the_counter_adds_up() {
    let (mut rng, robot) = (Rng::new(6), Robot::default());
    for &variant in Variant::ALL[1..].iter().cycle().take(24) {
        play_out(variant, Level::Normal, &mut rng, |game, options| {
            let player = game.turn().unwrap();
            let Ok(Question::Play { view, .. }) = game.question(player) else { return };
            let is_legal = |play| game.clone().act(player, Action::from(play)).is_ok();
            let (hints, saved) = (robot.hints_for(&view), game.save());
            let mut moves = view.rules().moves(view.hand(), view.table().last()).into_iter();
            assert_eq!(hints.is_empty(), !moves.any(|play| is_legal(Some(play))), "{saved}");
            assert!(hints.into_iter().all(|play| is_legal(Some(play))), "{saved}");
            for candidate in robot.analyse(&view, options) {
                assert!(is_legal(candidate.action), "{saved}");
                assert!((0.0..=1.0).contains(&candidate.win), "{saved}");
            }
            for holding in robot.count(&view).seats {
                let by_count = holding.chances.iter().flat_map(|chances| (0u8..).zip(chances));
                let mean: f32 = by_count.map(|(count, chance)| f32::from(count) * chance).sum();
                assert!((mean - f32::from(holding.left)).abs() < 0.05, "{mean} in {saved}");
            }
        });
    }
}
