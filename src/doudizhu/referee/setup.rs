//! What a table agrees before the deal.

use super::{Bidding, Player};
use crate::doudizhu::rules::Rules;

/// The options of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// What may be played.
    pub rules: Rules,
    /// How the landlord is found.
    pub bidding: Bidding,
    /// Whether each player may double before the first lead.
    pub doubling: bool,
    /// Who bids first; without bidding, the landlord.
    pub first: Player,
    /// When all three pass, `first` is the landlord at a bid of 1. Otherwise the deal is void.
    pub force_landlord: bool,
}
