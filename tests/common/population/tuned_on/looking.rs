//! Cheats who look for runs, count weak plays or ask for the next seat. Each keeps the usual move unless it sees a reason.

use std::cmp::Reverse;
use std::collections::HashSet;

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::{Seat, View};

use super::super::cheat::{Method, Turn, chance_after};
use super::open_table::{Burdens, OpenTable};

/// A person does not plan how to shed more cards than this.
const MOST_CARDS_PLANNED: usize = 17;
/// How many moves besides the usual one a cheat thinks about.
const OTHER_MOVES: usize = 4;

/// What the lead is worth, as a burden.
const WORTH_OF_LEAD: i32 = 9;
/// More than any difference in burdens.
const WORTH_OF_WIN: i32 = 1000;
/// A smaller gain in burden is not worth a change of habit.
const LEAST_GAIN_IN_BURDEN: i32 = 5;
/// The most plays, after the cheat's own, that it follows a trick for.
const PLAYS_FORESEEN: usize = 4;
/// Wild cards allow so many more plays that it looks less far.
const PLAYS_FORESEEN_WITH_WILD_CARDS: usize = 1;

/// A smaller gain in the chance of winning may be the helper program's noise.
const LEAST_GAIN_IN_CHANCE: f32 = 0.1;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::SeesCards,
        name: "watches for who can go out unanswered",
        act: move_by_finishes,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "counts everybody's weak plays before a trick",
        act: move_by_burdens,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "asks a helper how the next player would stand",
        act: move_by_next_players_chance,
    },
];

/// The open hands and the usual move, where there is a choice to make.
fn look(turn: &Turn) -> Option<(OpenTable, Option<Play>)> {
    let view = turn.view_in_second_half().filter(|view| !view.is_forced())?;
    let open = OpenTable { rules: *view.rules(), position: *turn.position? };
    Some((open, turn.usual_move()?))
}

/// It looks only for a string of plays that nobody can answer. It starts its own, sets up its
/// partner's and denies an enemy's, and in between it is as good or bad as ever.
fn move_by_finishes(turn: &mut Turn) -> Option<Action> {
    let (open, usual) = look(turn)?;
    let seat = open.mover();
    if open.position.hands[seat].len() > MOST_CARDS_PLANNED {
        return None;
    }
    let outlook = |action| match first_to_finish(&open, action) {
        Some(finisher) if finisher.sides_with(seat) => 1,
        Some(_) => -1,
        None => 0,
    };
    let (usual_outlook, mut burdens) = (outlook(usual), Burdens::new(&open, seat));
    let moves = open.moves().into_iter().map(|action| (action, outlook(action)));
    let better = moves.filter(|&(_, outlook)| outlook > usual_outlook);
    let hand = open.position.hands[seat];
    let best = better
        .min_by_key(|&(action, outlook)| (-outlook, burdens.of(hand - Play::cards_of(action))))?;
    Some(best.0.into())
}

/// The first seat that could go out unanswered after `action`, if the others pass until then.
fn first_to_finish(open: &OpenTable, action: Option<Play>) -> Option<Seat> {
    let mover = open.mover();
    if action.is_some_and(|play| finishes_with(open, play)) {
        return Some(mover);
    }
    let mut open = open.after(action);
    while open.mover() != mover {
        if open.moves().into_iter().flatten().any(|play| finishes_with(&open, play)) {
            return Some(open.mover());
        }
        open.position.table.trick?;
        open = open.after(None);
    }
    None
}

/// Whether the seat to move can go out from `play` on, with no enemy able to answer on the way.
fn finishes_with(open: &OpenTable, play: Play) -> bool {
    let (seat, after) = (open.mover(), open.after(Some(play)));
    let (rest, kept) = (after.position.hands[seat], open.kept_by(seat));
    let is_unanswered = |play: &Play| open.enemy_answers(seat, play.group).next().is_none();
    if rest.len() <= kept {
        return true;
    }
    if rest.len() > MOST_CARDS_PLANNED || !is_unanswered(&play) {
        return false;
    }
    let leads = after.plays(seat, None);
    let unanswered = Vec::from_iter(leads.iter().copied().filter(is_unanswered));
    let (mut hands, mut seen) = (vec![rest], HashSet::new());
    while let Some(hand) = hands.pop() {
        let left_by = |lead: &Play| hand.checked_sub(lead.cards);
        if leads.iter().filter_map(left_by).any(|left| left.len() <= kept) {
            return true;
        }
        hands.extend(unanswered.iter().filter_map(left_by).filter(|&left| seen.insert(left)));
    }
    false
}

