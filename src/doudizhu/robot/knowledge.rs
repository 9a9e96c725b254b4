//! A view, made ready for the networks.

use super::networks::{Networks, Outlook};
use super::settings::Settings;
use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::encoding::{HistorySummary, OpeningSummary, SeatView};
use crate::doudizhu::trick::{BySeat, Goal, Payout, Seat, Table, View, by_seat};
use crate::rng::{Rng, mix};

/// What a seat knows.
pub struct Knowledge<'a> {
    pub view: &'a View,
    pub history: Option<HistorySummary>,
    pub opening: OpeningSummary,
    pub payout: Payout,
    pub settings: &'static Settings,
}

impl<'a> Knowledge<'a> {
    pub fn of(view: &'a View) -> Self {
        let plays = view.history().into_iter().flatten().flatten();
        let bombs = plays.map(|play| play.group).filter(|group| group.kind.is_bomb());
        Self {
            view,
            payout: Payout::new(view.rules(), view.opening(), bombs),
            history: view.history().map(|history| HistorySummary::of(view.table().deck, history)),
            opening: OpeningSummary::of(view),
            settings: Settings::of(view.rules().variant()),
        }
    }

    /// Once nothing can change the stake, the most wins are the most points.
    pub fn goal_in_force(&self, goal: Goal) -> Goal {
        let can_change = || self.payout.can_change(self.view.rules(), self.view.table());
        if goal == Goal::Score && can_change() { Goal::Score } else { Goal::Win }
    }

    /// The room's scoring, where it matters to `goal`.
    pub fn payout_under(&self, goal: Goal) -> Option<&Payout> {
        (goal == Goal::Score).then_some(&self.payout)
    }

    /// The view as the networks are given it.
    pub fn seat_view(&self) -> SeatView<'_> {
        self.seat_view_at(self.view.table())
    }

    /// The same at one of the [`Knowledge::tables`].
    pub fn seat_view_at<'b>(&'b self, table: &'b Table) -> SeatView<'b> {
        let (seat, hand) = (self.view.seat(), self.view.hand());
        let view = SeatView::new(seat, hand, table, self.history.as_ref(), &self.opening);
        SeatView { all_hands: self.all_hands(&view), ..view }
    }

    /// Every hand, if those that are shown leave just one hand's cards.
    fn all_hands(&self, view: &SeatView) -> Option<BySeat<Hand>> {
        let rest = view.can_tell_every_hand().then(|| self.unshown(view.table))?;
        let hands = by_seat(|seat| match self.view.opening().shown[seat] {
            _ if seat == view.seat => view.hand,
            _ if view.table.left[seat] == 0 => Hand::EMPTY,
            shown => shown.unwrap_or(rest),
        });
        let fits = view.others().all(|other| hands[other].len() == view.table.left[other].into());
        (fits && hands[Seat::Landlord].contains(view.landlord_holds())).then_some(hands)
    }

    /// The unseen cards that are in no shown hand.
    pub fn unshown(&self, table: &Table) -> Hand {
        let others = table.deck.others(self.view.seat());
        let unseen = table.deck.ranks() - self.view.hand() - table.played;
        others
            .filter_map(|other| self.view.opening().shown[other])
            .fold(unseen, Hand::saturating_sub)
    }

    /// The cards that `other` is taken to hold: a shown hand, or what is left of the bottom.
    pub fn known_of(&self, other: Seat, view: &SeatView) -> Hand {
        let bottom = if other == Seat::Landlord { view.landlord_holds() } else { Hand::EMPTY };
        let is_possible = self.unshown(view.table).contains(bottom);
        self.view.opening().shown[other].unwrap_or(if is_possible { bottom } else { Hand::EMPTY })
    }

    /// The cards among which those of `other` must be.
    pub fn may_hold(&self, other: Seat, view: &SeatView) -> Hand {
        let known = view.all_hands.map_or_else(|| self.known_of(other, view), |hands| hands[other]);
        let is_whole_hand = known.len() == view.table.left[other].into();
        if is_whole_hand { known } else { self.unshown(view.table) }
    }

    /// A generator that differs from move to move under one seed. What `strong` does with a full
    /// view is drawn under seed 0, so that it has one move for each.
    pub fn rng(&self, seed: u64) -> Rng {
        Rng::stream(seed, mix(self.view.hand().bits()) ^ self.view.table().played.bits())
    }

    /// How many cards all seats hold.
    pub fn cards_held(&self) -> u8 {
        self.view.table().left.iter().sum()
    }

    /// How many cards are gone without the view naming them.
    pub fn unnamed(&self) -> usize {
        let held_by_others = usize::from(self.cards_held()) - self.view.hand().len();
        self.view.unseen().len().saturating_sub(held_by_others + self.view.table().deck.dead_size())
    }

    /// The table if it is whole, or else several guesses at it. The networks know only whole tables.
    pub fn tables(&self, rng: &mut Rng) -> Vec<Table> {
        let (table, unnamed) = (*self.view.table(), self.unnamed());
        if unnamed == 0 {
            return vec![table];
        }
        let guess =
            |_| Table { played: table.played + draw(self.unshown(&table), unnamed, rng), ..table };
        (0..self.settings.guesses).map(guess).collect()
    }

    /// The seat's prospects if it plays well, over these `tables`.
    pub fn outlook(&self, tables: &[Table], networks: &mut Networks) -> Outlook {
        networks.mean_outlook(tables.iter().map(|table| self.seat_view_at(table)))
    }
}

/// `count` cards drawn evenly from `pool`, or all of it.
pub fn draw(pool: Hand, count: usize, rng: &mut Rng) -> Hand {
    let mut wanted = count;
    let taken = |&(rest, _): &(usize, Rank)| {
        let take = wanted > 0 && rng.below(rest) < wanted;
        wanted -= usize::from(take);
        take
    };
    (1..=pool.len()).rev().zip(pool.cards()).filter(taken).map(|(_, rank)| rank).collect()
}
