//! The signs in one move that the player saw the hidden cards.

use super::runs::{DEALS_COUNTED, OverlookedRuns};
use super::stage::GameStage;
use super::surprise::Surprise;
use crate::doudizhu::cards::Deck;
use crate::doudizhu::robot::answers::values_by_answers;
use crate::doudizhu::robot::inspection::{Appraisal, Inspection};
use crate::doudizhu::robot::networks::Networks;
use crate::doudizhu::robot::standing::values_by_standing;
use crate::doudizhu::trick::VariantPosition;

/// The actor's choices for which a move that is not the robot's is played on in each deal, but for the
/// early game, where they tell little.
const DEPTH: usize = 6;
/// A player who sees the cards is taken to make a move e times less often for this much less value.
const TEMPERATURE_BY_CRITIC: f32 = 0.25;
const TEMPERATURE_AT_A_GLANCE: f32 = 0.4;

/// Deals imagined for each choice. More add little to what is found. With two decks they take longer,
/// and a game has more choices to go by.
pub fn deals_to_imagine(deck: Deck) -> usize {
    if deck == Deck::Two { DEALS_COUNTED - 1 } else { 10 }
}

/// A move of the opening has none, nor has one that says nothing of what the player saw.
#[derive(Clone, Copy, Default)]
pub struct SignsOfSight {
    pub by_critic: Option<Surprise>,
    /// These three are looked for only in the second half of a game.
    pub by_standing: Option<Surprise>,
    pub by_answers: Option<Surprise>,
    pub runs: OverlookedRuns,
}

impl SignsOfSight {
    /// `position` is the true one.
    pub fn of(
        inspection: &Inspection,
        position: &VariantPosition,
        networks: &mut Networks,
    ) -> Self {
        let stage = GameStage::of(&position.table);
        let is_second_half = stage.is_some_and(GameStage::is_in_second_half);
        if stage.is_none() || !inspection.depends_on_hidden_cards() {
            return Self::default();
        }
        let deals = &inspection.deals(position, deals_to_imagine(position.table.deck), networks);
        let Appraisal { place, is_robots, .. } = inspection.appraisal;
        let mut signs = Self::default();
        // The robot's second look reads more from the play than imagined deals show, so its moves seem lucky.
        if place == 0 || !is_robots {
            let depth = if is_second_half && !is_robots { DEPTH } else { 0 };
            let chances = inspection.chances_by_deal(deals, depth, networks);
            signs.by_critic = Some(Surprise::of_move(&chances, TEMPERATURE_BY_CRITIC));
            if is_second_half {
                let by = |glance| surprise_at_a_glance(&inspection.glances_by_deal(deals, glance));
                (signs.by_standing, signs.by_answers) =
                    (by(values_by_standing), by(values_by_answers));
            }
        }
        if is_second_half {
            let overlooks = inspection.overlooks_a_run_in(&deals[..DEALS_COUNTED], networks);
            signs.runs = OverlookedRuns::of_choice(&overlooks);
        }
        signs
    }
}

/// `None` if a glance shows the same in every deal.
fn surprise_at_a_glance(values: &[Vec<f32>]) -> Option<Surprise> {
    (values.iter().any(|row| *row != values[0]))
        .then(|| Surprise::of_move(values, TEMPERATURE_AT_A_GLANCE))
}
