//! The views and results that the referee returns.

use super::api::Api;
use super::call_options::{write_doubling, write_showing};
use super::question::write_bid;
use super::variant::write_wild;
use super::{group, scoring};
use crate::binding::plain::{Plain, record};
use crate::doudizhu::cards::{Cards, Deck, Ids};
use crate::doudizhu::messages::Language;
use crate::doudizhu::referee::{
    Game, NO_DOUBLE, Outcome, Phase, Played, Player, PlayerView, Shuffle, Viewer,
};
use crate::doudizhu::rules::{Play, Switch, Variant};
use crate::doudizhu::trick::{Factor, Scoring, Seat};
use crate::named::Named;

/// A game, and the form in which it is told.
pub struct Reporter<'a> {
    pub game: &'a Game,
    /// `None` for text.
    ids: Option<&'a Ids>,
    language: Language,
}

impl<'a> Reporter<'a> {
    pub fn new(api: &'a Api, game: &'a Game) -> Self {
        let can_show_ids = game.has_suits() || !api.ids.has_suits();
        Self {
            game,
            ids: (api.deals_ids && can_show_ids).then(|| &*api.ids),
            language: api.language,
        }
    }

    /// An accepted play: its group, with the cards that left the hand.
    pub fn played(&self, played: Option<Played>) -> Plain {
        self.group(played).and(c"cards", self.action(played))
    }

    /// The group of a play, or of a pass.
    pub fn group(&self, played: Option<Played>) -> Plain {
        group::write_play(&self.game.rules(), played.map(Play::from))
    }

