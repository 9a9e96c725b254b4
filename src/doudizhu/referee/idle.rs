//! Options of a room that could never come into play.
//!
//! Asking for one is an error. [`Setup::checked`] still takes them, since stored games have them.

use super::{Bidding, Setup, SetupError};
use crate::doudizhu::rules::{Switch, Variant};
use crate::doudizhu::trick::Scoring;

impl Setup {
    /// As [`Setup::checked`], unless an option would have no effect.
    ///
    /// ```
    /// use qipai::doudizhu::referee::{Bidding, Setup};
    ///
    /// let setup = Setup { must_bid: true, ..Setup::default() };
    /// assert!(setup.in_effect().is_ok());
    /// assert!(Setup { bidding: Bidding::None, ..setup }.in_effect().is_err());
    /// ```
    pub fn in_effect(self) -> Result<Self, SetupError> {
        let Self { rules, bidding, scoring, .. } = self.checked()?;
        if rules.has(Switch::BombLimit) && bidding == Bidding::None {
            return Err(SetupError::BombLimitWithoutPoints);
        }
        // What a room may lack, and whether this one has it.
        let bids = ("bidding", bidding != Bidding::None);
        let calls =
            ("bidding by \"rob\" or \"call\"", matches!(bidding, Bidding::Rob | Bidding::Call));
        let robs = ("bidding by \"rob\"", bidding == Bidding::Rob);
        let showing = ("`showing`", self.showing);
        let wild_cards = ("wild cards", rules.has_wild_cards());
        let two_wild_ranks = ("two wild ranks", rules.variant() == Variant::DoubleWild);
        let long_bombs = ("long bombs", rules.require_long_bombs().is_ok());
        let chain_bombs = ("the rule chain_bombs", rules.has(Switch::ChainBombs));

        // A factor of 1 asks for nothing, and neither does the usual one.
        let raises = |factor: u64, usual: u64| factor != 1 && factor != usual;
        let states = |factor: Option<u64>| factor.is_some_and(|factor| factor != 1);
        let usual = Scoring::USUAL;
        // `force_landlord` is not here: its promise, that no deal is void, holds in every room.
        let options = [
            ("must_bid", self.must_bid, bids),
            ("scoring.call", raises(scoring.call, usual.call), calls),
            ("scoring.rob", raises(scoring.rob, usual.rob), robs),
            ("scoring.show", raises(scoring.show, usual.show), showing),
            ("scoring.soft_bomb", states(scoring.soft_bomb), wild_cards),
            ("scoring.pure_bomb", states(scoring.pure_bomb), wild_cards),
            ("scoring.mixed_bomb", states(scoring.mixed_bomb), two_wild_ranks),
            ("scoring.long_bomb", states(scoring.long_bomb), long_bombs),
            ("scoring.chain_bomb", raises(scoring.chain_bomb, usual.chain_bomb), chain_bombs),
            ("scoring.longer_chain", raises(scoring.longer_chain, usual.longer_chain), chain_bombs),
        ];
        match options.into_iter().find(|&(_, is_asked, (_, is_there))| is_asked && !is_there) {
            Some((option, _, (lacking, _))) => Err(SetupError::Idle(option, lacking)),
            None => Ok(self),
        }
    }
}
