//! What the network is told of each move in each deal.

use std::cell::RefCell;

use arrayvec::ArrayVec;

use super::counts::SortedHands;
use super::playout::{Answering, ImaginedPlay};
use super::sorted_hand::{Means, SortedHand, follows};
use crate::doudizhu::cards::{Deck, Rank};
use crate::doudizhu::encoding::Encoding;
use crate::doudizhu::encoding::blocks::{Axis, Block, FAMILIES, blocks, family};
use crate::doudizhu::encoding::variants::plan::Planner;
use crate::doudizhu::net::{Inputs, Query};
use crate::doudizhu::robot::inspection::Inspection;
use crate::doudizhu::robot::run_out::plain_runner;
use crate::doudizhu::rules::Group;
use crate::doudizhu::trick::{Seat, Table, VariantPosition, by_seat};

/// The player, the partner with the fewest weak plays, any other partner, and the same two of the enemies.
const ROLES: usize = 5;
/// The player, a partner and an enemy.
const SIDES: usize = 3;
/// The lowest plays of a hand that a person watches.
const LOW_PLAYS: usize = 2;

// The `top` side has the play on top before the move, and the `owner` after it. A lead counts as the player's own.
blocks! { 0 => pub SEER_INPUTS;
    SITUATION: [variant: exact 5, is_landlord: exact 2, top: exact SIDES],
    CARDS: [is_enemy: exact 2, cards: capped 16],
    USUAL_CHANCE: [chance: capped 12],
    // The move, as the player's own view shows it.
    SHAPE: [top: exact SIDES, family: exact FAMILIES + 1],
    RANK: [top: exact SIDES, rank: exact Rank::COUNT],
    WILDS_SPENT: [wilds: capped 3],
    PLACE: [place: capped 6],
    BEHIND: [steps: capped 12],
    LIKED: [by_beginner: exact 2, chance: capped 7],
    USUAL_GAIN: [gain: capped 17],
    // The hands that it leaves.
    CHANCE: [log_odds: capped 17],
    GAIN: [gain: capped 17],
    PLAYS: [role: exact ROLES, plays: capped 9],
    WEAK: [role: exact ROLES, is_owner: exact 2, means: exact 3, plays: capped 7],
    BOMBS: [role: exact ROLES, can_bomb: exact 2, natural: capped 3],
    WILDS: [role: exact ROLES, spare: capped 4],
    TOP_CARDS: [role: exact ROLES, cards: capped 6],
    LOW: [role: exact ROLES, player_follows_lowest: exact 2, openings: capped 4],
    RACE: [owner: exact SIDES, own_side_weak: capped 5, enemy_weak: capped 5],
    RUN: [runner: exact SIDES + 1],
    // The trick that it leaves.
    STANDS: [owner: exact SIDES, stands: exact 2, own_weak: capped 6],
    ANSWER: [role: exact ROLES, is_next: exact 2, answer: exact 6, plays: capped 5],
    FOLLOWING: [role: exact ROLES, plays: capped 5],
    LOWEST_ANSWER: [role: exact ROLES, is_planned: exact 2, rank: exact Rank::COUNT],
    HAS_HIGHEST: [role: exact ROLES],
    TRICK_WINNER: [answering: exact 2, winner: exact SIDES, weak: capped 5],
    SHED: [answering: exact 2, seat: exact SIDES, plays: capped 3],
    GAME_WINNER: [winner: exact SIDES],
}

/// Some moves of one choice, in some deals.
pub struct ComparedMoves<'a> {
    pub inspection: &'a Inspection<'a>,
    /// The moves' places in the actor's order. Its first is among them.
    pub places: &'a [usize],
    pub deals: &'a [VariantPosition],
    /// By deal and then by move, as the critic has them.
    pub chances: &'a [Vec<f32>],
}

impl ComparedMoves<'_> {
    /// Where the actor's first move is among them.
    pub fn first(&self) -> usize {
        self.places.iter().position(|&place| place == 0).expect("the first move is compared")
    }

    /// The true deal counts as one of all, so this tells nothing of which it is.
    fn usual_chance(&self, at: usize) -> f32 {
        self.chances.iter().map(|row| row[at]).sum::<f32>() / self.chances.len() as f32
    }
}

