//! The plays behind a hint button.
