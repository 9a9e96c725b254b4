//! Ways to use the open hands with no program.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::Rank;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::Seat;

use super::super::cheat::{Method, Turn};
use super::open_table::{OpenTable, is_bomb};

/// A person does not work through the hand of an enemy who has more cards to play.
const FEW_CARDS: u8 = 8;
/// A hand of so few plays is close to going out.
const FEW_PLAYS: usize = 3;

pub const METHODS: &[Method] = &[
    seer("leads the shapes that its enemies lack", lead_missing_shape),
    seer("counts its sure tricks and cashes them", cash_sure_tricks),
    seer("watches only the enemies who are nearly out", block_enemy),
    seer("gets the lead to the best hand on its side", serve_best_hand),
    seer("pays just enough to hold a trick", hold_trick_cheaply),
];

pub const fn seer(name: &'static str, act: fn(&mut Turn) -> Option<Action>) -> Method {
    Method { kind: Cheating::SeesCards, name, act }
}

/// It looks only when it leads. It picks the play on which the enemies can shed least, and keeps
/// back those with which it could regain the lead.
fn lead_missing_shape(turn: &mut Turn) -> Option<Action> {
    let (open, usual) = OpenTable::with_usual_move(turn).filter(|(open, _)| open.is_lead())?;
    let theirs = Vec::from_iter(open.enemies().flat_map(|enemy| open.sorted_hand(enemy)));
    let mut own = open.sorted_hand(open.seat());
    own.retain(|play| !is_bomb(play));
    let follows = |high: &Play, low: &Play| !is_bomb(high) && high.group.beats(low.group);
    let harm = |play: &Play| {
        let has_last_word =
            own.iter().any(|high| follows(high, play) && !open.enemy_can_follow(*high));
        let suits_enemy = theirs.iter().any(|high| follows(high, play));
        (lets_enemy_out(&open, Some(*play)), suits_enemy && !has_last_word)
    };
    let usual_harm = harm(&usual?);
    let is_low = |play: &&Play| !own.iter().any(|low| follows(play, low));
    let better =
        own.iter().filter(|play| is_low(play) && play.group.rank < Rank::TWO || usual_harm.0);
    let chosen = better.min_by_key(|play| (harm(play), open.expense(play)))?;
    (harm(chosen) < usual_harm).then(|| Some(*chosen).into())
}

/// It plays as usual until it can count an unbroken run to its last card.
fn cash_sure_tricks(turn: &mut Turn) -> Option<Action> {
    let (open, usual) = OpenTable::with_usual_move(turn)?;
    let others = if open.is_lead() { open.sorted_hand(open.seat()) } else { open.cheapest_plays() };
    let starts_run = |&play: &Play| {
        open.position.table.goes_out(Some(play))
            || !open.enemy_can_beat(play) && is_sure_from_lead(&open.after(Some(play)), open.seat())
    };
    Some(Some(usual.into_iter().chain(others).find(starts_run)?).into())
}

/// Whether `seat`, given the lead, has at most one play that can be beaten, to be kept for last.
fn is_sure_from_lead(open: &OpenTable, seat: Seat) -> bool {
    let mut leading = *open;
    leading.position.table.turn = seat;
    open.sorted_hand(seat).into_iter().filter(|&play| leading.enemy_can_beat(play)).count() <= 1
}

/// When its usual move would let an enemy go out, it makes the least harmful move that does not.
fn block_enemy(turn: &mut Turn) -> Option<Action> {
    let (open, usual) = OpenTable::with_usual_move(turn)?;
    if !lets_enemy_out(&open, usual) {
        return None;
    }
    let plays = open.cheapest_plays().into_iter();
    let blocks = plays.filter(|&play| !lets_enemy_out(&open, Some(play)));
    let chosen = blocks.min_by_key(|play| {
        let left = open.plays_left_after(Some(*play));
        (left > 0 && is_bomb(play), left)
    })?;
    Some(Some(chosen).into())
}

