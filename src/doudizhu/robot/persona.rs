//! A lasting character, drawn from a number.
//!
//! The ranges are our choice of what looks natural. They were not measured on people.

use std::ops::Range;

use crate::rng::Rng;

/// Keeps a persona's traits apart from everything that the same number decides as a seed.
const TRAITS: u64 = u64::from_le_bytes(*b"a person");

/// What stays the same from game to game.
#[derive(Clone, Copy, Debug)]
pub struct Persona {
    number: u64,
    /// Added to the boldness of its bids and robs.
    pub bid_boldness: f32,
    /// The chance of winning from which it doubles as the landlord, and as a peasant.
    pub landlord_doubles_from: f32,
    pub peasant_doubles_from: f32,
    /// The share of its very good hands with which it takes the largest factor, and shows.
    pub super_double_share: f32,
    pub show_share: f32,
    pub taste: Taste,
    /// What its thinking times are multiplied by.
    pub pace: f32,
}

/// What it likes in a move, among those that are about as good. Each is from -1 to 1, and never near 0.
#[derive(Clone, Copy, Debug)]
pub struct Taste {
    /// Beating a play, against waiting.
    pub eagerness: f32,
    /// Many cards at once, against few.
    pub length: f32,
    /// High cards, against low ones.
    pub height: f32,
    /// Pairs, against other leads.
    pub pairs: f32,
}

impl Persona {
    pub fn numbered(number: i64) -> Self {
        let number = number.cast_unsigned();
        let mut rng = Rng::stream(TRAITS, number);
        let mut within = |range: Range<f32>| range.start + (range.end - range.start) * rng.unit();
        // Who is bold in one call tends to be bold in the others.
        let temper = within(0.0..1.0);
        let mut boldness = || (temper + within(0.0..1.0)) / 2.0;
        let (bids, doubles, raises, shows) = (boldness(), boldness(), boldness(), boldness());
        let mut liking = || within(0.4..1.0).copysign(within(-1.0..1.0));
        let taste =
            Taste { eagerness: liking(), length: liking(), height: liking(), pairs: liking() };
        Self {
            number,
            bid_boldness: 0.8 * bids - 0.3,
            landlord_doubles_from: 0.85 - 0.25 * doubles,
            peasant_doubles_from: 0.65 - 0.2 * doubles,
            super_double_share: 0.8 * raises.powi(2),
            show_share: 0.5 * shows.powi(4),
            taste,
            pace: libm::expf(within(-0.45..0.45)),
        }
    }

    /// A generator that is this persona's own, and the same whenever `occasion` is.
    pub fn rng(&self, seed: u64, occasion: u64) -> Rng {
        Rng::stream(seed ^ Rng::stream(self.number, TRAITS).next_u64(), occasion)
    }
}
