//! Going through a game again: its events, and its earlier states.

use super::{Accepted, Entry, Game, Outcome, Played, Player, Viewer};
use crate::doudizhu::cards::{Cards, Rank};
use crate::doudizhu::trick::Bid;

/// What happened, as far as the viewer may know. `hands` and `factors` are by player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Happening {
    /// The cards were dealt. A hand or bottom that the viewer may not see is `None`. `wild` is
    /// the wild rank that is shown before the bidding, if one is.
    Deal { hands: Vec<Option<Cards>>, bottom: Option<Cards>, wild: Vec<Rank> },
    /// A player bid, or passed in the bidding.
    Bid { player: Player, bid: Bid },
    /// The bidding made a player the landlord, who took the bottom unless the room doubles first.
    /// `wild` is every wild rank.
    Landlord { player: Player, bottom: Option<Cards>, wild: Vec<Rank> },
    /// A player answered whether to double. The factor is `None` if it was hidden then.
    Double { player: Player, factor: Option<u8> },
    /// The hidden doubles were made known. A player who has not been asked has `None`.
    Doubles { factors: Vec<Option<u8>> },
    /// The landlord took the bottom, after the doubling.
    Bottom { player: Player, bottom: Option<Cards> },
    /// A player showed these cards.
    Show { player: Player, cards: Cards },
    /// A player played, or passed.
    Play { player: Player, played: Option<Played> },
    /// The game ended.
    Over { outcome: Outcome },
}

/// One step of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// What happened.
    pub happening: Happening,
    /// How many actions had then been made: the argument of [`Game::at`].
    pub index: usize,
    /// Whether it is an action made for an absent player.
    pub auto: bool,
    /// [`Game::multiplier`] after it.
    pub multiplier: u64,
}

impl Game {
    /// A game as this one stood after so many `actions`, unless it has had fewer.
    pub fn at(&self, actions: usize) -> Option<Self> {
        let mut game = Self::new(self.setup, self.deal);
        let mut entries = self.entries();
        for _ in 0..actions {
            game.repeat(entries.next()?);
        }
        Some(game)
    }

    /// All that has happened, or what `viewer` may know of it. Later actions only add to the list.
    ///
    /// ```
    /// use qipai::doudizhu::referee::{Bid, Deal, Game, Happening, Player, Setup, Shuffle, Viewer};
    ///
    /// let mut game = Game::new(Setup::default(), Deal::seeded(7, Shuffle::Fair));
    /// game.bid(Player::STANDARD[0], Bid::Points(3))?;
    /// let events = game.events(Some(Viewer::Spectator));
    /// assert_eq!(events[0].happening, Happening::Deal { hands: vec![None; 3], bottom: None, wild: vec![] });
    /// assert!(matches!(events[2].happening, Happening::Landlord { .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn events(&self, viewer: Option<Viewer>) -> Vec<Event> {
        let mut game = Self::new(self.setup, self.deal);
        let mut events = vec![game.event(game.dealing(viewer), 0, false)];
        events.extend(game.seating(viewer).map(|seating| game.event(seating, 0, false)));
        for (entry, index) in self.entries().zip(1..) {
            let (had_landlord, hid_doubles) = (game.landlord().is_some(), game.hides_doubles());
            let awaited_bottom = had_landlord && !game.is_bottom_taken();
            game.repeat(entry);
            events.push(game.event(game.acting(entry, viewer, hid_doubles), index, entry.auto));
            let consequences = [
                game.seating(viewer).filter(|_| !had_landlord),
                (hid_doubles && !game.hides_doubles()).then(|| game.revealing()),
                game.taking(viewer).filter(|_| awaited_bottom),
                game.outcome().map(|outcome| Happening::Over { outcome }),
            ];
            events.extend(
                consequences.into_iter().flatten().map(|each| game.event(each, index, false)),
            );
        }
        events
    }

    fn repeat(&mut self, Entry { player, action, auto }: Entry) {
        self.take(player, action.into(), auto).expect("the same game accepted it before");
    }

    fn event(&self, happening: Happening, index: usize, auto: bool) -> Event {
        Event { happening, index, auto, multiplier: self.multiplier() }
    }

    fn dealing(&self, viewer: Option<Viewer>) -> Happening {
        let sees = |player| self.is_dealt_open(player) || knows_secrets_of(viewer, player);
        Happening::Deal {
            hands: self.deck().by_player(|player| sees(player).then(|| self.deal.hand(player))),
            bottom: Some(self.deal.bottom())
                .filter(|bottom| viewer.is_none() && !bottom.is_empty()),
            wild: self.deal.wild().split_last().map_or(Vec::new(), |(_, early)| early.to_vec()),
        }
    }

    fn seating(&self, viewer: Option<Viewer>) -> Option<Happening> {
        let player = self.landlord()?;
        let (bottom, wild) = (self.bottom_seen_by(viewer, player), self.wild().to_vec());
        Some(Happening::Landlord { player, bottom, wild })
    }

    fn taking(&self, viewer: Option<Viewer>) -> Option<Happening> {
        let player = self.landlord().filter(|_| self.is_bottom_taken())?;
        Some(Happening::Bottom { player, bottom: self.bottom_seen_by(viewer, player) })
    }

    /// Cards that join a shown hand are seen, even where the bottom is otherwise hidden.
    fn bottom_seen_by(&self, viewer: Option<Viewer>, landlord: Player) -> Option<Cards> {
        self.bottom_known_to(viewer.filter(|_| !self.is_shown(landlord)))
    }

    /// The action just made. `hid_doubles` is whether doubles were hidden when it was made.
    fn acting(
        &self,
        Entry { player, action, .. }: Entry,
        viewer: Option<Viewer>,
        hid_doubles: bool,
    ) -> Happening {
        match action {
            Accepted::Bid(bid) => Happening::Bid { player, bid },
            Accepted::Double(factor) => {
                let is_known = !hid_doubles || knows_secrets_of(viewer, player);
                Happening::Double { player, factor: is_known.then_some(factor) }
            }
            Accepted::Show => Happening::Show { player, cards: self.hand(player) },
            Accepted::Play(played) => Happening::Play { player, played },
        }
    }

    fn revealing(&self) -> Happening {
        Happening::Doubles {
            factors: self
                .deck()
                .by_player(|player| self.double_known_to(Viewer::Spectator, player)),
        }
    }
}

/// No viewer stands for the server, which knows everything.
fn knows_secrets_of(viewer: Option<Viewer>, player: Player) -> bool {
    viewer.is_none_or(|viewer| viewer == Viewer::Player(player))
}
