//! Every accepted action of a game, kept without the heap.

use arrayvec::ArrayVec;

use super::{Action, Player};
use crate::doudizhu::cards::Cards;
use crate::doudizhu::game::{Bid, View};
use crate::doudizhu::rules::{Group, Play};

/// The bids, a double from each player, and a show.
const MOST_BEFORE_THE_LEAD: usize = Bid::MOST_IN_A_GAME + 3 + 1;
/// Every card but the last of each loser, one at a time.
const MOST_PLAYS: usize = 52;

/// A play with its suits. A pass is `None::<Played>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// The very cards that left the hand.
    pub cards: Cards,
    /// The reading in which they were played.
    pub group: Group,
}

impl From<Played> for Play {
    fn from(played: Played) -> Self {
        Self { cards: played.cards.ranks(), group: played.group }
    }
}

/// An action as the referee accepted it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accepted {
    /// A bid, or a pass in the bidding.
    Bid(Bid),
    /// The factor chosen.
    Double(u8),
    /// The landlord showed their hand.
    Show,
    /// A play, or a pass.
    Play(Option<Played>),
}

impl From<Accepted> for Action {
    fn from(accepted: Accepted) -> Self {
        match accepted {
            Accepted::Bid(bid) => Self::Bid(bid),
            Accepted::Double(factor) => Self::Double(factor),
            Accepted::Show => Self::Show,
            Accepted::Play(None) => Self::from(None),
            Accepted::Play(Some(Played { cards, group })) => {
                Self::Play { offer: cards.into(), declared: Some(group) }
            }
        }
    }
}

/// One accepted action, and whose it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Who acted.
    pub player: Player,
    /// What they did.
    pub action: Accepted,
    /// Whether it was done for them, in their absence.
    pub auto: bool,
}

/// A play and the number of its turn. Passes are the gaps between these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct NumberedPlay {
    turn: u8,
    cards: Cards,
    group: Group,
}

/// The actions in order: those before the first lead, then the turns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Record {
    before_the_lead: ArrayVec<Entry, MOST_BEFORE_THE_LEAD>,
    leader: Player,
    plays: ArrayVec<NumberedPlay, MOST_PLAYS>,
    turns: u8,
    /// A bit for each turn that was made for an absent player.
    auto_turns: [u8; View::MAX_HISTORY.div_ceil(8)],
}

impl Record {
    pub fn push(&mut self, entry: Entry) {
        let Accepted::Play(played) = entry.action else { return self.before_the_lead.push(entry) };
        let turn = self.turns;
        if turn == 0 {
            self.leader = entry.player;
        }
        self.plays.extend(played.map(|Played { cards, group }| NumberedPlay {
            turn,
            cards,
            group,
        }));
        self.auto_turns[usize::from(turn / 8)] |= u8::from(entry.auto) << (turn % 8);
        self.turns += 1;
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let turns = self.turns().enumerate().map(|(turn, played)| Entry {
            player: self.leader.after(turn),
            action: Accepted::Play(played),
            auto: self.auto_turns[turn / 8] >> (turn % 8) & 1 == 1,
        });
        self.before_the_lead.iter().copied().chain(turns)
    }

    pub fn plays(&self) -> impl DoubleEndedIterator<Item = Played> {
        self.plays.iter().map(NumberedPlay::played)
    }

    /// Every play and pass from the first lead.
    pub fn turns(&self) -> impl Iterator<Item = Option<Played>> {
        let mut plays = self.plays.iter().peekable();
        (0..self.turns)
            .map(move |turn| plays.next_if(|play| play.turn == turn).map(NumberedPlay::played))
    }
}

impl NumberedPlay {
    fn played(&self) -> Played {
        Played { cards: self.cards, group: self.group }
    }
}
