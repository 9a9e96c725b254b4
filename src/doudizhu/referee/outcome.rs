//! Scoring.

use super::game::Contract;
use super::purse::settle;
use super::{Game, NO_DOUBLE, Phase, Player};
use crate::doudizhu::game::{Factor, Reason, Scoring, Seat};
use crate::doudizhu::rules::Kind;

/// How a game ended, item by item. Arrays are by player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The landlord; `None` when all three passed, and then nobody scores.
    pub landlord: Option<Player>,
    /// Who played their last card.
    pub out: Option<Player>,
    /// Whether the player's side won.
    pub won: [bool; 3],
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
    pub doubled: [Option<u8>; 3],
    /// The receipt: the bid, then whatever else raised the stake, in the order that it happened.
    pub factors: Vec<Factor>,
    /// The product of the factors, cap included.
    pub multiplier: u64,
    /// Each peasant wins or loses the base times the multiplier, its own double and the landlord's,
    /// as far as the purses allow. The landlord takes the other side of both.
    pub scores: [i64; 3],
}

impl Game {
    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.phase() != Phase::Over {
            return None;
        }
        let Some(contract) = &self.contract else { return Some(Outcome::default()) };
        let (landlord, table) = (contract.landlord, &contract.position.table);
        let out = table.winner()?;
        let landlord_won = out == Seat::Landlord;
        let rocket = self.record.plays().any(|played| played.group.kind == Kind::Rocket);
        let seats = Player::ALL.map(|player| player.seat(landlord));
        let scores = self.scores_by_seat(contract, landlord_won);
        Some(Outcome {
            landlord: Some(landlord),
            out: Some(Player::in_seat(out, landlord)),
            won: seats.map(|seat| seat.sides_with(out)),
            bid: self.standing_bid(),
            robs: self.auction.robs(),
            bombs: table.bombs - u8::from(rocket),
            rocket,
            spring: landlord_won && table.spring_for(out),
            anti_spring: !landlord_won && table.spring_for(out),
            doubled: seats.map(|seat| contract.doubles[seat].filter(|&factor| factor != NO_DOUBLE)),
            factors: self.factors(),
            multiplier: self.multiplier(),
            scores: seats.map(|seat| scores[seat]),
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
        let mut factors: Vec<_> = self.auction.factors(&self.setup.scoring).collect();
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
        if let Some(contract) = &self.contract {
            let bonus = scoring.bottom.earned_by(self.deal.bottom, self.has_suits());
            add(Factor { reason: Reason::Bottom, times: bonus });
            if contract.landlord_showed {
                add(Factor { reason: Reason::Show, times: scoring.show });
            }
            let groups = self.record.plays().map(|played| played.group);
            scoring.factors_of_play(groups, &contract.position.table).into_iter().for_each(add);
        }
        factors
    }

    fn scores_by_seat(&self, contract: &Contract, landlord_won: bool) -> [i64; 3] {
        let stake = self.multiplier().saturating_mul(self.setup.scoring.base);
        let double_of = |seat: Seat| u64::from(contract.doubles[seat].unwrap_or(NO_DOUBLE));
        let owed = Seat::Landlord.others().map(|peasant| {
            let doubles = double_of(peasant) * double_of(Seat::Landlord);
            stake.saturating_mul(doubles).min(Scoring::MAX_AMOUNT)
        });
        let purses =
            Seat::ALL.map(|seat| self.setup.purses[Player::in_seat(seat, contract.landlord)]);
        settle(owed, purses, landlord_won)
    }
}
