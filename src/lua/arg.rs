//! Reading arguments strictly, with errors that name them.
//!
//! mlua's own conversions skip holes, take `"3"` for 3 and read skynet's proxy tables as empty.
//! Nothing here writes to an argument, or reads more of it than a stated limit.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use mlua::{BorrowedStr, Error, Function, Result, Table, Value};

use crate::named::Named;

/// The most keys of a table of named fields.
const MAX_KEYS: usize = 64;

/// What is wrong with an argument, as opposed to a failure of Lua itself.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    message: String,
    /// What to tell a player instead, if the reader of the argument gave words for that.
    pub for_player: Option<String>,
}

/// Declares a struct of [`Arg`]s, one for each field that a table may have.
macro_rules! field_set {
    ($(#[$doc:meta])* $vis:vis struct $name:ident { $($field:ident),+ $(,)? }) => {
        $(#[$doc])*
        $vis struct $name<'a> {
            $(pub $field: $crate::lua::arg::Arg<'a>),+
        }

        impl<'a> $name<'a> {
            /// The fields of `table`. Any other is an error, unless it is among those `ignored`.
            $vis fn read(table: &'a $crate::lua::arg::Arg, ignored: &[&str]) -> mlua::Result<Self> {
                let [$($field),+] = table.fields_among([$(stringify!($field)),+], ignored)?;
                Ok(Self { $($field),+ })
            }
        }
    };
}
pub(super) use field_set;

/// A value from Lua, and where it was found.
pub struct Arg<'a> {
    value: Value,
    path: Path<'a>,
}

/// Spelled out only for an error.
#[derive(Clone, Copy)]
enum Path<'a> {
    Root(&'a str),
    Field(&'a Path<'a>, &'a str),
    Item(&'a Path<'a>, usize),
    Entry(&'a Path<'a>, &'a Value),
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
        self.value.is_nil() || self.value.is_null()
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
        let name = self.value.as_string().and_then(|name| name.to_str().ok());
        name.and_then(|name| T::from_name(&name).ok())
            .ok_or_else(|| self.none_of(&T::names().collect::<Vec<_>>()))
    }

    /// An array of at most `max` items, with no holes and no other keys.
    pub fn list<T>(&self, max: usize, mut read: impl FnMut(&Arg) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        self.each_item(max, |index, item| {
            if items.len() < index {
                items.resize_with(index, || None);
            }
            items[index - 1] = Some(read(item)?);
            Ok(())
        })?;
        Ok(items.into_iter().flatten().collect())
    }

    /// Visits such an array's items and their indices, in no fixed order.
    pub fn each_item(
        &self,
        max: usize,
        mut visit: impl FnMut(usize, &Arg) -> Result<()>,
    ) -> Result<()> {
        let table = self.table("an array")?;
        let too_long = || self.fail(format_args!("too many items: the limit is {max}"));
        let mut visit =
            |index, value| visit(index, &Arg { value, path: Path::Item(&self.path, index) });
        let (mut count, mut highest) = (0, 0);
        if is_proxy(table)? {
            let stated = metamethod(table, "__len")?.map(|_| table.len()).transpose()?;
            highest = stated.map_or(table.raw_len(), |size| size.try_into().unwrap_or(usize::MAX));
            if highest > max {
                return Err(too_long());
            }
            while stated.is_none() || count < highest {
                match table.get(count + 1)? {
                    Value::Nil => break,
                    _ if count == max => return Err(too_long()),
                    value => visit(count + 1, value)?,
                }
                count += 1;
            }
            if count == 0 && highest == 0 {
                self.each_name(|key| Err(self.not_an_array(key)))?;
            }
        } else {
            table.for_each(|key: Value, value: Value| {
                let index = key.as_usize().filter(|&index| index > 0);
                let index = index.ok_or_else(|| self.not_an_array(&key))?;
                if index > max {
                    return Err(too_long());
                }
                (count, highest) = (count + 1, highest.max(index));
                visit(index, value)
            })?;
        }
        if count < highest { Err(self.fail("the array has a hole")) } else { Ok(()) }
    }

    /// The fields called `names`, in that order; any other is an error. Nil is an empty table.
    pub fn fields<'b, const N: usize>(&'b self, names: [&'b str; N]) -> Result<[Arg<'b>; N]> {
        self.fields_among(names, &[])
    }

    /// As [`Arg::fields`], but those called `ignored` may be there too.
    pub fn fields_among<'b, const N: usize>(
        &'b self,
        names: [&'b str; N],
        ignored: &[&str],
    ) -> Result<[Arg<'b>; N]> {
        let mut fields =
            names.map(|name| Arg { value: Value::Nil, path: Path::Field(&self.path, name) });
        if !self.is_nil() {
            self.fill(&mut fields, &names, ignored)?;
        }
        Ok(fields)
    }

    /// As [`Arg::fields`] of a table, for names that are known only at run time.
    pub fn field_list<'b>(&'b self, names: &[&'b str]) -> Result<Vec<Arg<'b>>> {
        let absent = |&name| Arg { value: Value::Nil, path: Path::Field(&self.path, name) };
        let mut fields: Vec<_> = names.iter().map(absent).collect();
        self.fill(&mut fields, names, &[])?;
        Ok(fields)
    }

    /// One field, whatever others there are; nil unless this is a table.
    pub fn field<'b>(&'b self, name: &'b str) -> Result<Arg<'b>> {
        let value = self.value.as_table().map_or(Ok(Value::Nil), |table| table.get(name))?;
        Ok(Arg { value, path: Path::Field(&self.path, name) })
    }

    /// Visits the keys and values of a table of at most `max`, in no fixed order.
    pub fn each_entry(
        &self,
        max: usize,
        mut visit: impl FnMut(&Arg, &Arg) -> Result<()>,
    ) -> Result<()> {
        let table = self.table("a table")?;
        let mut count = 0;
        let mut visit = |key: Value, value: Value| {
            count += 1;
            if count > max {
                return Err(self.fail(format_args!("too many entries: the limit is {max}")));
            }
            let path = Path::Entry(&self.path, &key);
            visit(&Arg { value: key.clone(), path }, &Arg { value, path })
        };
        let Some(pairs) = metamethod(table, "__pairs")? else { return table.for_each(visit) };
        let pairs = pairs.as_function().ok_or_else(|| self.fail("__pairs is not a function"))?;
        let (next, state, mut key): (Function, Value, Value) = pairs.call(table)?;
        loop {
            let value;
            (key, value) = next.call((&state, key))?;
            if key.is_nil() {
                return Ok(());
            }
            visit(key.clone(), value)?;
        }
    }

    fn fill(&self, fields: &mut [Arg], names: &[&str], ignored: &[&str]) -> Result<()> {
        let table = self.table("a table")?;
        let place = |key: &Value| match position(names, key) {
            None if position(ignored, key).is_none() => {
                let (key, known) = (Brief(key), names.join(", "));
                Err(self.fail(format_args!("unknown field {key}: the fields are {known}")))
            }
            place => Ok(place),
        };
        if !is_proxy(table)? {
            return table.for_each(|key: Value, value: Value| {
                if let Some(at) = place(&key)? {
                    fields[at].value = value;
                }
                Ok(())
            });
        }
        for (field, &name) in fields.iter_mut().zip(names) {
            field.value = table.get(name)?;
        }
        self.each_name(|key| place(key).map(drop))
    }

    /// Visits a proxy's keys, but for its own workings, whose names start with an underscore.
    fn each_name(&self, mut visit: impl FnMut(&Value) -> Result<()>) -> Result<()> {
        self.each_entry(MAX_KEYS, |key, _| {
            let own = key.value.as_string().is_some_and(|name| name.as_bytes().starts_with(b"_"));
            if own { Ok(()) } else { visit(&key.value) }
        })
    }

    fn table(&self, wanted: &str) -> Result<&Table> {
        self.value.as_table().ok_or_else(|| self.expected(wanted))
    }

    fn none_of(&self, names: &[&str]) -> Error {
        self.expected(format_args!("one of \"{}\"", names.join("\", \"")))
    }

    fn not_an_array(&self, key: &Value) -> Error {
        self.fail(format_args!("expected an array, got a table with the key {}", Brief(key)))
    }
}

fn position(names: &[&str], value: &Value) -> Option<usize> {
    let text = value.as_string()?.as_bytes();
    names.iter().position(|name| name.as_bytes() == &*text)
}

fn metamethod(table: &Table, name: &str) -> Result<Option<Value>> {
    table.metatable().map_or(Ok(None), |metatable| metatable.raw_get(name))
}

/// Whether the table's contents may lie behind its metatable, as with `skynet.sharedata`.
fn is_proxy(table: &Table) -> Result<bool> {
    Ok(metamethod(table, "__index")?.is_some())
}

impl Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Root(name) => f.write_str(name),
            Self::Field(parent, name) => write!(f, "{parent}.{name}"),
            Self::Item(parent, index) => write!(f, "{parent}[{index}]"),
            Self::Entry(parent, key) => write!(f, "{parent}[{}]", Brief(key)),
        }
    }
}

/// A value in a message: short, printable, and found without running any Lua.
struct Brief<'a>(&'a Value);

impl Display for Brief<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 40;
        match self.0 {
            Value::Nil => f.write_str("nil"),
            Value::Boolean(yes) => write!(f, "{yes}"),
            Value::Integer(integer) => write!(f, "{integer}"),
            Value::Number(number) => write!(f, "{number:?}"),
            Value::String(text) => match text.as_bytes() {
                text if text.len() > SHOWN => write!(f, "a string of {} bytes", text.len()),
                text => write!(f, "{:?}", String::from_utf8_lossy(&text)),
            },
            other if other.is_null() => f.write_str("null"),
            other => write!(f, "a {}", other.type_name()),
        }
    }
}
