//! Ways to use a helper app that differ from the robot at many turns.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::{Hand, RankSet};
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Goal, Options, Robot};
use qipai::doudizhu::trick::{SnapshotView, View, by_seat};
use qipai::rng::Rng;

use super::super::cheat::{Method, Turn};

/// The share of the other seats' plays in which the app gets one card wrong.
const MISREAD_PLAYS: f32 = 0.1;
/// The app shows whole percentages, so a smaller loss in the chance does not show.
const VISIBLE_LOSS: f32 = 0.01;
/// The loss, in present stakes, at which it warns of a move that wins as often but pays less.
const VISIBLE_COST: f32 = 0.1;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::Assisted,
        name: "copies an app that misreads some cards",
        act: copy_with_misreadings,
    },
    Method {
        kind: Cheating::Assisted,
        name: "plays its own move unless the app warns",
        act: copy_when_warned,
    },
];

/// The app recognises cards in screenshots, and its mistakes stay in its count. Where it reports
/// an impossible table, the player puts it right.
fn copy_with_misreadings(turn: &mut Turn) -> Option<Action> {
    let view = turn.view().filter(|view| !view.is_forced())?;
    let misread = as_misread(view, turn.game_seed);
    let options = Options { goal: Goal::Score, ..Options::default() };
    Some(Robot::default().choose(misread.as_ref().unwrap_or(view), &options).into())
}

/// The hand and the play to beat stay true, so whatever is legal in this view is legal in the game.
fn as_misread(view: &View, game_seed: u64) -> Option<View> {
    let (table, seats) = (view.table(), view.table().deck.seats());
    let snapshot = SnapshotView {
        hand: view.hand(),
        seat: Some(view.seat()),
        last: table.trick.map(|trick| trick.play),
        last_by: table.trick.map(|trick| trick.by),
        left: by_seat(|seat| seats.contains(&seat).then_some(table.left[seat])),
        played: miscounted(view, game_seed)?,
        bottom: table.bottom,
    };
    let misread = View::from_snapshot(view.rules(), &snapshot).ok()?;
    misread.with_opening(view.opening().clone()).ok()?.with_handicap(table.handicap).ok()
}

/// The cards gone, with a few taken for the rank above. The latest play is still on the screen.
fn miscounted(view: &View, game_seed: u64) -> Option<Hand> {
    let (history, seats) = (view.history()?, view.table().deck.seats());
    let (mut played, mut unseen) = (view.table().played, view.unseen());
    let latest = history.iter().rposition(Option::is_some).unwrap_or(0);
    // Every turn of a game draws the same mistakes, and not from the numbers that dealt it.
    let rng = &mut Rng::new(!game_seed);
    for (action, &seat) in history[..latest].iter().zip(seats.iter().cycle()) {
        let Some(play) = action else { continue };
        if seat == view.seat() || !rng.chance(MISREAD_PLAYS) {
            continue;
        }
        let rank = play.cards.ranks().lowest()?;
        if let Some(above) = (RankSet::of(rank).raised() & unseen.ranks()).lowest() {
            let (real, read) = (Hand::of(rank, 1), Hand::of(above, 1));
            played = played.checked_sub(real)? + read;
            unseen = unseen.checked_sub(read)? + real;
        }
    }
    Some(played)
}

/// The app rates the cards that the player has picked before they are sent, and offers its own move
/// if that is visibly better. The player's style survives wherever it costs nothing.
fn copy_when_warned(turn: &mut Turn) -> Option<Action> {
    let (view, usual) = (turn.view().filter(|view| !view.is_forced())?, turn.usual_move()?);
    let moves = Robot::default().analyse_including(view, usual, &Options::default());
    let (best, own) = (moves[0], moves.iter().find(|each| each.action == usual));
    let is_fine = own.is_some_and(|own| {
        (own.sure || !best.sure)
            && best.win - own.win < VISIBLE_LOSS
            && best.score - own.score < VISIBLE_COST
    });
    (!is_fine).then(|| best.action.into())
}
