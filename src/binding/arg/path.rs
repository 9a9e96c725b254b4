//! How an error names an argument and shows its value.

use std::fmt::{self, Display};

use crate::binding::error::Result;
use crate::binding::host::{HostValue, Shape, Value};

/// What is told of each value of an argument as it is read.
pub trait Copier {
    /// Keeps the `value` at `path`, unless it has one. A table is kept empty.
    fn add(&self, path: &Path, value: &Value) -> Result<()>;
    /// Keeps `text` in place of the value at `path`.
    fn replace(&self, path: &Path, text: &str) -> Result<()>;
}

/// Where a value was found. It is spelled out only for an error.
#[derive(Clone, Copy)]
pub enum Path<'a> {
    Root(&'a str),
    /// A root whose contents are copied as they are read.
    #[cfg_attr(feature = "javascript", expect(dead_code, reason = "only Lua's pool copies"))]
    Copied(&'a str, &'a dyn Copier),
    Field(&'a Path<'a>, &'a str),
    Item(&'a Path<'a>, usize),
    Entry(&'a Path<'a>, &'a Value),
}

impl<'a> Path<'a> {
    /// Where the value is to be copied, if it is.
    #[inline]
    pub fn copies(&self) -> Option<&'a dyn Copier> {
        match *self {
            Self::Root(_) => None,
            Self::Copied(_, copies) => Some(copies),
            Self::Field(parent, _) | Self::Item(parent, _) | Self::Entry(parent, _) => {
                parent.copies()
            }
        }
    }
}

impl Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Root(name) | Self::Copied(name, _) => f.write_str(name),
            Self::Field(parent, name) => write!(f, "{parent}.{name}"),
            Self::Item(parent, index) => write!(f, "{parent}[{index}]"),
            Self::Entry(parent, key) => write!(f, "{parent}[{}]", Brief(key)),
        }
    }
}

/// A value in a message: short, printable, and found without running any of the script.
pub struct Brief<'a>(pub &'a Value);

impl Display for Brief<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 40;
        match (self.0.shape(), self.0.text()) {
            (Shape::Boolean(yes), _) => write!(f, "{yes}"),
            (Shape::Integer(integer), _) => write!(f, "{integer}"),
            (Shape::Number(number), _) => write!(f, "{number:?}"),
            (_, Some(text)) if text.len() > SHOWN => write!(f, "a string of {} bytes", text.len()),
            (_, Some(text)) => write!(f, "{:?}", String::from_utf8_lossy(&text)),
            _ => f.write_str(&self.0.description()),
        }
    }
}
