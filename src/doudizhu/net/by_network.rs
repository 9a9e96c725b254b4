//! One of something for each network.

/// One of something for each network.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ByNetwork<T> {
    pub actor: T,
    pub critic: T,
    pub judge: T,
    pub bidder: T,
    pub stakes: T,
}

impl<T> ByNetwork<T> {
    pub fn map<U>(self, mut of: impl FnMut(T) -> U) -> ByNetwork<U> {
        let Self { actor, critic, judge, bidder, stakes } = self;
        ByNetwork {
            actor: of(actor),
            critic: of(critic),
            judge: of(judge),
            bidder: of(bidder),
            stakes: of(stakes),
        }
    }

    pub fn zip<U>(self, other: ByNetwork<U>) -> ByNetwork<(T, U)> {
        ByNetwork {
            actor: (self.actor, other.actor),
            critic: (self.critic, other.critic),
            judge: (self.judge, other.judge),
            bidder: (self.bidder, other.bidder),
            stakes: (self.stakes, other.stakes),
        }
    }

    pub fn as_ref(&self) -> ByNetwork<&T> {
        let Self { actor, critic, judge, bidder, stakes } = self;
        ByNetwork { actor, critic, judge, bidder, stakes }
    }

    pub fn as_mut(&mut self) -> ByNetwork<&mut T> {
        let Self { actor, critic, judge, bidder, stakes } = self;
        ByNetwork { actor, critic, judge, bidder, stakes }
    }

    /// In the order of a weight file.
    pub fn into_array(self) -> [T; 5] {
        [self.actor, self.critic, self.judge, self.bidder, self.stakes]
    }
}
