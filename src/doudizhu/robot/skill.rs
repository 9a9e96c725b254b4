//! What `skill` and `boldness` do to a robot's choices.

use super::options::Options;
use crate::doudizhu::net::softmax;
use crate::rng::Rng;

/// What full boldness adds to the worth of a bid or a rob, in points for each point at stake.
const BOLD_BID: f32 = 0.5;
/// The most by which a beginner misjudges a hand, in the same unit.
const MISJUDGEMENT: f32 = 0.9;

/// The index of the move that a robot of `skill` makes, among moves listed best first.
///
/// It makes the best with the chance `skill`. Otherwise it draws one by `appeal`: the logarithm of
/// a beginner's liking for the move at an index, or `None` for a move that no beginner would make.
pub fn pick_with_skill(
    moves: usize,
    skill: f32,
    mut appeal: impl FnMut(usize) -> Option<f32>,
    rng: &mut Rng,
) -> usize {
    if rng.chance(skill) {
        return 0;
    }
    let (indexes, mut chances): (Vec<usize>, Vec<f32>) =
        (0..moves).filter_map(|index| Some((index, appeal(index)?))).unzip();
    softmax(&mut chances);
    indexes.get(rng.weighted(&chances)).copied().unwrap_or(0)
}

/// What a robot adds to the worth of a bid or a rob, in points for each point at stake: its
/// `boldness`, and its misjudgement of the hand. `hand_key` is any number that stands for the hand,
/// which it therefore misjudges alike in every call.
pub fn readiness(options: &Options, boldness: f32, hand_key: u64) -> f32 {
    let mut rng = Rng::stream(options.seed, !hand_key);
    let error = (1.0 - options.skill_in_force()) * MISJUDGEMENT * (rng.unit() - rng.unit());
    BOLD_BID * boldness + error
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skill_is_the_share_of_best_moves_and_the_rest_go_by_appeal() {
        let (mut rng, mut made) = (Rng::new(1), [0; 4]);
        let appeals = [None, Some(0.0), None, Some(std::f32::consts::LN_2)];
        for _ in 0..4000 {
            made[pick_with_skill(4, 0.25, |index| appeals[index], &mut rng)] += 1;
        }
        assert_eq!(made.map(|count| (count + 100) / 200 * 200), [1000, 1000, 0, 2000]);
        assert_eq!(pick_with_skill(4, 0.0, |_| None, &mut rng), 0);
    }
}
