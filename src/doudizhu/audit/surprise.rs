//! One choice, valued in the true deal and in deals imagined from the player's view.
//!
//! To an honest player, good or bad, the true deal is just one more of those.

/// Limits the weight of a move that such a player would make in hardly any deal.
const LEAST_LIKELIHOOD: f32 = 0.05;
/// A call's surprise is in units of this much chance of winning.
const CALL_UNIT: f32 = 0.4;
/// A move is rewarded if it leaves this much more chance than the robot's.
const REWARD: f32 = 0.02;
/// Or if the logarithm of its likelihood is this much above the usual.
const BETTER_FIT: f32 = 0.1;

/// How much better one choice suits the true deal than the imagined ones.
#[derive(Clone, Copy, Debug)]
pub struct Surprise {
    pub size: f32,
    /// What its square would be on average, were the true deal any of them.
    pub variance: f32,
    /// Whether the true deal made it a better choice than the robot's, and in how many of the others it is.
    pub is_rewarded: bool,
    pub chance_of_reward: f32,
}

impl Surprise {
    /// Each row is a deal, the true one first, with the value of the move made and then those of others.
    /// `appeal` is that of a value to a player who sees the cards, as in [`chance_of_picking`].
    pub fn of_move(deals: &[Vec<f32>], appeal: fn(f32) -> f32) -> Self {
        let likelihoods: Vec<f32> =
            deals.iter().map(|values| chance_of_picking(values[0], values, appeal)).collect();
        let rewards = deals.iter().map(|values| values[0] > values[1] + REWARD).collect();
        Self::among(&likelihoods, mean(&likelihoods) + LEAST_LIKELIHOOD, rewards)
    }

    /// From the player's chance in each deal, the true one first. A bolder call suits a better deal.
    pub fn of_call(chances: &[f32], is_bolder: bool) -> Self {
        let fits: Vec<f32> =
            chances.iter().map(|&chance| if is_bolder { chance } else { -chance }).collect();
        let usual = mean(&fits);
        Self::among(&fits, CALL_UNIT, fits.iter().map(|&fit| fit > usual + REWARD).collect())
    }

    /// From how well a move `fits` each deal, the true one first, where the deals have these `shares` of the chance.
    pub fn of_fits(fits: &[f32], shares: &[f32]) -> Self {
        let mean_of = |of: &dyn Fn(f32) -> f32| -> f32 {
            fits.iter().zip(shares).map(|(&fit, share)| of(fit) * share).sum()
        };
        let usual = mean_of(&|fit| fit);
        Self {
            size: fits[0] - usual,
            variance: mean_of(&|fit| (fit - usual).powi(2)),
            is_rewarded: fits[0] > usual + BETTER_FIT,
            chance_of_reward: mean_of(&|fit| f32::from(fit > usual + BETTER_FIT)),
        }
    }

    fn among(fits: &[f32], unit: f32, rewards: Vec<bool>) -> Self {
        let usual = mean(fits);
        let sizes: Vec<f32> = fits.iter().map(|fit| (fit - usual) / unit).collect();
        let imagined_rewards: Vec<f32> = rewards[1..].iter().copied().map(f32::from).collect();
        Self {
            size: sizes[0],
            variance: sizes.iter().map(|size| size.powi(2)).sum::<f32>() / sizes.len() as f32,
            is_rewarded: rewards[0],
            chance_of_reward: mean(&imagined_rewards),
        }
    }
}

/// The chance of the move with the value `own` among `all`, if one is made e times as often for 1 more in `appeal`.
pub fn chance_of_picking(own: f32, all: &[f32], appeal: impl Fn(f32) -> f32) -> f32 {
    let own = appeal(own);
    1.0 / all.iter().map(|&other| (appeal(other) - own).exp()).sum::<f32>()
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}
