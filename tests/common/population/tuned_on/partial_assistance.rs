//! Players who use a helper app for only a part of their play.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::{Seat, View};

use super::super::cheat::{Method, Turn, legal_plays};

/// The turns of each player that go by while a hand is keyed in.
const TURNS_TO_KEY_IN: usize = 1;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::Assisted,
        name: "keys its hand in late, and picks its own kickers",
        act: follow_spoken_advice,
    },
    Method { kind: Cheating::Assisted, name: "asks only as the landlord", act: ask_as_landlord },
    Method { kind: Cheating::Assisted, name: "asks only in the second half", act: ask_late },
    Method { kind: Cheating::Assisted, name: "asks only what to lead", act: ask_for_leads },
    Method { kind: Cheating::Assisted, name: "asks in every other game", act: ask_at_times },
];

/// The app is on a second phone, so the calls and the first turn are over before it has the hand.
/// It names a play as people do, "three nines with a pair", and the player adds loose low cards.
fn follow_spoken_advice(turn: &mut Turn) -> Option<Action> {
    let view = turn.view()?;
    if view.history()?.len() < TURNS_TO_KEY_IN * view.table().deck.player_count() {
        return None;
    }
    let advice = Robot::default().choose(view, &Options::default());
    let Some(named) = advice.filter(|play| play.group.kickers() > 0) else {
        return Some(advice.into());
    };
    let cost = |play: &Play| {
        let (spent, kept) = (play.cards, view.hand() - play.cards);
        let ranks_broken = (spent.ranks() & kept.ranks()).size();
        let height: usize = spent.cards().map(|rank| rank.index()).sum();
        (spent.only(view.rules().wild()).len(), ranks_broken, height)
    };
    let alike = legal_plays(view).into_iter().filter(|play| play.group == named.group);
    Some(alike.min_by_key(cost).or(advice).into())
}

fn ask_as_landlord(turn: &mut Turn) -> Option<Action> {
    turn.view().filter(|view| view.seat() == Seat::Landlord).map(advice)
}

fn ask_late(turn: &mut Turn) -> Option<Action> {
    turn.view_in_second_half().map(advice)
}

fn ask_for_leads(turn: &mut Turn) -> Option<Action> {
    turn.view().filter(|view| view.table().trick.is_none()).map(advice)
}

fn ask_at_times(turn: &mut Turn) -> Option<Action> {
    turn.view().filter(|_| turn.game_seed.is_multiple_of(2)).map(advice)
}

fn advice(view: &View) -> Action {
    Robot::default().choose(view, &Options::default()).into()
}
