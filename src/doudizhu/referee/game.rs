//! One game, from the deal to the last card.

use super::auction::Auction;
use super::record::Record;
use super::{Action, Bid, Deal, Offer, Phase, Played, Player, Refusal, Setup};
use crate::doudizhu::cards::Cards;
use crate::doudizhu::game::{Position, Seat, View};
use crate::doudizhu::rules::{self, Group, Play};

/// The landlord speaks last, and so may answer a peasant's double.
pub(super) const DOUBLING_ORDER: [Seat; 3] = [Seat::Down, Seat::Up, Seat::Landlord];

/// The referee. It knows every hand, so players and robots get a view and never the game.
///
/// It owns no heap memory, so a Lua state's collector and memory limit see all of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) setup: Setup,
    pub(super) deal: Deal,
    pub(super) auction: Auction,
    pub(super) doubles: [Option<bool>; 3],
    pub(super) record: Record,
    hands: [Cards; 3],
    /// The landlord and the play of the cards, once the bidding has found one.
    pub(super) contract: Option<(Player, Position)>,
}

const _: () = assert!(size_of::<Game>() < 2048);

impl Game {
    /// The game before its first action.
    pub fn new(setup: Setup, deal: Deal) -> Self {
        let mut game = Self {
            setup,
            deal,
            auction: Auction::default(),
            doubles: [None; 3],
            record: Record::default(),
            hands: deal.hands,
            contract: None,
        };
        game.seat_landlord();
        game
    }

    /// The options that the game was started with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Whether the suits mean anything. After a deal given by ranks they follow from who holds
    /// what, so only ranks may be shown.
    pub fn has_suits(&self) -> bool {
        self.deal.has_suits
    }

    /// What the game waits for.
    pub fn phase(&self) -> Phase {
        self.awaited().map_or(Phase::Over, |(phase, _)| phase)
    }

    /// Who is to act, unless the game is over.
    pub fn turn(&self) -> Option<Player> {
        self.awaited().map(|(_, player)| player)
    }

    /// Who won the bidding.
    pub fn landlord(&self) -> Option<Player> {
        self.contract.map(|(landlord, _)| landlord)
    }

    /// What `player` holds now.
    pub fn hand(&self, player: Player) -> Cards {
        self.hands[player]
    }

    /// What the player to move knows, in the playing phase.
    pub fn robot_view(&self) -> Option<View> {
        let (_, position) = self.contract.filter(|_| self.phase() == Phase::Playing)?;
        let history: Vec<_> = self.record.turns().map(|turn| turn.map(Play::from)).collect();
        Some(position.view(&self.setup.rules, Some(&history)))
    }

    /// Refuses unless the game waits for `player` in `phase`.
    pub fn require_turn(&self, player: Player, phase: Phase) -> Result<(), Refusal> {
        match self.awaited() {
            None => Err(Refusal::GameOver),
            Some((now, _)) if now != phase => Err(Refusal::WrongPhase(now)),
            Some((_, turn)) if turn != player => Err(Refusal::NotYourTurn(turn)),
            Some(_) => Ok(()),
        }
    }

    /// Takes an action of any kind. A play comes back as it was played.
    pub fn act(&mut self, player: Player, action: Action) -> Result<Option<Played>, Refusal> {
        match action {
            Action::Bid(bid) => self.bid(player, bid).map(|()| None),
            Action::Double(yes) => self.double(player, yes).map(|()| None),
            Action::Play { offer, declared } => self.play(player, offer, declared),
        }
    }

    /// Takes a bid.
    pub fn bid(&mut self, player: Player, bid: Bid) -> Result<(), Refusal> {
        self.require_turn(player, Phase::Bidding)?;
        self.auction.bid(self.setup.bidding, player, bid)?;
        self.seat_landlord();
        Ok(())
    }

    /// Takes a player's choice whether to double.
    pub fn double(&mut self, player: Player, yes: bool) -> Result<(), Refusal> {
        self.require_turn(player, Phase::Doubling)?;
        self.doubles[player] = Some(yes);
        Ok(())
    }

    /// Takes a play or a pass, in the `declared` reading if there is one, and returns it as played.
    pub fn play(
        &mut self,
        player: Player,
        offer: impl Into<Offer>,
        declared: Option<Group>,
    ) -> Result<Option<Played>, Refusal> {
        self.require_turn(player, Phase::Playing)?;
        let cards = self.held(player, offer.into()).ok_or(rules::IllegalPlay::NotHeld)?;
        let (_, position) = self.contract.as_mut().ok_or(Refusal::GameOver)?;
        let (hand, last) = (position.hand(), position.table.last());
        let action = self.setup.rules.check_declared(hand, cards.ranks(), declared, last)?;
        position.apply(action);
        let played = action.map(|play| Played { cards, group: play.group });
        self.hands[player] = self.hands[player] - cards;
        self.record.push(played);
        Ok(played)
    }

    /// The cards of `player` that `offer` stands for. Bottom cards go first: all have seen them, so
    /// playing another of the rank would show that the landlord has one more.
    fn held(&self, player: Player, offer: Offer) -> Option<Cards> {
        let hand = self.hands[player];
        match offer {
            Offer::Cards(cards) => hand.contains(cards).then_some(cards),
            Offer::Ranks(ranks) => {
                let unseen = hand - self.deal.bottom;
                let shown = hand - unseen;
                let rest = ranks.saturating_sub(shown.ranks());
                Some(shown.pick(ranks - rest)? | unseen.pick(rest)?)
            }
        }
    }

    fn awaited(&self) -> Option<(Phase, Player)> {
        let Some((landlord, position)) = &self.contract else {
            return self.auction.turn(&self.setup).map(|player| (Phase::Bidding, player));
        };
        let player_in = |seat| Player::in_seat(seat, *landlord);
        let undecided = |&player: &Player| self.setup.doubling && self.doubles[player].is_none();
        match DOUBLING_ORDER.into_iter().map(player_in).find(undecided) {
            Some(player) => Some((Phase::Doubling, player)),
            None if position.table.winner().is_some() => None,
            None => Some((Phase::Playing, player_in(position.table.turn))),
        }
    }

    /// Hands over the bottom cards if the bidding has just ended.
    fn seat_landlord(&mut self) {
        if let Some(landlord) = self.auction.winner(&self.setup) {
            self.hands[landlord] = self.hands[landlord] | self.deal.bottom;
            self.contract = Some((landlord, Position::new(self.deal.seated(landlord))));
        }
    }
}
