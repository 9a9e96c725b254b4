//! The tables that the referee returns.

use super::api::Api;
use super::group;
use crate::doudizhu::cards::{Cards, Ids};
use crate::doudizhu::game::Seat;
use crate::doudizhu::referee::{Bid, Game, Outcome, Played, Player, PlayerView};
use crate::lua::plain::{Plain, record};
use crate::named::Named;

/// A game, and the form in which it shows cards.
pub struct Reporter<'a> {
    game: &'a Game,
    /// `None` for text.
    ids: Option<&'a Ids>,
}

impl<'a> Reporter<'a> {
    pub fn new(api: &'a Api, game: &'a Game) -> Self {
        let can_show_ids = game.has_suits() || !api.ids.has_suits();
        Self { game, ids: (api.deals_ids && can_show_ids).then(|| &*api.ids) }
    }

    /// An accepted play: its group, with the cards that left the hand.
    pub fn played(&self, played: Option<Played>) -> Plain {
        group::write(played.map(|played| played.group)).and(c"cards", self.action(played))
    }

    /// The result with every hand, which no view shows; nil until the game is over.
    pub fn result(&self) -> Plain {
        let hands = || Plain::list(Player::ALL.map(|player| self.cards(self.game.hand(player))));
        self.game.outcome().map(|outcome| scores(&outcome).and(c"hands", hands())).into()
    }

    pub fn view(&self, player: Player) -> Plain {
        let view = self.game.view(player);
        let seat_name = |player| view.seat_of(player).map(Seat::name);
        let players = Player::ALL.map(|each| {
            record! {
                c"left" = view.left[each],
                c"seat" = seat_name(each),
                c"doubled" = view.doubles[each],
            }
        });
        let bids = view.bids.iter().map(|&(_, bid)| match bid {
            Bid::Points(points) => Plain::from(points),
            Bid::Call(yes) => Plain::from(yes),
        });
        let table = record! {
            c"player" = player.number(),
            c"phase" = view.phase.name(),
            c"turn" = view.turn.map(Player::number),
            c"hand" = self.cards(view.hand),
            c"players" = Plain::list(players),
            c"rules" = view.setup.rules.to_string(),
            c"bidding" = view.setup.bidding.name(),
            c"doubling" = view.setup.doubling,
            c"bids" = Plain::list(bids),
            c"bidders" = Plain::list(view.bids.iter().map(|(bidder, _)| bidder.number())),
            c"bid" = view.bid,
            c"multiplier" = view.multiplier,
            c"result" = view.outcome.as_ref().map(scores),
        };
        let Some(landlord) = view.landlord else { return table };
        let left = |seat| view.left[Player::in_seat(seat, landlord)];
        let left = record! {
            c"landlord" = left(Seat::Landlord),
            c"down" = left(Seat::Down),
            c"up" = left(Seat::Up),
        };
        let played = view.history.iter().flatten().flat_map(|played| played.cards).collect();
        table
            .and(c"landlord", landlord.number())
            .and(c"seat", seat_name(player))
            .and(c"left", left)
            .and(c"bottom", self.cards(view.bottom))
            .and(c"played", self.cards(played))
            .and(c"history", Plain::list(view.history.iter().map(|&turn| self.action(turn))))
            .and(c"declared", declared(&view))
            .and(c"last", view.last.map(|(_, last)| self.cards(last.cards)))
            .and(c"last_group", view.last.map(|(_, last)| group::write(Some(last.group))))
            .and(c"last_by", view.last.and_then(|(by, _)| seat_name(by)))
    }

    fn action(&self, played: Option<Played>) -> Plain {
        self.cards(played.map_or(Cards::EMPTY, |played| played.cards))
    }

    fn cards(&self, cards: Cards) -> Plain {
        match self.ids {
            Some(ids) => Plain::list(ids.write(cards)),
            None => cards.map(|card| card.rank().letter()).collect::<String>().into(),
        }
    }
}

/// The readings of the plays that have several; `None` if none has.
fn declared(view: &PlayerView) -> Option<Plain> {
    let rules = view.setup.rules;
    let reading = |(index, turn): (usize, &Option<Played>)| {
        let played = turn.filter(|played| rules.has_several_readings(played.cards.ranks()))?;
        Some(group::write(Some(played.group)).and(c"index", index))
    };
    let readings: Vec<_> = (1..).zip(&view.history).filter_map(reading).collect();
    (!readings.is_empty()).then_some(Plain::List(readings))
}

fn scores(outcome: &Outcome) -> Plain {
    record! {
        c"redeal" = outcome.landlord.is_none(),
        c"landlord" = outcome.landlord.map(Player::number),
        c"out" = outcome.out.map(Player::number),
        c"won" = Plain::list(outcome.won),
        c"bid" = outcome.bid,
        c"robs" = outcome.robs,
        c"bombs" = outcome.bombs,
        c"rocket" = outcome.rocket,
        c"spring" = outcome.spring,
        c"anti_spring" = outcome.anti_spring,
        c"doubled" = Plain::list(outcome.doubled),
        c"multiplier" = outcome.multiplier,
        c"scores" = Plain::list(outcome.scores),
    }
}