/// Fills `query` with every move in the first deal, then in the second, and so on.
pub fn ask_seers(compared: &ComparedMoves, encoding: &mut dyn Encoding, query: &mut Query) {
    thread_local!(static PLANNER: RefCell<Planner> = RefCell::default());
    let (view, first) = (compared.inspection.view(), compared.first());
    let (rules, table, own) = (view.rules(), view.table(), view.seat());
    let sort = |seat, cards| {
        PLANNER.with_borrow_mut(|planner| {
            SortedHand::of(rules, cards, table.handicap.kept_by(seat), planner)
        })
    };
    write_situation(compared, query.start(0));
    let moves = Vec::from_iter(compared.places.iter().enumerate().map(|(at, &place)| {
        let action = compared.inspection.move_at(place);
        (
            action,
            sort(own, compared.deals[0].after(action).hands[own]),
            inputs_of_move(compared, at),
        )
    }));
    for (deal, chances) in compared.deals.iter().zip(compared.chances) {
        let dealt = by_seat(|seat| (seat != own).then(|| sort(seat, deal.hands[seat])));
        for ((action, rest, of_move), &chance) in moves.iter().zip(chances) {
            let hands = by_seat(|seat| dealt[seat].as_ref().unwrap_or(rest));
            let sorted = SortedHands { rules, table: table.after(*action), hands };
            let runner = plain_runner(rules, deal, *action, encoding);
            let inputs = query.add_move();
            inputs.on.extend(of_move.iter().copied());
            inputs.on.extend([
                CHANCE.at([step_of_chance(chance)]),
                GAIN.at([step_of_gain(chance - chances[first])]),
                RUN.at([runner.map_or(SIDES, |seat| side_of(seat, own))]),
            ]);
            write_hands(&sorted, own, inputs);
            write_playouts(&sorted, own, inputs);
        }
    }
}

fn write_situation(compared: &ComparedMoves, inputs: &mut Inputs) {
    let view = compared.inspection.view();
    let (table, own) = (view.table(), view.seat());
    inputs.on.extend([
        SITUATION.at([
            view.rules().variant() as usize,
            (own == Seat::Landlord).into(),
            side_on_top(table),
        ]),
        CARDS.at([0, table.to_shed(own).into()]),
        CARDS.at([1, table.nearest_enemy(own).into()]),
        USUAL_CHANCE.at([(12.0 * compared.usual_chance(compared.first())) as usize]),
    ]);
}

fn inputs_of_move(compared: &ComparedMoves, at: usize) -> Vec<u16> {
    let (inspection, place) = (compared.inspection, compared.places[at]);
    let (view, appraisal, action) =
        (inspection.view(), &inspection.appraisal, inspection.move_at(place));
    let top = side_on_top(view.table());
    let step_of_liking = |chances: &[f32]| (7.0 * chances[place].sqrt()) as usize;
    let usual_gain = compared.usual_chance(at) - compared.usual_chance(compared.first());
    let mut inputs = vec![
        SHAPE.at([top, action.map_or(FAMILIES, |play| family(play.group))]),
        PLACE.at([place]),
        BEHIND.at([(2.0 * appraisal.all_behind[place].sqrt()) as usize]),
        LIKED.at([0, step_of_liking(&appraisal.casual_chances)]),
        LIKED.at([1, step_of_liking(&appraisal.beginner_chances)]),
        USUAL_GAIN.at([step_of_gain(usual_gain)]),
    ];
    if let Some(play) = action {
        inputs.push(RANK.at([top, play.group.rank.index()]));
        inputs.push(WILDS_SPENT.at([play.cards.only(view.rules().wild()).len()]));
    }
    inputs
}

fn write_hands(sorted: &SortedHands, own: Seat, inputs: &mut Inputs) {
    let (table, owner) = (&sorted.table, sorted.owner());
    let counted = table.deck.seats().iter().map(|&seat| {
        (
            side_of(seat, own),
            sorted.weak_plays(seat, Means::Any),
            sorted.hands[seat].plays.len(),
            seat,
        )
    });
    let mut seats = ArrayVec::<_, { Deck::MOST_PLAYERS }>::from_iter(counted);
    seats.sort_unstable_by_key(|&(side, weak, plays, seat)| (side, weak, plays, seat as usize));
    let mut least_weak = [None; SIDES];
    for (side, weak, _, seat) in seats {
        let role = (2 * side).saturating_sub(1) + usize::from(least_weak[side].is_some());
        least_weak[side].get_or_insert(weak);
        inputs.on.push(WEAK.at([role, (seat == owner).into(), Means::Any as usize, weak]));
        write_hand(sorted, [own, seat], role, inputs);
        if let Some(top) = table.last() {
            inputs.on.extend(sorted.has_highest_like(seat, top).then(|| HAS_HIGHEST.at([role])));
            if seat != owner {
                write_answers(sorted, seat, top, role, inputs);
            }
        }
    }
    let [own_weak, partner_weak, enemy_weak] = least_weak.map(|weak| weak.unwrap_or(usize::MAX));
    let stands = table.last().is_none_or(|top| !sorted.is_weak(owner, top, Means::Any));
    inputs.on.extend([
        RACE.at([side_of(owner, own), own_weak.min(partner_weak), enemy_weak]),
        STANDS.at([side_of(owner, own), stands.into(), own_weak]),
    ]);
}

