//! A plain copy of all that is read of some arguments, and of nothing else.
//!
//! What lies behind an `__index` function cannot be listed, so only its reader can copy it.

use mlua::{IntoLua, Lua, Table, Value};

use crate::binding::arg::{Arg, Copier, Path};
use crate::binding::error::Result;

/// The copies of some arguments, which grow as those are read.
pub struct Copies<'lua> {
    lua: &'lua Lua,
    by_name: Table,
}

impl<'lua> Copies<'lua> {
    pub fn new(lua: &'lua Lua) -> Result<Self> {
        Ok(Self { lua, by_name: lua.create_table()? })
    }

    /// As [`Arg::new`], for an argument that is to be copied.
    pub fn arg<'a>(&'a self, name: &'a str, value: Value) -> Result<Arg<'a>> {
        Arg::at(Path::Copied(name, self), value)
    }

    /// The copy of the argument called `name`, if that is a table.
    pub fn table(&self, name: &str) -> Result<Option<Table>> {
        self.table_at(&Path::Root(name))
    }

    /// The table that holds the copy of the value at `path`, and its key there.
    fn slot(&self, path: &Path) -> Result<Option<(Table, Value)>> {
        let (holder, key) = match *path {
            Path::Root(name) | Path::Copied(name, _) => {
                (Some(self.by_name.clone()), name.into_lua(self.lua)?)
            }
            Path::Field(parent, name) => (self.table_at(parent)?, name.into_lua(self.lua)?),
            Path::Item(parent, index) => (self.table_at(parent)?, index.into_lua(self.lua)?),
            Path::Entry(parent, key) => (self.table_at(parent)?, key.clone()),
        };
        Ok(holder.map(|holder| (holder, key)))
    }

    fn table_at(&self, path: &Path) -> Result<Option<Table>> {
        let Some((holder, key)) = self.slot(path)? else { return Ok(None) };
        Ok(holder.raw_get::<Value>(key)?.as_table().cloned())
    }
}

impl Copier for Copies<'_> {
    fn add(&self, path: &Path, value: &Value) -> Result<()> {
        if value.is_nil() {
            return Ok(());
        }
        let Some((holder, key)) = self.slot(path)? else { return Ok(()) };
        match value {
            // An argument may be read more than once.
            _ if !holder.raw_get::<Value>(&key)?.is_nil() => Ok(()),
            Value::Table(_) => Ok(holder.raw_set(key, self.lua.create_table()?)?),
            Value::Function(_) | Value::Thread(_) | Value::UserData(_) => Ok(()),
            plain => Ok(holder.raw_set(key, plain)?),
        }
    }

    fn replace(&self, path: &Path, text: &str) -> Result<()> {
        self.slot(path)?.map_or(Ok(()), |(holder, key)| Ok(holder.raw_set(key, text)?))
    }
}
