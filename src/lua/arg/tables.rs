//! Reading arrays and tables of named fields, whether plain or behind a metatable.

use mlua::{Error, Function, Result, Table, Value};

use super::path::{Brief, Path};
use super::value::{Arg, position};

/// The most keys of a table of named fields.
const MAX_KEYS: usize = 64;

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
pub(crate) use field_set;

/// How many items an array has, and its highest index.
struct Extent {
    count: usize,
    highest: usize,
}

impl Arg<'_> {
    /// An array of at most `max` items, with no holes and no other keys.
    pub fn list<T>(&self, max: usize, mut read: impl FnMut(&Arg) -> Result<T>) -> Result<Vec<T>> {
        let mut items =
            Vec::with_capacity(self.value.as_table().map_or(0, Table::raw_len).min(max));
        self.each_item(max, |index, item| {
            items.push((index, read(item)?));
            Ok(())
        })?;
        items.sort_unstable_by_key(|&(index, _)| index);
        Ok(items.into_iter().map(|(_, item)| item).collect())
    }

    /// Visits such an array's items and their indices, in no fixed order.
    pub fn each_item(
        &self,
        max: usize,
        mut visit: impl FnMut(usize, &Arg) -> Result<()>,
    ) -> Result<()> {
        let table = self.table("an array")?;
        let visit = |index, value| {
            let item = Arg { value, path: Path::Item(&self.path, index) };
            item.copy()?;
            visit(index, &item)
        };
        let Extent { count, highest } = if is_proxy(table)? {
            self.each_proxied_item(table, max, visit)?
        } else {
            self.each_raw_item(table, max, visit)?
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
            names.map(|name| Arg { value: Value::Nil, path: Path::Field(&self.path, name) });
        if !self.is_nil() {
            self.fill(&mut fields, &names, ignored)?;
        }
        Ok(fields)
    }

    /// As [`Arg::fields`], for names that are known only at run time.
    pub fn field_list<'b>(&'b self, names: &[&'b str]) -> Result<Vec<Arg<'b>>> {
        let absent = |&name| Arg { value: Value::Nil, path: Path::Field(&self.path, name) };
        let mut fields: Vec<_> = names.iter().map(absent).collect();
        if !self.is_nil() {
            self.fill(&mut fields, names, &[])?;
        }
        Ok(fields)
    }

    /// One field, whatever others there are; nil unless this is a table.
    pub fn field<'b>(&'b self, name: &'b str) -> Result<Arg<'b>> {
        let value = self.value.as_table().map_or(Ok(Value::Nil), |table| table.get(name))?;
        let field = Arg { value, path: Path::Field(&self.path, name) };
        field.copy()?;
        Ok(field)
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

    fn each_raw_item(
        &self,
        table: &Table,
        max: usize,
        mut visit: impl FnMut(usize, Value) -> Result<()>,
    ) -> Result<Extent> {
        let mut extent = Extent { count: 0, highest: 0 };
        table.for_each(|key: Value, value: Value| {
            let index = key.as_usize().filter(|&index| index > 0);
            let index = index.ok_or_else(|| self.not_an_array(&key))?;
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
        let stated = metamethod(table, "__len")?.map(|_| table.len()).transpose()?;
        let highest = stated.map_or(table.raw_len(), |size| size.try_into().unwrap_or(usize::MAX));
        if highest > max {
            return Err(self.too_long(max));
        }
        let mut count = 0;
        while stated.is_none() || count < highest {
            match table.get(count + 1)? {
                Value::Nil => break,
                _ if count == max => return Err(self.too_long(max)),
                value => visit(count + 1, value)?,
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
                    fields[at].copy()?;
                }
                Ok(())
            });
        }
        for (field, &name) in fields.iter_mut().zip(names) {
            field.value = table.get(name)?;
            field.copy()?;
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

    fn not_an_array(&self, key: &Value) -> Error {
        self.fail(format_args!("expected an array, got a table with the key {}", Brief(key)))
    }
}

fn metamethod(table: &Table, name: &str) -> Result<Option<Value>> {
    table.metatable().map_or(Ok(None), |metatable| metatable.raw_get(name))
}

/// Whether the table's contents may lie behind its metatable, as with `skynet.sharedata`.
fn is_proxy(table: &Table) -> Result<bool> {
    Ok(metamethod(table, "__index")?.is_some())
}
