//! One game, from the deal to the last card.

use arrayvec::ArrayVec;

use super::auction::Auction;
use super::doubling::Answers;
use super::record::Record;
use super::{
    Accepted, Action, Deal, Entry, NO_DOUBLE, Offer, Phase, Played, Player, Refusal, Setup,
};
use crate::doudizhu::cards::{Cards, Deck, Rank};
use crate::doudizhu::rules::{Claim, Group, IllegalPlay, Rules};
use crate::doudizhu::trick::{Bid, Handicap, Seat, Shuffle, VariantPosition};

/// The players who may act.
pub type Waiting = ArrayVec<Player, { Deck::MOST_PLAYERS }>;

/// The part of a game that begins once the bidding has found a landlord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Contract {
    pub landlord: Player,
    pub doubles: Answers,
    /// Whether the landlord has taken the bottom. Until then `position` knows nothing of it.
    pub has_bottom: bool,
    pub position: VariantPosition,
}

/// The referee. It knows every hand, so players and robots get a view and never the game.
///
/// It owns no heap memory, so a Lua state's collector and memory limit see all of it.
///
/// ```
/// use qipai::doudizhu::cards::Hand;
/// use qipai::doudizhu::referee::{Bid, Deal, Game, Player, Refusal, Setup, Shuffle};
///
/// let [first, second, _] = Player::STANDARD;
/// let mut game = Game::new(Setup::default(), Deal::seeded(7, Shuffle::Fair));
/// assert_eq!(game.bid(second, Bid::Points(1)), Err(Refusal::NotYourTurn(first)));
/// game.bid(first, Bid::Points(3))?;
/// game.play(first, "33".parse::<Hand>()?, None)?;
/// assert_eq!((game.landlord(), game.turn()), (Some(first), Some(second)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) setup: Setup,
    pub(super) deal: Deal,
    pub(super) auction: Auction,
    pub(super) contract: Option<Contract>,
    pub(super) record: Record,
    /// Who chose to show their hand after the deal.
    pub(super) showed: [bool; Deck::MOST_PLAYERS],
    /// How many of them did so before the bottom was taken.
    pub(super) early_shows: u8,
    hands: [Cards; Deck::MOST_PLAYERS],
}

const _: () = assert!(size_of::<Game>() < 2560);

impl Game {
    /// The game before its first action.
    ///
    /// # Panics
    /// If the deal is of another variant than the rules, or [`Setup::for_deal`] refuses it.
    pub fn new(setup: Setup, deal: Deal) -> Self {
        assert_eq!(setup.rules.variant(), deal.variant(), "the deal must be of the rules' variant");
        assert!(setup.for_deal(&deal).is_ok(), "the deal must suit the setup");
        let mut game = Self {
            setup: Setup { rules: setup.rules.without_wild(), ..setup },
            deal,
            auction: Auction::default(),
            contract: None,
            record: Record::new(),
            showed: Default::default(),
            early_shows: 0,
            hands: deal.hands,
        };
        game.seat_landlord();
        game
    }

    /// The options that the game was started with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The deck that fixes the players and the seats. Its cards are those in use, but in a puzzle.
    pub fn deck(&self) -> Deck {
        self.deal.seating
    }

    /// The wild ranks that the players know, in the order drawn. The last is drawn once there is
    /// a landlord.
    #[inline]
    pub fn wild(&self) -> &[Rank] {
        let all = self.deal.wild();
        if self.contract.is_some() { all } else { &all[..all.len().saturating_sub(1)] }
    }

    /// What may be played, with those wild ranks.
    #[inline]
    pub fn rules(&self) -> Rules {
        match self.wild() {
            [] => self.setup.rules,
            ranks => self
                .setup
                .rules
                .with_wild(ranks.iter().copied().collect())
                .expect("the deal has checked them"),
        }
    }

    /// The role of `player`, once there is a landlord.
    pub fn seat_of(&self, player: Player) -> Option<Seat> {
        self.landlord().map(|landlord| self.deck().seat_of(player, landlord))
    }

    /// Whether the suits mean anything. After a deal given by ranks they follow from who holds
    /// what, so only ranks may be shown.
    pub fn has_suits(&self) -> bool {
        self.deal.has_suits
    }

    /// How the deck was mixed; `None` for a given deal that does not say.
    pub fn shuffle(&self) -> Option<Shuffle> {
        self.deal.shuffle()
    }

    /// What the game waits for.
    pub fn phase(&self) -> Phase {
        if self.next_to_play().is_some() { Phase::Playing } else { self.awaited().0 }
    }

    /// Who may act: one player, several while they double together, or none once the game is over.
    pub fn waiting(&self) -> Waiting {
        self.awaited().1
    }

    /// The first of [`Game::waiting`].
    pub fn turn(&self) -> Option<Player> {
        self.next_to_play().or_else(|| self.waiting().first().copied())
    }

    /// Who won the bidding.
    pub fn landlord(&self) -> Option<Player> {
        self.contract.as_ref().map(|contract| contract.landlord)
    }

