//! How much one player's game looks thrown.
//!
//! It is the log-odds of the player's choices between someone who tries to lose and someone who is
//! merely bad. They only order games: `feeding` compares an account with itself.

use super::choices::{JudgedCall, JudgedMove, RealChoices};
use super::citation::TellingMove;
use super::honest_styles::chances_by_style;
use super::surprise::chance_of_picking;

const WAYS_OF_LOSING: usize = 10;
/// The share of thrown games in which the player tries to lose from the first move, and not from a later one.
const FROM_THE_START: f64 = 0.6;
/// A move that trails by this much is a typical one of a player who errs on purpose.
const TYPICAL_BEHIND: f32 = 15.0;
/// A player who is told the cards is taken to make a move e times less often for this much more chance of winning,
/// if it counts them well, and if roughly.
const TEMPERATURES_OF_SPOILING: [f32; 2] = [0.012, 0.035];
/// What the result adds. It counts for less than it tells, as a strong friend also makes a player lose.
const IF_WON: f32 = -0.85;
const IF_LOST: f32 = 0.35;
/// A call may lose this much for each point at stake, and be a matter of temper.
const FORGIVEN_LOSS: f32 = 0.15;
const FOR_EACH_POINT_LOST: f32 = 10.0;
const MOST_FOR_A_CALL: f32 = 5.0;
const WITHOUT_BAD_CALLS: f32 = -3.5;
const PLAINLY_THROWN: f32 = 2.5;

/// One of something for each way to judge a game: by its moves against each honest style, and
/// then by its calls. Saved audits hold them in this order.
pub type ByTest<T> = [T; 4];

/// The log-odds that the game was thrown.
pub fn log_odds_of_throwing(
    RealChoices { moves, calls }: &RealChoices,
    has_won: bool,
) -> ByTest<f32> {
    let honest = Vec::from_iter(moves.iter().map(|each| chances_by_style(&each.appraisal)));
    let [skilled, casual, beginner] = [0, 1, 2]
        .map(|style| log_odds_of_moves(moves, honest.iter().map(|chances| chances[style])));
    let of_result = if has_won { IF_WON } else { IF_LOST };
    [skilled, casual, beginner, log_odds_of_calls(calls)].map(|each| each + of_result)
}

/// The choice that gave most away, if the calls look thrown, or the moves do from any honest player.
pub fn worst_choice(
    RealChoices { moves, calls }: &RealChoices,
    log_odds: ByTest<f32>,
) -> Option<TellingMove> {
    let (of_moves, [.., of_calls]) = (least_of_moves(log_odds), log_odds);
    let index = if of_moves > of_calls {
        let errors = moves.iter().filter(|each| !each.appraisal.is_robots);
        errors.max_by(|a, b| a.appraisal.behind.total_cmp(&b.appraisal.behind))?.index
    } else {
        bold_calls(calls).max_by(|a, b| a.loss.total_cmp(&b.loss))?.index
    };
    let weight = of_moves.max(of_calls);
    (weight > 0.0).then_some(TellingMove { index, weight })
}

/// Whether the moves leave little doubt that the player tried to lose.
pub fn is_plainly_thrown(log_odds: ByTest<f32>) -> bool {
    least_of_moves(log_odds) > PLAINLY_THROWN
}

fn least_of_moves([of_moves @ .., _]: ByTest<f32>) -> f32 {
    of_moves.into_iter().fold(f32::MAX, f32::min)
}

/// A timid call favours whoever speaks next, which at a lasting table is always the same opponent.
fn bold_calls(calls: &[JudgedCall]) -> impl Iterator<Item = &JudgedCall> {
    calls.iter().filter(|call| call.is_bolder)
}

fn log_odds_of_calls(calls: &[JudgedCall]) -> f32 {
    let of_call = |call: &JudgedCall| {
        (FOR_EACH_POINT_LOST * (call.loss - FORGIVEN_LOSS)).clamp(0.0, MOST_FOR_A_CALL)
    };
    WITHOUT_BAD_CALLS + bold_calls(calls).map(of_call).sum::<f32>()
}

/// `honest` has the chance of each move from an honest player.
fn log_odds_of_moves(moves: &[JudgedMove], honest: impl Iterator<Item = f32>) -> f32 {
    if moves.is_empty() {
        return 0.0;
    }
    // For each way, the odds of the moves so far, summed over the turns at which it may have begun.
    let mut by_way = [FROM_THE_START; WAYS_OF_LOSING];
    let from_each_turn = (1.0 - FROM_THE_START) / moves.len() as f64;
    for (each, honest) in moves.iter().zip(honest) {
        for (odds, chance) in by_way.iter_mut().zip(chances_by_way_of_losing(each, honest)) {
            *odds = (*odds + from_each_turn) * f64::from(chance / honest);
        }
    }
    (by_way.iter().sum::<f64>() / WAYS_OF_LOSING as f64).ln() as f32
}

/// The chance of the move from each player who tries to lose, and otherwise has the `honest` chance of it.
fn chances_by_way_of_losing(chosen: &JudgedMove, honest: f32) -> [f32; WAYS_OF_LOSING] {
    let JudgedMove { appraisal, is_lead, answers_enemy, .. } = chosen;
    let at_times = |share: f32, chance: f32| share * chance + (1.0 - share) * honest;
    let badness = |at: usize| match at {
        0 => 0.0,
        _ => (appraisal.all_behind[at] / TYPICAL_BEHIND).clamp(0.1, 2.0),
    };
    let blunder = if appraisal.is_robots { 0.0 } else { appraisal.share_of(badness) };
    let idle = f32::from(appraisal.is_idle);

    let [always_passes, often_passes] =
        [0.97, 0.5].map(|share| if *answers_enemy { at_times(share, idle) } else { honest });
    let does_the_least = if *is_lead || *answers_enemy { at_times(0.9, idle) } else { honest };
    let sheds_blindly = at_times(0.9, appraisal.chance_if_lowest);
    let keeps_top_cards = at_times(if appraisal.robot_spends_top_cards { 0.7 } else { 0.05 }, idle);
    let leads_badly = if *is_lead { at_times(0.85, blunder) } else { honest };
    let [blunders_often, blunders_seldom] = [0.45, 0.15].map(|share| at_times(share, blunder));
    let [spoils_exactly, spoils_roughly] = TEMPERATURES_OF_SPOILING
        .map(|temperature| at_times(0.8, chance_if_worst_of_first_moves(chosen, temperature)));
    [
        always_passes,
        often_passes,
        does_the_least,
        sheds_blindly,
        keeps_top_cards,
        leads_badly,
        blunders_often,
        blunders_seldom,
        spoils_exactly,
        spoils_roughly,
    ]
}

/// The chance of the move from a player who makes only moves that look good, and of those the worst in the true deal.
fn chance_if_worst_of_first_moves(chosen: &JudgedMove, temperature: f32) -> f32 {
    let first_moves = &chosen.true_chances.first_moves;
    let appeal = |chance: f32| -chance / temperature;
    (first_moves.get(chosen.appraisal.place))
        .map_or(0.0, |&own| chance_of_picking(own, first_moves, appeal))
}
