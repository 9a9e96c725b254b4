//! The rules on which servers differ.

use super::{Group, Kind};
use crate::doudizhu::cards::{Hand, RankSet};

/// A set of rule switches. All off is the tournament table of 27,471 plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// No two kickers share a rank.
    pub distinct_kickers: bool,
    /// Both jokers may be kickers of one play.
    pub rocket_kickers: bool,
    /// The fourth card of a plane's rank may be its kicker.
    pub body_kickers: bool,
    /// Four of a rank may be four single kickers. Half of the switch `bomb_kickers`.
    pub bomb_as_singles: bool,
    /// Four of a rank may be two pair kickers. The other half, which DouZero lacks.
    pub bomb_as_pairs: bool,
    /// A trio next to a plane may be three of its kickers.
    pub adjacent_trio_kickers: bool,
    /// A trio with no kicker must be the player's last cards.
    pub bare_trio_last_only: bool,
    /// No trio with a single.
    pub no_trio_single: bool,
    /// No trio with a pair.
    pub no_trio_pair: bool,
    /// No four with two singles or two pairs.
    pub no_four_two: bool,
}

impl Rules {
    /// The default: RLCard's table.
    pub const TOURNAMENT: Self = Self {
        distinct_kickers: false,
        rocket_kickers: false,
        body_kickers: false,
        bomb_as_singles: false,
        bomb_as_pairs: false,
        adjacent_trio_kickers: false,
        bare_trio_last_only: false,
        no_trio_single: false,
        no_trio_pair: false,
        no_four_two: false,
    };

    /// What the `douzero` package's generator offers.
    pub const DOUZERO: Self = Self {
        rocket_kickers: true,
        bomb_as_singles: true,
        adjacent_trio_kickers: true,
        ..Self::TOURNAMENT
    };

    /// Every play that any switches allow.
    pub const LOOSEST: Self = Self { body_kickers: true, bomb_as_pairs: true, ..Self::DOUZERO };

    /// The presets, by their public names.
    pub const PRESETS: [(&str, Self); 2] =
        [("tournament", Self::TOURNAMENT), ("douzero", Self::DOUZERO)];

    /// The public names of the switches.
    pub const SWITCHES: [&str; 9] = [
        "distinct_kickers",
        "rocket_kickers",
        "body_kickers",
        "bomb_kickers",
        "adjacent_trio_kickers",
        "bare_trio_last_only",
        "no_trio_single",
        "no_trio_pair",
        "no_four_two",
    ];

    /// The preset called `name`.
    pub fn preset(name: &str) -> Option<Self> {
        Self::PRESETS.iter().find(|(known, _)| *known == name).map(|&(_, rules)| rules)
    }

    /// These rules with the switch `name` set, unless there is no such switch.
    pub fn with(mut self, name: &str, on: bool) -> Option<Self> {
        match name {
            "distinct_kickers" => self.distinct_kickers = on,
            "rocket_kickers" => self.rocket_kickers = on,
            "body_kickers" => self.body_kickers = on,
            "bomb_kickers" => (self.bomb_as_singles, self.bomb_as_pairs) = (on, on),
            "adjacent_trio_kickers" => self.adjacent_trio_kickers = on,
            "bare_trio_last_only" => self.bare_trio_last_only = on,
            "no_trio_single" => self.no_trio_single = on,
            "no_trio_pair" => self.no_trio_pair = on,
            "no_four_two" => self.no_four_two = on,
            _ => return None,
        }
        Some(self)
    }

    /// Whether plays of `kind` exist.
    #[inline]
    pub fn allows(&self, kind: Kind) -> bool {
        match kind {
            Kind::TrioSingle => !self.no_trio_single,
            Kind::TrioPair => !self.no_trio_pair,
            Kind::FourSingles | Kind::FourPairs => !self.no_four_two,
            _ => true,
        }
    }

    /// Whether one lot of cards can have two readings.
    #[inline]
    pub fn is_ambiguous(&self) -> bool {
        self.body_kickers || self.bomb_as_pairs || self.adjacent_trio_kickers
    }

    /// The cards of `spare`, which lacks the body, that `group` may draw its kickers from.
    #[inline]
    pub fn kicker_pool(&self, group: Group, spare: Hand) -> Hand {
        let body = group.ranks();
        let own_ranks_allowed = self.body_kickers && group.kind == Kind::PlaneSingles;
        let spare = if own_ranks_allowed { spare } else { spare.only(RankSet::ALL - body) };
        if group.kind.kicker_width() == 2 {
            let twice = self.bomb_as_pairs && !self.distinct_kickers;
            let second_pairs = if twice { spare.at_least(4) } else { RankSet::EMPTY };
            return Hand::each(spare.at_least(2), 2) + Hand::each(second_pairs, 2);
        }
        if self.distinct_kickers {
            return Hand::each(spare.ranks(), 1);
        }
        if self.bomb_as_singles { spare } else { spare - Hand::each(spare.at_least(4), 1) }
    }

    /// Whether `kickers`, all from the kicker pool, may go with `group` together.
    #[inline]
    pub fn allows_kickers(&self, group: Group, kickers: Hand) -> bool {
        let body = group.ranks();
        let neighbours = (body.raised() | body.lowered()) & RankSet::CHAINABLE;
        (self.rocket_kickers || !kickers.has_rocket())
            && (self.adjacent_trio_kickers || (kickers.exactly(3) & neighbours).is_empty())
    }
}

/// Reads a preset, switches or both, separated by commas: `douzero,no_four_two`.
impl std::str::FromStr for Rules {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.split(',').map(str::trim).enumerate().try_fold(Self::TOURNAMENT, |rules, (at, name)| {
            Self::preset(name).filter(|_| at == 0).or(rules.with(name, true)).ok_or_else(|| {
                let switches = Self::SWITCHES.join(", ");
                format!("unknown rule {name:?}: start with tournament or douzero, or list any of {switches}")
            })
        })
    }
}
