//! What a room pays for, as data.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{BottomBonus, Seat, Table};
use crate::doudizhu::cards::Deck;
use crate::doudizhu::rules::{Grade, Group, Kind, Rules, Switch, Variant};

/// What raised the stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    /// The points bid, or 1 for a landlord who did not bid.
    Bid,
    /// 叫地主.
    Call,
    /// 抢地主.
    Rob,
    /// A hand shown before the deal.
    Shown,
    /// The bonus for the bottom cards.
    Bottom,
    /// A hand shown between the deal and the first lead.
    Show,
    /// Four of a rank.
    Bomb,
    /// A bomb of natural and wild cards.
    SoftBomb,
    /// A bomb of both wild ranks.
    MixedBomb,
    /// A bomb of one wild rank.
    PureBomb,
    /// Five or more cards with wild ones, or six or more of two decks.
    LongBomb,
    /// All the jokers.
    Rocket,
    /// Consecutive fours.
    ChainBomb,
    /// The landlord won, and no peasant played a card.
    Spring,
    /// The peasants won, and the landlord played only the first lead.
    AntiSpring,
    /// The bombs, the rocket and the spring together, under [`Combine::Add`].
    Added,
}

impl Reason {
    /// Those for which a bomb may be scored under `rules`.
    pub fn of_bombs_in(rules: &Rules) -> impl Iterator<Item = Self> + use<> {
        let reasons = [
            (Self::Bomb, true),
            (Self::Rocket, true),
            (Self::SoftBomb, rules.has_wild_cards()),
            (Self::PureBomb, rules.has_wild_cards()),
            (Self::MixedBomb, rules.variant().wild_count() > 1),
            (Self::LongBomb, rules.bomb_sizes().len() > 1),
            (Self::ChainBomb, rules.has(Switch::ChainBombs)),
        ];
        reasons.into_iter().filter_map(|(reason, is_possible)| is_possible.then_some(reason))
    }
}

/// One line of a receipt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Factor {
    /// What it is for.
    pub reason: Reason,
    /// What it multiplies the stake by.
    pub times: u64,
}

/// How bombs, the rocket and springs combine.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Combine {
    /// Each multiplies the stake by its factor.
    #[default]
    Multiply,
    /// Together they multiply it by one more than their number.
    Add,
}

/// A room's stakes. Its fields' names are part of the saved game.
///
/// ```
/// use qipai::doudizhu::trick::{Factor, Reason, Scoring};
///
/// let scoring = Scoring { cap: Some(16), ..Scoring::USUAL };
/// let bomb = Factor { reason: Reason::Bomb, times: scoring.bomb };
/// assert_eq!(scoring.multiplier(&[bomb; 3]), 8);
/// assert_eq!(scoring.multiplier(&[bomb; 5]), 16);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    /// What a multiplier of 1 pays (底分).
    pub base: u64,
    /// The greatest multiplier (封顶).
    pub cap: Option<u64>,
    /// How many bombs count, from the first; a rocket or a chain bomb is one.
    pub bomb_cap: Option<u64>,
    /// The factor for calling.
    pub call: u64,
    /// For each rob.
    pub rob: u64,
    /// For each bomb that has no factor of its own.
    pub bomb: u64,
    /// For each [`Reason::SoftBomb`], if not the usual 2.
    pub soft_bomb: Option<u64>,
    /// For each [`Reason::MixedBomb`], if not the usual 4.
    pub mixed_bomb: Option<u64>,
    /// For each [`Reason::PureBomb`], if not the usual 4.
    pub pure_bomb: Option<u64>,
    /// For each [`Reason::LongBomb`], if not the usual 6 with wild cards or 2 with two decks.
    pub long_bomb: Option<u64>,
    /// For the rocket.
    pub rocket: u64,
    /// For a chain bomb of two fours.
    pub chain_bomb: u64,
    /// For each further four of a chain bomb.
    pub longer_chain: u64,
    /// For a spring.
    pub spring: u64,
    /// For an anti-spring.
    pub anti_spring: u64,
    /// For each hand shown between the deal and the first lead.
    pub show: u64,
    /// For each player who showed before the deal.
    pub shown: u64,
    /// How the play of the cards counts.
    pub combine: Combine,
    /// The factors for the bottom cards. A saved game has them in a field of their own.
    #[serde(skip)]
    pub bottom: BottomBonus,
}

impl Default for Scoring {
    fn default() -> Self {
        Self::USUAL
    }
}

impl Scoring {
    /// No multiplier, base or peasant's score is greater, so that every score is exact as a double.
    pub const MAX_AMOUNT: u64 = 1 << 52;
    /// No factor is greater.
    pub const MAX_FACTOR: u64 = 1_000_000;

    /// A standard room that states nothing.
    pub const USUAL: Self = Self {
        base: 1,
        cap: None,
        bomb_cap: None,
        call: 1,
        rob: 2,
        bomb: 2,
        soft_bomb: None,
        mixed_bomb: None,
        pure_bomb: None,
        long_bomb: None,
        rocket: 2,
        chain_bomb: 8,
        longer_chain: 4,
        spring: 2,
        anti_spring: 2,
        show: 2,
        shown: 5,
        combine: Combine::Multiply,
        bottom: BottomBonus::NONE,
    };

