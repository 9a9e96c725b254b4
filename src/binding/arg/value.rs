//! One argument: blaming it, and reading it as a boolean, a number or text.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::path::{Brief, Path};
use crate::binding::error::{Cause, Error, Result};
use crate::binding::host::{Bytes, HostValue, Shape, Value};
use crate::named::Named;

/// A value from a script, and where it was found.
pub struct Arg<'a> {
    pub(super) value: Value,
    pub(super) path: Path<'a>,
}

impl<'a> Arg<'a> {
    pub fn new(name: &'a str, value: Value) -> Self {
        Self { value, path: Path::Root(name) }
    }

    /// One at any `path`, which may ask for a copy.
    pub fn at(path: Path<'a>, value: Value) -> Result<Self> {
        let arg = Self { value, path };
        arg.copy().map(|()| arg)
    }

    pub fn value(&self) -> &Value {
        &self.value
    }

    #[inline]
    pub fn shape(&self) -> Shape {
        self.value.shape()
    }

    /// Whether this is nil, or the null that JSON puts in its place.
    pub fn is_nil(&self) -> bool {
        matches!(self.shape(), Shape::Nil)
    }

    pub fn is_text(&self) -> bool {
        matches!(self.shape(), Shape::Text)
    }

    pub fn is_table(&self) -> bool {
        matches!(self.shape(), Shape::Table)
    }

    /// Whether this is the string `word`.
    pub fn is_word(&self, word: &str) -> bool {
        self.as_bytes().is_some_and(|text| *text == *word.as_bytes())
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
        self.blame(": ", &cause, for_player)
    }

    /// An error whose `cause` starts with the name of one of this argument's fields.
    pub fn fail_within(&self, cause: impl Display) -> Error {
        self.blame(".", &cause, None)
    }

    /// An error for a value that is not `wanted`.
    pub fn expected(&self, wanted: impl Display) -> Error {
        self.fail(format_args!("expected {wanted}, got {}", Brief(&self.value)))
    }

    pub fn optional<T>(&self, read: impl FnOnce(&Self) -> Result<T>) -> Result<Option<T>> {
        if self.is_nil() { Ok(None) } else { read(self).map(Some) }
    }

    pub fn boolean(&self) -> Result<bool> {
        match self.shape() {
            Shape::Boolean(yes) => Ok(yes),
            _ => Err(self.expected("a boolean")),
        }
    }

    /// A boolean that is false when left out.
    pub fn flag(&self) -> Result<bool> {
        Ok(self.optional(Self::boolean)?.unwrap_or(false))
    }

    /// A float counts while it is exact: cjson and Lua 5.1 have nothing else.
    pub fn as_integer(&self) -> Option<i64> {
        const EXACT: f64 = (1u64 << 53) as f64;
        match self.shape() {
            Shape::Integer(integer) => Some(integer),
            Shape::Number(float) if float.fract() == 0.0 && float.abs() <= EXACT => {
                Some(float as i64)
            }
            _ => None,
        }
    }

    /// As [`Arg::as_integer`], for the key of an entry.
    pub fn as_integer_key(&self) -> Option<i64> {
        self.as_integer().or_else(|| self.value.spelled_integer())
    }

    pub fn as_number(&self) -> Option<f64> {
        match self.shape() {
            Shape::Integer(integer) => Some(integer as f64),
            Shape::Number(float) => Some(float),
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

    /// The bytes of a string, which need not be UTF-8.
    #[inline]
    pub fn as_bytes(&self) -> Option<Bytes> {
        self.value.text()
    }

    /// A string of at most `max` bytes, in any encoding. No error quotes it.
    pub fn bytes(&self, max: usize) -> Result<Bytes> {
        let text = self.as_bytes().ok_or_else(|| self.expected("a string"))?;
        let size = text.len();
        if size > max {
            return Err(self.fail(format_args!("{size} bytes are too long: the limit is {max}")));
        }
        Ok(text)
    }

    /// UTF-8 text of at most `max` bytes.
    pub fn text(&self, max: usize) -> Result<String> {
        String::from_utf8(self.bytes(max)?.to_vec())
            .map_err(|_| self.fail("the text is not valid UTF-8"))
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
        let name = self.as_bytes();
        let is_named = |choice: &T| name.as_deref() == Some(choice.name().as_bytes());
        choices.iter().copied().find(is_named).ok_or_else(|| {
            self.none_of(&choices.iter().map(|choice| choice.name()).collect::<Vec<_>>())
        })
    }

    /// Adds this value to the copy, if one is being made. A table is added empty.
    #[inline]
    pub(super) fn copy(&self) -> Result<()> {
        match self.path.copies() {
            Some(copies) => copies.add(&self.path, &self.value),
            _ => Ok(()),
        }
    }

    /// Has `text` stand for this value in the copy, if one is being made.
    #[inline]
    pub fn copy_as(&self, text: impl FnOnce() -> String) -> Result<()> {
        self.path.copies().map_or(Ok(()), |copies| copies.replace(&self.path, &text()))
    }

    #[cold]
    fn blame(&self, separator: &str, cause: &dyn Display, for_player: Option<String>) -> Error {
        let message = format!("{}{separator}{cause}", self.path);
        Error::new(Cause::Argument { message, for_player })
    }

    fn none_of(&self, names: &[&str]) -> Error {
        self.expected(format_args!("one of \"{}\"", names.join("\", \"")))
    }
}

/// Which of `names` the value is.
pub(super) fn position(names: &[&str], value: &Value) -> Option<usize> {
    let text: &[u8] = &value.text()?;
    // Few names share a first letter and a length, so most need no call to compare them.
    names.iter().position(|name| name.as_bytes().first() == text.first() && name.as_bytes() == text)
}
