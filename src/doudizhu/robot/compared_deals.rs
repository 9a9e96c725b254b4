//! The true deal, and the imagined ones that an audit compares it with.

use super::hidden::DealSampler;
use super::knowledge::Knowledge;
use super::networks::Networks;
use crate::doudizhu::cards::Deck;
use crate::doudizhu::encoding::Encoding;
use crate::doudizhu::rules::Rules;
use crate::doudizhu::trick::VariantPosition;
use crate::rng::Rng;

/// How far imagined deals follow the judge, which is a little too sure of weak players' hands.
const TRUST: f32 = 0.8;
/// Players shed their loose cards first, so true hands need fewer plays than drawn ones. A deal is therefore
/// picked from so many draws, and e to this power times less often for each play more. The powers are for one
/// deck and for two, and close most of that gap in the second half of simulated games.
const DRAWS_A_DEAL: usize = 4;
const AGAINST_A_PLAY: [f32; 2] = [0.45, 1.2];

/// The true deal, and then `count` that the seat might expect. All have the table as the seat knows it.
pub fn true_and_imagined(
    knowledge: &Knowledge,
    position: &VariantPosition,
    count: usize,
    networks: &mut Networks,
) -> Vec<VariantPosition> {
    let sampler = DealSampler::new(knowledge, &networks.judge(&knowledge.seat_view()), TRUST);
    let (rules, rng) = (knowledge.view.rules(), &mut own_rng(knowledge));
    let imagined = (0..count).map(|_| match position.table.played.is_empty() {
        true => sampler.draw(rng),
        false => draw_after_some_play(rules, &sampler, networks.encoding(), rng),
    });
    [true_deal(knowledge, position)].into_iter().chain(imagined).collect()
}

pub fn true_deal(knowledge: &Knowledge, position: &VariantPosition) -> VariantPosition {
    VariantPosition { table: *knowledge.view.table(), ..*position }
}

/// The second look draws under seed 0. With its very deals, the robot's own moves would seem lucky in them.
pub fn own_rng(knowledge: &Knowledge) -> Rng {
    knowledge.rng(u64::from_le_bytes(*b"an audit"))
}

fn draw_after_some_play(
    rules: &Rules,
    sampler: &DealSampler,
    encoding: &mut dyn Encoding,
    rng: &mut Rng,
) -> VariantPosition {
    let against_a_play = AGAINST_A_PLAY[usize::from(rules.deck() == Deck::Two)];
    let draws = [(); DRAWS_A_DEAL].map(|()| sampler.draw(rng));
    let weight = |deal| libm::expf(-against_a_play * plays_of_others(rules, &deal, encoding));
    draws[rng.weighted(&draws.map(weight))]
}

/// The plays that all the seats need, but for the one to move.
fn plays_of_others(rules: &Rules, deal: &VariantPosition, encoding: &mut dyn Encoding) -> f32 {
    let VariantPosition { hands, table } = deal;
    let plays = |seat| encoding.plan(rules, hands[seat], table.handicap.kept_by(seat)).plays;
    table.deck.others(table.turn).map(plays).map(f32::from).sum()
}
