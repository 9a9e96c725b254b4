//! All that the readers of arguments ask of a language.

use std::ops::Deref;

/// What a value is, and the value itself where that is small.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// Also a null of JSON.
    Nil,
    Boolean(bool),
    Integer(i64),
    Number(f64),
    Text,
    /// An array, or named fields.
    Table,
    /// What a call of the API may have made, such as a hand or a game.
    Object,
    Other,
}

/// A value of a script. No method runs any of the script.
pub trait HostValue: Clone {
    type Bytes: Deref<Target = [u8]>;
    type Table;

    const NIL: Self;
    /// What errors call a [`Shape::Table`].
    const A_TABLE: &'static str;
    /// How a script gives an API the wild ranks of a view.
    const WITH_WILD: &'static str;
    /// Whether a path names a file that can be opened.
    const HAS_FILES: bool;

    fn shape(&self) -> Shape;
    fn text(&self) -> Option<Self::Bytes>;
    /// The contents of a file, in the form that the language holds them.
    fn binary(&self) -> Option<Self::Bytes>;
    fn table(&self) -> Option<&Self::Table>;
    /// The integer that a key stands for, in a language whose keys are all text.
    fn spelled_integer(&self) -> Option<i64>;
    /// What errors call it, such as "nil" or "a function".
    fn description(&self) -> String;
}

/// A [`Shape::Table`]. Its items count from 1. Any method that can fail may run some of the script.
pub trait HostTable {
    type Value;
    type Error;

    /// How many items it has of its own.
    fn own_length(&self) -> usize;
    /// Whether its keys are only the places of its items, which its writer may have counted from 0.
    fn has_implied_keys(&self) -> bool;
    /// Whether it may have contents that [`HostTable::each_own`] does not visit.
    fn is_proxy(&self) -> Result<bool, Self::Error>;
    /// The length that a proxy states, if it does.
    fn stated_length(&self) -> Result<Option<usize>, Self::Error>;
    fn field(&self, name: &str) -> Result<Self::Value, Self::Error>;
    /// `None` where there is no item, not even a null.
    fn item(&self, index: usize) -> Result<Option<Self::Value>, Self::Error>;

    /// Visits its own keys and values, in no fixed order.
    fn each_own<E: From<Self::Error>>(
        &self,
        visit: impl FnMut(Self::Value, Self::Value) -> Result<(), E>,
    ) -> Result<(), E>;

    /// Visits the keys and values that a loop in the script would. If none could, `fail` is told why.
    fn each_listed<E: From<Self::Error>>(
        &self,
        fail: impl FnOnce(&str) -> E,
        visit: impl FnMut(Self::Value, Self::Value) -> Result<(), E>,
    ) -> Result<(), E>;
}
