//! The table of solved positions: it starts small and grows up to a cap.

use super::key::Key;

const WAYS: usize = 3;
const FIRST_BUCKETS: usize = 64;
const GROWTH: usize = 4;

const TRICK: u32 = (1 << Key::TRICK_BITS) - 1;
const LANDLORD_WINS: u32 = 1 << Key::TRICK_BITS;
const EFFORT_SHIFT: u32 = Key::TRICK_BITS + 1;

/// One cache line. A key's cards are never all zero, so an unused way matches nothing.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket {
    cards: [[u64; 2]; WAYS],
    /// From the high bits down: the effort that the answer took, the answer, the key's trick.
    notes: [u32; WAYS],
}

pub(super) struct Memory {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    stored: usize,
}

impl Memory {
    pub fn new(most_bytes: usize) -> Self {
        let most_buckets = 1 << (most_bytes / size_of::<Bucket>()).max(1).ilog2();
        let buckets = vec![Bucket::default(); FIRST_BUCKETS.min(most_buckets)];
        Self { buckets, most_buckets, stored: 0 }
    }

    /// Whether the landlord wins, if that is known.
    #[inline]
    pub fn get(&self, key: Key) -> Option<bool> {
        let Bucket { cards, notes } = &self.buckets[self.index(key)];
        let way = (0..WAYS).find(|&way| cards[way] == key.cards && notes[way] & TRICK == key.trick);
        way.map(|way| notes[way] & LANDLORD_WINS != 0)
    }

    /// Keeps an answer that took `nodes` to find, in place of the cheapest one near it.
    #[inline]
    pub fn put(&mut self, key: Key, landlord_wins: bool, nodes: u64) {
        self.stored += 1;
        if self.stored > self.buckets.len() && self.buckets.len() < self.most_buckets {
            self.grow();
        }
        let effort = nodes.max(1).ilog2() + 1;
        self.place(
            key,
            effort << EFFORT_SHIFT | u32::from(landlord_wins) * LANDLORD_WINS | key.trick,
        );
    }

    /// Makes the answers of earlier searches the first to go, so that a kept table never clogs.
    pub fn age(&mut self) {
        if self.stored >= self.most_buckets * WAYS {
            self.stored = 0;
            let notes = self.buckets.iter_mut().flat_map(|bucket| &mut bucket.notes);
            notes.for_each(|note| *note &= LANDLORD_WINS | TRICK);
        }
    }

    #[inline]
    fn place(&mut self, key: Key, note: u32) {
        let index = self.index(key);
        let bucket = &mut self.buckets[index];
        let way = (0..WAYS).min_by_key(|&way| bucket.notes[way]).unwrap_or(0);
        (bucket.cards[way], bucket.notes[way]) = (key.cards, note);
    }

    #[inline]
    fn index(&self, key: Key) -> usize {
        let [landlord, peasants] = key.cards;
        let folded = peasants.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ u64::from(key.trick) << 48;
        crate::rng::mix(landlord.wrapping_add(folded)) as usize & (self.buckets.len() - 1)
    }

    /// If the system has no memory to give, the table stays as it is for good.
    #[cold]
    fn grow(&mut self) {
        let size = (self.buckets.len() * GROWTH).min(self.most_buckets);
        let mut larger = Vec::new();
        if larger.try_reserve_exact(size).is_err() {
            self.most_buckets = self.buckets.len();
            return;
        }
        larger.resize(size, Bucket::default());
        for bucket in std::mem::replace(&mut self.buckets, larger) {
            for (cards, note) in bucket.cards.into_iter().zip(bucket.notes) {
                if cards != [0, 0] {
                    self.place(Key { cards, trick: note & TRICK }, note);
                }
            }
        }
    }
}
