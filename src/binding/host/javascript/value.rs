//! Reading a value through the bridge.
#![allow(unsafe_code)]

use std::fmt;

use super::imports::{self, Tag, Word};
use crate::binding::host::interface::{HostTable, HostValue, Shape};
use crate::doudizhu::encoding::Weights;

/// No argument may have as many bytes, so the rest of a longer text is not copied.
const MOST_TEXT: usize = 1 << 20;
/// Most text is copied at the first try.
const USUAL_TEXT: usize = 48;
/// Beyond it, not every integer is a number.
const MOST_EXACT: u64 = 1 << 53;

pub type Bytes = Vec<u8>;

/// What a getter of the script has thrown. It is thrown on as it is.
#[derive(thiserror::Error)]
#[error("a getter threw")]
pub struct HostError(pub Word);

impl fmt::Debug for HostError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Any value. It is only a word, which keeps the module small.
#[derive(Clone)]
pub struct Value(Table);

/// An array or an object.
#[derive(Clone)]
pub struct Table(Word);

impl Value {
    /// The value that the bridge has read, unless that threw.
    pub fn of(word: Word) -> Result<Self, HostError> {
        if word.tag() == Tag::Thrown { Err(HostError(word)) } else { Ok(Self(Table(word))) }
    }

    pub fn word(&self) -> Word {
        self.0.0
    }
}

impl HostValue for Value {
    type Bytes = Bytes;
    type Table = Table;

    const NIL: Self = Self(Table(Word::UNDEFINED));
    const A_TABLE: &'static str = "an object";
    const WITH_WILD: &'static str = "api.with({ wild: view.wild })";
    const HAS_FILES: bool = false;

    fn shape(&self) -> Shape {
        let word = self.word();
        match word.tag() {
            Tag::Undefined | Tag::Null => Shape::Nil,
            Tag::Boolean => Shape::Boolean(word.payload() != 0),
            Tag::Small => Shape::Integer(word.payload().into()),
            Tag::Number => shape_of_number(imports::number(word)),
            Tag::BigInt => big_integer(word).map_or(Shape::Other, Shape::Integer),
            Tag::Text => Shape::Text,
            Tag::Array | Tag::Record | Tag::Instance => Shape::Table,
            Tag::Hand | Tag::Game => Shape::Object,
            Tag::Other | Tag::Thrown => Shape::Other,
        }
    }

    fn text(&self) -> Option<Bytes> {
        (self.word().tag() == Tag::Text).then(|| text_of(self.word()))
    }

    fn binary(&self) -> Option<Bytes> {
        // SAFETY: the bridge writes no more than it is given room for.
        let copy = |start, room| unsafe { imports::copy_bytes(self.word(), start, room) };
        let size = usize::try_from(copy(std::ptr::null_mut(), 0)).ok()?;
        let mut bytes = vec![0; size.min(Weights::MAX_FILE_SIZE as usize + 1)];
        (self.shape() != Shape::Object)
            .then(|| copy(bytes.as_mut_ptr(), bytes.len()))
            .map(|_| bytes)
    }

    fn table(&self) -> Option<&Table> {
        (self.shape() == Shape::Table).then_some(&self.0)
    }

    fn spelled_integer(&self) -> Option<i64> {
        let text = String::from_utf8(self.text()?).ok()?;
        let integer = text.parse::<i64>().ok().filter(|integer| integer.to_string() == text)?;
        (integer.unsigned_abs() <= MOST_EXACT).then_some(integer)
    }

    fn description(&self) -> String {
        String::from_utf8_lossy(&text_of(imports::description(self.word()))).into()
    }
}

impl HostTable for Table {
    type Value = Value;
    type Error = HostError;

    fn own_length(&self) -> usize {
        if self.is_array() { imports::length(self.0) } else { 0 }
    }

    fn has_implied_keys(&self) -> bool {
        self.is_array()
    }

    /// Its class may have getters.
    fn is_proxy(&self) -> Result<bool, HostError> {
        Ok(self.0.tag() == Tag::Instance)
    }

    fn stated_length(&self) -> Result<Option<usize>, HostError> {
        Ok(None)
    }

    /// An array has none: `length` is also a field of groups, and some engines add a `shuffle`.
    fn field(&self, name: &str) -> Result<Value, HostError> {
        if self.is_array() {
            return Ok(Value::NIL);
        }
        // SAFETY: the bridge reads only the name.
        Value::of(unsafe { imports::field(self.0, name.as_ptr(), name.len()) })
    }

    /// Only a proxy is asked, and no array is one.
    fn item(&self, _: usize) -> Result<Option<Value>, HostError> {
        Ok(None)
    }

    fn each_own<E: From<HostError>>(
        &self,
        mut visit: impl FnMut(Value, Value) -> Result<(), E>,
    ) -> Result<(), E> {
        let listed =
            if self.is_array() { self.0 } else { Value::of(imports::keys(self.0))?.word() };
        for index in 0..imports::length(listed) {
            let item = Value::of(imports::item(listed, index))?;
            if self.is_array() {
                visit(Value(Table(Word::new(Tag::Small, index as u32 + 1))), item)?;
                continue;
            }
            let value = Value::of(imports::entry(self.0, item.word()))?;
            // As in JSON, an undefined field is not there.
            if value.word().tag() != Tag::Undefined {
                visit(item, value)?;
            }
        }
        Ok(())
    }

    fn each_listed<E: From<HostError>>(
        &self,
        _: impl FnOnce(&str) -> E,
        visit: impl FnMut(Value, Value) -> Result<(), E>,
    ) -> Result<(), E> {
        self.each_own(visit)
    }
}

impl Table {
    fn is_array(&self) -> bool {
        self.0.tag() == Tag::Array
    }
}

fn shape_of_number(number: f64) -> Shape {
    let is_exact = number.fract() == 0.0 && number.abs() <= MOST_EXACT as f64;
    if is_exact { Shape::Integer(number as i64) } else { Shape::Number(number) }
}

/// One of 64 bits. An unsigned one wraps, as it does in Lua.
fn big_integer(digits: Word) -> Option<i64> {
    let digits = String::from_utf8(text_of(digits)).ok()?;
    digits.parse().or_else(|_| digits.parse().map(u64::cast_signed)).ok()
}

fn text_of(text: Word) -> Bytes {
    // SAFETY: the bridge writes no more than it is given room for.
    let copy =
        |bytes: &mut Bytes| unsafe { imports::copy_text(text, bytes.as_mut_ptr(), bytes.len()) };
    let mut bytes = vec![0; USUAL_TEXT];
    let size = copy(&mut bytes);
    bytes.resize(size.min(MOST_TEXT), 0);
    if size > USUAL_TEXT {
        copy(&mut bytes);
    }
    bytes
}
