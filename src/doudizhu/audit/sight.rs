//! The signs in one move that the player saw the hidden cards.

use super::runs::{DEALS_COUNTED, OverlookedRuns};
use super::seers::{ComparedMoves, SEERS, surprises_by_seer};
use super::stage::GameStage;
use super::surprise::Surprise;
use crate::doudizhu::cards::Deck;
use crate::doudizhu::robot::answers::values_by_answers;
use crate::doudizhu::robot::inspection::{Appraisal, Inspection, TrueChances};
use crate::doudizhu::robot::networks::Networks;
use crate::doudizhu::robot::plays_saved::values_by_plays_saved;
use crate::doudizhu::robot::standing::values_by_standing;
use crate::doudizhu::trick::VariantPosition;

/// A player who sees the cards is taken to make a move e times less often for this much less in the log-odds
/// of winning, in its value at a glance, or in the chance that the next seat sees.
const TEMPERATURE_BY_CRITIC: f32 = 1.6;
const TEMPERATURE_AT_A_GLANCE: f32 = 0.4;
const TEMPERATURE_BY_NEXT_SEAT: f32 = 0.15;
/// Chances nearer than this to 0 or 1 are alike to such a player.
const AS_GOOD_AS_CERTAIN: f32 = 0.02;
/// In the actor's score.
const WIDE_MARGIN: f32 = 9.0;

/// Deals imagined for each choice. More add little to what is found. With two decks they take longer,
/// and a game has more choices to go by.
pub fn deals_to_imagine(deck: Deck) -> usize {
    if deck == Deck::Two { 6 } else { 20 }
}

/// A move of the opening has none, nor has one that says nothing of what the player saw.
#[derive(Clone, Copy, Default)]
pub struct SignsOfSight {
    pub by_critic: Option<Surprise>,
    /// The mean chance of winning that the move gives away in the imagined deals.
    pub usual_loss: Option<f32>,
    /// The rest are looked for only in the second half of a game.
    pub by_standing: Option<Surprise>,
    pub by_answers: Option<Surprise>,
    pub by_plays_saved: Option<Surprise>,
    pub by_next_seat: Option<Surprise>,
    pub by_seers: Option<[Surprise; SEERS]>,
    pub runs: OverlookedRuns,
}

impl SignsOfSight {
    /// `position` is the true one. `runs_so_far` are the player's in this game.
    pub fn of(
        inspection: &Inspection,
        position: &VariantPosition,
        true_chances: &TrueChances,
        runs_so_far: OverlookedRuns,
        networks: &mut Networks,
    ) -> Self {
        let stage = GameStage::of(&position.table);
        let is_second_half = stage.is_some_and(GameStage::is_in_second_half);
        if stage.is_none()
            || !inspection.depends_on_hidden_cards()
            || is_not_worth_the_time(&inspection.appraisal, position.table.deck)
        {
            return Self::default();
        }
        let deals = &inspection.deals(position, deals_to_imagine(position.table.deck), networks);
        let Appraisal { place, is_robots, .. } = inspection.appraisal;
        let mut signs = Self::default();
        // The robot's second look reads more from the play than imagined deals show, so its moves seem lucky.
        if place == 0 || !is_robots {
            let places = &inspection.places_valued();
            let imagined = inspection.chances_by_deal(places, &deals[1..], networks);
            let chances = &Vec::from_iter([true_chances.at(places)].into_iter().chain(imagined));
            let losses = chances[1..].iter().map(|row| row[1] - row[0]);
            signs.usual_loss = Some(losses.sum::<f32>() / chances[1..].len() as f32);
            signs.by_critic = Some(Surprise::of_move(chances, appeal_of_chance));
            if is_second_half {
                let compared = ComparedMoves { inspection, places, deals, chances };
                signs.by_seers = Some(surprises_by_seer(&compared, networks.encoding()));
                signs.add_glances(inspection, deals, networks);
                // The judge is asked for each move in each deal, so half of the deals must do.
                let fewer = &deals[..deals.len().div_ceil(2)];
                let chances = inspection.next_seats_chances_by_deal(fewer, networks);
                signs.by_next_seat =
                    Some(Surprise::of_move(&chances, |chance| chance / TEMPERATURE_BY_NEXT_SEAT));
            }
        }
        if is_second_half && !runs_so_far.fill_a_game() {
            let overlooks = inspection.overlooks_a_run_in(&deals[..DEALS_COUNTED], networks);
            signs.runs = OverlookedRuns::of_choice(&overlooks);
        }
        signs
    }

    fn add_glances(
        &mut self,
        inspection: &Inspection,
        deals: &[VariantPosition],
        networks: &mut Networks,
    ) {
        let by_plays_saved = inspection.glances_by_deal(deals, |rules, deal, moves| {
            values_by_plays_saved(rules, deal, moves, networks.encoding())
        });
        self.by_plays_saved = surprise_at_a_glance(&by_plays_saved);
        self.by_standing =
            surprise_at_a_glance(&inspection.glances_by_deal(deals, values_by_standing));
        self.by_answers =
            surprise_at_a_glance(&inspection.glances_by_deal(deals, values_by_answers));
    }
}

/// With two decks, a third of the moves are the robot's by a wide margin, mostly passes. They tell little.
fn is_not_worth_the_time(appraisal: &Appraisal, deck: Deck) -> bool {
    deck == Deck::Two && appraisal.place == 0 && appraisal.all_behind[1] > WIDE_MARGIN
}

fn appeal_of_chance(chance: f32) -> f32 {
    let chance = chance.clamp(AS_GOOD_AS_CERTAIN, 1.0 - AS_GOOD_AS_CERTAIN);
    (chance / (1.0 - chance)).ln() / TEMPERATURE_BY_CRITIC
}

/// `None` if a glance shows the same in every deal.
fn surprise_at_a_glance(values: &[Vec<f32>]) -> Option<Surprise> {
    (values.iter().any(|row| *row != values[0]))
        .then(|| Surprise::of_move(values, |value| value / TEMPERATURE_AT_A_GLANCE))
}