/// It works out who would take this trick and at what price, and which side would then be left
/// with fewer plays that the other can beat.
fn move_by_burdens(turn: &mut Turn) -> Option<Action> {
    let (open, usual) = look(turn)?;
    if open.position.hands.iter().any(|hand| hand.len() > MOST_CARDS_PLANNED) {
        return None;
    }
    let seats = open.position.table.deck.seats();
    let burdens = seats.iter().map(|&seat| Burdens::new(&open, seat)).collect();
    let mut count = TrickCount { seat: open.mover(), burdens };
    let others = count.natural_moves(&open, OTHER_MOVES);
    let foreseen =
        if open.rules.has_wild_cards() { PLAYS_FORESEEN_WITH_WILD_CARDS } else { PLAYS_FORESEEN };
    let mut advantage = |action| count.advantage(&open.after(action), foreseen);
    let needed = advantage(usual) + LEAST_GAIN_IN_BURDEN;
    let others = others.into_iter().map(|action| (action, advantage(action)));
    let (best, advantage) = others.min_by_key(|&(_, advantage)| -advantage)?;
    (advantage >= needed).then(|| best.into())
}

/// One trick, as `seat` foresees it.
struct TrickCount {
    seat: Seat,
    /// For each seat, as they stand before the cheat's move.
    burdens: Vec<Burdens>,
}

impl TrickCount {
    /// A pass, the `most` plays that leave the lightest hand, and the highest play.
    fn natural_moves(&mut self, open: &OpenTable, most: usize) -> Vec<Option<Play>> {
        let (table, hand) = (open.position.table, open.position.hand());
        let burdens = &mut self.burdens[table.turn as usize];
        let mut plays = open.plays(table.turn, table.last());
        plays.sort_by_cached_key(|play| {
            (!table.goes_out(Some(*play)), burdens.of(hand - play.cards))
        });
        let rest = plays.split_off(most.min(plays.len()));
        plays.extend(rest.into_iter().min_by_key(|play| Reverse(play.group.rank)));
        table.trick.map(|_| None).into_iter().chain(plays.into_iter().map(Some)).collect()
    }

    /// How far the cheat's side is ahead once the trick ends, if both sides count as it does.
    fn advantage(&mut self, open: &OpenTable, plays_foreseen: usize) -> i32 {
        let (table, own) = (open.position.table, self.seat);
        let sign = |seat: Seat| if seat.sides_with(own) { 1 } else { -1 };
        if let Some(winner) = table.winner() {
            return sign(winner) * WORTH_OF_WIN;
        }
        if table.trick.is_none() || plays_foreseen == 0 {
            let leader = table.trick.map_or(table.turn, |trick| trick.by);
            return sign(leader) * advantage_of_leader(open, leader);
        }
        let for_mover = self.natural_moves(open, 1).into_iter().map(|action| {
            let still_foreseen = plays_foreseen - usize::from(action.is_some());
            sign(table.turn) * self.advantage(&open.after(action), still_foreseen)
        });
        sign(table.turn) * for_mover.max().expect("a seat that follows may pass")
    }
}

/// How much lighter the lightest hand on the side of `leader` is than the lightest on the other.
fn advantage_of_leader(open: &OpenTable, leader: Seat) -> i32 {
    let table = open.position.table;
    if table.trick.is_none()
        && open.moves().into_iter().flatten().any(|play| finishes_with(open, play))
    {
        return WORTH_OF_WIN;
    }
    // Counted anew, since the high cards spent on the trick no longer beat anything.
    let burden = |&seat: &Seat| {
        let lead = if seat == leader { WORTH_OF_LEAD } else { 0 };
        Burdens::new(open, seat).of(open.position.hands[seat]) - lead
    };
    let lightest = |is_leaders_side: bool| {
        let side =
            table.deck.seats().iter().filter(|seat| seat.sides_with(leader) == is_leaders_side);
        side.map(burden).min().expect("each side has a seat")
    };
    lightest(false) - lightest(true)
}

/// Its helper program takes one hand only. So it types in the next player's hand too, and makes
/// the move that an enemy there would like least, or a partner most.
fn move_by_next_players_chance(turn: &mut Turn) -> Option<Action> {
    let ((open, usual), view) = (look(turn)?, turn.view()?);
    let robot = Robot::builtin(open.rules.variant());
    let moves = robot.analyse_including(view, usual, &Options::default());
    let usual_chance = chance_after(usual, &moves)?;
    let usual_seen = chance_seen_from_next_seat(&robot, view, &open, usual)?;
    let others = moves.iter().filter(|each| each.action != usual).take(OTHER_MOVES);
    let gains = others.filter_map(|each| {
        let seen = chance_seen_from_next_seat(&robot, view, &open, each.action)?;
        // It takes pride in its own play, so advice on its own hand only warns it off a move.
        Some((each.action, seen - usual_seen + (each.win - usual_chance).min(0.0)))
    });
    let (best, gain) = gains.max_by(|a, b| a.1.total_cmp(&b.1))?;
    (gain >= LEAST_GAIN_IN_CHANCE).then(|| best.into())
}

/// The chance of the cheat's side after `action`, judged with only what the next player knows.
fn chance_seen_from_next_seat(
    robot: &Robot,
    view: &View,
    open: &OpenTable,
    action: Option<Play>,
) -> Option<f32> {
    if view.table().goes_out(action) {
        return Some(1.0);
    }
    let history = [view.history()?, &[action]].concat();
    let next = open.position.after(action).view(&open.rules, Some(&history));
    let chance = robot.analyse(&next, &Options::default()).first()?.win;
    Some(if next.seat().sides_with(view.seat()) { chance } else { 1.0 - chance })
}
