//! Signs of sight that are each too faint to name an account, taken together.

use super::suspicion::SignTally;
use super::tails::normal_at_least;

/// The most that the moves' surprise by the critic is taken to be correlated with that by the plays saved, and with
/// the want of misplays, in an honest player. Those two are not with each other.
const CORRELATIONS_OF_FIRST: [f64; 2] = [0.15, 0.35];

/// How far one sign points to sight.
#[derive(Clone, Copy)]
pub struct Hint {
    /// In an honest player's standard deviations.
    deviations: f64,
    tally: SignTally,
}

impl Hint {
    /// Unless the effect `is_large`, it can only speak for the account. Or a slight bias would add up over many games.
    pub fn new(deviations: f64, is_large: bool, tally: SignTally) -> Self {
        Self { deviations: if is_large { deviations } else { deviations.min(0.0) }, tally }
    }
}

/// The chance of those three `hints`, with the counts of the clearest.
pub fn together(hints: [Option<Hint>; 3]) -> Option<SignTally> {
    let given = || hints.iter().flatten();
    let variance = hints.len() as f64 + 2.0 * CORRELATIONS_OF_FIRST.iter().sum::<f64>();
    let sum: f64 = given().map(|hint| hint.deviations).sum();
    let clearest = given().max_by(|a, b| a.deviations.total_cmp(&b.deviations))?;
    Some(SignTally { chance: normal_at_least(sum / variance.sqrt()), ..clearest.tally })
}

#[cfg(test)]
mod tests {
    use super::super::sign::Sign;
    use super::*;

    fn is_unlikely(deviations: [f64; 3], is_large: bool) -> bool {
        let tally = SignTally {
            sign: Sign::LuckyMoves,
            part: None,
            chance: 1.0,
            count: 9,
            expected: 4.0,
            out_of: 30,
        };
        let hints = deviations.map(|each| Some(Hint::new(each, is_large, tally)));
        together(hints).unwrap().chance < 2.5e-3
    }

    #[test]
    fn faint_signs_add_up_unless_one_speaks_against_them_or_their_effects_are_slight() {
        assert!(is_unlikely([2.2, 1.5, 2.2], true));
        assert!(!is_unlikely([2.2, 1.5, -1.0], true) && !is_unlikely([0.0, 0.0, 3.0], true));
        assert!(!is_unlikely([9.0, 9.0, 3.0], false));
    }
}
