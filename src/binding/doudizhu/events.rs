//! The referee's events as tables.

use super::question::write_bid;
use super::report::Reporter;
use super::variant::write_wild;
use crate::binding::plain::{Plain, record};
use crate::doudizhu::referee::{Event, Happening, NO_DOUBLE, Player, Viewer};

impl Reporter<'_> {
    /// All that has happened, or what `viewer` may know of it.
    pub fn events(&self, viewer: Option<Viewer>) -> Plain {
        Plain::list(self.game.events(viewer).into_iter().map(|event| self.event(event)))
    }

    fn event(&self, Event { happening, index, auto, multiplier }: Event) -> Plain {
        self.happening(happening)
            .and(c"index", index)
            .and(c"multiplier", multiplier)
            .and(c"auto", auto.then_some(true))
    }

    fn happening(&self, happening: Happening) -> Plain {
        let by = |kind: &'static str, player: Player| record! { c"type" = kind, c"player" = player.number() };
        match happening {
            Happening::Deal { hands, bottom, wild } => {
                // A list with holes would not survive JSON, so each player has a table.
                let players = hands
                    .into_iter()
                    .map(|hand| record! { c"hand" = hand.map(|hand| self.cards(hand)) });
                record! {
                    c"type" = "deal",
                    c"variant" = self.variant(),
                    c"wild" = write_wild(&wild),
                    c"players" = Plain::list(players),
                    c"bottom" = bottom.map(|bottom| self.cards(bottom)),
                }
            }
            Happening::Bid { player, bid } => by("bid", player).and(c"bid", write_bid(bid)),
            Happening::Landlord { player, bottom, wild } => by("landlord", player)
                .and(c"bottom", bottom.map(|bottom| self.cards(bottom)))
                .and(c"wild", write_wild(&wild))
                .and(c"out_at", self.out_at()),
            Happening::Double { player, factor } => by("double", player).and(c"factor", factor),
            Happening::Doubles { factors } => record! {
                c"type" = "doubles",
                c"doubles" = Plain::list(factors.iter().map(|factor| factor.unwrap_or(NO_DOUBLE))),
            },
            Happening::Bottom { player, bottom } => {
                by("bottom", player).and(c"bottom", bottom.map(|bottom| self.cards(bottom)))
            }
            Happening::Show { player, cards } => by("show", player).and(c"hand", self.cards(cards)),
            Happening::Play { player, played } => by("play", player)
                .and(c"cards", self.action(played))
                .and(c"group", self.group(played)),
            Happening::Over { outcome } => {
                record! { c"type" = "over", c"result" = self.outcome(&outcome) }
            }
        }
    }
}
