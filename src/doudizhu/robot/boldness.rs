//! How readily a robot makes each kind of call.

use std::ops::RangeInclusive;

/// How readily to bid or rob, to double and to show. The default, 0, earns the most points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Boldness {
    pub(super) bid: f32,
    pub(super) double: f32,
    pub(super) show: f32,
}

impl Boldness {
    /// The values that there are. The robot holds to them; the Lua module and the command refuse others.
    pub const RANGE: RangeInclusive<f32> = -1.0..=1.0;
    /// The kinds of call, in the order of [`Boldness::by_call`].
    pub const CALLS: [&str; 3] = ["bid", "double", "show"];
    pub(super) const NEVER: f32 = f32::NEG_INFINITY;

    /// One value for all calls. At -1 a robot still makes those that are clearly right.
    pub fn of_all(value: f32) -> Self {
        let value = within_range(value);
        Self { bid: value, double: value, show: value }
    }

    /// One value for each of the [`Boldness::CALLS`]. Down to -0.5 it means what it does for all
    /// calls. Below that the call gets rarer and rarer, until at -1 it is never made.
    pub fn by_call(values: [f32; 3]) -> Self {
        let [bid, double, show] = values.map(|value| match within_range(value) {
            ..=-1.0 => Self::NEVER,
            value @ ..-0.5 => -0.25 / (1.0 + value),
            value => value,
        });
        Self { bid, double, show }
    }
}

fn within_range(value: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(*Boldness::RANGE.start(), *Boldness::RANGE.end()) }
}
