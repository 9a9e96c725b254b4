//! The actor's inputs from what the judge believes, which it has from encoding 2.

use super::odds::Odds;
use super::opening::OPENING_INPUTS;
use super::quick_split::QuickSplit;
use super::view::MOVE_INPUTS;
use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::encoding::beliefs::Beliefs;
use crate::doudizhu::encoding::blocks::{Axis, Block, blocks, family};
use crate::doudizhu::encoding::seat_view::SeatView;
use crate::doudizhu::net::Inputs;
use crate::doudizhu::rules::{Group, Kind, Play};
use crate::doudizhu::trick::Seat;

// A group `stands` when no enemy can beat it in its own shape.
blocks! { MOVE_INPUTS + OPENING_INPUTS => pub BELIEVED_INPUTS;
    WIN: [seat: exact 3, chance: exact FINE],
    HOLDS: [seat: exact 3, place: exact 2, probe: exact PROBES.len(), chance: exact COARSE],
    ANSWERS: [seat: exact 3, next_chance: exact FINE, previous_chance: exact FINE],
    ANSWER_LEAVES: [
        seat: exact 3,
        place: exact 2,
        is_pass: exact 2,
        cards_after_answer: exact 5,
        chance: exact FINE,
    ],
    RUN_OUT: [
        is_landlord: exact 2,
        play_stands_or_pass: exact COARSE + 1,
        all_but_one_stand: exact FINE,
        has_bomb: exact 2,
    ],
    BALANCE: [half_groups_beaten: capped 14, half_groups_standing: capped 10],
    REGAIN: [family: exact 2, play_stands: exact COARSE, best_left_stands: exact FINE],
}

/// The groups that each hidden hand is asked for: a width, and the lowest rank's index.
const PROBES: [(u8, usize); 7] = [(1, 7), (1, 11), (1, 12), (1, 13), (2, 8), (2, 12), (4, 0)];

const FINE: usize = 9;
const COARSE: usize = 5;

#[inline]
fn fine(chance: f32) -> usize {
    const STEPS: [f32; FINE - 1] = [0.001, 0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.96];
    STEPS.iter().map(|&step| usize::from(chance > step)).sum()
}

#[inline]
fn coarse(chance: f32) -> usize {
    const STEPS: [f32; COARSE - 1] = [0.1, 0.35, 0.65, 0.9];
    STEPS.iter().map(|&step| usize::from(chance > step)).sum()
}

/// Encodes the beliefs once, then what they say of each move.
pub struct BeliefEncoder<'a> {
    seat: Seat,
    /// The cards of the next seat and of the previous.
    left: [usize; 2],
    last: Option<Group>,
    /// Whether the next seat has yet to answer the play on top.
    next_may_answer: bool,
    beliefs: &'a Beliefs,
    /// By width and rank, the chance that a single, a pair or a trio stands.
    stands: [[f32; Rank::COUNT]; 3],
}

/// Totals over the groups of a hand.
struct GroupTotals {
    groups: f32,
    standing: f32,
    /// The least chance of standing, and the product of all the other chances.
    weakest: f32,
    all_but_weakest: f32,
}

impl GroupTotals {
    #[inline]
    fn add(&mut self, stands: f32) {
        self.groups += 1.0;
        self.standing += stands;
        self.all_but_weakest *= stands.max(self.weakest);
        self.weakest = stands.min(self.weakest);
    }
}

impl<'a> BeliefEncoder<'a> {
    pub fn new(view: &SeatView, beliefs: &'a Beliefs) -> Self {
        let SeatView { seat, table, .. } = *view;
        let stands = [1, 2, 3].map(|width| {
            std::array::from_fn(|rank| {
                standing(seat, [0, 1].map(|place| beliefs.of_holding(place, width, rank + 1)))
            })
        });
        Self {
            seat,
            left: seat.others().map(|other| table.left[other].into()),
            last: table.last(),
            next_may_answer: table.trick.is_some_and(|trick| trick.by != seat.next()),
            beliefs,
            stands,
        }
    }

    /// The inputs that every move shares.
    pub fn state(&self, inputs: &mut Inputs) {
        let me = self.seat as usize;
        inputs.on.push(WIN.at([me, fine(self.beliefs.win)]));
        for place in 0..2 {
            for (probe, (width, from)) in PROBES.into_iter().enumerate() {
                let chance = self.beliefs.of_holding(place, width, from);
                if chance > 0.01 {
                    inputs.on.push(HOLDS.at([me, place, probe, coarse(chance)]));
                }
            }
        }
    }

