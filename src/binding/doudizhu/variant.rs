//! The variant, the switches and the wild ranks that an API or a view states.

use std::borrow::Cow;

use super::api::{Api, WildRanks};
use crate::binding::arg::Arg;
use crate::binding::error::{Error, Result};
use crate::binding::host::{HostValue, Shape, Value};
use crate::binding::plain::Plain;
use crate::doudizhu::cards::Rank;
use crate::doudizhu::rules::{BombClass, Rules, RulesError, Switch, Variant};

/// The longest list of rules, in bytes: room for every switch.
const MAX_RULES: usize = 256;

/// `Rules::read` or `Rules::read_in_effect`.
type ReadRules = fn(Variant, &str) -> std::result::Result<Rules, RulesError>;

/// Wild ranks as a result; nil for none. They are text, since they are nobody's cards.
pub fn write_wild(ranks: &[Rank]) -> Plain {
    let text = || ranks.iter().map(|rank| rank.letter()).collect::<String>();
    (!ranks.is_empty()).then(text).into()
}

impl Api {
    /// These habits in `variant`, if one is given. Another variant keeps only the switches that
    /// fit it, and no wild rank.
    pub fn in_variant(&self, variant: Option<Variant>) -> Self {
        let Some(variant) = variant.filter(|&variant| variant != self.rules.variant()) else {
            return self.clone();
        };
        let fitting = self.rules.switches().iter().filter(|switch| switch.fits(variant));
        let rules = fitting.fold(Rules::of(variant), Rules::with);
        let limited = rules.with_rocket_limit(self.rules.rocket_limit()).and_then(Rules::checked);
        Self { rules: limited.unwrap_or(rules), wild: WildRanks::new(), ..self.clone() }
    }

    /// These habits for reading the arguments of a game that is under `rules`.
    pub fn under(&self, rules: Rules) -> Cow<'_, Self> {
        if rules == self.rules {
            return Cow::Borrowed(self);
        }
        Cow::Owned(Self { rules, wild: rules.wild().collect(), ..self.clone() })
    }

    /// Takes rules as text, or as a table of switches to lay over those in force.
    pub fn set_rules(&mut self, arg: &Arg, read: ReadRules) -> Result<()> {
        let rules = match arg.shape() {
            Shape::Nil => return Ok(()),
            Shape::Table => with_switches(self.rules, arg)?,
            _ => read_text(self.rules.variant(), arg, read)?,
        };
        let wild = self.wild.iter().copied().collect();
        self.rules = rules.with_wild(wild).map_err(|error| arg.fail(error))?;
        Ok(())
    }

    /// Takes all the wild ranks of a deal.
    pub fn set_wild(&mut self, arg: &Arg) -> Result<()> {
        self.set_at_least(self.rules.variant().wild_count(), arg)
    }

    /// The rules as a bidder knows them: without the wild rank that is drawn last, which `wild`
    /// may leave out.
    pub fn rules_in_bidding(&self, wild: &Arg) -> Result<Rules> {
        let (mut api, shown) = (self.clone(), self.rules.variant().wild_count().saturating_sub(1));
        api.set_at_least(shown, wild)?;
        let missing = || wild.fail("must name the wild rank that is shown before the bidding");
        let known = api.wild.get(..shown).ok_or_else(missing)?;
        self.rules.with_wild(known.iter().copied().collect()).map_err(|error| wild.fail(error))
    }

    /// The rules for bare cards, which cannot be read without the wild ranks.
    pub fn card_rules(&self) -> Result<&Rules> {
        if self.rules.knows_wild() {
            return Ok(&self.rules);
        }
        Err(Error::of_call(format!(
            "the variant {} needs the deal's wild ranks: call this on {}",
            self.rules.variant(),
            Value::WITH_WILD
        )))
    }

    /// Fails in any variant.
    pub fn require_standard(&self) -> Result<()> {
        match self.rules.variant() {
            Variant::Standard => Ok(()),
            other => Err(Error::of_call(format!("is only for the standard game, not {other}"))),
        }
    }

    fn set_at_least(&mut self, fewest: usize, arg: &Arg) -> Result<()> {
        let Some(ranks) = arg.optional(|arg| self.ranks_in_order(self.deck().into(), arg))? else {
            return Ok(());
        };
        let rules = self.rules.with_wild(ranks.iter().copied().collect()).ok();
        let wrong = || arg.fail(RulesError::Wild { variant: self.rules.variant() });
        self.rules = rules.filter(|_| ranks.len() >= fewest).ok_or_else(wrong)?;
        self.wild = ranks.into_iter().collect();
        Ok(())
    }
}

fn read_text(variant: Variant, arg: &Arg, read: ReadRules) -> Result<Rules> {
    match arg.text(MAX_RULES).map(|text| read(variant, &text)) {
        Err(_) | Ok(Err(RulesError::Unknown(_))) => {
            Err(arg.expected("one of \"tournament\", \"douzero\", or switches"))
        }
        Ok(rules) => rules.map_err(|error| arg.fail(error)),
    }
}

fn with_switches(mut rules: Rules, arg: &Arg) -> Result<Rules> {
    let names: Vec<_> = Switch::by_name().map(|(name, _)| name).chain(["rocket_limit"]).collect();
    let settings = arg.field_list(&names)?;
    let (limit, settings) = settings.split_last().expect("the limit is named");
    for ((name, switches), setting) in Switch::by_name().zip(settings) {
        rules = match setting.optional(Arg::boolean)? {
            Some(true) => {
                rules.require_effect_of(name, switches).map_err(|error| arg.fail(error))?;
                rules.with(switches)
            }
            Some(false) => rules.without(switches),
            None => rules,
        };
    }
    let states_limit = limit.as_integer().is_some();
    let limit = match limit.shape() {
        Shape::Nil => rules.rocket_limit(),
        Shape::Boolean(false) => None,
        _ => Some(limit.integer(BombClass::SHORTEST..=BombClass::LONGEST)?),
    };
    let rules =
        rules.with_rocket_limit(limit).and_then(Rules::checked).map_err(|error| arg.fail(error))?;
    if states_limit {
        rules.require_long_bombs().map_err(|error| arg.fail(error))?;
    }
    Ok(rules.without_idle())
}
