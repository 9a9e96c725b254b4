//! The public facts from before the first lead, and what the room pays for.

use crate::doudizhu::game::{Bid, Combine, Scoring, Seat, Table, View};
use crate::doudizhu::rules::{Kind, Play, Switch};

/// All that one seat said in the auction. The order is part of the encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatBid {
    /// The auction ended before its turn.
    Unasked,
    /// It passed while nobody had bid.
    Passed,
    PassedOverOne,
    PassedOverTwo,
    One,
    Two,
    Three,
    Called,
    DidNotRob,
    Robbed,
    /// It called, was robbed, and let that stand.
    Yielded,
    RobbedBack,
}

impl SeatBid {
    pub const COUNT: usize = Self::RobbedBack as usize + 1;

    /// What each player has said in an auction, or in its beginning. Each bid comes with the index
    /// of its player.
    pub fn of_auction(bids: impl Iterator<Item = (usize, Bid)>) -> [Self; 3] {
        let (mut said, mut standing) = ([Self::Unasked; 3], None);
        for (player, bid) in bids {
            said[player] = said[player].then(bid, standing);
            standing = if bid.is_pass() { standing } else { Some(bid) };
        }
        said
    }

    /// What a seat has said once it adds `bid`, while another's bid is `standing`.
    pub fn then(self, bid: Bid, standing: Option<Bid>) -> Self {
        match (bid, standing) {
            (Bid::Points(0) | Bid::Call(false), None) => Self::Passed,
            (Bid::Points(0), Some(Bid::Points(1))) => Self::PassedOverOne,
            (Bid::Points(0), _) => Self::PassedOverTwo,
            (Bid::Points(1), _) => Self::One,
            (Bid::Points(2), _) => Self::Two,
            (Bid::Points(_), _) => Self::Three,
            (Bid::Call(true), None) => Self::Called,
            (Bid::Call(true), _) if self == Self::Called => Self::RobbedBack,
            (Bid::Call(true), _) => Self::Robbed,
            (Bid::Call(false), _) if self == Self::Called => Self::Yielded,
            (Bid::Call(false), _) => Self::DidNotRob,
        }
    }
}

/// What the play of the cards can multiply the stake by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stakes {
    pub bomb: f32,
    pub rocket: f32,
    pub spring: f32,
    /// The most for all of them together: the room's cap over the multiplier at the first lead.
    pub ceiling: f32,
}

impl Stakes {
    /// Everything doubles, without end.
    pub const STANDARD: Self = Self { bomb: 2.0, rocket: 2.0, spring: 2.0, ceiling: f32::INFINITY };

    /// A room's factors, before any bomb and without its cap.
    pub fn of(scoring: &Scoring) -> Self {
        // Training met no larger factor, and powers of this one stay within an `f32`.
        let factor = |factor: u64| factor.min(6) as f32;
        match scoring.combine {
            Combine::Add => Self::STANDARD,
            Combine::Multiply => Self {
                bomb: factor(scoring.bomb),
                rocket: factor(scoring.rocket),
                spring: factor(scoring.spring),
                ceiling: f32::INFINITY,
            },
        }
    }

    /// The stakes in a view, with the room's limits as they stand now.
    fn in_view(view: &View) -> Self {
        let (opening, bombs) = (view.opening(), view.table().bombs);
        let mut stakes = Self::of(&opening.scoring);
        if opening.scoring.combine == Combine::Add {
            let next = f32::from(bombs + 2) / f32::from(bombs + 1);
            stakes = Self { bomb: next, rocket: next, spring: next, ..stakes };
        }
        let growth = |bombs: u64| (0..bombs.min(16)).map(|_| stakes.bomb).product::<f32>();
        let by_bomb_cap = opening.scoring.bomb_cap.map_or(f32::INFINITY, growth);
        Self { ceiling: (opening.headroom() * growth(bombs.into())).min(by_bomb_cap), ..stakes }
    }

    /// The most that the stake can still be multiplied by. Every bomb played counts as a plain one.
    #[inline]
    pub fn headroom(&self, table: &Table) -> f32 {
        (0..table.bombs).fold(self.ceiling, |room, _| room / self.bomb).max(1.0)
    }

    /// What an action at `table` multiplies the stake by.
    #[inline]
    pub fn factor(&self, table: &Table, action: Option<Play>) -> f32 {
        let factor = match action.map(|play| play.group) {
            Some(group) if group.kind == Kind::Rocket => self.rocket,
            // A chain bomb of n fours counts as 2n - 1 bombs.
            Some(group) if group.kind.is_bomb() => {
                (1..2 * group.length).map(|_| self.bomb).product()
            }
            _ => return 1.0,
        };
        factor.min(self.headroom(table))
    }

    /// What a win by `winner`'s side at `table` multiplies the stake by.
    #[inline]
    pub fn spring_factor(&self, table: &Table, winner: Seat) -> f32 {
        if table.spring_for(winner) { self.spring.min(self.headroom(table)) } else { 1.0 }
    }
}

/// The terms on which a deal is played. Arrays are by seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    /// `None` without an auction, or where the view does not tell of it.
    pub bids: Option<[SeatBid; 3]>,
    /// The factor that each seat chose, 1 if it did not double; `None` if it was not asked.
    pub doubles: [Option<u8>; 3],
    /// Whether each seat plays with its hand shown.
    pub shown: [bool; 3],
    pub stakes: Stakes,
    pub chain_bombs: bool,
}

impl Terms {
    /// A standard room, and no word of the auction.
    pub const UNKNOWN: Self = Self {
        bids: None,
        doubles: [None; 3],
        shown: [false; 3],
        stakes: Stakes::STANDARD,
        chain_bombs: false,
    };

    /// As far as `view` tells them.
    pub fn of(view: &View) -> Self {
        let opening = view.opening();
        let bids = opening.bids.iter().map(|&(seat, bid)| (seat as usize, bid));
        Self {
            bids: (!opening.bids.is_empty()).then(|| SeatBid::of_auction(bids)),
            doubles: Seat::STANDARD.map(|seat| opening.doubles[seat]),
            shown: Seat::STANDARD.map(|seat| opening.shown[seat].is_some()),
            stakes: Stakes::in_view(view),
            chain_bombs: view.rules().has(Switch::ChainBombs),
        }
    }
}
