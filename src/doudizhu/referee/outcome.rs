//! Scoring.

use super::game::Contract;
use super::purse::settle;
use super::{Game, NO_DOUBLE, Phase, Player, Purse};
use crate::doudizhu::cards::Deck;
use crate::doudizhu::rules::Kind;
use crate::doudizhu::trick::{BySeat, Factor, Reason, Scoring, Seat, by_seat};

/// How a game ended, item by item. Lists are by player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The landlord; `None` when all passed, and then nobody scores.
    pub landlord: Option<Player>,
    /// Who went out.
    pub out: Option<Player>,
    /// Whether the player's side won.
    pub won: Vec<bool>,
    /// The points bid, or the factors of the call and the robs together.
    pub bid: u64,
    /// How many times the call was robbed.
    pub robs: u8,
    /// How many bombs were played, chain bombs among them but not the rocket.
    pub bombs: u8,
    /// Whether the rocket was played.
    pub rocket: bool,
    /// The landlord won and no peasant played a card.
    pub spring: bool,
    /// The peasants won and the landlord played only the first lead.
    pub anti_spring: bool,
    /// The factor that the player doubled by, if they did.
    pub doubled: Vec<Option<u8>>,
    /// The receipt: the bid, then whatever else raised the stake, in the order that it happened.
    pub factors: Vec<Factor>,
    /// The product of the factors, cap included.
    pub multiplier: u64,
    /// Each peasant wins or loses the base times the multiplier and [the doubles](super::Doubling::factor_between),
    /// as far as the purses allow. The landlord takes the other side of each.
    pub scores: Vec<i64>,
}

impl Outcome {
    /// The result of a deal in which all passed.
    pub fn void(deck: Deck) -> Self {
        Self {
            landlord: None,
            out: None,
            won: deck.by_player(|_| false),
            bid: 0,
            robs: 0,
            bombs: 0,
            rocket: false,
            spring: false,
            anti_spring: false,
            doubled: deck.by_player(|_| None),
            factors: Vec::new(),
            multiplier: 0,
            scores: deck.by_player(|_| 0),
        }
    }
}

impl Game {
    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.phase() != Phase::Over {
            return None;
        }
        let deck = self.deck();
        let Some(contract) = &self.contract else { return Some(Outcome::void(deck)) };
        let (landlord, table) = (contract.landlord, &contract.position.table);
        let out = table.winner()?;
        let landlord_won = out == Seat::Landlord;
        let rocket = self.record.groups().any(|group| group.kind == Kind::Rocket);
        let seats = || deck.players().iter().map(|&player| deck.seat_of(player, landlord));
        let scores = self.scores_by_seat(contract, landlord_won);
        Some(Outcome {
            landlord: Some(landlord),
            out: Some(deck.player_in(out, landlord)),
            won: seats().map(|seat| seat.sides_with(out)).collect(),
            bid: self.standing_bid(),
            robs: self.auction.robs(),
            bombs: table.bombs - u8::from(rocket),
            rocket,
            spring: landlord_won && table.spring_for(out),
            anti_spring: !landlord_won && table.spring_for(out),
            doubled: seats()
                .map(|seat| contract.doubles[seat].filter(|&factor| factor != NO_DOUBLE))
                .collect(),
            factors: self.factors(),
            multiplier: self.multiplier(),
            scores: seats().map(|seat| scores[seat]).collect(),
        })
    }

    /// What the room would multiply its base by if the game ended now; 0 while all have passed.
    pub fn multiplier(&self) -> u64 {
        let factors = self.factors();
        if factors.is_empty() { 0 } else { self.setup.scoring.multiplier(&factors) }
    }

    /// [`Outcome::bid`] so far; 0 while all have passed.
    pub(super) fn standing_bid(&self) -> u64 {
        let factors = self.bid_factors();
        if factors.is_empty() { 0 } else { Scoring::USUAL.multiplier(&factors) }
    }

    /// A landlord who did not bid plays for 1.
    fn bid_factors(&self) -> Vec<Factor> {
        let mut factors: Vec<_> = self.auction.factors(&self.setup).collect();
        if factors.is_empty() && self.contract.is_some() {
            factors.push(Factor { reason: Reason::Bid, times: 1 });
        }
        factors
    }

    /// [`Outcome::factors`] so far. Nothing in them is hidden from any player.
    fn factors(&self) -> Vec<Factor> {
        let scoring = &self.setup.scoring;
        let mut factors = self.bid_factors();
        if factors.is_empty() {
            return factors;
        }
        let mut add = |factor: Factor| factors.extend((factor.times > 1).then_some(factor));
        for _ in self.setup.shown.into_iter().filter(|&shown| shown) {
            add(Factor { reason: Reason::Shown, times: scoring.shown });
        }
        let shows = self.showed.into_iter().filter(|&showed| showed);
        let mut shows = shows.map(|_| Factor { reason: Reason::Show, times: scoring.show });
        shows.by_ref().take(self.early_shows.into()).for_each(&mut add);
        if let Some(contract) = self.contract.as_ref().filter(|contract| contract.has_bottom) {
            if self.deck().has_open_bottom() && !self.deal.bottom.is_empty() {
                let bonus = scoring.bottom.earned_by(self.deal.bottom, self.has_suits());
                add(Factor { reason: Reason::Bottom, times: bonus });
            }
            shows.for_each(&mut add);
            let groups = self.record.groups();
            scoring.factors_of_play(groups, &contract.position.table).into_iter().for_each(add);
        }
        factors
    }

    fn scores_by_seat(&self, contract: &Contract, landlord_won: bool) -> BySeat<i64> {
        let deck = self.deck();
        // The landlord's score is the sum of these, and must be exact as a double too.
        let most = Scoring::MAX_AMOUNT.min(Purse::MAX / deck.peasants().len() as u64);
        let stake = self.multiplier().saturating_mul(self.setup.scoring.base);
        let double_of = |seat: Seat| contract.doubles[seat].unwrap_or(NO_DOUBLE);
        let doubling = self.setup.doubling.unwrap_or_default();
        let owed = by_seat(|peasant| {
            let doubles = doubling.factor_between(double_of(peasant), double_of(Seat::Landlord));
            stake.saturating_mul(doubles).min(most)
        });
        let purses = by_seat(|seat| self.setup.purses[deck.player_in(seat, contract.landlord)]);
        settle(deck, owed, purses, landlord_won)
    }
}
