//! Solving open-hand endgames.
