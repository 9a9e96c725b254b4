//! Puzzles and their answers as text.

use qipai::doudizhu::endgame::{Puzzle, Solution};
use qipai::doudizhu::rules::{Group, Play, Rules};

/// A line for each hand, with those of `user`'s side marked.
pub fn hands(puzzle: &Puzzle, user: Option<usize>) -> String {
    let line = |(at, hand)| {
        let is_users = user.is_some_and(|user| Puzzle::same_side(at, user));
        format!("Hand {}: {hand}{}", at + 1, if is_users { " (you)" } else { "" })
    };
    puzzle.hands.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

/// Whether the side to move wins.
pub fn outcome(puzzle: &Puzzle, solution: &Solution) -> String {
    let last = puzzle.to_beat().map_or("the lead".into(), group);
    let hand = puzzle.turn + 1;
    let side = if hand > 1 && puzzle.hands.len() == 3 { "'s side" } else { "" };
    format!("On {last}, hand {hand}{side} {}.", if solution.win { "wins" } else { "loses" })
}

pub fn winning_plays(rules: &Rules, solution: &Solution) -> String {
    let name = |action: &Option<Play>| action.map_or("pass".into(), |each| play(rules, each));
    let names: Vec<String> = solution.plays.iter().map(name).collect();
    format!("Winning plays: {}", if solution.win { names.join(", ") } else { "none".into() })
}

/// The cards, and their reading if they have several.
pub fn play(rules: &Rules, play: Play) -> String {
    if rules.has_several_readings(play.cards) {
        format!("{play} as {}", group(play.group))
    } else {
        play.to_string()
    }
}

/// What decides which plays beat a group, such as `555 with a pair`.
pub fn group(group: Group) -> String {
    let body = group.body();
    let kicker = if group.kind.kicker_width() == 2 { "pair" } else { "single" };
    match group.kickers() {
        0 => body.to_string(),
        1 => format!("{body} with a {kicker}"),
        count => format!("{body} with {count} {kicker}s"),
    }
}