    /// What `player` holds now.
    pub fn hand(&self, player: Player) -> Cards {
        self.hands[player]
    }

    /// Whether everybody sees `player`'s hand.
    pub fn is_shown(&self, player: Player) -> bool {
        self.is_dealt_open(player) || self.showed[player]
    }

    /// Whether everybody sees `player`'s hand from the start.
    pub(super) fn is_dealt_open(&self, player: Player) -> bool {
        self.setup.shown[player] || self.deal.is_puzzle
    }

    /// Whether the landlord holds the bottom: from the end of the bidding, or in some rooms of the doubling.
    pub fn is_bottom_taken(&self) -> bool {
        self.contract.as_ref().is_some_and(|contract| contract.has_bottom)
    }

    /// Every accepted action, in order.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.record.entries(self.deck())
    }

    /// Refuses unless the game waits for `player` in `phase`.
    #[inline]
    pub fn require_turn(&self, player: Player, phase: Phase) -> Result<(), Refusal> {
        if phase == Phase::Playing && self.next_to_play() == Some(player) {
            return Ok(());
        }
        match self.awaited() {
            (Phase::Over, _) => Err(Refusal::GameOver),
            (now, _) if now != phase => Err(Refusal::WrongPhase(now)),
            (_, waiting) if !waiting.contains(&player) => Err(Refusal::NotYourTurn(waiting[0])),
            _ => Ok(()),
        }
    }

    /// Takes an action of any kind.
    pub fn act(&mut self, player: Player, action: Action) -> Result<Accepted, Refusal> {
        self.take(player, action, false)
    }

    /// As [`Game::act`], and marks the action as made for an absent player.
    pub fn auto(&mut self, player: Player, action: Action) -> Result<Accepted, Refusal> {
        self.take(player, action, true)
    }

    /// Takes a bid.
    pub fn bid(&mut self, player: Player, bid: Bid) -> Result<(), Refusal> {
        self.act(player, Action::Bid(bid)).map(drop)
    }

    /// Takes the factor that a player doubles by, or [`NO_DOUBLE`].
    pub fn double(&mut self, player: Player, factor: u8) -> Result<(), Refusal> {
        self.act(player, Action::Double(factor)).map(drop)
    }

    /// Takes a play or a pass, in the `declared` reading if there is one, and returns it as played.
    pub fn play(
        &mut self,
        player: Player,
        offer: impl Into<Offer>,
        declared: Option<Group>,
    ) -> Result<Option<Played>, Refusal> {
        let played = self.accept_play(player, offer.into(), declared)?;
        self.record.push(Entry { player, action: Accepted::Play(played), auto: false });
        Ok(played)
    }

    /// The action that plays `offer` as all that `claim` says it is. It is not taken yet.
    pub fn claimed_play(
        &self,
        player: Player,
        offer: Offer,
        claim: Option<Claim>,
    ) -> Result<Action, Refusal> {
        let Some(claim) = claim else { return Ok(Action::Play { offer, declared: None }) };
        self.held(player, offer).ok_or(IllegalPlay::NotHeld)?;
        let last = self.contract.as_ref().and_then(|contract| contract.position.table.last());
        Ok(Action::Play { offer, declared: claim.reading(&self.rules(), offer.ranks(), last)? })
    }

    pub(super) fn take(
        &mut self,
        player: Player,
        action: Action,
        auto: bool,
    ) -> Result<Accepted, Refusal> {
        let action = match action {
            Action::Bid(bid) => self.accept_bid(player, bid).map(|()| Accepted::Bid(bid)),
            Action::Double(factor) => {
                self.accept_double(player, factor).map(|()| Accepted::Double(factor))
            }
            Action::Show => self.accept_show(player).map(|()| Accepted::Show),
            Action::Play { offer, declared } => {
                self.accept_play(player, offer, declared).map(Accepted::Play)
            }
        }?;
        self.record.push(Entry { player, action, auto });
        Ok(action)
    }

    fn accept_bid(&mut self, player: Player, bid: Bid) -> Result<(), Refusal> {
        self.require_turn(player, Phase::Bidding)?;
        self.auction.bid(&self.setup, player, self.hands[player].ranks(), bid)?;
        self.seat_landlord();
        Ok(())
    }

    fn accept_double(&mut self, player: Player, factor: u8) -> Result<(), Refusal> {
        self.require_turn(player, Phase::Doubling)?;
        let offered = self.setup.doubling.unwrap_or_default().offered();
        if factor != NO_DOUBLE && !offered.contains(factor) {
            return Err(Refusal::BadDouble(offered));
        }
        let deck = self.deck();
        let contract = self.contract.as_mut().expect("doubling follows the bidding");
        contract.doubles[deck.seat_of(player, contract.landlord)] = Some(factor);
        if !contract.has_bottom && self.phase() != Phase::Doubling {
            self.hand_over_bottom();
        }
        Ok(())
    }

    fn accept_show(&mut self, player: Player) -> Result<(), Refusal> {
        let has_led = self.record.groups().next().is_some();
        let is_in_time = !has_led && !self.is_shown(player);
        match self.phase() {
            Phase::Over => return Err(Refusal::GameOver),
            _ if self.setup.anyone_shows && is_in_time => {}
            _ if self.setup.anyone_shows => return Err(Refusal::ShowsTooLate),
            phase if !self.is_bottom_taken() => return Err(Refusal::WrongPhase(phase)),
            _ if self.setup.showing && self.landlord() == Some(player) && is_in_time => {}
            _ => return Err(Refusal::CannotShow),
        }
        self.showed[player] = true;
        self.early_shows += u8::from(!self.is_bottom_taken());
        Ok(())
    }

    #[inline(always)]
    fn accept_play(
        &mut self,
        player: Player,
        offer: Offer,
        declared: Option<Group>,
    ) -> Result<Option<Played>, Refusal> {
        self.require_turn(player, Phase::Playing)?;
        let cards = self.held(player, offer).ok_or(IllegalPlay::NotHeld)?;
        let rules = self.rules();
        let position = &mut self.contract.as_mut().expect("play follows the bidding").position;
        let (hand, last) = (position.hand(), position.table.last());
        let play = rules.check_declared(hand, cards.ranks(), declared, last)?;
        let is_bomb = play.is_some_and(|play| play.group.kind.is_bomb());
        if is_bomb && !position.table.handicap.may_bomb(position.table.turn) {
            return Err(Refusal::BombLimit);
        }
        position.apply(play);
        self.hands[player] = self.hands[player] - cards;
        Ok(play.map(|play| Played { cards, group: play.group }))
    }

    /// The cards of `player` that `offer` stands for. Bottom cards that all have seen go first, since
    /// playing another of the rank would show that the landlord has one more.
    fn held(&self, player: Player, offer: Offer) -> Option<Cards> {
        let hand = self.hands[player];
        match offer {
            Offer::Cards(cards) => hand.contains(cards).then_some(cards),
            Offer::Alike(cards) => hand.pick_alike(cards),
            Offer::Ranks(ranks) if !self.deck().has_open_bottom() => hand.pick(ranks),
            Offer::Ranks(ranks) => {
                let unseen = hand - self.deal.bottom;
                let shown = hand - unseen;
                let rest = ranks.saturating_sub(shown.ranks());
                Some(shown.pick(ranks - rest)? | unseen.pick(rest)?)
            }
        }
    }

    /// Whose turn it is between the first play and the last: the usual case of [`Game::awaited`],
    /// answered without its list.
    #[inline]
    fn next_to_play(&self) -> Option<Player> {
        let Contract { landlord, position, .. } = self.contract.as_ref()?;
        let is_under_way = !position.table.played.is_empty() && position.table.winner().is_none();
        is_under_way.then(|| self.deck().player_in(position.table.turn, *landlord))
    }

    fn awaited(&self) -> (Phase, Waiting) {
        let only = |player| ArrayVec::from_iter([player]);
        let Some(Contract { landlord, doubles, position, .. }) = &self.contract else {
            return match self.auction.turn(&self.setup) {
                Some(bidder) => (Phase::Bidding, only(bidder)),
                None => (Phase::Over, ArrayVec::new()),
            };
        };
        let player_in = |seat: Seat| self.deck().player_in(seat, *landlord);
        let doublers = self
            .setup
            .doubling
            .map(|doubling| doubling.waiting(self.deck(), doubles))
            .unwrap_or_default();
        if !doublers.is_empty() {
            (Phase::Doubling, doublers.into_iter().map(player_in).collect())
        } else if position.table.winner().is_some() {
            (Phase::Over, ArrayVec::new())
        } else {
            (Phase::Playing, only(player_in(position.table.turn)))
        }
    }

    /// Names the landlord if the bidding has just ended.
    fn seat_landlord(&mut self) {
        let Some(landlord) = self.auction.winner(&self.setup) else { return };
        let seat_of = |player| self.deck().seat_of(player, landlord);
        let bids = self.auction.bids.iter().map(|&(bidder, bid)| (seat_of(bidder), bid));
        let handicap = Handicap::of_bids(&self.setup.rules, bids);
        let position = Deal { bottom: Cards::EMPTY, ..self.deal }.position(landlord, handicap);
        self.contract =
            Some(Contract { landlord, doubles: Answers::default(), has_bottom: false, position });
        if !self.setup.doubles_before_bottom() {
            self.hand_over_bottom();
        }
    }

    fn hand_over_bottom(&mut self) {
        let Contract { landlord, has_bottom, position, .. } =
            self.contract.as_mut().expect("there is a landlord");
        self.hands[*landlord] = self.hands[*landlord] | self.deal.bottom;
        (*has_bottom, *position) = (true, self.deal.position(*landlord, position.table.handicap));
    }
}
