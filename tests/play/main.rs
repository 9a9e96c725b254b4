//! `qipai play`, driven through its standard input and checked against the referee.

#![cfg(feature = "cli")]

mod chinese;
mod english;
mod rooms;
mod session;
mod variants;
