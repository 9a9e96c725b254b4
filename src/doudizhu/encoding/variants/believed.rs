//! The actor's inputs from what the judge believes, which it has from encoding 5.

use super::moves::ACTOR_INPUTS;
use super::opening::OPENING_INPUTS;
use super::plan::WildPlan;
use super::view::PlannedView;
use crate::doudizhu::cards::Rank;
use crate::doudizhu::encoding::beliefs::{
    Beliefs, COARSE, FINE, GroupTotals, PLACES, cards_after_answer, coarse, fine,
};
use crate::doudizhu::encoding::blocks::{Axis, Block, blocks, family};
use crate::doudizhu::net::Inputs;
use crate::doudizhu::rules::{Group, Kind};
use crate::doudizhu::trick::Seat;

// A group `stands` when no enemy can beat it in its own shape.
blocks! { ACTOR_INPUTS + OPENING_INPUTS => pub BELIEVED_INPUTS;
    WIN: [seat: exact 4, chance: exact FINE],
    HOLDS: [seat: exact 4, place: exact PLACES, probe_or_wild: exact PROBES.len() + 1, chance: exact COARSE],
    ANSWERS: [seat: exact 4, enemy_chance: exact FINE, partner_chance: exact FINE],
    ANSWER_LEAVES: [
        seat: exact 4,
        place: exact PLACES,
        is_pass: exact 2,
        cards_after_answer: exact 5,
        chance: exact COARSE,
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
const PROBES: [(u8, usize); 6] = [(1, 8), (1, 12), (1, 13), (2, 8), (2, 12), (4, 0)];
/// What each higher chain among the unseen cards adds to a hand's chance of an answer.
const CHAIN_ANSWER: f32 = 0.08;

/// Encodes the beliefs once, then what they say of each move.
pub struct BeliefEncoder<'a> {
    planned: &'a PlannedView<'a>,
    beliefs: &'a Beliefs,
    /// By place: the cards held, none where there is no seat, and whether the seat is an enemy.
    left: [usize; PLACES],
    is_enemy: [bool; PLACES],
    /// By width and rank, the chance that a single, a pair or a trio stands.
    stands: [[f32; Rank::COUNT]; 3],
}

impl<'a> BeliefEncoder<'a> {
    pub fn new(planned: &'a PlannedView, beliefs: &'a Beliefs) -> Self {
        let (view, stands) = (&planned.view, [[0.0; Rank::COUNT]; 3]);
        let mut encoder =
            Self { planned, beliefs, left: [0; PLACES], is_enemy: [false; PLACES], stands };
        for (place, other) in view.others().enumerate() {
            encoder.left[place] = view.table.left[other].into();
            encoder.is_enemy[place] = !other.sides_with(view.seat);
        }
        for width in 1..=3 {
            for rank in view.hand.at_least(width) {
                let answers = encoder.answers_in_width(width, rank, width.into());
                encoder.stands[usize::from(width) - 1][rank.index()] = encoder.standing(answers);
            }
        }
        encoder
    }

    /// The inputs that every move shares.
    pub fn write(&self, inputs: &mut Inputs) {
        let me = self.planned.view.seat as usize;
        inputs.on.push(WIN.at([me, fine(self.beliefs.win)]));
        for place in self.places() {
            let chances = PROBES.map(|(width, from)| self.beliefs.of_holding(place, width, from));
            let probes = chances.into_iter().chain([self.beliefs.wild[place]]).enumerate();
            let possible = probes.filter(|&(_, chance)| chance > 0.01);
            inputs.on.extend(
                possible.map(|(probe, chance)| HOLDS.at([me, place, probe, coarse(chance)])),
            );
        }
    }

    /// The further inputs for a pass, which leaves the play on top to the seats before its owner.
    pub fn write_pass(&self, inputs: &mut Inputs) {
        let PlannedView { view, owner, hand, .. } = self.planned;
        if let Some(last) = view.table.last() {
            let answers = self.answers(last);
            let to_answer = 0..owner.saturating_sub(1);
            inputs.on.extend(to_answer.map(|place| self.answer_leaves(place, true, last, answers)));
        }
        self.write_rest(COARSE, &hand.plan, inputs);
    }

    /// The further inputs for a play that leaves a hand with the plan `rest`.
    #[inline]
    pub fn write_play(&self, group: Group, rest: &WildPlan, inputs: &mut Inputs) {
        let answers = self.answers(group);
        let (stands, by_partner) = (self.standing(answers), self.of_side(false, answers));
        inputs.on.push(ANSWERS.at([
            self.planned.view.seat as usize,
            fine(1.0 - stands),
            fine(by_partner),
        ]));
        inputs
            .on
            .extend(self.places().map(|place| self.answer_leaves(place, false, group, answers)));
        if let Kind::Single | Kind::Pair = group.kind
            && let Some(best) = rest.loose.at_least(group.kind.width()).highest()
        {
            let best_stands = self.stands[family(group)][best.index()];
            inputs.on.push(REGAIN.at([family(group), coarse(stands), fine(best_stands)]));
        }
        self.write_rest(coarse(stands), rest, inputs);
    }

    #[inline]
    fn write_rest(&self, play_stands_or_pass: usize, rest: &WildPlan, inputs: &mut Inputs) {
        let (totals, bombs) = (self.totals(rest), rest.bombs + rest.spare_wilds.div_ceil(2));
        inputs.on.extend([
            RUN_OUT.at([
                (self.planned.view.seat == Seat::Landlord).into(),
                play_stands_or_pass,
                fine(totals.all_but_weakest),
                (bombs > 0).into(),
            ]),
            BALANCE.at(totals.halves(bombs)),
        ]);
    }

    fn places(&self) -> std::ops::Range<usize> {
        0..self.planned.view.table.deck.player_count() - 1
    }

    /// By place, the chance that the seat can beat `group` in its shape.
    #[inline]
    fn answers(&self, group: Group) -> [f32; PLACES] {
        match group.length {
            _ if group.kind == Kind::Rocket => [0.0; PLACES],
            1 => self.answers_in_width(group.kind.width().min(4), group.rank, group.size()),
            _ => {
                let chance = CHAIN_ANSWER * self.planned.reach.over(group) as f32;
                self.left.map(|left| if left < group.size() { 0.0 } else { chance })
            }
        }
    }

    /// The same for `width` cards of `rank` in a play of `size`. A wild card may stand for one of them.
    #[inline]
    fn answers_in_width(&self, width: u8, rank: Rank, size: usize) -> [f32; PLACES] {
        std::array::from_fn(|place| {
            let holds = |width| self.beliefs.of_holding(place, width, rank.index() + 1);
            match width {
                _ if self.left[place] < size => 0.0,
                1 => holds(1),
                _ => holds(width) + self.beliefs.wild[place] * (holds(width - 1) - holds(width)),
            }
        })
    }

    #[inline]
    fn answer_leaves(
        &self,
        place: usize,
        is_pass: bool,
        group: Group,
        answers: [f32; PLACES],
    ) -> u16 {
        let cards = cards_after_answer(self.left[place], group.size());
        let me = self.planned.view.seat as usize;
        ANSWER_LEAVES.at([me, place, is_pass.into(), cards, coarse(answers[place])])
    }

    #[inline]
    fn standing(&self, answers: [f32; PLACES]) -> f32 {
        1.0 - self.of_side(true, answers)
    }

    /// The chance that an enemy answers, or that a partner does. A high card that one seat lacks
    /// is mostly in another's hand, so their chances add up.
    #[inline]
    fn of_side(&self, of_enemies: bool, answers: [f32; PLACES]) -> f32 {
        let side =
            answers.iter().zip(self.is_enemy).filter(|&(_, is_enemy)| is_enemy == of_enemies);
        side.map(|(chance, _)| chance).sum::<f32>().min(1.0)
    }

    /// How the groups of a hand stand, kickers and bombs aside.
    #[inline]
    fn totals(&self, plan: &WildPlan) -> GroupTotals {
        let mut totals = GroupTotals::EMPTY;
        for rank in plan.unattached | plan.loose.exactly(3) {
            totals.add(self.stands[usize::from(plan.loose.count(rank)) - 1][rank.index()]);
        }
        for &chain in plan.chains.iter().flatten() {
            totals.add(self.standing(self.answers(chain)));
        }
        totals
    }
}
