//! Cheats who use the sight of every hand only among moves that a fair player might make.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Candidate, Options, Robot};

use super::super::cheat::{Method, Turn, chance_after, close_moves, with_hands_shown};

/// How many moves a cheat could defend as a fair judgement, and how much worse than the best.
const EXCUSABLE_MOVES: usize = 4;
const EXCUSABLE_LOSS: f32 = 0.15;
/// A smaller gain in the chance is not worth the risk of being noticed.
const WORTHWHILE_GAIN: f32 = 0.03;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::Feeds,
        name: "settles close choices for the accomplice",
        act: worst_close_move,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "settles close choices by sight",
        act: best_close_move,
    },
];

/// The two pool what they know of the cards. It makes no move that it could not defend afterwards.
fn worst_close_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_against_accomplice().filter(|view| !view.is_forced())?;
    let (robot, options, usual) = (Robot::default(), &Options::default(), turn.usual_move()?);
    let close = excusable_moves(&robot.analyse(view, options));
    if close.iter().all(|each| each.action == usual) {
        return None;
    }
    let open = robot.analyse_including(&with_hands_shown(view, turn.position?), usual, options);
    // A weak player's usual move may be worse than any of them.
    let actions = close.iter().map(|each| each.action).chain([usual]);
    let chances = actions.filter_map(|action| Some((action, chance_after(action, &open)?)));
    chances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action.into())
}

/// It changes its usual move only for one that a fair player might make as well, and only for what
/// sight adds to the gain.
fn best_close_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_in_second_half().filter(|view| !view.is_forced())?;
    let (robot, options, usual) = (Robot::default(), &Options::default(), turn.usual_move()?);
    let fair = robot.analyse_including(view, usual, options);
    let close = excusable_moves(&fair);
    if close.iter().all(|each| each.action == usual) {
        return None;
    }
    let open = robot.analyse_including(&turn.open_view()?, usual, options);
    let gain = |action, moves| Some(chance_after(action, moves)? - chance_after(usual, moves)?);
    let gains = close.iter().filter_map(|each| {
        Some((each.action, gain(each.action, &open)? - gain(each.action, &fair)?.max(0.0)))
    });
    let (action, gain) = gains.max_by(|a, b| a.1.total_cmp(&b.1))?;
    (gain > WORTHWHILE_GAIN).then(|| action.into())
}

fn excusable_moves(moves: &[Candidate]) -> Vec<Candidate> {
    close_moves(moves, EXCUSABLE_MOVES, EXCUSABLE_LOSS)
}
