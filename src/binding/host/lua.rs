//! Lua's values.
//!
//! mlua's own conversions skip holes, take `"3"` for 3 and read skynet's proxy tables as empty.

use mlua::{BorrowedBytes, Error, Function, Table, Value};

use super::interface::{HostTable, HostValue, Shape};

impl HostValue for Value {
    type Bytes = BorrowedBytes;
    type Table = Table;

    const NIL: Self = Self::Nil;
    const A_TABLE: &'static str = "a table";
    const WITH_WILD: &'static str = "api.with{ wild = view.wild }";
    const HAS_FILES: bool = true;

    #[inline]
    fn shape(&self) -> Shape {
        match *self {
            Self::Nil => Shape::Nil,
            // The null of cjson.
            Self::LightUserData(data) if data.0.is_null() => Shape::Nil,
            Self::Boolean(yes) => Shape::Boolean(yes),
            #[allow(clippy::useless_conversion)] // Lua's integers have 32 bits on some targets.
            Self::Integer(integer) => Shape::Integer(integer.into()),
            Self::Number(number) => Shape::Number(number),
            Self::String(_) => Shape::Text,
            Self::Table(_) => Shape::Table,
            Self::UserData(_) => Shape::Object,
            _ => Shape::Other,
        }
    }

    #[inline]
    fn text(&self) -> Option<BorrowedBytes> {
        self.as_string().map(|text| text.as_bytes())
    }

    fn binary(&self) -> Option<BorrowedBytes> {
        self.text()
    }

    #[inline]
    fn table(&self) -> Option<&Table> {
        self.as_table()
    }

    fn spelled_integer(&self) -> Option<i64> {
        None
    }

    fn description(&self) -> String {
        match self {
            Self::Nil => "nil".into(),
            null if null.is_null() => "null".into(),
            other => format!("a {}", other.type_name()),
        }
    }
}

impl HostTable for Table {
    type Value = Value;
    type Error = Error;

    #[inline]
    fn own_length(&self) -> usize {
        self.raw_len()
    }

    fn has_implied_keys(&self) -> bool {
        false
    }

    /// Such are the tables of `skynet.sharedata`.
    #[inline]
    fn is_proxy(&self) -> Result<bool, Error> {
        Ok(metamethod(self, "__index")?.is_some())
    }

    fn stated_length(&self) -> Result<Option<usize>, Error> {
        let stated = metamethod(self, "__len")?.map(|_| self.len()).transpose()?;
        Ok(stated.map(|length| length.try_into().unwrap_or(usize::MAX)))
    }

    #[inline]
    fn field(&self, name: &str) -> Result<Value, Error> {
        self.get(name)
    }

    fn item(&self, index: usize) -> Result<Option<Value>, Error> {
        self.get(index).map(|item: Value| (!item.is_nil()).then_some(item))
    }

    #[inline]
    fn each_own<E: From<Error>>(
        &self,
        mut visit: impl FnMut(Value, Value) -> Result<(), E>,
    ) -> Result<(), E> {
        // Only an error of mlua's own type ends its loop, so the visitor's waits outside.
        let mut failure = None;
        let ended = self.for_each(|key, value| {
            visit(key, value).map_err(|error| {
                failure = Some(error);
                Error::RuntimeError(String::new())
            })
        });
        failure.map_or_else(|| Ok(ended?), Err)
    }

    fn each_listed<E: From<Error>>(
        &self,
        fail: impl FnOnce(&str) -> E,
        mut visit: impl FnMut(Value, Value) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(pairs) = metamethod(self, "__pairs")? else { return self.each_own(visit) };
        let pairs = pairs.as_function().ok_or_else(|| fail("__pairs is not a function"))?;
        let (next, state, mut key): (Function, Value, Value) = pairs.call(self)?;
        loop {
            let value;
            (key, value) = next.call((&state, key))?;
            if key.is_nil() {
                return Ok(());
            }
            visit(key.clone(), value)?;
        }
    }
}

fn metamethod(table: &Table, name: &str) -> Result<Option<Value>, Error> {
    table.metatable().map_or(Ok(None), |metatable| metatable.raw_get(name))
}
