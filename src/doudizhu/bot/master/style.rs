//! The kinds of player that a search expects at the other seats.

use super::casual;
use crate::doudizhu::neural::encode::Sight;
use crate::doudizhu::neural::{Policy, softmax};
use crate::doudizhu::rules::Play;
use crate::rng::Rng;

/// The fall in the actor's score that makes a move e times less likely, for a skilled player.
const SKILLED_TEMPERATURE: f32 = 0.7;
/// The same for a careless one.
const CARELESS_TEMPERATURE: f32 = 10.0;
/// Any one casual player keeps to its habits more firmly than all of them together do.
const CASUAL_SHARPNESS: f32 = 1.5;
/// The least chance of any move. People make odd ones, so none rules a deal out.
const LEAST_CHANCE: f32 = 0.025;

/// A way of picking moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Makes the actor's best move.
    Skilled,
    /// Has the actor's taste in moves, but often makes a lesser one.
    Careless,
    /// Follows the rules of thumb in [`casual`].
    Casual,
}

impl Style {
    const ALL: [Self; 3] = [Self::Skilled, Self::Careless, Self::Casual];

    /// Whether the policy must have scored its actions before [`Style::pick`].
    pub fn needs_actor(self) -> bool {
        self != Self::Casual
    }

    /// One of the policy's actions.
    pub fn pick(self, sight: Sight, policy: &mut Policy, rng: &mut Rng) -> Option<Play> {
        match self {
            Self::Skilled => return policy.best(),
            Self::Careless => {
                policy.scores.iter_mut().for_each(|score| *score /= CARELESS_TEMPERATURE);
                softmax(&mut policy.scores);
            }
            Self::Casual => casual::weigh(sight, CASUAL_SHARPNESS, policy),
        }
        policy.actions[rng.weighted(&policy.scores)]
    }
}

/// One seat's chance of having each style.
#[derive(Clone, Copy, Debug)]
pub struct StyleOdds([f32; 3]);

impl StyleOdds {
    /// The searcher's own.
    pub const OWN: Self = Self([1.0, 0.0, 0.0]);
    /// An enemy's, before it has moved.
    pub const ENEMY: Self = Self([0.4, 0.3, 0.3]);
    /// A partner's, whom it costs more to underrate.
    pub const PARTNER: Self = Self([0.84, 0.08, 0.08]);

    /// Updates it by Bayes' rule with a move made, and returns how likely that move was.
    /// The policy has scored the moves of `sight`.
    pub fn observe(&mut self, action: Option<Play>, sight: Sight, policy: &mut Policy) -> f32 {
        let made = policy.actions.iter().position(|&each| each == action);
        let chances = made.map_or([0.0; 3], |made| chances_of(made, sight, policy));
        let joint = [0, 1, 2]
            .map(|style| self.0[style] * (LEAST_CHANCE + (1.0 - LEAST_CHANCE) * chances[style]));
        let fit: f32 = joint.iter().sum();
        self.0 = joint.map(|chance| chance / fit);
        fit
    }

    pub fn chance(self, style: Style) -> f32 {
        self.0[style as usize]
    }

    pub fn draw(self, rng: &mut Rng) -> Style {
        Style::ALL[rng.weighted(&self.0)]
    }
}

/// How likely each style is to make the move at index `made` of those that `policy` has scored.
fn chances_of(made: usize, sight: Sight, policy: &mut Policy) -> [f32; 3] {
    let [skilled, careless] = [SKILLED_TEMPERATURE, CARELESS_TEMPERATURE].map(|temperature| {
        let odds = |score: &f32| ((score - policy.scores[made]) / temperature).exp();
        1.0 / policy.scores.iter().map(odds).sum::<f32>()
    });
    casual::weigh(sight, 1.0, policy);
    [skilled, careless, policy.scores[made]]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::game::Goal;
    use crate::doudizhu::game::{Position, Seat, SeatedDeal};
    use crate::doudizhu::neural::{Terms, Weights};
    use crate::doudizhu::rules::Rules;

    /// The landlord's style_odds after a game in which every seat has `style`.
    fn earned(style: Style, policy: &mut Policy, rng: &mut Rng) -> StyleOdds {
        let (mut position, mut style_odds) =
            (Position::new(SeatedDeal::random(rng)), StyleOdds::ENEMY);
        while position.table.winner().is_none() {
            let sight = Sight::of(&position, None, &Terms::UNKNOWN);
            policy.consider(Weights::builtin(), &Rules::TOURNAMENT, sight, Goal::Win);
            let scores = policy.scores.clone();
            let action = style.pick(sight, policy, rng);
            if sight.seat == Seat::Landlord {
                policy.scores = scores;
                let fit = style_odds.observe(action, sight, policy);
                assert!(fit > 0.0 && fit < 1.001, "{fit}");
            }
            position.apply(action);
        }
        style_odds
    }

    #[test]
    fn a_game_mostly_shows_each_style_for_what_it_is() {
        let (mut policy, mut rng) = (Policy::default(), Rng::new(1));
        for style in Style::ALL {
            let chances = (0..100).map(|_| earned(style, &mut policy, &mut rng).chance(style));
            let mean = chances.sum::<f32>() / 100.0;
            assert!(mean > 0.55, "{style:?}: {mean}");
        }
    }
}
