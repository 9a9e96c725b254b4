//! The card counter.

use super::piles::HiddenCards;
use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::robot::knowledge::Knowledge;
use crate::doudizhu::robot::networks::Networks;
use crate::doudizhu::rules::{Group, Kind};
use crate::doudizhu::trick::Seat;

/// What a seat can work out about the cards that it has not seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    /// The cards neither held nor known to be gone.
    pub unseen: Hand,
    /// The ranks of which another seat could hold four, with wild cards or without, ascending.
    pub bombs: Vec<Rank>,
    /// Whether another seat could hold all the jokers.
    pub rocket: bool,
    /// The chain bombs that another seat could hold, weakest first; `None` if the rules have none.
    pub chain_bombs: Option<Vec<Group>>,
    /// The other seats, from the next.
    pub seats: Vec<Holding>,
}

/// What one hidden hand probably holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Holding {
    /// Whose hand it is.
    pub seat: Seat,
    /// How many cards it has.
    pub left: u8,
    /// By rank, the chances of exactly 0 to 8 cards. Only two decks have more than 4.
    pub chances: [[f32; 9]; Rank::COUNT],
    /// The chance of all the jokers.
    pub rocket: f32,
}

pub fn count(knowledge: &Knowledge, networks: &mut Networks) -> Count {
    let view = &knowledge.seat_view();
    let (rules, unseen, is_whole) = (view.rules, view.unseen(), knowledge.unnamed() == 0);
    // Unless the table is whole, the bottom may be among the cards gone.
    let mut hidden = HiddenCards::even(view, |other| match is_whole {
        true => knowledge.known_of(other, view),
        false => knowledge.view.opening().shown[other].unwrap_or_default(),
    });
    if is_whole {
        hidden.tilt(&networks.judge(view), 1.0);
    }
    let is_possible = |cards: Hand| {
        view.others().any(|other| {
            let (known, left) = (hidden.known[other], view.table.left[other].into());
            let missing = cards.saturating_sub(known);
            hidden.pool.contains(missing) && known.len() + missing.len() <= left
        })
    };
    let could_bomb = |&rank: &Rank| {
        let stand_ins = unseen.only(rules.wild() - RankSet::of(rank));
        let with =
            |own: u8| Hand::of(rank, own) + stand_ins.cards().take((4 - own).into()).collect();
        (1..=4).map(with).any(|cards| cards.len() == 4 && is_possible(cards))
    };
    let chain_bombs =
        || rules.chain_bombs(unseen).filter(|chain| is_possible(chain.body())).collect();
    let rocket = view.table.deck.rocket();
    Count {
        unseen,
        bombs: (unseen.ranks() - RankSet::JOKERS).filter(could_bomb).collect(),
        rocket: is_possible(rocket),
        chain_bombs: rules.allows(Kind::ChainBomb).then(chain_bombs),
        seats: view
            .others()
            .map(|seat| holding(&hidden, seat, view.table.left[seat], rocket))
            .collect(),
    }
}

fn holding(hidden: &HiddenCards, seat: Seat, left: u8, rocket: Hand) -> Holding {
    let (own, rivals): (Vec<_>, Vec<_>) =
        hidden.piles.iter().partition(|pile| pile.seat == Some(seat));
    let (odds, known) = (own[0].odds(&rivals, hidden.pool), hidden.known[seat]);
    let mut chances = odds.by_rank();
    for rank in known.ranks() {
        chances[rank.index()].rotate_right(known.count(rank).into());
    }
    Holding { seat, left, chances, rocket: odds.of_jokers(rocket.saturating_sub(known)) }
}
