//! Tichu: the Grand Tichu call and exact odds.
