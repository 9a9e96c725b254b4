//! Whom a move brings a play nearer to going out, as a person who sorts the other hands would tell.

use super::standing::has_higher_body;
use crate::doudizhu::encoding::Encoding;
use crate::doudizhu::rules::{Play, Rules};
use crate::doudizhu::trick::{Seat, Table, VariantPosition};

/// What such a person values a partner's saved play at, against a chance of winning of 1. An enemy's costs as much.
const SAVED_PLAY: f32 = 0.5;

/// That value of each of the `moves` in `deal`.
pub fn values_by_plays_saved(
    rules: &Rules,
    deal: &VariantPosition,
    moves: &[Option<Play>],
    encoding: &mut dyn Encoding,
) -> Vec<f32> {
    let own = deal.table.turn;
    let worth = |seat: Seat| if seat.sides_with(own) { SAVED_PLAY } else { -SAVED_PLAY };
    let value = |&action| {
        let after = deal.after(action);
        let others = after.table.deck.others(own);
        others.filter(|&seat| saves_a_play(rules, &after, seat, encoding)).map(worth).sum::<f32>()
    };
    moves.iter().map(value).collect()
}

/// Whether `seat` has an answer that is no bomb and leaves it fewer plays to make, or is about to lead.
fn saves_a_play(
    rules: &Rules,
    position: &VariantPosition,
    seat: Seat,
    encoding: &mut dyn Encoding,
) -> bool {
    let (hand, table) = (position.hands[seat], Table { turn: seat, ..position.table });
    let Some(trick) = table.trick else { return position.table.turn == seat };
    if trick.by == seat {
        return true;
    }
    if trick.play.group.kind.is_bomb() || !has_higher_body(rules, hand, trick.play.group) {
        return false;
    }
    let answers = encoding.plays(rules, hand, &table);
    let mut plays_needed = |hand| {
        let plan = encoding.plan(rules, hand, table.handicap.kept_by(seat));
        plan.plays + plan.bombs
    };
    let before = plays_needed(hand);
    let mut plain = answers.iter().filter(|play| !play.group.kind.is_bomb());
    plain.any(|play| plays_needed(hand - play.cards) < before)
}

#[cfg(test)]
mod tests {
    use super::super::answers::tests::led_by;
    use super::*;
    use crate::doudizhu::encoding::encoding_of;
    use crate::doudizhu::rules::Variant;
    use crate::doudizhu::trick::Seat;

    fn value(hands: [&str; 3], cards: &str) -> f32 {
        let (deal, play) = led_by(Seat::Down, hands, cards);
        let encoding = &mut *encoding_of(Variant::Standard);
        values_by_plays_saved(&Rules::TOURNAMENT, &deal, &[play], encoding)[0]
    }

    #[test]
    fn an_answer_counts_only_if_it_breaks_nothing_up() {
        assert_eq!(value(["56789", "344", "33"], "3"), 0.0);
        assert_eq!(value(["56789K", "344", "33"], "3"), -SAVED_PLAY);
        assert_eq!(value(["56789K", "344", "3JJ"], "44"), SAVED_PLAY);
    }
}
