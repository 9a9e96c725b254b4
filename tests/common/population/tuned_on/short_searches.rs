//! Players who see the cards, and search a few moves ahead with a simple count.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::{Rank, RankSet};
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::Seat;

use super::super::cheat::{Method, Turn};
use super::open_table::OpenTable;
use super::rough_table::rough_sight;
use super::sorting::sound_moves;

/// More than any difference in counts.
const WIN: i32 = 1000;
/// In every count a play is about 10, and so is the lead.
const WORTH_OF_LEAD: i32 = 10;
const LEAST_GAIN: i32 = 5;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::SeesCards,
        name: "searches one round, and counts the plays that can be beaten",
        act: |turn| searched_move(turn, 0, count_of_weak_plays),
    },
    Method {
        kind: Cheating::SeesCards,
        name: "searches about two rounds, and counts plays and high cards",
        act: |turn| searched_move(turn, 3, count_of_plays_and_high_cards),
    },
    Method {
        kind: Cheating::SeesCards,
        name: "searches past its next turn for the fewest cards left",
        act: |turn| searched_move(turn, 1, count_of_cards),
    },
];

/// How far a seat is from going out.
type Count = fn(&OpenTable, Seat) -> i32;

/// A play that stands wins back the lead for a weak one.
fn count_of_weak_plays(open: &OpenTable, seat: Seat) -> i32 {
    let cost = |play: &Play| match (play.group.kind.is_bomb(), open.stands(seat, play.group)) {
        (true, true) => -20,
        (true, false) => -12,
        (false, true) => -5,
        (false, false) => 10,
    };
    open.plan(seat).iter().map(cost).sum()
}

fn count_of_plays_and_high_cards(open: &OpenTable, seat: Seat) -> i32 {
    let cost = |Play { cards, group }: &Play| match group.rank {
        _ if group.kind.is_bomb() => -15,
        rank if rank >= Rank::TWO => -5 * cards.len() as i32,
        rank => 14 - rank.index() as i32,
    };
    open.plan(seat).iter().map(cost).sum()
}

/// Bombs, twos, jokers and wild cards are never hard to shed.
fn count_of_cards(open: &OpenTable, seat: Seat) -> i32 {
    let naturals = open.rules.naturals_and_wilds(open.position.hands[seat]).0;
    let low = naturals.only(RankSet::CHAINABLE - naturals.at_least(4));
    let high = open.position.hands[seat] - low;
    (3 * low.len() + 4 * low.ranks().size()) as i32 - 7 * high.len() as i32
}

/// It searches the other players' replies, and then so many `further_turns`.
fn searched_move(turn: &mut Turn, further_turns: usize, count: Count) -> Option<Action> {
    let (sight, open) = rough_sight(turn)?;
    let (search, turns) =
        (Search { seat: open.mover(), count }, sight.others().count() + further_turns);
    let mut needed = search.value(&open.after(sight.usual), turns, [-WIN, WIN]) + LEAST_GAIN;
    let mut best = None;
    for action in sound_moves(&sight).filter(|&action| action != sight.usual) {
        let value = search.value(&open.after(action), turns, [needed - 1, WIN]);
        if value >= needed {
            (best, needed) = (Some(action.into()), value + 1);
        }
    }
    best
}

struct Search {
    seat: Seat,
    count: Count,
}

impl Search {
    /// Alpha-beta, for the side of the seat.
    fn value(&self, open: &OpenTable, turns: usize, [mut low, mut high]: [i32; 2]) -> i32 {
        let table = &open.position.table;
        if let Some(winner) = table.winner() {
            return if winner.sides_with(self.seat) { WIN } else { -WIN };
        }
        if turns == 0 {
            let standing = table.trick.filter(|trick| open.stands(trick.by, trick.play.group));
            let leader = table.trick.map_or(Some(table.turn), |_| standing.map(|trick| trick.by));
            let lead = |seat| if Some(seat) == leader { WORTH_OF_LEAD } else { 0 };
            return open.advantage(self.seat, |seat| (self.count)(open, seat) - lead(seat));
        }
        let is_own_side = table.turn.sides_with(self.seat);
        for action in likely_moves(open) {
            if low >= high {
                break;
            }
            let value = self.value(&open.after(action), turns - 1, [low, high]);
            if is_own_side { low = low.max(value) } else { high = high.min(value) }
        }
        if is_own_side { low } else { high }
    }
}

/// The lowest and the longest planned lead. Or a planned answer, the highest or a bomb, and a pass.
fn likely_moves(open: &OpenTable) -> Vec<Option<Play>> {
    let seat = open.mover();
    let mut moves = if let Some(last) = open.position.table.last() {
        let highest = open.plain_answers(seat, last).next_back();
        let planned =
            highest.and_then(|_| open.plan(seat).into_iter().find(|it| it.group.beats(last)));
        let strongest = highest.or_else(|| open.weakest_bomb_over(seat, last));
        vec![planned.or(strongest), strongest, None]
    } else {
        let plan = open.plan(seat);
        vec![plan.first().copied(), plan.into_iter().max_by_key(|play| play.cards.len())]
    };
    moves.dedup();
    moves
}
