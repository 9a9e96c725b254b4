//! Judging a play that a player offers.

use super::{Group, Play, Rules};
use crate::doudizhu::cards::Hand;

/// Why a play is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalPlay {
    /// Some of the cards are not in the hand.
    #[error("the hand does not hold those cards")]
    NotHeld,
    /// The cards are no play, or not the declared one.
    #[error("those cards do not make a play")]
    NotAGroup,
    /// A bare trio before the end, under `bare_trio_last_only`.
    #[error("a trio needs a kicker unless it is the last play")]
    BareTrio,
    /// The kind or the length differs from the play to beat.
    #[error("the play has a different shape from the one to beat")]
    DifferentShape,
    /// The play ranks no higher than the one to beat.
    #[error("the play is not higher than the one to beat")]
    TooLow,
    /// A pass on the lead.
    #[error("the player on lead cannot pass")]
    MustLead,
}

impl IllegalPlay {
    /// The stable code that a client can show.
    pub const fn code(self) -> &'static str {
        match self {
            Self::NotHeld => "not_held",
            Self::NotAGroup | Self::BareTrio => "not_a_group",
            Self::DifferentShape => "different_shape",
            Self::TooLow => "too_low",
            Self::MustLead => "must_lead",
        }
    }
}

impl Rules {
    /// Judges `cards` from `hand` on `last`. No cards is a pass, and gives `None`.
    ///
    /// ```
    /// use qipai::doudizhu::rules::{IllegalPlay, Rules};
    ///
    /// let (rules, hand) = (Rules::TOURNAMENT, "3355K".parse()?);
    /// let fours = rules.classify("44".parse()?);
    /// assert!(rules.check(hand, "55".parse()?, fours).is_ok());
    /// assert_eq!(rules.check(hand, "33".parse()?, fours), Err(IllegalPlay::TooLow));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(
        &self,
        hand: Hand,
        cards: Hand,
        last: Option<Group>,
    ) -> Result<Option<Play>, IllegalPlay> {
        self.check_declared(hand, cards, None, last)
    }

    /// As [`Rules::check`], but in the `declared` reading alone when there is one.
    // Returning a play through memory costs about as much as judging it.
    #[inline(always)]
    pub fn check_declared(
        &self,
        hand: Hand,
        cards: Hand,
        declared: Option<Group>,
        last: Option<Group>,
    ) -> Result<Option<Play>, IllegalPlay> {
        if cards.is_empty() {
            return last.map(|_| None).ok_or(IllegalPlay::MustLead);
        }
        if !hand.contains(cards) {
            return Err(IllegalPlay::NotHeld);
        }
        let mut readings = self.readings(cards);
        if let Some(declared) = declared {
            readings.retain(|group| declared.same_reading(*group));
        }
        let first = *readings.first().ok_or(IllegalPlay::NotAGroup)?;
        if self.allows_only_last(first.kind) && cards != hand {
            return Err(IllegalPlay::BareTrio);
        }
        let Some(last) = last else { return Ok(Some(Play { cards, group: first })) };
        match self.preferred_over(&readings, last) {
            Some(group) => Ok(Some(Play { cards, group })),
            None if first.kind.is_bomb() || readings.iter().any(|group| group.same_shape(last)) => {
                Err(IllegalPlay::TooLow)
            }
            None => Err(IllegalPlay::DifferentShape),
        }
    }
}
