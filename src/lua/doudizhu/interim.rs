//! Until the learned robot is in, every level is the classic bot.

use crate::doudizhu::cards::Hand;
use crate::doudizhu::classic;
use crate::doudizhu::game::{Seat, View};
use crate::doudizhu::rules::{Play, Rules};

pub struct Robot(pub Rules);

impl Robot {
    pub fn choose(&self, view: &View, _: &()) -> Option<Play> {
        classic::choose(&self.0, view.hand(), view.table().last())
    }
    pub fn hints(&self, hand: Hand, last: Option<crate::doudizhu::rules::Group>) -> Vec<Play> {
        crate::doudizhu::hints::hints(&self.0, hand, last)
    }
    pub fn hints_for(&self, view: &View) -> Vec<Play> {
        self.hints(view.hand(), view.table().last())
    }
    pub fn bid_points(&self, hand: Hand, earlier: &[u8], _: &()) -> u8 {
        Some(classic::bid(hand)).filter(|bid| earlier.iter().all(|other| bid > other)).unwrap_or(0)
    }
    pub fn bid_rob(&self, hand: Hand, _: &[bool], _: &()) -> bool {
        classic::bid(hand) > 0
    }
    pub fn double(&self, hand: Hand, _: Seat, _: Hand, _: &()) -> bool {
        classic::bid(hand) == 3
    }
}
