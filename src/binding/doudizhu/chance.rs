//! The options that say where a deal's chance comes from, and how well the deck is mixed.

use super::api::Api;
use super::reply::Reply;
use crate::binding::arg::Arg;
use crate::binding::error::{Error, Result};
use crate::binding::host::{Shape, Value};
use crate::doudizhu::referee::{DealKey, Draw, Shuffle};
use crate::doudizhu::rules::Variant;

// In bytes.
const MAX_KEY: usize = 1024;
const MAX_SALT: usize = 1 << 16;

/// The options `seed`, or `key`, `salt` and `redeals`.
pub struct Chance<'a> {
    pub seed: &'a Arg<'a>,
    pub key: &'a Arg<'a>,
    pub salt: &'a Arg<'a>,
    pub redeals: &'a Arg<'a>,
}

impl Chance<'_> {
    /// The first of them that is given.
    pub fn given(&self) -> Option<&Arg<'_>> {
        [self.seed, self.key, self.salt, self.redeals].into_iter().find(|arg| !arg.is_nil())
    }

    /// With none of them, the draw is the operating system's.
    pub fn draw(&self, variant: Variant) -> Result<Draw> {
        let Self { seed, key, salt, redeals } = self;
        if key.is_nil() {
            if !salt.or(redeals).is_nil() {
                return Err(salt.or(redeals).fail("has no effect without `key`"));
            }
            return match seed.optional(Arg::seed)? {
                Some(seed) => Ok(Draw::seeded(variant, seed)),
                None => Draw::secret(variant).map_err(Error::of_call),
            };
        }
        if !seed.is_nil() {
            return Err(seed.fail("cannot be given together with `key`"));
        }
        let secret = DealKey::new(&key.bytes(MAX_KEY)?).map_err(|error| key.fail(error))?;
        let salt = salt.optional(|salt| salt.bytes(MAX_SALT))?;
        let redeals = redeals.optional(|count| count.integer(0..=u32::MAX))?;
        Ok(Draw::keyed(variant, &secret, salt.as_deref().unwrap_or_default(), redeals.unwrap_or(0)))
    }
}

/// A fresh key and its commitment.
pub fn key(_: &Api, [given, ..]: [Value; 4]) -> Result<Reply> {
    if !Arg::new("options", given).is_nil() {
        return Err(Error::of_call("takes no argument"));
    }
    let text = DealKey::fresh_text().map_err(Error::of_call)?;
    let commitment = DealKey::new(text.as_bytes()).map_err(Error::of_call)?.commitment();
    Ok(Reply::Two(text.into(), commitment.into()))
}

/// A boolean, or a degree.
pub fn read_shuffle(arg: &Arg) -> Result<Shuffle> {
    let shuffle = match arg.shape() {
        Shape::Boolean(true) => Some(Shuffle::Fair),
        Shape::Boolean(false) => Some(Shuffle::Clumped),
        _ => arg.as_number().and_then(Shuffle::of_degree),
    };
    shuffle.ok_or_else(|| arg.expected("a boolean, or a number from 0 to 1"))
}