    /// The further inputs for a move that leaves `rest`. The even `odds` serve for chains.
    #[inline]
    pub fn action(
        &self,
        action: Option<Play>,
        rest: &QuickSplit,
        odds: &[Odds; 2],
        inputs: &mut Inputs,
    ) {
        let mut play_stands = COARSE;
        if let Some(Play { group, .. }) = action {
            let answers = self.answers(group, odds);
            play_stands = coarse(standing(self.seat, answers));
            inputs.on.extend([
                ANSWERS.at([self.seat as usize, fine(answers[0]), fine(answers[1])]),
                self.answer_leaves(0, false, group, answers[0]),
                self.answer_leaves(1, false, group, answers[1]),
            ]);
            if let Kind::Single | Kind::Pair = group.kind
                && let Some(best) = rest.loose.at_least(group.kind.width()).highest()
            {
                let best_stands = self.stands[family(group)][best.index()];
                inputs.on.push(REGAIN.at([family(group), play_stands, fine(best_stands)]));
            }
        } else if let Some(last) = self.last.filter(|_| self.next_may_answer) {
            inputs.on.push(self.answer_leaves(0, true, last, self.answers(last, odds)[0]));
        }
        let GroupTotals { groups, standing, all_but_weakest, .. } = self.totals(rest, odds);
        let halves = |count: f32| (2.0 * count + 0.5) as usize;
        inputs.on.extend([
            RUN_OUT.at([
                (self.seat == Seat::Landlord).into(),
                play_stands,
                fine(all_but_weakest),
                (rest.bombs > 0).into(),
            ]),
            BALANCE.at([halves(groups - standing), halves(standing + f32::from(rest.bombs))]),
        ]);
    }

    /// The chance that the next seat, and the previous, can beat `group` in its shape.
    #[inline]
    fn answers(&self, group: Group, odds: &[Odds; 2]) -> [f32; 2] {
        [0, 1].map(|place| match group.length {
            _ if group.size() > self.left[place] => 0.0,
            1 => self.beliefs.of_holding(place, group.kind.width(), group.rank.index() + 1),
            _ => odds[place].of_no_answer(group).map_or(0.0, |none| 1.0 - none),
        })
    }

    #[inline]
    fn answer_leaves(&self, place: usize, is_pass: bool, group: Group, chance: f32) -> u16 {
        const BY_CARDS: [usize; 6] = [0, 1, 2, 3, 3, 4];
        let cards = BY_CARDS[self.left[place].saturating_sub(group.size()).min(5)];
        ANSWER_LEAVES.at([self.seat as usize, place, is_pass.into(), cards, fine(chance)])
    }

    /// How the groups of a hand stand, once each trio has taken the weakest single or pair.
    #[inline]
    fn totals(&self, split: &QuickSplit, odds: &[Odds; 2]) -> GroupTotals {
        let loose = if split.loose.has_rocket() { split.loose - Hand::ROCKET } else { split.loose };
        let [mut singles, mut pairs, trios] = [1, 2, 3].map(|width| loose.exactly(width));
        let [single_stands, pair_stands, trio_stands] = &self.stands;
        let mut totals =
            GroupTotals { groups: 0.0, standing: 0.0, weakest: 1.0, all_but_weakest: 1.0 };
        for trio in trios {
            totals.add(trio_stands[trio.index()]);
            let single = singles.lowest().map_or(f32::MAX, |rank| single_stands[rank.index()]);
            let pair = pairs.lowest().map_or(f32::MAX, |rank| pair_stands[rank.index()]);
            let kickers = if single <= pair { &mut singles } else { &mut pairs };
            kickers.next();
        }
        singles.for_each(|rank| totals.add(single_stands[rank.index()]));
        pairs.for_each(|rank| totals.add(pair_stands[rank.index()]));
        for &chain in split.chains.iter().flatten() {
            totals.add(standing(self.seat, self.answers(chain, odds)));
        }
        totals
    }
}

/// The chance that no enemy of `seat` answers, from the chance for each place. A high card that one
/// peasant lacks is in the other's hand, so their chances add up.
#[inline]
fn standing(seat: Seat, [next, previous]: [f32; 2]) -> f32 {
    match seat {
        Seat::Landlord => (1.0 - next - previous).max(0.0),
        Seat::Down => 1.0 - previous,
        Seat::Up | Seat::Across => 1.0 - next,
    }
}
