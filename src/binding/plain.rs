//! Results: plain data that JSON and `skynet.pack` accept.

use std::borrow::Cow;
use std::ffi::CStr;

use arrayvec::ArrayString;

/// The most bytes of a [`Plain::ShortText`].
pub const SHORT_TEXT: usize = 20;

/// A result, built in Rust and then handed over whole.
pub enum Plain {
    Nil,
    Boolean(bool),
    Integer(i64),
    Number(f64),
    Text(Cow<'static, str>),
    /// Text that needs no allocation. Most results are lists of such.
    ShortText(ArrayString<SHORT_TEXT>),
    List(Vec<Plain>),
    /// A nil field is left out.
    Record(Fields),
    /// Values whose keys are numbers from 1, such as ranks, beside fields. A nil one is left out.
    Numbered(Box<(Vec<Plain>, Fields)>),
}

pub type Fields = Vec<(&'static CStr, Plain)>;

/// A [`Plain::Record`], written like a Lua table: `record! { c"win" = true }`.
macro_rules! record {
    ($($key:literal = $value:expr),* $(,)?) => {
        $crate::binding::plain::Plain::Record(vec![$(($key, $value.into())),*])
    };
}
pub(crate) use record;

impl Plain {
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub fn numbered<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::Numbered(Box::new((items.into_iter().map(Into::into).collect(), Fields::new())))
    }

    /// This record with one more field.
    pub fn and(self, key: &'static CStr, value: impl Into<Self>) -> Self {
        self.with_field(key, value.into())
    }

    fn with_field(mut self, key: &'static CStr, value: Self) -> Self {
        match &mut self {
            Self::Record(fields) => fields.push((key, value)),
            Self::Numbered(numbered) => numbered.1.push((key, value)),
            _ => unreachable!("only a record has fields"),
        }
        self
    }
}

macro_rules! plain_from {
    ($($source:ty => |$value:ident| $plain:expr),* $(,)?) => {$(
        impl From<$source> for Plain {
            fn from($value: $source) -> Self {
                $plain
            }
        }
    )*};
}

plain_from! {
    bool => |yes| Self::Boolean(yes),
    u8 => |integer| Self::Integer(integer.into()),
    i32 => |integer| Self::Integer(integer.into()),
    u32 => |integer| Self::Integer(integer.into()),
    i64 => |integer| Self::Integer(integer),
    u64 => |count| Self::Integer(count as i64),
    usize => |count| Self::Integer(count as i64),
    f32 => |number| Self::Number(number.into()),
    f64 => |number| Self::Number(number),
    &'static str => |name| Self::Text(name.into()),
    String => |text| Self::Text(text.into()),
}

impl<T: Into<Plain>> From<Option<T>> for Plain {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nil, Into::into)
    }
}
