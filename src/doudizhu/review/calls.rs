//! A game's bids, doubles and showing, each judged in points by what its player could see.

use crate::doudizhu::referee::{Accepted, Entry, Game, Player, Question};
use crate::doudizhu::robot::{Call, Options, Robot, ValuedCall};

/// A call beside the robot's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewedCall {
    /// Which action of the game it was, counted from 1. A showing that was declined has the number
    /// of the first lead.
    pub index: usize,
    /// Who made it.
    pub player: Player,
    /// Whether it was made for them, in their absence.
    pub auto: bool,
    /// The call.
    pub made: ValuedCall,
    /// The one that `strong` makes.
    pub best: ValuedCall,
}

impl ReviewedCall {
    /// The points that the call gave away.
    pub fn loss(&self) -> f32 {
        (self.best.points - self.made.points).max(0.0)
    }
}

/// The losses of `player` together, without the calls made in their absence.
pub fn total_call_loss(calls: &[ReviewedCall], player: Player) -> f64 {
    let own = calls.iter().filter(|each| each.player == player && !each.auto);
    own.fold(0.0, |total, each| total + f64::from(each.loss()))
}

/// The calls of `players` so far, in order. Of the `options`, only the seed matters: every level
/// with a network values calls alike.
pub fn review_calls(
    game: &Game,
    players: &[Player],
    robot: &Robot,
    options: &Options,
) -> Vec<ReviewedCall> {
    let options = Options { seed: options.seed, ..Options::default() };
    let mut replay = game.at(0).expect("every game has a start");
    let mut calls = Vec::new();
    for (Entry { player, action, auto }, index) in game.entries().zip(1..) {
        if players.contains(&player)
            && let Some((call, question)) = call_in(&replay, player, action)
        {
            let [made, best] = beside_the_robots(call, &question, robot, &options);
            calls.push(ReviewedCall { index, player, auto, made, best });
        }
        if matches!(action, Accepted::Play(_)) {
            break;
        }
        replay.act(player, action.into()).expect("the same game accepted it before");
    }
    calls
}

/// The call that `player` made by `action` after the game `before`, and what they were asked. A first lead
/// may stand for a showing that was declined.
pub(crate) fn call_in(before: &Game, player: Player, action: Accepted) -> Option<(Call, Question)> {
    let call = match action {
        Accepted::Bid(bid) => Call::Bid(bid),
        Accepted::Double(factor) => Call::Double(factor),
        Accepted::Show => Call::Show(true),
        Accepted::Play(_) if before.setup().showing && !before.is_shown(player) => {
            Call::Show(false)
        }
        Accepted::Play(_) => return None,
    };
    // No network values a hand that is shown during the bidding.
    let question = match call {
        Call::Show(_) => before.question_of_showing(player),
        _ => before.question(player).ok(),
    };
    Some((call, question?))
}

fn beside_the_robots(
    call: Call,
    question: &Question,
    robot: &Robot,
    options: &Options,
) -> [ValuedCall; 2] {
    let robot = robot.knowing_calls();
    [call, robot.call(question, options)].map(|call| robot.value_call(question, call))
}
