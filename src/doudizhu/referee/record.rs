//! Every accepted action of a game, kept without the heap.

use arrayvec::ArrayVec;

use super::{Action, Player};
use crate::doudizhu::cards::{Card, Cards, Deck};
use crate::doudizhu::rules::{Group, Play};
use crate::doudizhu::trick::{Bid, View};

/// The bids, and a double and a show from each player.
const MOST_BEFORE_THE_LEAD: usize = Bid::MOST_IN_A_GAME + 2 * Deck::MOST_PLAYERS;
/// Every card but the last of each loser, one at a time.
const MOST_PLAYS: usize = Deck::MOST_CARDS - (Deck::MOST_PLAYERS - 1);
const MOST_TURNS: usize = View::most_turns(Deck::Two);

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
    /// The player showed their hand.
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

/// A play's reading and the number of its turn. Passes are the gaps between these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct NumberedPlay {
    turn: u16,
    group: Group,
}

/// The actions in order: those before the first lead, then the turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Record {
    before_the_lead: ArrayVec<Entry, MOST_BEFORE_THE_LEAD>,
    leader: Player,
    plays: ArrayVec<NumberedPlay, MOST_PLAYS>,
    /// The cards of those plays, one after another.
    cards: ArrayVec<Card, { Deck::MOST_CARDS }>,
    turns: u16,
    /// A bit for each turn that was made for an absent player.
    auto_turns: [u8; MOST_TURNS.div_ceil(8)],
}

impl Record {
    pub fn new() -> Self {
        Self {
            before_the_lead: ArrayVec::new(),
            leader: Player::default(),
            plays: ArrayVec::new(),
            cards: ArrayVec::new(),
            turns: 0,
            auto_turns: [0; MOST_TURNS.div_ceil(8)],
        }
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry) {
        let Accepted::Play(played) = entry.action else { return self.before_the_lead.push(entry) };
        let turn = self.turns;
        if turn == 0 {
            self.leader = entry.player;
        }
        if let Some(Played { cards, group }) = played {
            self.plays.push(NumberedPlay { turn, group });
            self.cards.extend(cards);
        }
        self.auto_turns[usize::from(turn / 8)] |= u8::from(entry.auto) << (turn % 8);
        self.turns += 1;
    }

    pub fn entries(&self, deck: Deck) -> impl Iterator<Item = Entry> {
        let turns = self.turns().enumerate().map(move |(turn, played)| Entry {
            player: deck.player_after(self.leader, turn),
            action: Accepted::Play(played),
            auto: self.auto_turns[turn / 8] >> (turn % 8) & 1 == 1,
        });
        self.before_the_lead.iter().copied().chain(turns)
    }

    /// The reading of each play.
    pub fn groups(&self) -> impl Iterator<Item = Group> {
        self.plays.iter().map(|play| play.group)
    }

    pub fn latest_play(&self) -> Option<Played> {
        let group = self.plays.last()?.group;
        Some(Played { cards: self.cards.iter().rev().take(group.size()).copied().collect(), group })
    }

    /// Every play and pass from the first lead.
    pub fn turns(&self) -> impl Iterator<Item = Option<Played>> {
        self.turns_with(|cards, group| Played { cards: cards.iter().copied().collect(), group })
    }

    /// The same without suits.
    pub fn history(&self) -> impl Iterator<Item = Option<Play>> {
        self.turns_with(|cards, group| Play {
            cards: cards.iter().map(|card| card.rank()).collect(),
            group,
        })
    }

    fn turns_with<T>(&self, make: impl Fn(&[Card], Group) -> T) -> impl Iterator<Item = Option<T>> {
        let (mut plays, mut cards) = (self.plays.iter().peekable(), &self.cards[..]);
        (0..self.turns).map(move |turn| {
            let group = plays.next_if(|play| play.turn == turn)?.group;
            Some(make(cards.split_off(..group.size())?, group))
        })
    }
}
