//! Scoring.

use super::{Game, Phase, Player};
use crate::doudizhu::game::Seat;
use crate::doudizhu::rules::Kind;

/// How a game ended, factor by factor. Arrays are by player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The landlord; `None` when all three passed, and then everything else is zero.
    pub landlord: Option<Player>,
    /// Who played their last card.
    pub out: Option<Player>,
    /// Whether the player's side won.
    pub won: [bool; 3],
    /// The points bid, or 1 for a call and twice as much for each rob.
    pub bid: u8,
    /// How many times the call was robbed.
    pub robs: u8,
    /// How many bombs were played, the rocket aside.
    pub bombs: u8,
    /// Whether the rocket was played.
    pub rocket: bool,
    /// The landlord won and no peasant played a card.
    pub spring: bool,
    /// The peasants won and the landlord played only the first lead.
    pub anti_spring: bool,
    /// Whether the player doubled.
    pub doubled: [bool; 3],
    /// The bid, doubled for each bomb, the rocket and either spring. One deck bounds it: three
    /// robs, 13 bombs, the rocket and a spring make 2^18, and so no score passes 2^21.
    pub multiplier: u32,
    /// Each peasant wins or loses the multiplier, doubled for its own double and for the
    /// landlord's. The landlord takes the other side of both.
    pub scores: [i32; 3],
}

impl Game {
    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.phase() != Phase::Over {
            return None;
        }
        let Some((landlord, position)) = &self.contract else { return Some(Outcome::default()) };
        let (landlord, table) = (*landlord, &position.table);
        let out = table.winner()?;
        let landlord_won = out == Seat::Landlord;
        let sprung = table.spring_for(out);
        let rocket = self.record.plays().any(|played| played.group.kind == Kind::Rocket);
        let doubled = self.doubles.map(|double| double == Some(true));
        let multiplier = self.multiplier();
        let mut scores = [0; 3];
        for peasant in [landlord.next(), landlord.after(2)] {
            let doubles = u8::from(doubled[peasant]) + u8::from(doubled[landlord]);
            let stake = (multiplier << doubles) as i32;
            scores[peasant] = if landlord_won { -stake } else { stake };
            scores[landlord] -= scores[peasant];
        }
        Some(Outcome {
            landlord: Some(landlord),
            out: Some(Player::in_seat(out, landlord)),
            won: Player::ALL.map(|player| player.seat(landlord).sides_with(out)),
            bid: self.stake(),
            robs: self.auction.robs(),
            bombs: table.bombs - u8::from(rocket),
            rocket,
            spring: sprung && landlord_won,
            anti_spring: sprung && !landlord_won,
            doubled,
            multiplier,
            scores,
        })
    }

    /// The bid that stands. A landlord who did not bid plays for 1.
    pub(super) fn stake(&self) -> u8 {
        self.auction.stake().max(self.contract.is_some().into())
    }

    /// The bid with every doubling so far that all three players share.
    pub(super) fn multiplier(&self) -> u32 {
        let doublings = self.contract.map_or(0, |(_, position)| {
            let table = position.table;
            table.bombs + u8::from(table.winner().is_some_and(|out| table.spring_for(out)))
        });
        u32::from(self.stake()) << doublings
    }
}
