//! Noticing a line that was read before, as when files overlap. Its evidence would count twice.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// So many lines are always remembered, and at most twice as many. That is ten busy days.
const REMEMBERED: usize = 1_000_000;

/// The hashes of the latest lines.
#[derive(Default)]
pub struct RecentLines {
    hasher: RandomState,
    newer: HashSet<u64>,
    older: HashSet<u64>,
}

impl RecentLines {
    /// Remembers `line`, and returns whether it is new.
    pub fn insert(&mut self, line: &[u8]) -> bool {
        if self.newer.len() == REMEMBERED {
            self.older = std::mem::take(&mut self.newer);
        }
        let hash = self.hasher.hash_one(line.trim_ascii());
        !self.older.contains(&hash) && self.newer.insert(hash)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latest_lines_are_remembered_and_the_oldest_forgotten() {
        let mut recent = RecentLines::default();
        let mut is_new = |number: usize| recent.insert(number.to_string().as_bytes());
        assert!((0..=2 * REMEMBERED).all(&mut is_new));
        assert_eq!([2 * REMEMBERED, REMEMBERED, 0].map(is_new), [false, false, true]);
    }
}
