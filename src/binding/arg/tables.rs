//! Reading arrays and tables of named fields, whether plain or behind a proxy.

use super::path::{Brief, Path};
use super::value::{Arg, position};
use crate::binding::error::{Error, Result};
use crate::binding::host::{HostTable, HostValue, Shape, Table, Value};

/// The most keys of a table of named fields.
const MAX_KEYS: usize = 64;

/// Declares a struct of [`Arg`]s, one for each field that a table may have.
macro_rules! field_set {
    ($(#[$doc:meta])* $vis:vis struct $name:ident { $($field:ident),+ $(,)? }) => {
        $(#[$doc])*
        $vis struct $name<'a> {
            $(pub $field: $crate::binding::arg::Arg<'a>),+
        }

        impl<'a> $name<'a> {
            /// The fields of `table`. Any other is an error, unless it is among those `ignored`.
            $vis fn read(table: &'a $crate::binding::arg::Arg, ignored: &[&str]) -> $crate::binding::error::Result<Self> {
                let [$($field),+] = table.fields_among([$(stringify!($field)),+], ignored)?;
                Ok(Self { $($field),+ })
            }
        }
    };
}
pub(crate) use field_set;

/// How many items an array has, and its highest index.
struct Extent {
    count: usize,
    highest: usize,
}

impl Arg<'_> {
    /// An array of at most `max` items, with no holes and no other keys.
    pub fn list<T>(&self, max: usize, mut read: impl FnMut(&Arg) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::with_capacity(self.own_length().min(max));
        self.each_item(max, |index, item| {
            items.resize_with(items.len().max(index), || None);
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
        let visit = |index, value| visit(index, &Arg::at(Path::Item(&self.path, index), value)?);
        let Extent { count, highest } = if table.is_proxy()? {
            self.each_proxied_item(table, max, visit)?
        } else {
            self.each_own_item(table, max, visit)?
        };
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
            names.map(|name| Arg { value: Value::NIL, path: Path::Field(&self.path, name) });
        if !self.is_nil() {
            self.fill(&mut fields, &names, ignored)?;
        }
        Ok(fields)
    }

    /// As [`Arg::fields`], for names that are known only at run time.
    pub fn field_list<'b>(&'b self, names: &[&'b str]) -> Result<Vec<Arg<'b>>> {
        let absent = |&name| Arg { value: Value::NIL, path: Path::Field(&self.path, name) };
        let mut fields: Vec<_> = names.iter().map(absent).collect();
        if !self.is_nil() {
            self.fill(&mut fields, names, &[])?;
        }
        Ok(fields)
    }

    /// One field, whatever others there are; nil unless this is a table.
    pub fn field<'b>(&'b self, name: &'b str) -> Result<Arg<'b>> {
        let value = self.value.table().map_or(Ok(Value::NIL), |table| table.field(name))?;
        Arg::at(Path::Field(&self.path, name), value)
    }

    /// How many items it has, without asking a proxy; 0 unless this is a table.
    pub fn own_length(&self) -> usize {
        self.value.table().map_or(0, Table::own_length)
    }

    /// Whether this is an array of a language in which those have no keys.
    pub fn has_implied_keys(&self) -> bool {
        self.value.table().is_some_and(Table::has_implied_keys)
    }

    /// Visits the keys and values of a table of at most `max`, in no fixed order.
    pub fn each_entry(
        &self,
        max: usize,
        mut visit: impl FnMut(&Arg, &Arg) -> Result<()>,
    ) -> Result<()> {
        let table = self.table(Value::A_TABLE)?;
        let mut count = 0;
        let visit = |key: Value, value| {
            count += 1;
            if count > max {
                return Err(self.fail(format_args!("too many entries: the limit is {max}")));
            }
            let path = Path::Entry(&self.path, &key);
            visit(&Arg { value: key.clone(), path }, &Arg { value, path })
        };
        table.each_listed(|cause| self.fail(cause), visit)
    }

    fn each_own_item(
        &self,
        table: &Table,
        max: usize,
        mut visit: impl FnMut(usize, Value) -> Result<()>,
    ) -> Result<Extent> {
        let mut extent = Extent { count: 0, highest: 0 };
        table.each_own(|key, value| {
            let index = match key.shape() {
                Shape::Integer(index @ 1..) => index.try_into().unwrap_or(usize::MAX),
                _ => return Err(self.not_an_array(&key)),
            };
            if index > max {
                return Err(self.too_long(max));
            }
            extent.count += 1;
            extent.highest = extent.highest.max(index);
            visit(index, value)
        })?;
        Ok(extent)
    }

    /// Reads up to the length that the proxy states, or else up to its first nil.
    fn each_proxied_item(
        &self,
        table: &Table,
        max: usize,
        mut visit: impl FnMut(usize, Value) -> Result<()>,
    ) -> Result<Extent> {
        let stated = table.stated_length()?;
        let highest = stated.unwrap_or_else(|| table.own_length());
        if highest > max {
            return Err(self.too_long(max));
        }
        let mut count = 0;
        while stated.is_none() || count < highest {
            match table.item(count + 1)? {
                None => break,
                _ if count == max => return Err(self.too_long(max)),
                Some(value) => visit(count + 1, value)?,
            }
            count += 1;
        }
        if count == 0 && highest == 0 {
            self.each_name(|key| Err(self.not_an_array(key)))?;
        }
        Ok(Extent { count, highest })
    }

    fn too_long(&self, max: usize) -> Error {
        self.fail(format_args!("too many items: the limit is {max}"))
    }

    fn fill(&self, fields: &mut [Arg], names: &[&str], ignored: &[&str]) -> Result<()> {
        let table = self.table(Value::A_TABLE)?;
        let place = |key: &Value| match position(names, key) {
            None if position(ignored, key).is_none() => {
                let (key, known) = (Brief(key), names.join(", "));
                Err(self.fail(format_args!("unknown field {key}: the fields are {known}")))
            }
            place => Ok(place),
        };
        if !table.is_proxy()? {
            return table.each_own(|key, value| {
                if let Some(at) = place(&key)? {
                    fields[at].value = value;
                    fields[at].copy()?;
                }
                Ok(())
            });
        }
        for (field, &name) in fields.iter_mut().zip(names) {
            field.value = table.field(name)?;
            field.copy()?;
        }
        self.each_name(|key| place(key).map(drop))
    }

    /// Visits a proxy's keys, but for its own workings, whose names start with an underscore.
    fn each_name(&self, mut visit: impl FnMut(&Value) -> Result<()>) -> Result<()> {
        self.each_entry(MAX_KEYS, |key, _| {
            let own = key.as_bytes().is_some_and(|name| name.starts_with(b"_"));
            if own { Ok(()) } else { visit(&key.value) }
        })
    }

    fn table(&self, wanted: &str) -> Result<&Table> {
        self.value.table().ok_or_else(|| self.expected(wanted))
    }

    fn not_an_array(&self, key: &Value) -> Error {
        let (table, key) = (Value::A_TABLE, Brief(key));
        self.fail(format_args!("expected an array, got {table} with the key {key}"))
    }
}
