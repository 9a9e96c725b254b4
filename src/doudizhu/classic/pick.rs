//! Choosing among plays by the value of the hand that each leaves.

use super::valuer::Valuer;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::Play;

/// The bot's one way of choosing: of the plays offered, the last whose remainder scores highest.
pub(super) struct Pick<'v, Legal> {
    valuer: &'v mut Valuer,
    hand: Hand,
    legal: Legal,
    least_score: i32,
    pub best: Option<Play>,
}

impl<'v, Legal: Fn(Hand) -> bool> Pick<'v, Legal> {
    /// A choice among plays from `hand` whose remainder scores `least_score` or more.
    pub fn new(valuer: &'v mut Valuer, hand: Hand, legal: Legal, least_score: i32) -> Self {
        Self { valuer, hand, legal, least_score, best: None }
    }

    #[inline]
    pub fn offer(&mut self, play: Play) {
        let score = self.valuer.value(self.hand - play.cards).score();
        if score >= self.least_score && (self.legal)(play.cards) {
            (self.least_score, self.best) = (score, Some(play));
        }
    }
}
