//! The rooms and deals that self-play meets.

use crate::doudizhu::neural::encode::{AuctionStyle, RoomSummary};
use crate::doudizhu::neural::terms::Stakes;
use crate::doudizhu::referee::{Deal, Shuffle};
use crate::rng::Rng;

/// The share of deals whose landlord is picked blind.
const BLIND_SHARE: f32 = 0.5;
/// The share of deals that are bomb-heavy.
const NO_SHUFFLE_SHARE: f32 = 0.03;

/// A room to learn in.
#[derive(Clone, Copy)]
pub struct Room {
    pub summary: RoomSummary,
    /// The ceiling is the room's cap.
    pub stakes: Stakes,
    /// Whether each player showed before the deal.
    pub shown: [bool; 3],
}

fn one_of<T: Copy, const N: usize>(choices: [(f32, T); N], rng: &mut Rng) -> T {
    choices[rng.weighted(&choices.map(|(share, _)| share))].1
}

pub fn deal(rng: &mut Rng) -> Deal {
    let shuffle = if rng.chance(NO_SHUFFLE_SHARE) { Shuffle::Clumped } else { Shuffle::default() };
    Deal::random(rng, shuffle)
}

pub fn room(rng: &mut Rng) -> Room {
    let plain = RoomSummary {
        style: AuctionStyle::None,
        landlord_is_forced: false,
        most_double: 1,
        doubles_together: false,
        only_redouble: false,
        may_show: false,
        bomb: 2.0,
        chain_bombs: false,
    };
    if rng.chance(BLIND_SHARE) {
        return Room { summary: plain, stakes: Stakes::STANDARD, shown: [false; 3] };
    }
    let style = one_of(
        [
            (0.44, AuctionStyle::Points),
            (0.44, AuctionStyle::Rob),
            (0.08, AuctionStyle::FirstCall),
            (0.04, AuctionStyle::None),
        ],
        rng,
    );
    let most_double = one_of([(0.3, 1), (0.5, 2), (0.2, 4)], rng);
    let bomb = one_of([(0.9, 2.0), (0.03, 1.0), (0.03, 1.5), (0.04, 3.0)], rng);
    let stakes = Stakes {
        bomb,
        rocket: bomb * one_of([(0.9, 1.0), (0.1, 2.0)], rng),
        spring: one_of([(0.94, 2.0), (0.03, 1.0), (0.03, 3.0)], rng),
        ceiling: one_of([(0.8, f32::INFINITY), (0.06, 4.0), (0.07, 8.0), (0.07, 16.0)], rng),
    };
    let summary = RoomSummary {
        style,
        landlord_is_forced: style != AuctionStyle::None && rng.chance(0.12),
        most_double,
        doubles_together: most_double > 1 && rng.chance(0.2),
        only_redouble: most_double > 1 && rng.chance(0.15),
        may_show: rng.chance(0.2),
        bomb,
        ..plain
    };
    Room { summary, stakes, shown: [(); 3].map(|()| rng.chance(0.012)) }
}
