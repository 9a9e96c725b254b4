//! The critic's inputs: the position after a move, with every hand open.

use super::opening::OpeningEncoder;
use super::quick_split::QuickSplitter;
use super::shape::{EnemyReach, SHAPE_INPUTS, SplitShape};
use crate::doudizhu::cards::{Hand, RankSet};
use crate::doudizhu::encoding::blocks::{Axis, Block, FAMILIES, blocks, family};
use crate::doudizhu::encoding::opening::OpeningSummary;
use crate::doudizhu::net::{Inputs, Query};
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{Position, Seat, Trick, VariantPosition};

// After the three seats' shapes.
blocks! { 3 * SHAPE_INPUTS => pub OPEN_INPUTS;
    LEADS: [leader: exact 3, own_margin: capped 7, enemy_margin: capped 7],
    TOP: [trick_owner: exact 3, family: exact FAMILIES, rank: exact 15],
    ANSWER: [
        trick_owner: exact 3,
        one_has_passed: exact 2,
        seat: exact 3,
        answer: exact 5,
        tops_enemies: exact 2,
    ],
    FIT: [seat: exact 3, family: capped 3, lowest_loose_answer: exact 15],
    PLAYS: [trick_owner: exact 3, landlord: capped 4, down: capped 4, up: capped 4],
    MARGINS: [trick_owner: exact 3, landlord: capped 7, best_peasant: capped 7],
    FEEDS: [nearly_out: exact 3, feeder: exact 3, lower_groups: capped 4],
    SPRING: [side: exact 2],
}

/// Each seat to move has a head.
pub fn ask(
    opening: &OpeningSummary,
    &VariantPosition { hands, table }: &VariantPosition,
    moves: &[Option<Play>],
    splitter: &mut QuickSplitter,
    query: &mut Query,
) {
    let position = Position { hands: Seat::STANDARD.map(|seat| hands[seat]), table };
    let encoder = PositionEncoder::new(&position, splitter);
    let opening = OpeningEncoder { opening, start: OPEN_INPUTS };
    let shared = query.start(table.turn as usize);
    encoder.state(shared);
    opening.state(&table, shared);
    for other in table.turn.others() {
        opening.chain_bomb_held(Some(other), hands[other], shared);
    }
    for &action in moves {
        let inputs = query.add_move();
        encoder.action(action, splitter, inputs);
        opening.action(&table, action, position.hand() - Play::cards_of(action), inputs);
    }
}

/// Encodes a position once, then what each move changes.
struct PositionEncoder<'a> {
    position: &'a Position,
    /// What each hand can make.
    reaches: [EnemyReach; 3],
    shapes: [SplitShape; 3],
}

fn start(seat: Seat) -> u16 {
    (seat as usize * SHAPE_INPUTS) as u16
}

fn facing(seat: Seat, reaches: &[EnemyReach; 3]) -> EnemyReach {
    match seat {
        Seat::Landlord => reaches[Seat::Down].with(reaches[Seat::Up]),
        _ => reaches[Seat::Landlord],
    }
}

impl<'a> PositionEncoder<'a> {
    fn new(position: &'a Position, splitter: &mut QuickSplitter) -> Self {
        let reaches = position.hands.map(|hand| EnemyReach::of(hand, hand.len()));
        let shapes = Seat::STANDARD.map(|seat| {
            let hand = position.hands[seat];
            SplitShape::new(hand, splitter.split(hand), &facing(seat, &reaches))
        });
        Self { position, reaches, shapes }
    }

    /// The inputs that every move shares.
    fn state(&self, inputs: &mut Inputs) {
        for seat in Seat::STANDARD {
            self.shapes[seat].details(start(seat), inputs);
            if seat != self.position.table.turn {
                self.shapes[seat].summary(start(seat), inputs);
            }
        }
    }