    /// A room of `variant` that states nothing.
    pub const fn usual_in(variant: Variant) -> Self {
        match variant {
            Variant::Standard | Variant::TwoPlayers => Self::USUAL,
            Variant::Wild => Self { bomb: 4, rocket: 4, ..Self::USUAL },
            Variant::DoubleWild => Self { bomb: 4, rocket: 6, ..Self::USUAL },
            Variant::FourPlayers => Self { bomb: 1, ..Self::USUAL },
        }
    }

    /// Whether every number is within its limits.
    pub fn is_valid(&self) -> bool {
        let amounts = [Some(self.base), self.cap, self.bomb_cap].into_iter().flatten();
        let before_play = [self.call, self.rob, self.show, self.shown];
        let in_play = [
            self.bomb,
            self.rocket,
            self.chain_bomb,
            self.longer_chain,
            self.spring,
            self.anti_spring,
        ];
        let of_variants = [self.soft_bomb, self.mixed_bomb, self.pure_bomb, self.long_bomb];
        let in_play = in_play.into_iter().chain(of_variants.into_iter().flatten());
        let mut factors = before_play.into_iter().chain(in_play).chain(self.bottom.factors());
        amounts.into_iter().all(|amount| (1..=Self::MAX_AMOUNT).contains(&amount))
            && factors.all(|factor| (1..=Self::MAX_FACTOR).contains(&factor))
    }

    /// The product of `factors`, cap included.
    pub fn multiplier(&self, factors: &[Factor]) -> u64 {
        let product =
            factors.iter().fold(1, |product, factor| factor.times.saturating_mul(product));
        product.min(self.cap.unwrap_or(Self::MAX_AMOUNT))
    }

    /// The factors for the groups `played` so far, and for a spring if `table` has ended in one.
    pub fn factors_of_play(
        &self,
        played: impl Iterator<Item = Group>,
        table: &Table,
    ) -> Vec<Factor> {
        let counted = self.bomb_cap.map_or(usize::MAX, |cap| cap.try_into().unwrap_or(usize::MAX));
        // The small bombs of two decks are many and score nothing, so they use up no `bomb_cap`.
        let scores = |bomb: Group| table.deck != Deck::Two || self.bomb_factor(bomb).times > 1;
        let bombs = played.filter(|&group| group.kind.is_bomb() && scores(group)).take(counted);
        let spring = table
            .winner()
            .filter(|&winner| table.spring_for(winner))
            .map(|winner| self.spring_factor(winner));
        match self.combine {
            Combine::Multiply => bombs.map(|bomb| self.bomb_factor(bomb)).chain(spring).collect(),
            Combine::Add => {
                // A chain adds as much as its fours would apart.
                let fours = |bomb: Group| {
                    if bomb.kind == Kind::Rocket { 1 } else { u64::from(bomb.length) }
                };
                let added = bombs.map(fours).sum::<u64>() + u64::from(spring.is_some());
                vec![Factor { reason: Reason::Added, times: 1 + added }]
            }
        }
    }

    /// What playing `bomb` multiplies the stake by, where factors multiply.
    pub fn bomb_factor(&self, bomb: Group) -> Factor {
        match (bomb.kind, bomb.length) {
            (Kind::Rocket, _) => Factor { reason: Reason::Rocket, times: self.rocket },
            (_, 1) => self.single_bomb_factor(bomb),
            (_, fours) => {
                let further = self.longer_chain.saturating_pow(u32::from(fours) - 2);
                let times = self.chain_bomb.saturating_mul(further).min(Self::MAX_AMOUNT);
                Factor { reason: Reason::ChainBomb, times }
            }
        }
    }

    fn single_bomb_factor(&self, bomb: Group) -> Factor {
        let reason = match (bomb.grade(), bomb.size()) {
            (Some(_), 5..) | (None, 6..) => Reason::LongBomb,
            (Some(Grade::Soft), _) => Reason::SoftBomb,
            (Some(Grade::Mixed), _) => Reason::MixedBomb,
            (Some(Grade::Pure), _) => Reason::PureBomb,
            (Some(Grade::Hard) | None, _) => Reason::Bomb,
        };
        Factor { reason, times: self.times_for_bomb(reason, bomb.grade().is_some()) }
    }

    /// The factor of a bomb that is scored for `reason`; of a chain bomb, that of two fours.
    pub fn times_for_bomb(&self, reason: Reason, has_wild_cards: bool) -> u64 {
        match reason {
            Reason::LongBomb => self.long_bomb.unwrap_or(if has_wild_cards { 6 } else { 2 }),
            Reason::SoftBomb => self.soft_bomb.unwrap_or(2),
            Reason::MixedBomb => self.mixed_bomb.unwrap_or(4),
            Reason::PureBomb => self.pure_bomb.unwrap_or(4),
            Reason::Rocket => self.rocket,
            Reason::ChainBomb => self.chain_bomb,
            _ => self.bomb,
        }
    }

    /// What a spring by the side of `winner` multiplies it by.
    pub fn spring_factor(&self, winner: Seat) -> Factor {
        match winner {
            Seat::Landlord => Factor { reason: Reason::Spring, times: self.spring },
            _ => Factor { reason: Reason::AntiSpring, times: self.anti_spring },
        }
    }
}
