//! Seats that play by rules of thumb, as many people do. A robot that has met only itself takes
//! every enemy for an expert, and misses the wins that such players leave open.

use crate::doudizhu::cards::Deck;
use crate::doudizhu::encoding::SeatView;
use crate::doudizhu::robot::networks::Networks;
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{BySeat, by_seat};
use crate::rng::Rng;

/// The share of such games in which a whole side is casual. In the rest, any seats but one may be.
const WHOLE_SIDE: f32 = 0.75;

/// One player's rules of thumb: what each thing takes from the logarithm of a move's chance.
#[derive(Clone, Copy)]
pub struct RulesOfThumb {
    pass_on_enemy: f32,
    pass_on_partner: f32,
    /// For passing an enemy with one card; it fades as the enemy has more.
    pass_in_danger: f32,
    bomb: f32,
    /// For each play that the rest of the hand gains, by its plan's cost.
    damage: f32,
    rank: f32,
    rank_on_partner: f32,
    card_led: f32,
    /// For each rank that a play could be higher, when an enemy could go out on it.
    low_at_last_cards: f32,
    /// How firmly it keeps to all these.
    sharpness: f32,
}

impl RulesOfThumb {
    /// Who is casual in one game, each with rules of its own. That `share` of games has any.
    pub fn by_seat(deck: Deck, share: f32, rng: &mut Rng) -> BySeat<Option<Self>> {
        if share == 0.0 || !rng.chance(share) {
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
    pub fn score(&self, view: &SeatView, action: Option<Play>, networks: &mut Networks) -> f32 {
        const PLAY_COST: f32 = 10.0;
        const HIGHEST_RANK: f32 = 14.0;
        let SeatView { seat, hand, table, .. } = *view;
        let on_partner = table.trick.is_some_and(|trick| trick.by.sides_with(seat));
        let nearest = table.nearest_enemy(seat);
        let Some(Play { cards, group }) = action else {
            let on_enemy = self.pass_on_enemy + self.pass_in_danger / f32::from(nearest);
            return -self.sharpness * if on_partner { self.pass_on_partner } else { on_enemy };
        };
        let (before, rest) = (networks.plan(view, hand), networks.plan(view, hand - cards));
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
    use crate::doudizhu::train::variant_recipe::VariantRecipe;

    #[test]
    fn some_games_have_casual_seats_and_every_game_has_a_learner() {
        let mut rng = Rng::new(1);
        let expected = [
            (Variant::Standard, 0..1),
            (Variant::Wild, 380..600),
            (Variant::TwoPlayers, 380..600),
            (Variant::FourPlayers, 80..220),
        ];
        for (variant, casual_games) in expected {
            let (deck, share) = (variant.deck(), VariantRecipe::of(variant).casual_share);
            let casual_seats =
                |_| RulesOfThumb::by_seat(deck, share, &mut rng).iter().flatten().count();
            let counts: Vec<_> = (0..1000).map(casual_seats).collect();
            assert!(counts.iter().all(|&count| count < deck.player_count()));
            assert!(casual_games.contains(&counts.iter().filter(|&&count| count > 0).count()));
        }
    }
}
