//! How much one player's game looks thrown.
//!
//! It is the log-odds of the player's choices between someone who tries to lose and someone who is
//! merely bad. They only order games: `feeding` compares an account with itself.

use super::choices::{JudgedMove, RealChoices};
use super::citation::TellingMove;

/// How an honest player mixes the robot's moves with a casual player's and a beginner's. The rest are
/// drawn at random.
struct HonestMix {
    robot: f32,
    casual: f32,
    beginner: f32,
}

/// What is odd in one player is the habit of another, so a game is judged against each of these.
const HONEST_MIXES: ByMix<HonestMix> = [
    HonestMix { robot: 0.85, casual: 0.07, beginner: 0.075 },
    HonestMix { robot: 0.4, casual: 0.58, beginner: 0.0 },
    HonestMix { robot: 0.25, casual: 0.05, beginner: 0.69 },
];
const WAYS_OF_LOSING: usize = 7;
/// The share of thrown games in which the player tries to lose from the first move, and not from a later one.
const FROM_THE_START: f64 = 0.6;
/// A move that trails by this much is a typical one of a player who errs on purpose.
const TYPICAL_BEHIND: f32 = 15.0;
/// A call may lose this much for each point at stake, and be a matter of temper.
const FORGIVEN_LOSS: f32 = 0.4;
const FOR_EACH_POINT_LOST: f32 = 3.0;
const MOST_FOR_A_CALL: f32 = 3.0;

/// One of something for each kind of honest player. Saved audits hold them in this order.
pub type ByMix<T> = [T; 3];

/// The log-odds that the game was thrown.
pub fn log_odds_of_throwing(RealChoices { moves, calls }: &RealChoices) -> ByMix<f32> {
    let of_call =
        |loss: f32| (FOR_EACH_POINT_LOST * (loss - FORGIVEN_LOSS)).clamp(0.0, MOST_FOR_A_CALL);
    let of_calls: f32 = calls.iter().map(|each| of_call(each.loss)).sum();
    HONEST_MIXES.each_ref().map(|mix| log_odds_of_moves(moves, mix) + of_calls)
}

/// The choice that gave most away, if the game looks thrown on the whole. It weighs by the mean `log_odds`.
pub fn worst_choice(
    RealChoices { moves, calls }: &RealChoices,
    log_odds: ByMix<f32>,
) -> Option<TellingMove> {
    let weight = log_odds.iter().sum::<f32>() / log_odds.len() as f32;
    let errors = moves
        .iter()
        .filter(|each| !each.appraisal.is_robots)
        .map(|each| (each.appraisal.behind / TYPICAL_BEHIND, each.index));
    let errors = errors.chain(calls.iter().map(|each| (each.loss, each.index)));
    let (_, index) = errors.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (weight > 0.0).then_some(TellingMove { index, weight })
}

fn log_odds_of_moves(moves: &[JudgedMove], mix: &HonestMix) -> f32 {
    // For each way, the odds of the moves so far, summed over the turns at which it may have begun.
    let mut by_way = [FROM_THE_START; WAYS_OF_LOSING];
    let from_each_turn = (1.0 - FROM_THE_START) / moves.len() as f64;
    for each in moves {
        let honest = mix.chance_of(each);
        for (odds, chance) in by_way.iter_mut().zip(chances_by_way_of_losing(each, honest)) {
            *odds = (*odds + from_each_turn) * f64::from(chance / honest);
        }
    }
    (by_way.iter().sum::<f64>() / WAYS_OF_LOSING as f64).ln() as f32
}

impl HonestMix {
    fn chance_of(&self, JudgedMove { appraisal, .. }: &JudgedMove) -> f32 {
        self.robot * f32::from(appraisal.is_robots)
            + self.casual * appraisal.casual_chances[appraisal.place]
            + self.beginner * appraisal.beginner_chances[appraisal.place]
            + (1.0 - self.robot - self.casual - self.beginner) / appraisal.all_behind.len() as f32
    }
}

/// The chance of the move from each player who tries to lose, and otherwise has the `honest` chance of it.
fn chances_by_way_of_losing(chosen: &JudgedMove, honest: f32) -> [f32; WAYS_OF_LOSING] {
    let mix = |share: f32, first: f32, second: f32| share * first + (1.0 - share) * second;
    let (appraisal, count) = (&chosen.appraisal, chosen.appraisal.all_behind.len() as f32);
    let (any, any_other) = (1.0 / count, f32::from(!appraisal.is_robots) / (count - 1.0));
    let blunder = any_other * (appraisal.behind / TYPICAL_BEHIND).clamp(0.1, 2.0);

    let avoids_the_best = mix(0.9, any_other, any);
    let [always_passes, often_passes] = [0.97, 0.5].map(|share| {
        if chosen.answers_enemy { mix(share, chosen.is_pass.into(), honest) } else { honest }
    });
    let leads_badly = if chosen.is_lead { mix(0.85, blunder, honest) } else { honest };
    let gives_up = if chosen.is_lead { mix(0.6, blunder, honest) } else { always_passes };
    let [blunders_often, blunders_seldom] = [0.45, 0.15].map(|share| mix(share, blunder, honest));
    [
        avoids_the_best,
        always_passes,
        often_passes,
        leads_badly,
        gives_up,
        blunders_often,
        blunders_seldom,
    ]
}