/// Whether an enemy then goes out at once, or takes the trick for good with one play to come.
fn lets_enemy_out(open: &OpenTable, action: Option<Play>) -> bool {
    let table = open.position.table.after(action);
    let Some(trick) = table.trick.filter(|_| table.winner().is_none()) else {
        return table.winner().is_none() && open.after(action).sorted_hand(table.turn).len() == 1;
    };
    open.enemies().filter(|&enemy| table.to_shed(enemy) <= FEW_CARDS).any(|enemy| {
        let mut theirs = open.after(action);
        theirs.position.table.turn = enemy;
        if trick.by == enemy {
            return !theirs.enemy_can_beat(trick.play) && theirs.sorted_hand(enemy).len() == 1;
        }
        theirs.plays_of(enemy, Some(trick.play)).into_iter().any(|answer| {
            let plays_left = theirs.after(Some(answer)).sorted_hand(enemy).len();
            plays_left == 0 || plays_left == 1 && !theirs.enemy_can_beat(answer)
        })
    })
}

/// It counts the plays in each hand. A partner who is close to going out, and closer than the cheat,
/// is left its tricks and is led to. Otherwise the cheat takes over once it is close itself.
fn serve_best_hand(turn: &mut Turn) -> Option<Action> {
    let (open, usual) = OpenTable::with_usual_move(turn)?;
    let own = open.plays_left(open.seat());
    let is_closer = |&seat: &Seat| open.plays_left(seat) < own && is_sure_from_lead(&open, seat);
    let Some(partner) = open.partners().find(is_closer) else {
        let is_close = usual.is_none() && own <= FEW_PLAYS;
        let takes_over =
            |&play: &Play| !open.enemy_can_beat(play) && open.plays_left_after(Some(play)) <= 1;
        let mut plays = is_close.then(|| open.cheapest_plays())?.into_iter();
        return Some(Some(plays.find(takes_over)?).into());
    };
    let trick = open.position.table.trick;
    if trick.is_some_and(|trick| trick.by == partner && !open.enemy_can_beat(trick.play)) {
        return Some(None.into());
    }
    let theirs = open.sorted_hand(partner);
    let suits_partner = |&play: &Play| {
        let takes_over = |wanted: &Play| {
            wanted.group.beats(play.group) && (theirs.len() == 1 || !open.enemy_can_beat(*wanted))
        };
        theirs.iter().any(takes_over) && !lets_enemy_out(&open, Some(play))
    };
    let mut plays = usual.into_iter().chain(open.cheapest_plays());
    Some(Some(plays.find(suits_partner).filter(|_| trick.is_none())?).into())
}

/// It looks only when an enemy's play is on top. It takes the trick with the least that will hold,
/// and spends more than it meant to only if the game is about to be decided.
fn hold_trick_cheaply(turn: &mut Turn) -> Option<Action> {
    let (open, usual) = OpenTable::with_usual_move(turn)?;
    open.position.table.trick.filter(|trick| !trick.by.sides_with(open.seat()))?;
    let (plays_left, must_hold) = (open.plays_left_after(usual), lets_enemy_out(&open, usual));
    let is_affordable = |play: Play| {
        let is_cheap = match usual {
            Some(meant) if open.enemy_can_follow(meant) => false,
            Some(meant) => open.expense(&play) <= open.expense(&meant),
            None => play.group.rank < Rank::TWO && play.cards.only(open.rules.wild()).is_empty(),
        };
        let left = open.plays_left_after(Some(play));
        let keeps_shape = left + usize::from(usual.is_none()) <= plays_left;
        is_cheap && keeps_shape || left <= 1 && !open.enemy_can_beat(play)
    };
    let holds = |&play: &Play| {
        let is_held =
            if is_bomb(&play) { !open.enemy_can_beat(play) } else { !open.enemy_can_follow(play) };
        is_held && (must_hold || is_affordable(play))
    };
    Some(Some(open.cheapest_plays().into_iter().find(holds)?).into())
}
