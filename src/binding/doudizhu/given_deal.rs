//! Reading the deals that a server gives: whole ones, and the cards that it fixes.

use super::api::Api;
use super::cards::CardsArg;
use super::chance::read_shuffle;
use super::players::how_many;
use crate::binding::arg::Arg;
use crate::binding::error::Result;
use crate::doudizhu::cards::Deck;
use crate::doudizhu::referee::{Deal, Fixed, Offer, Player};

/// A whole deal as it was given.
pub struct GivenDeal {
    pub deal: Deal,
    /// The player whose hand was given with the bottom in it.
    pub holder: Option<Player>,
    /// Whether it states its wild ranks. Otherwise those of `deal` mean nothing.
    pub states_wild: bool,
}

/// Cards by player, and the bottom's.
struct Parts {
    hands: Vec<Option<CardsArg>>,
    bottom: Option<CardsArg>,
}

impl Api {
    /// `{ hand, hand, hand, bottom, wild, shuffle }`, with a hand for each player.
    pub fn given_deal(&self, arg: &Arg) -> Result<GivenDeal> {
        let (variant, deck) = (self.rules.variant(), self.deck());
        let Parts { hands, bottom } = self.parts(arg, &["wild", "shuffle"])?;
        let hands: Option<Vec<_>> = hands.into_iter().collect();
        let hands =
            hands.ok_or_else(|| arg.fail(format_args!("a deal needs {} hands", how_many(deck))))?;
        let holder = deck
            .players()
            .iter()
            .copied()
            .find(|&each| hands[each].ranks.len() == deck.most_held());
        // A record may say with no cards that it does not know the bottom.
        let bottom = bottom.filter(|bottom| holder.is_none() || !bottom.ranks.is_empty());
        let suited: Option<Vec<_>> =
            hands.iter().chain(&bottom).map(|given| given.suited(&self.ids)).collect();
        let deal = match suited {
            Some(cards) => {
                let has_twins = deck == Deck::Two && self.ids.repeats();
                let deal_of = if has_twins { Deal::from_alike } else { Deal::from_cards };
                deal_of(variant, &cards[..hands.len()], cards.get(hands.len()).copied())
            }
            None => {
                let ranks: Vec<_> = hands.iter().map(|given| given.ranks).collect();
                Deal::from_ranks(variant, &ranks, bottom.map(|given| given.ranks))
            }
        };
        let shuffle = arg.field("shuffle")?.optional(read_shuffle)?;
        let mut deal = deal.map_err(|error| arg.fail(error))?.with_shuffle(shuffle);
        let wild = arg.field("wild")?;
        if !wild.is_nil() {
            let ranks = self.ranks_in_order(deck.into(), &wild)?;
            deal = deal.with_wild(&ranks).map_err(|error| wild.fail(error))?;
        }
        Ok(GivenDeal { deal, holder, states_wild: !wild.is_nil() })
    }

    /// `{ [player] = cards, bottom = cards }`, with any of them left out.
    pub fn fixed(&self, arg: &Arg) -> Result<Fixed> {
        let Parts { hands, bottom } = self.parts(arg, &[])?;
        let offer = |given: &Option<CardsArg>| given.as_ref().map(|given| self.offer(given));
        Ok(Fixed {
            hands: std::array::from_fn(|at| hands.get(at).and_then(offer)),
            bottom: offer(&bottom),
        })
    }

    /// The `given` cards, as exactly as their ids tell them.
    pub fn offer(&self, given: &CardsArg) -> Offer {
        match given.suited(&self.ids) {
            Some(cards) if self.deck() == Deck::Two && self.ids.repeats() => Offer::Alike(cards),
            Some(cards) => Offer::Cards(cards),
            None => Offer::Ranks(given.ranks),
        }
    }

    /// The table may also have the fields called `others`.
    fn parts(&self, arg: &Arg, others: &[&str]) -> Result<Parts> {
        let deck = self.deck();
        let mut parts = Parts { hands: deck.by_player(|_| None), bottom: None };
        arg.each_entry(deck.player_count() + 1 + others.len(), |key, cards| {
            let part = match key.as_integer_key().and_then(|number| deck.player(number)) {
                Some(player) => &mut parts.hands[player],
                None if key.is_word("bottom") => &mut parts.bottom,
                None if others.iter().any(|other| key.is_word(other)) => return Ok(()),
                None => {
                    let (count, names) =
                        (how_many(deck), [&["bottom"], others].concat().join("`, `"));
                    return Err(
                        key.fail(format_args!("a deal has only {count} hands and `{names}`"))
                    );
                }
            };
            *part = cards.optional(|cards| self.cards(cards))?;
            Ok(())
        })?;
        Ok(parts)
    }
}
