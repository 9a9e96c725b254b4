//! Mahjong tile guessing (麻将猜猜猜).
