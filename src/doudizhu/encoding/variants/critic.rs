//! The critic's query: the position after a move, with every hand open.

use super::opening;
use super::plan::Planner;
use super::shape::{Answer, PlannedHand, PlannedShape, Reach, SHAPE_INPUTS};
use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::encoding::blocks::{Axis, Block, FAMILIES, blocks, family};
use crate::doudizhu::encoding::opening::OpeningSummary;
use crate::doudizhu::net::{Inputs, Query};
use crate::doudizhu::rules::{Group, Play, Rules};
use crate::doudizhu::trick::{BySeat, Seat, Table, Trick, VariantPosition, by_seat};

// After the four seats' shapes. The `owner` has the trick, or is to lead.
blocks! { 4 * SHAPE_INPUTS => pub CRITIC_INPUTS;
    LEADS: [leader: exact 4, own_margin: capped 9, enemy_margin: capped 9],
    TOP: [owner: exact 4, family: exact FAMILIES, rank: exact 15],
    ANSWER: [owner: exact 4, has_passed: exact 2, seat: exact 4, answer: exact Answer::COUNT, tops_enemies: exact 2],
    FIT: [seat: exact 4, family: capped 3, lowest_loose_answer: exact 15],
    PLAYS: [owner: exact 4, landlord: capped 6, best_peasant: capped 6],
    OWNER_PLAYS: [owner: exact 4, plays: capped 5, enemy_can_bomb: exact 2],
    MARGINS: [owner: exact 4, landlord: capped 9, best_peasant: capped 9],
    BOMBS: [landlord: capped 4, peasants: capped 6, landlord_has_the_best: exact 2],
    FEEDS: [nearly_out: exact 4, feeder: exact 4, lower_groups: capped 4],
    SPRING: [side: exact 2],
    OUT_AT: [cards: capped 5],
    BOMBS_LEFT: [seat: exact 4, bombs: capped 3],
}

/// The margin that the first value of its axis stands for.
const LOWEST_MARGIN: isize = -5;

/// Every seat's hand, as the critic reads it.
#[derive(Clone, Copy)]
struct OpenHands {
    planned: BySeat<PlannedHand>,
    /// What each hand can make.
    reaches: BySeat<Reach>,
    shapes: BySeat<PlannedShape>,
}

impl OpenHands {
    fn set(&mut self, rules: &Rules, table: &Table, seat: Seat, hand: Hand, planner: &mut Planner) {
        let kept = table.handicap.kept_by(seat);
        self.planned[seat] = PlannedHand::new(rules, hand, kept, planner.plan(rules, hand, kept));
        self.reaches[seat] = Reach::of(hand, hand.len());
    }

    fn reshape(&mut self, table: &Table, seat: Seat) {
        let facing = match seat {
            Seat::Landlord => table
                .deck
                .peasants()
                .iter()
                .map(|&peasant| self.reaches[peasant])
                .reduce(Reach::with)
                .unwrap_or_default(),
            _ => self.reaches[Seat::Landlord],
        };
        self.shapes[seat] = PlannedShape::new(&self.planned[seat], &facing);
    }
}

/// Each seat to move has a head.
pub fn ask(
    summary: &OpeningSummary,
    position: &VariantPosition,
    moves: &[Option<Play>],
    planner: &mut Planner,
    query: &mut Query,
) {
    let (rules, table, seats) = (&summary.rules, &position.table, position.table.deck.seats());
    let start = |seat: Seat| seat as usize * SHAPE_INPUTS;
    let mut before = OpenHands {
        planned: Default::default(),
        reaches: Default::default(),
        shapes: by_seat(|_| PlannedShape::ABSENT),
    };
    for &seat in seats {
        before.set(rules, table, seat, position.hands[seat], planner);
    }
    let shared = query.start(table.turn as usize);
    opening::write(summary, table, CRITIC_INPUTS, shared);
    for &seat in seats {
        before.reshape(table, seat);
        before.shapes[seat].write(start(seat), shared);
    }
    for &action in moves {
        let (mut after, mut hands, inputs) = (*position, before, query.add_move());
        let mover = table.turn;
        opening::write_move(summary, table, action, CRITIC_INPUTS, inputs);
        after.apply(action);
        if action.is_some() {
            hands.set(rules, &after.table, mover, after.hands[mover], planner);
            for &seat in seats.iter().filter(|&&seat| seat == mover || !seat.sides_with(mover)) {
                hands.reshape(&after.table, seat);
                hands.shapes[seat].write_changes(&before.shapes[seat], start(seat), inputs);
            }
        }
        write_contest(&after.table, &hands, inputs);
        write_feeding(&after, inputs);
        if let Some(trick) = after.table.trick {
            write_answers(rules, &after.table, &hands.planned, trick, inputs);
        }
    }
}

