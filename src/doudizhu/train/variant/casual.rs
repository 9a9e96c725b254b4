//! Seats that play by rules of thumb, as many people do. A robot that has met only itself takes
//! every enemy for an expert, and misses the wins that such players leave open.

use crate::doudizhu::cards::{Deck, Hand};
use crate::doudizhu::game::{BySeat, Table, by_seat};
use crate::doudizhu::neural::variant::Planner;
use crate::doudizhu::rules::{Play, Rules};
use crate::rng::Rng;

/// The share of games with casual seats.
const CASUAL_GAMES: f32 = 0.5;
/// The same with two decks, where half makes the robot weaker against skilled players.
const CASUAL_GAMES_OF_TWO_DECKS: f32 = 0.15;
/// The share of those in which a whole side is casual. In the rest, any seats but one may be.
const WHOLE_SIDE: f32 = 0.75;

/// One player's rules of thumb: what each thing takes from the logarithm of a move's chance.
#[derive(Clone, Copy)]
pub struct Habits {
    pass_on_enemy: f32,
    pass_on_partner: f32,
    /// For passing an enemy with one card; it fades as the enemy has more.
    pass_in_danger: f32,
    bomb: f32,
    /// For each play that the rest of the hand gains, by the planner's cost.
    damage: f32,
    rank: f32,
    rank_on_partner: f32,
    card_led: f32,
    /// For each rank that a play could be higher, when an enemy could go out on it.
    low_at_last_cards: f32,
    /// How firmly it keeps to all these.
    sharpness: f32,
}

impl Habits {
    /// Who is casual in one game, each with habits of its own.
    pub fn by_seat(deck: Deck, rng: &mut Rng) -> BySeat<Option<Self>> {
        let share = if deck == Deck::Two { CASUAL_GAMES_OF_TWO_DECKS } else { CASUAL_GAMES };
        if !rng.chance(share) {
            return by_seat(|_| None);
        }
        let (seats, is_whole_side) = (deck.seats(), rng.chance(WHOLE_SIDE));
        let learner = if rng.chance(0.5) { 0 } else { 1 + rng.below(seats.len() - 1) };
        by_seat(|seat| {
            let is_casual = match is_whole_side {
                true => !seat.sides_with(seats[learner]),
                false => seat != seats[learner] && rng.chance(0.7),
            };
            (is_casual && seats.contains(&seat)).then(|| Self::random(rng))
        })
    }

    fn random(rng: &mut Rng) -> Self {
        let mut between = |least: f32, most: f32| least + (most - least) * rng.unit();
        Self {
            pass_on_enemy: between(2.5, 5.5),
            pass_on_partner: between(0.0, 2.0),
            pass_in_danger: between(4.0, 20.0),
            bomb: between(3.0, 7.0),
            damage: between(1.2, 2.4),
            rank: between(0.1, 0.3),
            rank_on_partner: between(0.05, 0.3),
            card_led: between(-0.2, 0.0),
            low_at_last_cards: between(0.0, 1.0),
            sharpness: between(2.0, 12.0),
        }
    }

    /// The logarithm of the chance that the seat to move makes `action`, but for a constant.
    pub fn score(
        &self,
        rules: &Rules,
        hand: Hand,
        table: &Table,
        action: Option<Play>,
        planner: &mut Planner,
    ) -> f32 {
        const PLAY_COST: f32 = 10.0;
        const HIGHEST_RANK: f32 = 14.0;
        let (seat, kept) = (table.turn, table.handicap.kept_by(table.turn));
        let on_partner = table.trick.is_some_and(|trick| trick.by.sides_with(seat));
        let nearest = table.nearest_enemy(seat);
        let Some(Play { cards, group }) = action else {
            let on_enemy = self.pass_on_enemy + self.pass_in_danger / f32::from(nearest);
            return -self.sharpness * if on_partner { self.pass_on_partner } else { on_enemy };
        };
        let (before, rest) =
            (planner.plan(rules, hand, kept), planner.plan(rules, hand - cards, kept));
        let rank = group.rank.index() as f32;
        let mut cost = self.damage * (f32::from(rest.cost - before.cost) / PLAY_COST + 1.0);
        cost += rank * (self.rank + if on_partner { self.rank_on_partner } else { 0.0 });
        if table.trick.is_none() {
            cost += self.card_led * cards.len() as f32;
        }
        if group.kind.is_bomb() {
            // With one play left, a bomb is the way out.
            let is_way_out = rest.plays <= 1 && !on_partner;
            cost = if is_way_out { 0.0 } else { cost + self.bomb };
        } else if cards.len() == usize::from(nearest) {
            cost += self.low_at_last_cards * (HIGHEST_RANK - rank);
        }
        -self.sharpness * cost
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::rules::Variant;

    #[test]
    fn some_games_have_casual_seats_and_every_game_has_a_learner() {
        let mut rng = Rng::new(1);
        let expected = [
            (Variant::Wild, 400..550),
            (Variant::TwoPlayers, 400..550),
            (Variant::FourPlayers, 100..200),
        ];
        for (variant, casual_games) in expected {
            let deck = variant.deck();
            let casual_seats = |_| Habits::by_seat(deck, &mut rng).iter().flatten().count();
            let counts: Vec<_> = (0..1000).map(casual_seats).collect();
            assert!(counts.iter().all(|&count| count < deck.player_count()));
            assert!(casual_games.contains(&counts.iter().filter(|&&count| count > 0).count()));
        }
    }
}
