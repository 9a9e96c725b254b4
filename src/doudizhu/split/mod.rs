//! The exact best split of a hand into plays.