    pub fn variant(&self) -> &'static str {
        self.game.setup().rules.variant().name()
    }

    /// 让牌: with two players, the cards that the peasant need not play.
    pub fn out_at(&self) -> Option<u8> {
        let is_for_two = self.game.setup().rules.variant() == Variant::TwoPlayers;
        is_for_two.then(|| self.game.view(Viewer::Spectator).handicap.out_at)
    }

    /// The result with every hand, which no view shows; nil until the game is over.
    pub fn result(&self) -> Plain {
        let hands =
            || Plain::list(self.game.deck().by_player(|player| self.cards(self.game.hand(player))));
        self.game.outcome().map(|outcome| self.outcome(&outcome).and(c"hands", hands())).into()
    }

    pub fn view(&self, viewer: Viewer) -> Plain {
        let view = self.game.view(viewer);
        let setup = &view.setup;
        let player = match viewer {
            Viewer::Player(player) => Some(player),
            Viewer::Spectator => None,
        };
        let answer_together = view.phase == Phase::Doubling
            && setup.doubling.is_some_and(|doubling| doubling.together);
        let usual_scoring = Scoring::usual_in(setup.rules.variant());
        let table = record! {
            c"player" = player.map(Player::number),
            c"hand" = player.map(|_| self.cards(view.hand)),
            c"phase" = view.phase.name(),
            c"turn" = view.waiting.first().map(|turn| turn.number()),
            c"waiting" = answer_together.then(|| Plain::list(view.waiting.iter().map(|each| each.number()))),
            c"players" = Plain::list(self.game.deck().players().iter().map(|&each| self.player(&view, each))),
            c"variant" = self.variant(),
            c"wild" = write_wild(&view.wild),
            c"rules" = setup.rules.to_string(),
            c"shuffle" = view.shuffle.map(Shuffle::degree),
            c"puzzle" = self.game.is_puzzle().then_some(true),
            c"bidding" = setup.bidding.name(),
            c"must_bid" = setup.must_bid.then_some(true),
            c"force_landlord" = setup.force_landlord.then_some(true),
            c"doubling" = write_doubling(setup.doubling),
            c"showing" = write_showing(setup),
            c"scoring" = (setup.scoring != usual_scoring).then(|| scoring::write(setup.rules.variant(), &setup.scoring)),
            c"bids" = Plain::list(view.bids.iter().map(|&(_, bid)| write_bid(bid))),
            c"bidders" = Plain::list(view.bids.iter().map(|(bidder, _)| bidder.number())),
            c"bid" = view.bid,
            c"multiplier" = view.multiplier,
            c"result" = view.outcome.as_ref().map(|outcome| self.outcome(outcome)),
        };
        match view.landlord {
            Some(landlord) => self
                .with_play(table, &view, landlord)
                .and(c"seat", player.and_then(|player| view.seat_of(player)).map(Seat::name)),
            None => table,
        }
    }

    /// The result without the hands.
    pub fn outcome(&self, outcome: &Outcome) -> Plain {
        record! {
            c"redeal" = outcome.landlord.is_none(),
            c"landlord" = outcome.landlord.map(Player::number),
            c"out" = outcome.out.map(Player::number),
            c"won" = Plain::list(outcome.won.clone()),
            c"bid" = outcome.bid,
            c"robs" = outcome.robs,
            c"bombs" = outcome.bombs,
            c"rocket" = outcome.rocket,
            c"spring" = outcome.spring,
            c"anti_spring" = outcome.anti_spring,
            c"doubled" = Plain::list(outcome.doubled.iter().map(|factor| factor.is_some())),
            c"doubles" = Plain::list(outcome.doubled.iter().map(|factor| factor.unwrap_or(NO_DOUBLE))),
            c"factors" = Plain::list(outcome.factors.iter().map(|factor| self.factor(factor))),
            c"multiplier" = outcome.multiplier,
            c"scores" = Plain::list(outcome.scores.clone()),
        }
    }

    pub fn cards(&self, cards: Cards) -> Plain {
        match self.ids {
            Some(ids) => Plain::list(ids.write(cards)),
            None => cards.ranks().into(),
        }
    }

    /// The cards of a play, or none for a pass.
    pub fn action(&self, played: Option<Played>) -> Plain {
        self.cards(played.map_or(Cards::EMPTY, |played| played.cards))
    }

    /// What the view tells of one player.
    fn player(&self, view: &PlayerView, player: Player) -> Plain {
        record! {
            c"left" = view.left[player],
            c"seat" = view.seat_of(player).map(Seat::name),
            c"doubled" = view.doubles[player].map(|factor| factor != NO_DOUBLE),
            c"factor" = view.doubles[player],
            c"bombs_left" = view.seat_of(player).and_then(|seat| view.handicap.bombs_left(seat)),
            c"hand" = view.shown[player].map(|hand| self.cards(hand)),
        }
    }

    /// `table` with the fields that a view gains once there is a landlord.
    fn with_play(&self, table: Plain, view: &PlayerView, landlord: Player) -> Plain {
        let deck = self.game.deck();
        let left = by_seat(deck, |seat| view.left[deck.player_in(seat, landlord)]);
        let bombs_left = || by_seat(deck, |seat| view.handicap.bombs_left(seat));
        let played = view.history.iter().flatten().fold(Cards::EMPTY, |all, each| all | each.cards);
        table
            .and(c"landlord", landlord.number())
            .and(c"left", left)
            .and(c"out_at", self.out_at())
            .and(c"bombs_left", view.setup.rules.has(Switch::BombLimit).then(bombs_left))
            .and(c"bottom", (!view.bottom.is_empty()).then(|| self.cards(view.bottom)))
            .and(c"played", self.cards(played))
            .and(c"history", Plain::list(view.history.iter().map(|&turn| self.action(turn))))
            .and(c"declared", declared(view))
            .and(c"last", view.last.map(|(_, last)| self.cards(last.cards)))
            .and(c"last_group", view.last.map(|(_, last)| self.group(Some(last))))
            .and(c"last_by", view.last.and_then(|(by, _)| view.seat_of(by)).map(Seat::name))
    }

    fn factor(&self, factor: &Factor) -> Plain {
        record! {
            c"name" = factor.reason.name(),
            c"factor" = factor.times,
            c"label" = self.language.reason_in(self.game.rules().variant(), factor.reason),
        }
    }
}

/// A table with a value for each seat of `deck`, by the seats' names.
pub fn by_seat<T: Into<Plain>>(deck: Deck, value: impl Fn(Seat) -> T) -> Plain {
    let key = |seat| match seat {
        Seat::Landlord => c"landlord",
        Seat::Down => c"down",
        Seat::Across => c"across",
        Seat::Up => c"up",
    };
    Plain::Record(deck.seats().iter().map(|&seat| (key(seat), value(seat).into())).collect())
}

/// The readings of the plays that have several; `None` if none has.
fn declared(view: &PlayerView) -> Option<Plain> {
    let rules = view.setup.rules;
    let reading = |(index, turn): (usize, &Option<Played>)| {
        let played = turn.filter(|played| rules.has_several_readings(played.cards.ranks()))?;
        Some(group::write_play(&rules, Some(played.into())).and(c"index", index))
    };
    let readings: Vec<_> = (1..).zip(&view.history).filter_map(reading).collect();
    (!readings.is_empty()).then_some(Plain::List(readings))
}
