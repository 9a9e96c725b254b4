//! The seeded generator behind every repeatable choice.

/// SplitMix64. It is ours so that a seed means the same in every release. It is predictable: deals
/// for real players must not come from it.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(mix(seed))
    }

    /// One of many unrelated generators for `seed`, so that work can be shared out in any order.
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self(mix(mix(seed) ^ stream))
    }

    /// 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        mix(self.0)
    }

    /// A number in `0..bound`, or 0 when `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number in `0.0..1.0`.
    #[inline]
    pub fn unit(&mut self) -> f32 {
        (self.next_u64() >> 40) as f32 / (1 << 24) as f32
    }

    /// True with the given probability.
    #[inline]
    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// An index of `weights`, drawn in proportion to them; 0 when none is positive.
    pub fn weighted(&mut self, weights: &[f32]) -> usize {
        let mut point = self.unit() * weights.iter().sum::<f32>();
        let passed = |&weight: &f32| {
            point -= weight;
            point < 0.0
        };
        let drawn = weights.iter().position(passed);
        drawn.or_else(|| weights.iter().rposition(|&weight| weight > 0.0)).unwrap_or(0)
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A quick hash of a few words. Unlike a `Hasher`'s, it does not depend on the width of a pointer.
#[inline]
pub fn hash_words<const N: usize>(words: [u64; N]) -> u32 {
    let add =
        |hash: u64, word: u64| (hash.rotate_left(26) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (words.into_iter().fold(0, add) >> 32) as u32
}

/// Scrambles a word, one to one. It also serves as a hash.
#[inline]
pub fn mix(word: u64) -> u64 {
    let word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ (word >> 31)
}
