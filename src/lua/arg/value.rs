//! One argument: blaming it, and reading it as a boolean, a number or text.

use std::fmt::Display;
use std::ops::RangeInclusive;

use mlua::{BorrowedStr, Error, Result, Value};

use super::path::{Brief, Path};
use crate::named::Named;

/// What is wrong with an argument, as opposed to a failure of Lua itself.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    message: String,
    /// What to tell a player instead, if the reader of the argument gave words for that.
    pub for_player: Option<String>,
}

/// A value from Lua, and where it was found.
pub struct Arg<'a> {
    pub(super) value: Value,
    pub(super) path: Path<'a>,
}

impl<'a> Arg<'a> {
    pub fn new(name: &'a str, value: Value) -> Self {
        Self { value, path: Path::Root(name) }
    }

    pub fn value(&self) -> &Value {
        &self.value
    }

    /// Whether this is nil, or the null that cjson puts in its place.
    pub fn is_nil(&self) -> bool {
        self.value.is_nil() || self.value.as_light_userdata().is_some_and(|data| data.0.is_null())
    }

    /// Whether this is the string `word`.
    pub fn is_word(&self, word: &str) -> bool {
        self.value.as_string().is_some_and(|text| text == word)
    }

    /// This argument, or `other` if this is nil.
    pub fn or<'b>(&'b self, other: &'b Self) -> &'b Self {
        if self.is_nil() { other } else { self }
    }

    /// An error that blames this argument.
    pub fn fail(&self, cause: impl Display) -> Error {
        self.fail_with_words(cause, None)
    }

    /// As [`Arg::fail`], with other words `for_player` in case the argument came from one.
    pub fn fail_with_words(&self, cause: impl Display, for_player: Option<String>) -> Error {
        Error::external(Fault { message: format!("{}: {cause}", self.path), for_player })
    }

    /// An error whose `cause` starts with the name of one of this argument's fields.
    pub fn fail_within(&self, cause: impl Display) -> Error {
        Error::external(Fault { message: format!("{}.{cause}", self.path), for_player: None })
    }

    /// An error for a value that is not `wanted`.
    pub fn expected(&self, wanted: impl Display) -> Error {
        self.fail(format_args!("expected {wanted}, got {}", Brief(&self.value)))
    }

    pub fn optional<T>(&self, read: impl FnOnce(&Self) -> Result<T>) -> Result<Option<T>> {
        if self.is_nil() { Ok(None) } else { read(self).map(Some) }
    }

    pub fn boolean(&self) -> Result<bool> {
        self.value.as_boolean().ok_or_else(|| self.expected("a boolean"))
    }

    /// A boolean that is false when left out.
    pub fn flag(&self) -> Result<bool> {
        Ok(self.optional(Self::boolean)?.unwrap_or(false))
    }

    /// A float counts while it is exact: cjson and Lua 5.1 have nothing else.
    pub fn as_integer(&self) -> Option<i64> {
        const EXACT: f64 = (1u64 << 53) as f64;
        match self.value {
            #[allow(clippy::useless_conversion)] // Lua's integers have 32 bits on some targets.
            Value::Integer(integer) => Some(integer.into()),
            Value::Number(float) if float.fract() == 0.0 && float.abs() <= EXACT => {
                Some(float as i64)
            }
            _ => None,
        }
    }

    pub fn integer<T>(&self, range: RangeInclusive<T>) -> Result<T>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let integer = self.as_integer().and_then(|integer| T::try_from(integer).ok());
        integer.filter(|integer| range.contains(integer)).ok_or_else(|| {
            self.expected(format_args!("an integer from {} to {}", range.start(), range.end()))
        })
    }

    /// Any integer, as the seed of a generator.
    pub fn seed(&self) -> Result<u64> {
        self.as_integer().map(i64::cast_unsigned).ok_or_else(|| self.expected("an integer"))
    }

    /// UTF-8 text of at most `max` bytes.
    pub fn text(&self, max: usize) -> Result<BorrowedStr> {
        let text = self.value.as_string().ok_or_else(|| self.expected("a string"))?;
        let size = text.as_bytes().len();
        if size > max {
            return Err(self.fail(format_args!("{size} bytes are too long: the limit is {max}")));
        }
        text.to_str().map_err(|_| self.fail("the text is not valid UTF-8"))
    }

    /// The choice that this string names.
    pub fn one_of<T, const N: usize>(&self, choices: [(&str, T); N]) -> Result<T> {
        let names = choices.each_ref().map(|&(name, _)| name);
        let chosen = position(&names, &self.value).and_then(|at| choices.into_iter().nth(at));
        chosen.map(|(_, choice)| choice).ok_or_else(|| self.none_of(&names))
    }

    /// The variant of an enum that this string names.
    pub fn named<T: Named>(&self) -> Result<T> {
        self.named_among(T::ALL)
    }

    /// The one of `choices` that this string names.
    pub fn named_among<T: Named>(&self, choices: &[T]) -> Result<T> {
        let name = self.value.as_string().map(|name| name.as_bytes());
        let is_named = |choice: &T| name.as_deref() == Some(choice.name().as_bytes());
        choices.iter().copied().find(is_named).ok_or_else(|| {
            self.none_of(&choices.iter().map(|choice| choice.name()).collect::<Vec<_>>())
        })
    }

    fn none_of(&self, names: &[&str]) -> Error {
        self.expected(format_args!("one of \"{}\"", names.join("\", \"")))
    }
}

/// Which of `names` the value is.
pub(super) fn position(names: &[&str], value: &Value) -> Option<usize> {
    let text: &[u8] = &value.as_string()?.as_bytes();
    // Few names share a first letter and a length, so most need no call to compare them.
    names.iter().position(|name| name.as_bytes().first() == text.first() && name.as_bytes() == text)
}
