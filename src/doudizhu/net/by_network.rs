//! One of something for each network.

/// One of something for each network.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ByNetwork<T> {
    pub actor: T,
    pub critic: T,
    pub judge: T,
    pub bidder: T,
}

impl<T> ByNetwork<T> {
    pub fn map<U>(self, mut of: impl FnMut(T) -> U) -> ByNetwork<U> {
        let Self { actor, critic, judge, bidder } = self;
        ByNetwork { actor: of(actor), critic: of(critic), judge: of(judge), bidder: of(bidder) }
    }

    pub fn zip<U>(self, other: ByNetwork<U>) -> ByNetwork<(T, U)> {
        ByNetwork {
            actor: (self.actor, other.actor),
            critic: (self.critic, other.critic),
            judge: (self.judge, other.judge),
            bidder: (self.bidder, other.bidder),
        }
    }

    pub fn as_ref(&self) -> ByNetwork<&T> {
        let Self { actor, critic, judge, bidder } = self;
        ByNetwork { actor, critic, judge, bidder }
    }

    pub fn as_mut(&mut self) -> ByNetwork<&mut T> {
        let Self { actor, critic, judge, bidder } = self;
        ByNetwork { actor, critic, judge, bidder }
    }

    /// In the order of a weight file.
    pub fn into_array(self) -> [T; 4] {
        [self.actor, self.critic, self.judge, self.bidder]
    }
}
