//! Cheats who show the robot every hand, to foresee the replies or for a short look.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::Rank;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::{VariantPosition, View};

use super::super::cheat::{Method, Turn, close_moves, with_hands_shown};

/// The moves whose replies are foreseen: how many, and how much worse than the best they may seem.
const FORESEEN_MOVES: usize = 3;
const FORESEEN_LOSS: f32 = 0.3;
/// With no more cards than this to play, a hand may be out in a turn or two.
const SHORT_HAND: u8 = 5;

pub const METHODS: &[Method] = &[
    Method { kind: Cheating::SeesCards, name: "foresees a round of replies", act: foreseen_move },
    Method {
        kind: Cheating::SeesCards,
        name: "peeks at short hands and before big cards",
        act: move_after_peek,
    },
];

/// It expects the others to answer as players who see only their own cards, and makes the move
/// that then leaves it best placed, however odd that looks.
fn foreseen_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.open_view().filter(|view| !view.is_forced())?;
    let (moves, position) = (Robot::default().analyse(&view, &Options::default()), *turn.position?);
    let tried = close_moves(&moves, FORESEEN_MOVES, FORESEEN_LOSS);
    if let [only] = tried[..] {
        return Some(only.action.into());
    }
    // The first estimate counts too, since the replies are only a guess.
    let chances = tried
        .iter()
        .map(|each| (each.action, each.win + chance_after_replies(&view, position, each.action)));
    chances.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action.into())
}

fn chance_after_replies(own: &View, mut position: VariantPosition, action: Option<Play>) -> f32 {
    let (robot, options) = (Robot::default(), &Options::default());
    position.apply(action);
    loop {
        if let Some(winner) = position.table.winner() {
            return f32::from(winner.sides_with(own.seat()));
        }
        let view = position.view(own.rules(), None);
        if view.seat() == own.seat() {
            return robot.analyse(&with_hands_shown(&view, &position), options)[0].win;
        }
        position.apply(robot.choose(&view, options));
    }
}

/// The hands are on a second screen, and each look takes time. So it looks only when somebody is
/// nearly out, or when it has to decide whether to spend a two, a joker or a bomb.
fn move_after_peek(turn: &mut Turn) -> Option<Action> {
    let view = turn.open_view().filter(|view| !view.is_forced())?;
    let table = view.table();
    let is_ending = table.deck.seats().iter().any(|&seat| table.to_shed(seat) <= SHORT_HAND);
    let is_big = |play: Play| play.group.kind.is_bomb() || play.group.rank >= Rank::TWO;
    let weighs_big_card = match turn.usual_move()? {
        Some(play) => is_big(play),
        None => table.trick.is_some_and(|trick| !trick.by.sides_with(view.seat())),
    };
    (is_ending || weighs_big_card)
        .then(|| Robot::default().choose(&view, &Options::default()).into())
}
