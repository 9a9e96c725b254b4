//! The functions of `js/src/bridge.js`, and the words in which values pass to and from them.
#![allow(unsafe_code)]

use strum::FromRepr;

/// A value, for the length of one call: a [`Tag`], and above it a small integer or the value's place
/// in the bridge's list.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Word(u32);

/// `js/src/tags.js` has the same numbers.
#[derive(Clone, Copy, PartialEq, Eq, FromRepr)]
#[repr(u32)]
pub enum Tag {
    Undefined,
    Null,
    Boolean,
    /// An integer from 0 that fits in the word.
    Small,
    Number,
    /// Its digits, as text.
    BigInt,
    Text,
    Array,
    /// An object that inherits nothing of note.
    Record,
    /// Any other object whose fields can be read.
    Instance,
    Hand,
    Game,
    Other,
    /// What is to be thrown, and not returned.
    Thrown,
}

const TAG_BITS: u32 = 4;

impl Word {
    pub const UNDEFINED: Self = Self::new(Tag::Undefined, 0);
    pub const MOST_SMALL: u32 = i32::MAX as u32 >> TAG_BITS;

    pub const fn new(tag: Tag, payload: u32) -> Self {
        Self(payload << TAG_BITS | tag as u32)
    }

    pub fn tag(self) -> Tag {
        Tag::from_repr(self.0 % (1 << TAG_BITS)).expect("the bridge has no other tags")
    }

    pub fn payload(self) -> u32 {
        self.0 >> TAG_BITS
    }
}

// Each pointer comes with the number of bytes that the bridge may read or write there.
#[link(wasm_import_module = "qipai")]
unsafe extern "C" {
    pub safe fn number(value: Word) -> f64;
    pub safe fn length(array: Word) -> usize;
    /// Counts from 0.
    pub safe fn item(array: Word, index: usize) -> Word;
    /// An array of the object's own keys.
    pub safe fn keys(object: Word) -> Word;
    pub safe fn entry(object: Word, key: Word) -> Word;
    pub fn field(object: Word, name: *const u8, size: usize) -> Word;
    /// Text such as "a function".
    pub safe fn description(value: Word) -> Word;
    /// Writes as much of the text's UTF-8 as there is room for, and returns its whole size.
    pub fn copy_text(text: Word, start: *mut u8, room: usize) -> usize;
    /// The same for a buffer, a hand or a game. Any other value has the size -1.
    pub fn copy_bytes(value: Word, start: *mut u8, room: usize) -> isize;
    /// What `new_api` was given for the API of a hand or a game.
    pub safe fn habits(object: Word) -> Word;

    pub safe fn new_number(number: f64) -> Word;
    pub fn new_text(start: *const u8, size: usize) -> Word;
    pub safe fn new_array() -> Word;
    pub safe fn new_record() -> Word;
    pub safe fn set_item(holder: Word, index: usize, value: Word);
    pub fn set_field(record: Word, name: *const u8, size: usize, value: Word);
    pub safe fn new_api(habits: Word) -> Word;
    /// A hand or a game that holds a copy of the bytes.
    pub fn new_object(tag: Tag, start: *const u8, size: usize, habits: Word) -> Word;
    /// Replaces those bytes.
    pub fn store(object: Word, start: *const u8, size: usize);
    /// An error with this message, to be thrown.
    pub safe fn new_error(message: Word) -> Word;

    pub fn fill_random(start: *mut u8, size: usize);
    /// Says why the call is about to trap.
    pub safe fn report_panic(message: Word);
    /// Has the call made through the export `run`, and turns a trap into an error.
    pub safe fn attempt() -> Word;
}
