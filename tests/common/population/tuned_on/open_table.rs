//! What a person can work out from the open hands, with no program to help.

use std::collections::HashMap;

use qipai::doudizhu::cards::{Hand, RankSet};
use qipai::doudizhu::rules::{Group, Play, Rules};
use qipai::doudizhu::trick::{Seat, VariantPosition};

/// The burden of a play, by how many ranks the enemies could beat it with. The last is for more.
const BURDEN_BY_HIGHER_RANKS: [i32; 5] = [0, 4, 7, 9, 10];
/// A bomb, or a single or pair that only a bomb beats, wins a lead for some weak play.
const BURDEN_OF_LEAD_WINNER: i32 = -5;

/// Every hand, at one turn.
#[derive(Clone, Copy)]
pub struct OpenTable {
    pub rules: Rules,
    pub position: VariantPosition,
}

impl OpenTable {
    pub fn after(self, action: Option<Play>) -> Self {
        Self { position: self.position.after(action), ..self }
    }

    pub fn mover(&self) -> Seat {
        self.position.table.turn
    }

    /// The plays that `seat` could make over `last`, or lead.
    pub fn plays(&self, seat: Seat, last: Option<Group>) -> Vec<Play> {
        let may_bomb = self.position.table.handicap.may_bomb(seat);
        let mut plays = self.rules.moves(self.position.hands[seat], last);
        plays.retain(|play| may_bomb || !play.group.kind.is_bomb());
        plays
    }

    /// The plays of the seat to move, and the pass if it may pass.
    pub fn moves(&self) -> Vec<Option<Play>> {
        let last = self.position.table.last();
        let plays = self.plays(self.mover(), last).into_iter().map(Some);
        last.map(|_| None).into_iter().chain(plays).collect()
    }

    /// The plays with which the enemies of `seat` could beat `group`.
    pub fn enemy_answers(&self, seat: Seat, group: Group) -> impl Iterator<Item = Play> {
        let others = self.position.table.deck.others(seat);
        let enemies = others.filter(move |other| !other.sides_with(seat));
        enemies.flat_map(move |enemy| self.plays(enemy, Some(group)))
    }

    /// The cards that `seat` may still hold when it wins.
    pub fn kept_by(&self, seat: Seat) -> usize {
        self.position.table.handicap.kept_by(seat).into()
    }

    fn burden_of(&self, seat: Seat, group: Group) -> i32 {
        let answers = self.enemy_answers(seat, group).map(|answer| answer.group);
        let plain = answers.filter(|answer| !answer.kind.is_bomb());
        let higher = plain.fold(RankSet::EMPTY, |ranks, answer| ranks | RankSet::of(answer.rank));
        if group.kind.is_bomb() || (higher.is_empty() && group.size() <= 2) {
            return BURDEN_OF_LEAD_WINNER;
        }
        BURDEN_BY_HIGHER_RANKS[higher.size().min(BURDEN_BY_HIGHER_RANKS.len() - 1)]
    }
}

/// How hard each part of one seat's hand is to shed, against the cards that its enemies hold now.
pub struct Burdens {
    plays: Vec<(Hand, i32)>,
    known: HashMap<Hand, i32>,
}

impl Burdens {
    pub fn new(open: &OpenTable, seat: Seat) -> Self {
        let mut of_group = HashMap::new();
        let with_burden = |Play { cards, group }| {
            (cards, *of_group.entry(group).or_insert_with(|| open.burden_of(seat, group)))
        };
        let plays = open.plays(seat, None).into_iter().map(with_burden).collect();
        Self { plays, known: HashMap::new() }
    }

    /// The least total over the ways to split `hand` into plays.
    pub fn of(&mut self, hand: Hand) -> i32 {
        let Some(lowest) = hand.ranks().lowest() else { return 0 };
        if let Some(&known) = self.known.get(&hand) {
            return known;
        }
        let mut least = i32::MAX;
        for at in 0..self.plays.len() {
            let (cards, burden) = self.plays[at];
            if cards.count(lowest) > 0 && hand.contains(cards) {
                least = least.min(burden + self.of(hand - cards));
            }
        }
        self.known.insert(hand, least);
        least
    }
}
