//! The kinds of player that a search expects at the other seats.

use super::casual;
use crate::doudizhu::encoding::SeatView;
use crate::doudizhu::net::softmax;
use crate::doudizhu::robot::networks::{Networks, ScoredMoves};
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

    /// Whether the moves must have been scored before [`Style::pick`].
    pub fn needs_actor(self) -> bool {
        self != Self::Casual
    }

    /// One of the moves.
    pub fn pick(
        self,
        view: &SeatView,
        listed: &mut ScoredMoves,
        networks: &mut Networks,
        rng: &mut Rng,
    ) -> Option<Play> {
        match self {
            Self::Skilled => return listed.best(),
            Self::Careless => {
                listed.scores.iter_mut().for_each(|score| *score /= CARELESS_TEMPERATURE);
                softmax(&mut listed.scores);
            }
            Self::Casual => casual::weigh(view, CASUAL_SHARPNESS, listed, networks),
        }
        listed.moves[rng.weighted(&listed.scores)]
    }
}

/// One seat's chance of having each style.
#[derive(Clone, Copy, Debug)]
pub struct StyleOdds(pub [f32; 3]);

impl StyleOdds {
    /// The searcher's own.
    pub const OWN: Self = Self([1.0, 0.0, 0.0]);

    /// Updates it by Bayes' rule with a move made, and returns how likely that move was. The moves
    /// of `view` have been scored.
    pub fn observe(
        &mut self,
        action: Option<Play>,
        view: &SeatView,
        listed: &mut ScoredMoves,
        networks: &mut Networks,
    ) -> f32 {
        let made = listed.moves.iter().position(|&each| each == action);
        let chances = made.map_or([0.0; 3], |made| chances_of(made, view, listed, networks));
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

/// How likely each style is to make the move at index `made` of those that have been scored.
fn chances_of(
    made: usize,
    view: &SeatView,
    listed: &mut ScoredMoves,
    networks: &mut Networks,
) -> [f32; 3] {
    let [skilled, careless] = [SKILLED_TEMPERATURE, CARELESS_TEMPERATURE].map(|temperature| {
        let odds = |score: &f32| libm::expf((score - listed.scores[made]) / temperature);
        1.0 / listed.scores.iter().map(odds).sum::<f32>()
    });
    casual::weigh(view, 1.0, listed, networks);
    [skilled, careless, listed.scores[made]]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::encoding::{OpeningSummary, Weights};
    use crate::doudizhu::referee::{Deal, Player, Shuffle};
    use crate::doudizhu::robot::networks::with_networks;
    use crate::doudizhu::rules::{Rules, Variant};
    use crate::doudizhu::trick::{Goal, Handicap, Seat};

    /// The odds of the landlord's style after a game in which every seat has `style`.
    fn earned(style: Style, networks: &mut Networks, rng: &mut Rng) -> StyleOdds {
        let variant = networks.weights.variant();
        let deal = Deal::random_in(variant, rng, Shuffle::Fair);
        let rules = Rules::of(variant).with_wild(deal.wild().iter().copied().collect()).unwrap();
        let (opening, listed) = (OpeningSummary::usual(&rules), &mut ScoredMoves::default());
        let mut position = deal.position(Player::default(), Handicap::NONE);
        let mut odds = StyleOdds([0.4, 0.3, 0.3]);
        while position.table.winner().is_none() {
            let view = &SeatView::of(position.table.turn, &position, None, &opening);
            networks.list(view, &mut listed.moves);
            networks.score(view, Goal::Win, listed);
            let scores = listed.scores.clone();
            let action = style.pick(view, listed, networks, rng);
            if view.seat == Seat::Landlord {
                listed.scores = scores;
                let fit = odds.observe(action, view, listed, networks);
                assert!(fit > 0.0 && fit < 1.001, "{fit}");
            }
            position.apply(action);
        }
        odds
    }

    #[test]
    fn a_game_mostly_shows_each_style_for_what_it_is() {
        for variant in [Variant::Standard, Variant::Wild, Variant::FourPlayers] {
            with_networks(Weights::builtin_for(variant), |networks| {
                let mut rng = Rng::new(1);
                for style in Style::ALL {
                    let chances = (0..100).map(|_| earned(style, networks, &mut rng).chance(style));
                    let mean = chances.sum::<f32>() / 100.0;
                    assert!(mean > 0.45, "{variant} {style:?}: {mean}");
                }
            });
        }
    }
}
