//! Teaching the guide by self-play with open hands, by temporal differences.
//!
//! A game ends as soon as counting tells its winner. The result shrinks with each choice that the
//! losing side had, since a proof must refute them all. So the value tells a short proof from a long one.

use super::features::{FEATURES, HEADS, for_each_feature, head};
use super::network::{ROWS, SCALE, WIDTH, squash};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::endgame::layout::LayoutCache;
use crate::doudizhu::endgame::moves::push_moves;
use crate::doudizhu::endgame::race::Race;
use crate::doudizhu::endgame::state::State;
use crate::doudizhu::rules::Rules;
use crate::doudizhu::trick::{Position, SeatedDeal};
use crate::rng::Rng;

const RULES: Rules = Rules::TOURNAMENT;
const FIRST_RATE: f32 = 0.004;
/// How much of a target is the later result, and not the next estimate.
const LAMBDA: f32 = 0.7;
/// The result is multiplied by the number of the loser's moves to this power.
const DISCOUNT_POWER: f32 = -0.05;
/// How often a side that is not behind, and one that is, moves at random. A proof meets every move of the loser.
const EXPLORATION: [f32; 2] = [0.04, 0.3];
const BEHIND_AT: f32 = -0.3;
const TWO_HAND_SHARE: f32 = 0.1;

type Row = [f32; WIDTH];

/// The guide's weight file after `games` games. It calls `played` after each.
pub fn train_guide(games: u64, seed: u64, mut played: impl FnMut()) -> Vec<u8> {
    let mut rng = Rng::new(seed);
    let rows = (0..ROWS).map(|_| [(); WIDTH].map(|()| 0.2 * (rng.unit() - 0.5))).collect();
    let mut learner = GuideLearner { rows, layouts: LayoutCache::new(1 << 20), rng };
    for game in 0..games {
        learner.play_and_learn(FIRST_RATE * (1.02 - game as f32 / games as f32));
        played();
    }
    let stored = |weight: &f32| ((weight * SCALE).round() as i8).cast_unsigned();
    learner.rows.iter().flatten().map(stored).collect()
}

/// A turn of a game.
struct GuidedTurn {
    state: State,
    /// For the landlord, after the move that looks best.
    value: f32,
    choices: usize,
    explored: bool,
}

struct GuideLearner {
    rows: Vec<Row>,
    layouts: LayoutCache,
    rng: Rng,
}

impl GuideLearner {
    fn play_and_learn(&mut self, rate: f32) {
        let (mut turns, mut state) = (Vec::new(), self.deal());
        let mut target = loop {
            if let Some(landlord_wins) = self.race(&state).landlord_wins() {
                break sign(landlord_wins);
            }
            let Some((turn, next)) = self.play_turn(state) else {
                let value = sign(state.landlord_to_move());
                turns.push(GuidedTurn { state, value, choices: 1, explored: false });
                break value;
            };
            turns.push(turn);
            state = next;
        };
        for GuidedTurn { state, value, choices, explored } in turns.into_iter().rev() {
            target = if explored { value } else { LAMBDA * target + (1.0 - LAMBDA) * value };
            if (target > 0.0) != state.landlord_to_move() {
                target *= (choices as f32).powf(DISCOUNT_POWER);
            }
            self.learn(&state, target, rate);
        }
    }

    fn deal(&mut self) -> State {
        let [landlord, down, up] = Position::new(SeatedDeal::random(&mut self.rng)).hands;
        if self.rng.chance(TWO_HAND_SHARE) {
            State::new([landlord, down, Hand::EMPTY], self.rng.below(2), None, 0)
        } else {
            State::new([landlord, down, up], 0, None, 0)
        }
    }

    /// The turn and the position after it, unless the player has a plain win.
    fn play_turn(&mut self, state: State) -> Option<(GuidedTurn, State)> {
        let mut moves = Vec::new();
        if push_moves(&RULES, &state, &mut moves) {
            return None;
        }
        let after = |at: usize| state.after(moves[at].action).after_forced_passes(&RULES);
        let side = sign(state.landlord_to_move());
        let values = (0..moves.len()).map(|at| (at, side * self.value(&after(at))));
        let (best, value) = values.max_by(|one, other| one.1.total_cmp(&other.1))?;
        let explores = self.rng.chance(EXPLORATION[usize::from(value < BEHIND_AT)]);
        let chosen = if explores { self.rng.below(moves.len()) } else { best };
        let (value, choices) = (side * value, moves.len());
        Some((GuidedTurn { state, value, choices, explored: chosen != best }, after(chosen)))
    }

    fn race(&mut self, state: &State) -> Race {
        Race::of(&RULES, &mut self.layouts, state)
    }

    fn value(&mut self, state: &State) -> f32 {
        let race = self.race(state);
        race.landlord_wins().map_or_else(|| self.forward(&race, state).1, sign)
    }

    /// The hidden units, and the value.
    fn forward(&self, race: &Race, state: &State) -> (Row, f32) {
        let mut sums = self.rows[FEATURES + head(state)];
        for_each_feature(race, state, |feature| add(&mut sums, &self.rows[feature]));
        let hidden = sums.map(|sum| sum.max(0.0));
        let outputs = hidden.iter().zip(&self.rows[FEATURES + HEADS + head(state)]);
        (hidden, squash(outputs.map(|(unit, weight)| unit * weight).sum()))
    }

    fn learn(&mut self, state: &State, target: f32, rate: f32) {
        let race = self.race(state);
        let (hidden, value) = self.forward(&race, state);
        let step = rate * (target - value);
        let outputs = &mut self.rows[FEATURES + HEADS + head(state)];
        let change =
            std::array::from_fn(|at| if hidden[at] > 0.0 { step * outputs[at] } else { 0.0 });
        add(outputs, &hidden.map(|unit| step * unit));
        add(&mut self.rows[FEATURES + head(state)], &change);
        for_each_feature(&race, state, |feature| add(&mut self.rows[feature], &change));
    }
}

#[inline]
fn add(row: &mut Row, other: &Row) {
    row.iter_mut().zip(other).for_each(|(sum, term)| *sum += term);
}

fn sign(for_the_landlord: bool) -> f32 {
    if for_the_landlord { 1.0 } else { -1.0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::endgame::guide::SearchGuide;
    use crate::doudizhu::endgame::search::Search;

    /// Of 200 positions that counting does not settle, in how many `guide` names the winner.
    fn right_guesses(guide: &SearchGuide) -> usize {
        let (mut rng, mut layouts) = (Rng::new(8), LayoutCache::new(1 << 16));
        let mut search = Search::new(RULES, 1 << 20);
        let guess = |_| {
            let mut cards: Vec<_> = Hand::DECK.cards().collect();
            rng.shuffle(&mut cards);
            let hands = [&cards[..9], &cards[9..15], &cards[15..21]];
            let state = State::new(hands.map(|hand| hand.iter().copied().collect()), 0, None, 0);
            let race = Race::of(&RULES, &mut layouts, &state);
            let is_right = search.landlord_wins(state) == Some(guide.value(&race, &state) > 0.0);
            race.landlord_wins().is_none().then_some(is_right)
        };
        (0..).filter_map(guess).take(200).filter(|&is_right| is_right).count()
    }

    #[test]
    fn training_teaches_who_wins() {
        let after = |games| right_guesses(&SearchGuide::of(&train_guide(games, 1, || ())));
        let (untrained, trained, built_in) =
            (after(0), after(1500), right_guesses(&SearchGuide::new()));
        assert!(trained >= untrained + 20 && built_in >= 160, "{untrained}, {trained}, {built_in}");
    }
}