    /// The further inputs for one move.
    #[inline]
    fn action(&self, action: Option<Play>, splitter: &mut QuickSplitter, inputs: &mut Inputs) {
        let mover = self.position.table.turn;
        let (after, mut shapes) = (self.position.after(action), self.shapes);
        if action.is_some() {
            let (rest, mut reaches) = (after.hands[mover], self.reaches);
            shapes[mover] = SplitShape::new(rest, splitter.split(rest), &facing(mover, &reaches));
            shapes[mover].changed_details(&self.shapes[mover], start(mover), inputs);
            reaches[mover] = EnemyReach::of(rest, rest.len());
            for enemy in mover.others().into_iter().filter(|other| !other.sides_with(mover)) {
                let before = &self.shapes[enemy];
                shapes[enemy] =
                    SplitShape::new(after.hands[enemy], before.split, &facing(enemy, &reaches));
                shapes[enemy].changed_details(before, start(enemy), inputs);
                shapes[enemy].changed_summary(before, start(enemy), inputs);
            }
        }
        shapes[mover].summary(start(mover), inputs);
        encode_contest(&after, &shapes, inputs);
    }
}

/// How the three hands stand to each other and to the play on top.
#[inline]
fn encode_contest(position: &Position, shapes: &[SplitShape; 3], inputs: &mut Inputs) {
    let table = &position.table;
    let owner = table.trick.map_or(table.turn, |trick| trick.by) as usize;
    let plays = shapes.each_ref().map(|shape| usize::from(shape.split.plays).saturating_sub(1));
    let margins = shapes.each_ref().map(|shape| (shape.margin + 4).max(0) as usize);
    inputs.on.push(PLAYS.at([owner, plays[0], plays[1], plays[2]]));
    inputs.on.push(MARGINS.at([owner, margins[0], margins[1].max(margins[2])]));
    let springs = [Seat::Landlord, Seat::Down].into_iter().filter(|&side| table.spring_for(side));
    inputs.on.extend(springs.map(|side| SPRING.at([side as usize])));
    for seat in Seat::STANDARD {
        // A last single or pair goes out on any lower one, so it matters who holds those.
        let hand = position.hands[seat];
        if let (1, 1 | 2, Some(rank)) = (hand.ranks().size(), hand.len(), hand.ranks().lowest()) {
            for other in seat.others() {
                let lower = position.hands[other].at_least(hand.len() as u8)
                    - RankSet::above(rank)
                    - hand.ranks();
                inputs.on.push(FEEDS.at([seat as usize, other as usize, lower.size()]));
            }
        }
    }
    match table.trick {
        Some(trick) => encode_answers(position, shapes, trick, inputs),
        None => {
            let enemy = if owner == 0 { margins[1].max(margins[2]) } else { margins[0] };
            inputs.on.push(LEADS.at([owner, margins[owner], enemy]));
        }
    }
}

#[inline]
fn encode_answers(
    position: &Position,
    shapes: &[SplitShape; 3],
    trick: Trick,
    inputs: &mut Inputs,
) {
    let (top, owner) = (trick.play.group, trick.by as usize);
    let passed = usize::from(position.table.turn != trick.by.next());
    let higher = |cards: Hand| top.higher_bodies(cards);
    let best =
        position.hands.map(|hand| higher(hand).highest().filter(|_| hand.len() >= top.size()));
    inputs.on.push(TOP.at([owner, family(top), top.rank.index()]));
    for seat in Seat::STANDARD {
        let (hand, loose) = (position.hands[seat], shapes[seat].split.loose);
        let fitting = if top.length > 1 && top.kind.width() < 3 {
            hand - loose
        } else {
            loose.only(loose.exactly(top.kind.width()))
        };
        let fit = higher(fitting).lowest().filter(|_| best[seat].is_some());
        let answer = match (best[seat], fit) {
            (None, _) => usize::from(hand.has_rocket() || !hand.at_least(4).is_empty()),
            _ if hand.len() == top.size() && shapes[seat].split.plays <= 1 => 4,
            (_, fit) => 2 + usize::from(fit.is_some()),
        };
        let enemy_best = if seat == Seat::Landlord { best[1].max(best[2]) } else { best[0] };
        inputs.on.push(ANSWER.at([
            owner,
            passed,
            seat as usize,
            answer,
            (best[seat] >= enemy_best).into(),
        ]));
        let answers_next = seat != trick.by && (passed == 0 || seat == position.table.turn);
        inputs.on.extend(
            fit.filter(|_| answers_next)
                .map(|rank| FIT.at([seat as usize, family(top), rank.index()])),
        );
    }
}
