//! Players who see the cards, and only look whether an enemy has an answer.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::View;

use super::super::cheat::{Method, Turn, close_moves, plain_plays, robots_moves};

/// The moves that are looked at: how many, and how much worse than the best they may seem.
const MOVES_CHECKED: usize = 4;
const MOST_LOSS: f32 = 0.15;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::SeesCards,
        name: "prefers a good play that stands",
        act: good_play_that_stands,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "makes the lowest play that stands",
        act: lowest_play_that_stands,
    },
];

fn good_play_that_stands(turn: &mut Turn) -> Option<Action> {
    let view = view_with_a_choice(turn)?;
    if turn.usual_move()?.is_some_and(|usual| stands(turn, view, usual)) {
        return None;
    }
    let moves = robots_moves(view, None);
    let plays =
        close_moves(&moves, MOVES_CHECKED, MOST_LOSS).into_iter().filter_map(|each| each.action);
    let mut plain = plays.filter(|play| !play.group.kind.is_bomb());
    plain.find(|&play| stands(turn, view, play)).map(|play| Some(play).into())
}

/// It does so only against an enemy's play, whatever that breaks up.
fn lowest_play_that_stands(turn: &mut Turn) -> Option<Action> {
    let view = view_with_a_choice(turn).filter(|view| view.table().trick.is_some())?;
    let standing = plain_plays(view).filter(|&play| stands(turn, view, play));
    standing.min_by_key(|play| play.group.rank).map(|play| Some(play).into())
}

/// In the second half, unless the play on top is a partner's.
fn view_with_a_choice<'a>(turn: &Turn<'a>) -> Option<&'a View> {
    let view = turn.view_in_second_half().filter(|view| !view.is_forced())?;
    view.table().trick.is_none_or(|trick| !trick.by.sides_with(view.seat())).then_some(view)
}

/// Whether no enemy can beat `play` without a bomb.
fn stands(turn: &Turn, view: &View, play: Play) -> bool {
    let hands = turn.position.unwrap().hands;
    let enemies =
        view.table().deck.others(view.seat()).filter(|seat| !seat.sides_with(view.seat()));
    let mut answers = enemies.flat_map(|enemy| view.rules().moves(hands[enemy], Some(play.group)));
    answers.all(|answer| answer.group.kind.is_bomb())
}
