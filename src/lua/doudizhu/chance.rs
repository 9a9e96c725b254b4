//! The options that say where a deal's chance comes from, and how well the deck is mixed.

use mlua::{Error, Lua, LuaString, Result, Value};

use super::api::Api;
use super::reply::Reply;
use crate::doudizhu::referee::{DealKey, Draw, Shuffle};
use crate::doudizhu::rules::Variant;
use crate::lua::arg::Arg;
use crate::lua::shared::Shared;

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
                None => Draw::secret(variant).map_err(Error::external),
            };
        }
        if !seed.is_nil() {
            return Err(seed.fail("cannot be given together with `key`"));
        }
        let secret =
            DealKey::new(&bytes(key, MAX_KEY)?.as_bytes()).map_err(|error| key.fail(error))?;
        let salt = salt.optional(|salt| Ok(bytes(salt, MAX_SALT)?.as_bytes().to_vec()))?;
        let redeals = redeals.optional(|count| count.integer(0..=u32::MAX))?;
        Ok(Draw::keyed(variant, &secret, &salt.unwrap_or_default(), redeals.unwrap_or(0)))
    }
}

/// A fresh key and its commitment.
pub fn key(_: &Lua, _: &Shared<Api>, [given, ..]: [Value; 4]) -> Result<Reply> {
    if !given.is_nil() {
        return Err(Error::runtime("takes no argument"));
    }
    let text = DealKey::fresh_text().map_err(Error::external)?;
    let commitment = DealKey::new(text.as_bytes()).map_err(Error::external)?.commitment();
    Ok(Reply::Two(text.into(), commitment.into()))
}

/// A boolean, or a degree.
pub fn read_shuffle(arg: &Arg) -> Result<Shuffle> {
    let shuffle = match *arg.value() {
        Value::Boolean(true) => Some(Shuffle::Fair),
        Value::Boolean(false) => Some(Shuffle::Clumped),
        Value::Integer(degree) => Shuffle::of_degree(degree as f64),
        Value::Number(degree) => Shuffle::of_degree(degree),
        _ => None,
    };
    shuffle.ok_or_else(|| arg.expected("a boolean, or a number from 0 to 1"))
}

/// A string in any encoding. No error quotes it.
fn bytes(arg: &Arg, max: usize) -> Result<LuaString> {
    let text = arg.value().as_string().ok_or_else(|| arg.expected("a string"))?;
    match text.as_bytes().len() {
        size if size > max => {
            Err(arg.fail(format_args!("{size} bytes are too long: the limit is {max}")))
        }
        _ => Ok(text.clone()),
    }
}
