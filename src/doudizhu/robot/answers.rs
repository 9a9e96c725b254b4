//! What the other seats can do about a move, as a person who sees their hands tells at a glance.

use super::standing::has_higher_body;
use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::rules::{Group, Play, Rules};
use crate::doudizhu::trick::VariantPosition;

/// What such a person values each sight at, against a chance of winning of 1.
const SIDE_KEEPS_LEAD: f32 = 0.3;
const PARTNER_SHEDS: f32 = 0.5;
const ENEMY_SHEDS: f32 = -0.5;
const ENEMY_GOES_OUT: f32 = -0.9;

/// That value of each of the `moves` in `deal`.
pub fn values_by_answers(
    rules: &Rules,
    deal: &VariantPosition,
    moves: &[Option<Play>],
) -> Vec<f32> {
    moves.iter().map(|&action| value_by_answers(rules, deal, action)).collect()
}

/// It goes by the play that `action` leaves on top. Bombs are not counted as answers.
fn value_by_answers(rules: &Rules, deal: &VariantPosition, action: Option<Play>) -> f32 {
    let (own, mut table) = (deal.table.turn, deal.table.after(action));
    let [mut partner_sheds, mut enemy_beats, mut enemy_sheds, mut enemy_goes_out] = [false; 4];
    while let Some(group) = table.last() {
        let (seat, hand) = (table.turn, deal.hands[table.turn]);
        if !group.kind.is_bomb() && has_higher_body(rules, hand, group) {
            if seat.sides_with(own) {
                partner_sheds |= has_spare_answer(hand, group);
            } else {
                enemy_beats = true;
                enemy_sheds |= has_spare_answer(hand, group);
                enemy_goes_out |= usize::from(table.to_shed(seat)) <= group.size();
            }
        }
        table.apply(None);
    }
    let keeps_lead = !enemy_beats && table.turn.sides_with(own);
    SIDE_KEEPS_LEAD * f32::from(keeps_lead)
        + PARTNER_SHEDS * f32::from(partner_sheds)
        + ENEMY_SHEDS * f32::from(enemy_sheds)
        + ENEMY_GOES_OUT * f32::from(enemy_goes_out)
}

/// Whether `hand` beats `group` below the ace, and without breaking up a pair or a trio.
fn has_spare_answer(hand: Hand, group: Group) -> bool {
    let is_spare = |rank| rank < Rank::ACE && hand.count(rank) == group.kind.width();
    group.higher_bodies(hand).into_iter().any(is_spare)
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::doudizhu::trick::{Seat, Table};

    pub fn led_by(
        turn: Seat,
        [landlord, down, up]: [&str; 3],
        cards: &str,
    ) -> (VariantPosition, Option<Play>) {
        let hands: [Hand; 4] = [landlord, down, up, ""].map(|cards| cards.parse().unwrap());
        let left = hands.map(|hand| hand.len() as u8);
        let table = Table { left, turn, ..Table::new(Hand::EMPTY) };
        let play = Rules::TOURNAMENT.check(hands[turn], cards.parse().unwrap(), None).unwrap();
        (VariantPosition { hands, table }, play)
    }

    fn value(hands: [&str; 3], cards: &str) -> f32 {
        let (deal, play) = led_by(Seat::Down, hands, cards);
        value_by_answers(&Rules::TOURNAMENT, &deal, play)
    }

    #[test]
    fn a_lead_is_valued_by_who_can_answer_it_and_how_cheaply() {
        let hands = ["4QQ", "355KK", "88A"];
        assert_eq!(value(hands, "3"), ENEMY_SHEDS);
        assert_eq!(value(hands, "5"), 0.0);
        assert_eq!(value(["4JQ", "355KK", "88A"], "55"), PARTNER_SHEDS + SIDE_KEEPS_LEAD);
        assert_eq!(value(hands, "KK"), SIDE_KEEPS_LEAD);
        assert_eq!(value(["2", "355KK", "88A"], "K"), ENEMY_GOES_OUT);
    }
}
