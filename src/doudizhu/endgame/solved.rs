//! The table of solved positions: it starts small and grows up to a cap.

use super::key::{Advantages, Key, KeyShape};

const FIRST_CAPACITY: usize = 64;
const END: u32 = u32::MAX;
/// How far down a list to look, so that a budget of positions is a budget of time too.
const MOST_PROBES: usize = 32;

#[derive(Clone, Copy)]
struct SolvedEntry {
    shape: KeyShape,
    advantages: Advantages,
    /// The next entry whose shape hashes alike.
    next: u32,
    landlord_wins: bool,
    /// The number of binary digits in the count of positions that the answer took.
    effort: u8,
}

/// Whether a result at `known` carries over to `other`, in one shape.
#[inline]
fn settles(known: &Advantages, landlord_wins: bool, other: &Advantages) -> bool {
    if landlord_wins { other.includes(known) } else { known.includes(other) }
}

pub(super) struct SolvedTable {
    entries: Vec<SolvedEntry>,
    /// The first entry for each hash. There is one for each entry that fits.
    heads: Vec<u32>,
    most_entries: usize,
}

impl SolvedTable {
    pub fn new(most_bytes: usize) -> Self {
        let most_entries =
            (most_bytes / (size_of::<SolvedEntry>() + size_of::<u32>())).clamp(2, 1 << 30);
        let capacity = FIRST_CAPACITY.min(most_entries);
        Self { entries: Vec::with_capacity(capacity), heads: vec![END; capacity], most_entries }
    }

    /// Whether the landlord wins, if some entry settles that. It moves to the front of its list.
    #[inline]
    pub fn get(&mut self, key: &Key) -> Option<bool> {
        let slot = self.slot(&key.shape);
        let (mut before, mut at) = (END, self.heads[slot]);
        for _ in 0..MOST_PROBES {
            let entry = self.entries.get(at as usize)?;
            let SolvedEntry { next, landlord_wins, .. } = *entry;
            if settles(&entry.advantages, landlord_wins, &key.advantages)
                && entry.shape == key.shape
            {
                if let Some(previous) = self.entries.get_mut(before as usize) {
                    previous.next = next;
                    self.entries[at as usize].next = std::mem::replace(&mut self.heads[slot], at);
                }
                return Some(landlord_wins);
            }
            (before, at) = (at, next);
        }
        None
    }

    /// Keeps an answer that took `nodes` to find, in place of one that it settles if there is any.
    #[inline]
    pub fn put(&mut self, &Key { shape, advantages }: &Key, landlord_wins: bool, nodes: u64) {
        let effort = (u64::BITS - nodes.leading_zeros()) as u8;
        let mut at = self.heads[self.slot(&shape)];
        for _ in 0..MOST_PROBES {
            let Some(entry) = self.entries.get_mut(at as usize) else { break };
            if settles(&advantages, landlord_wins, &entry.advantages) && entry.shape == shape {
                (entry.advantages, entry.effort) = (advantages, effort.max(entry.effort));
                return;
            }
            at = entry.next;
        }
        if self.entries.len() == self.heads.len() {
            self.make_room();
        }
        self.entries.push(SolvedEntry { shape, advantages, next: END, landlord_wins, effort });
        self.link(self.entries.len() - 1);
    }

    #[inline]
    fn slot(&self, shape: &KeyShape) -> usize {
        // Scaling the hash to the table's size is quicker than a remainder.
        let hash = u64::from(shape.hash());
        ((hash * self.heads.len() as u64) >> 32) as usize
    }

    #[inline]
    fn link(&mut self, at: usize) {
        let slot = self.slot(&self.entries[at].shape);
        self.entries[at].next = std::mem::replace(&mut self.heads[slot], at as u32);
    }

    /// Grows if the cap and the system allow it, and otherwise forgets.
    #[cold]
    fn make_room(&mut self) {
        // The last step is taken early, as growing may hold the old entries and the new at once.
        let size = self.heads.len();
        let more = if size > self.most_entries / 16 { self.most_entries - size } else { 3 * size };
        if more > 0
            && self.entries.try_reserve_exact(more).is_ok()
            && self.heads.try_reserve_exact(more).is_ok()
        {
            self.heads.resize(self.heads.len() + more, END);
        } else {
            self.forget_the_cheaper_half();
        }
        self.heads.fill(END);
        (0..self.entries.len()).for_each(|at| self.link(at));
    }

    fn forget_the_cheaper_half(&mut self) {
        let half = self.entries.len() / 2;
        self.entries.select_nth_unstable_by_key(half, |entry| std::cmp::Reverse(entry.effort));
        self.entries.truncate(half);
    }
}
