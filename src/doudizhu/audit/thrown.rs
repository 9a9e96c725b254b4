//! How much one player's game looks thrown.
//!
//! It is the log-odds of the player's choices between someone who tries to lose and someone who is
//! merely bad. They only order games: `feeding` compares an account with itself.

use super::choices::{JudgedMove, RealChoices};
use super::citation::TellingMove;

/// An honest player makes the robot's move or else, this often, a casual player's.
const CASUAL_SHARE: f32 = 0.3;
/// The share of those that are drawn at random.
const ODD_SHARE: f32 = 0.03;
/// A move that trails by this much is a typical one of a player who errs on purpose.
const TYPICAL_BEHIND: f32 = 15.0;
/// A call may lose this much for each point at stake, and be a matter of temper.
const FORGIVEN_LOSS: f32 = 0.4;
const FOR_EACH_POINT_LOST: f32 = 3.0;
const MOST_FOR_A_CALL: f32 = 3.0;

/// The log-odds, and the choice that gave most away. `None` if all were the robot's.
pub fn looks_thrown(RealChoices { moves, calls }: &RealChoices) -> Option<TellingMove> {
    let mut by_way = [0.0_f32; 3];
    for each in moves {
        for (sum, odds) in by_way.iter_mut().zip(odds_by_way_of_losing(each)) {
            *sum += odds.ln();
        }
    }
    let most = by_way.into_iter().fold(f32::MIN, f32::max);
    let of_moves = most
        + (by_way.iter().map(|sum| (sum - most).exp()).sum::<f32>() / by_way.len() as f32).ln();

    let of_call =
        |loss: f32| (FOR_EACH_POINT_LOST * (loss - FORGIVEN_LOSS)).clamp(0.0, MOST_FOR_A_CALL);
    let of_calls: f32 = calls.iter().map(|each| of_call(each.loss)).sum();

    let errors = moves
        .iter()
        .filter(|each| !each.is_robots)
        .map(|each| (each.behind / TYPICAL_BEHIND, each.index));
    let errors = errors.chain(calls.iter().map(|each| (each.loss, each.index)));
    let (_, index) = errors.max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(TellingMove { index, weight: of_moves + of_calls })
}

/// How much likelier the move is from a player who avoids the best moves, who lets enemies' plays
/// stand, and who blunders now and then.
fn odds_by_way_of_losing(chosen: &JudgedMove) -> [f32; 3] {
    let mix = |share: f32, first: f32, second: f32| share * first + (1.0 - share) * second;
    let (count, casual) = (chosen.all_behind.len() as f32, chosen.casual_chances[chosen.place]);
    let (any, any_other) = (1.0 / count, f32::from(!chosen.is_robots) / (count - 1.0));
    let honest = mix(CASUAL_SHARE, mix(ODD_SHARE, any, casual), chosen.is_robots.into());

    let avoids_the_best = mix(0.9, any_other, any);
    let lets_plays_stand = match chosen.answers_enemy {
        true => mix(0.95, chosen.is_pass.into(), honest),
        false => mix(0.3, any, honest),
    };
    let blunders = mix(0.4, any_other * (chosen.behind / TYPICAL_BEHIND).clamp(0.1, 2.0), honest);
    [avoids_the_best, lets_plays_stand, blunders].map(|chance| chance / honest)
}