fn write_hand(sorted: &SortedHands, [own, seat]: [Seat; 2], role: usize, inputs: &mut Inputs) {
    let (hand, own_plays) = (sorted.hands[seat], &sorted.hands[own].plays);
    let weak_by = |means| {
        WEAK.at([
            role,
            (seat == sorted.owner()).into(),
            means as usize,
            sorted.weak_plays(seat, means),
        ])
    };
    inputs.on.extend([
        PLAYS.at([role, hand.plays.len()]),
        weak_by(Means::Planned),
        weak_by(Means::Natural),
        BOMBS.at([role, hand.can_bomb.into(), hand.natural_bombs.into()]),
        WILDS.at([role, hand.spare_wilds.into()]),
        TOP_CARDS.at([role, sorted.top_cards(seat)]),
    ]);
    if let Some(&lowest) = hand.plays.first().filter(|_| seat != own) {
        let is_opening =
            |&&play: &&Group| hand.plays.iter().take(LOW_PLAYS).any(|&low| follows(low, play));
        let follows_lowest = own_plays.iter().any(|&play| follows(play, lowest));
        inputs.on.push(LOW.at([
            role,
            follows_lowest.into(),
            own_plays.iter().filter(is_opening).count(),
        ]));
    }
}

fn write_answers(sorted: &SortedHands, seat: Seat, top: Group, role: usize, inputs: &mut Inputs) {
    let (hand, table) = (sorted.hands[seat], &sorted.table);
    let beats = |means| hand.beats(sorted.rules, top, means);
    let goes_out = beats(Means::Any) && usize::from(table.to_shed(seat)) <= top.size();
    let cheapest_first =
        [goes_out, beats(Means::Planned), beats(Means::Natural), beats(Means::Any), hand.can_bomb];
    let answer = cheapest_first.iter().take_while(|&&can| !can).count();
    let mut planned = hand.plays.iter().filter(|&&play| follows(play, top));
    inputs.on.extend([
        ANSWER.at([role, (seat == table.turn).into(), answer, hand.plays.len()]),
        FOLLOWING.at([role, planned.clone().count()]),
    ]);
    let lowest = [top.higher_bodies(hand.cards).lowest(), planned.next().map(|play| play.rank)];
    for (is_planned, rank) in lowest.into_iter().enumerate() {
        inputs.on.extend(rank.map(|rank| LOWEST_ANSWER.at([role, is_planned, rank.index()])));
    }
}

fn write_playouts(sorted: &SortedHands, own: Seat, inputs: &mut Inputs) {
    for answering in [Answering::Highest, Answering::Lowest] {
        let mut imagined = ImaginedPlay::new(sorted, answering);
        let (way, winner) = (answering as usize, imagined.finish_trick());
        inputs.on.push(TRICK_WINNER.at([way, side_of(winner, own), imagined.weak_plays(winner)]));
        for &seat in sorted.table.deck.seats() {
            inputs.on.push(SHED.at([way, side_of(seat, own), imagined.plays_made(seat)]));
        }
        if answering == Answering::Lowest {
            inputs.on.push(GAME_WINNER.at([side_of(imagined.finish_game(), own)]));
        }
    }
}

/// Its place among the [`SIDES`].
fn side_of(seat: Seat, own: Seat) -> usize {
    usize::from(seat != own) + usize::from(!seat.sides_with(own))
}

fn side_on_top(table: &Table) -> usize {
    table.trick.map_or(0, |trick| side_of(trick.by, table.turn))
}

/// Halves of its log-odds, from -4 up.
fn step_of_chance(chance: f32) -> usize {
    (8.5 + 2.0 * libm::logf(chance / (1.0 - chance))) as usize
}

/// The steps are finest near 0, which is the middle of 17.
fn step_of_gain(gain: f32) -> usize {
    (8.5 + 11.0 * gain.abs().sqrt().copysign(gain)) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this changes, `models/seers.bin` must be trained anew.
    #[test]
    fn the_inputs_are_numbered_as_when_the_network_was_trained() {
        assert_eq!(crc32fast::hash(format!("{:?}", SEER_INPUTS::BLOCKS).as_bytes()), 0xf24d_c126);
    }
}