/// How the two sides stand to each other.
#[inline]
fn write_contest(
    table: &Table,
    OpenHands { planned, shapes, .. }: &OpenHands,
    inputs: &mut Inputs,
) {
    let owner = table.trick.map_or(table.turn, |trick| trick.by);
    let peasants = || table.deck.peasants().iter().copied();
    let plays = |seat: Seat| usize::from(planned[seat].plan.plays);
    let margin = |seat: Seat| (shapes[seat].margin - LOWEST_MARGIN).max(0) as usize;
    let bombs = |seat: Seat| {
        usize::from(planned[seat].plan.bombs).max(planned[seat].best_bomb.is_some().into())
    };
    let best_bomb = |seat: Seat| planned[seat].best_bomb.and_then(Group::bomb_order);
    let peasant_margin = peasants().map(margin).max().unwrap_or(0);
    let peasant_bombs = peasants().map(bombs).sum();
    let (enemy_margin, enemy_bombs) = match owner {
        Seat::Landlord => (peasant_margin, peasant_bombs),
        _ => (margin(Seat::Landlord), bombs(Seat::Landlord)),
    };
    let has_the_best = peasants().all(|peasant| best_bomb(Seat::Landlord) > best_bomb(peasant));
    inputs.on.extend([
        PLAYS.at([owner as usize, plays(Seat::Landlord), peasants().map(plays).min().unwrap_or(0)]),
        OWNER_PLAYS.at([owner as usize, plays(owner), (enemy_bombs > 0).into()]),
        MARGINS.at([owner as usize, margin(Seat::Landlord), peasant_margin]),
        BOMBS.at([bombs(Seat::Landlord), peasant_bombs, has_the_best.into()]),
        OUT_AT.at([table.handicap.out_at.into()]),
    ]);
    if table.trick.is_none() {
        inputs.on.push(LEADS.at([owner as usize, margin(owner), enemy_margin]));
    }
    let springs = [Seat::Landlord, Seat::Down].into_iter().filter(|&side| table.spring_for(side));
    inputs.on.extend(springs.map(|side| SPRING.at([side as usize])));
    for seat in peasants() {
        inputs.on.extend(
            table.handicap.bombs_left(seat).map(|left| BOMBS_LEFT.at([seat as usize, left.into()])),
        );
    }
}

/// A last single or pair goes out on any lower one, so it matters who holds those.
#[inline]
fn write_feeding(VariantPosition { hands, table }: &VariantPosition, inputs: &mut Inputs) {
    for &seat in table.deck.seats() {
        let width @ (1 | 2) = table.to_shed(seat) else { continue };
        let Some(rank) = hands[seat].at_least(width).highest() else { continue };
        for other in table.deck.others(seat) {
            let lower = hands[other].at_least(width) - RankSet::above(rank) - RankSet::of(rank);
            inputs.on.push(FEEDS.at([seat as usize, other as usize, lower.size()]));
        }
    }
}

/// How each other seat can answer the play on top.
#[inline]
fn write_answers(
    rules: &Rules,
    table: &Table,
    hands: &BySeat<PlannedHand>,
    trick: Trick,
    inputs: &mut Inputs,
) {
    let (deck, group, owner) = (table.deck, trick.play.group, trick.by);
    inputs.on.push(TOP.at([owner as usize, family(group), group.rank.index()]));
    let mut answers: BySeat<(Answer, Option<Rank>)> = by_seat(|_| (Answer::None, None));
    for &seat in deck.seats() {
        answers[seat] = Answer::of(rules, &hands[seat], group);
    }
    let passed = deck.turns_between(owner, table.turn) - 1;
    for (place, seat) in deck.others(owner).chain([owner]).enumerate() {
        let (answer, highest) = answers[seat];
        let mut enemies = deck.others(seat).filter(|other| !other.sides_with(seat));
        let tops_enemies = highest.is_some() && enemies.all(|enemy| answers[enemy].1 <= highest);
        let has_passed = usize::from(place < passed);
        inputs.on.push(ANSWER.at([
            owner as usize,
            has_passed,
            seat as usize,
            answer as usize,
            tops_enemies.into(),
        ]));
        let loose = hands[seat].plan.loose;
        if answer == Answer::Loose && seat != owner {
            let lowest =
                group.higher_bodies(loose.only(loose.exactly(group.kind.width()))).lowest();
            inputs
                .on
                .extend(lowest.map(|rank| FIT.at([seat as usize, family(group), rank.index()])));
        }
    }
}
