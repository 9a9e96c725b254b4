//! The figures of `analyse` against what really happens, for the tests and for the benchmark.

use qipai::doudizhu::referee::{Question, Shuffle};
use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::Variant;
use qipai::rng::Rng;

use super::games::{dealt, play_out, usual_room};

/// A chance, and whether the thing happened.
pub type Forecast = (f32, bool);

/// The mean distance between forecast and outcome, over five bands of forecasts.
pub fn calibration_error(forecasts: &[Forecast]) -> f64 {
    let mut gaps = [0.0; 5];
    for &(chance, happened) in forecasts {
        gaps[((chance * 5.0) as usize).min(4)] += f64::from(chance) - f64::from(happened);
    }
    gaps.iter().map(|gap: &f64| gap.abs()).sum::<f64>() / forecasts.len() as f64
}

/// The `win` of the first move at some turns of each game, and that of one of the next three moves
/// at some of those, after which the game is played out again.
pub fn win_forecasts(variant: Variant, shuffle: Shuffle, games: usize) -> [Vec<Forecast>; 2] {
    let (mut rng, mut of_first, mut of_next) = (Rng::new(2031), Vec::new(), Vec::new());
    let options = &Options::default();
    let share = 0.9 / variant.deck().player_count() as f32;
    for _ in 0..games {
        let (start, mut firsts) = (dealt(usual_room(variant), shuffle, &mut rng), Vec::new());
        let ended = play_out(start, options, |game, player, question, _| {
            let Question::Play { view, .. } = question else { return };
            if !rng.chance(share) {
                return;
            }
            let candidates = Robot::default().analyse(view, options);
            firsts.push((candidates[0].win, player));
            if let Some(next) = candidates.get(1 + rng.below(3)).filter(|_| rng.chance(0.4)) {
                let mut other = game.clone();
                other.act(player, next.action.into()).unwrap();
                let outcome = play_out(other, options, |_, _, _, _| {}).outcome().unwrap();
                of_next.push((next.win, outcome.won[player]));
            }
        });
        let won = ended.outcome().unwrap().won;
        of_first.extend(firsts.into_iter().map(|(win, player)| (win, won[player])));
    }
    [of_first, of_next]
}
