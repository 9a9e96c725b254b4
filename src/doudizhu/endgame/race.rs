//! Positions whose winner can be told by counting.
//!
//! A player needs the lead once for each play that can be beaten. The plan is to set the highest
//! cards aside as catchers: each goes on an enemy's single, and wins the lead unless it is topped.
//! The plan wins if it yields enough leads, and no enemy can go out without playing a low single
//! for each catcher. A bomb is a catcher of any play. A partner only ever passes.

use super::layout::{HandLayout, LayoutCache};
use super::reach::{OpponentReach, trios_go_freely};
use super::state::State;
use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::rules::Rules;

/// The count for each player of one position.
pub(super) struct Race {
    pub layouts: [HandLayout; 3],
    /// How many leads each player's plan lacks. A player who lacks none wins.
    pub leads_lacking: [u8; 3],
}

impl Race {
    #[inline]
    pub fn of(rules: &Rules, cache: &mut LayoutCache, state: &State) -> Self {
        let [landlord, down, up] = state.hands;
        let layouts = [*cache.of(landlord), *cache.of(down), *cache.of(up)];
        let [landlord, down, up] = &layouts;
        let lacking = |player: u8, enemies: &Enemies| {
            let on_lead = state.last.is_none() && state.turn == player;
            enemies.leads_lacking(rules, &layouts[usize::from(player)], on_lead)
        };
        let against_landlord = Enemies::new(landlord, None);
        let leads_lacking = if up.hand.is_empty() {
            [lacking(0, &Enemies::new(down, None)), lacking(1, &against_landlord), u8::MAX]
        } else {
            let peasants = Enemies::new(up, Some(down));
            [lacking(0, &peasants), lacking(1, &against_landlord), lacking(2, &against_landlord)]
        };
        Self { layouts, leads_lacking }
    }

    /// Whether the landlord wins, if some plan tells.
    #[inline]
    pub fn landlord_wins(&self) -> Option<bool> {
        self.leads_lacking.contains(&0).then_some(self.leads_lacking[0] == 0)
    }
}

/// The side that a plan is made against.
struct Enemies<'a> {
    /// The one who plays just before the planner.
    near: &'a HandLayout,
    /// The other, whose singles `near` can cover.
    far: Option<&'a HandLayout>,
    reach: OpponentReach,
    bombs: i32,
}

impl<'a> Enemies<'a> {
    #[inline(always)]
    fn new(near: &'a HandLayout, far: Option<&'a HandLayout>) -> Self {
        let hands = [near.hand, far.map_or(Hand::EMPTY, |far| far.hand)];
        let bombs = (hands[0].bombs() + hands[1].bombs()) as i32;
        Self { near, far, reach: OpponentReach::of(hands), bombs }
    }

    /// Sets aside one catcher after another, until the plan wins or would lack singles to catch.
    #[inline(always)]
    fn leads_lacking(&self, rules: &Rules, own: &HandLayout, on_lead: bool) -> u8 {
        let weak_chains = own.chains().filter(|&chain| self.reach.answerers(chain) > 0).count();
        // Each enemy bomb can take one lead away.
        let mut leads = i32::from(on_lead) - self.bombs;
        let (mut rest, mut toppers) = (own.loose, self.reach.hands[0] + self.reach.hands[1]);
        let mut spare_chances = i32::MAX;
        loop {
            let needed = (self.reach.weak_plays(rest) + weak_chains).max(1) as i32;
            let lacking = (needed - leads).max(i32::from(!trios_go_freely(rules, rest))) as u8;
            if lacking == 0 {
                return 0;
            }
            let chances = if let Some(bomb) = rest.at_least(4).highest() {
                rest -= Hand::of(bomb, 4);
                leads += 1;
                self.plays_to_bomb()
            } else if let Some(catcher) = rest.ranks().highest() {
                rest -= Hand::of(catcher, 1);
                match toppers.ranks().highest().filter(|&topper| topper > catcher) {
                    Some(topper) => toppers -= Hand::of(topper, 1),
                    None => leads += 1,
                }
                self.singles_to_catch(catcher)
            } else {
                // A hand of catchers alone goes out without the lead.
                return if own.loose == own.hand { 0 } else { lacking };
            };
            // Whatever this catcher can take, the higher ones can too.
            spare_chances = spare_chances.min(chances) - 1;
            if spare_chances < 0 {
                return lacking;
            }
        }
    }

    /// How many singles below `catcher` reach the planner before an enemy's last play.
    #[inline(always)]
    fn singles_to_catch(&self, catcher: Rank) -> i32 {
        let uncovered = self.far.map_or(i32::MAX, |far| {
            let covers = self.near.hand.only(RankSet::above(catcher) | RankSet::of(catcher));
            far.singles_below(catcher) - (covers.len() + self.near.hand.bombs()) as i32
        });
        self.near.singles_below(catcher).min(uncovered) - 1
    }

    /// How many plays other than bombs reach the planner before an enemy's last.
    #[inline(always)]
    fn plays_to_bomb(&self) -> i32 {
        let far = self.far.map_or(u8::MAX, |far| far.fewest_plays);
        i32::from(self.near.fewest_plays.min(far)) - self.bombs - 1
    }
}
