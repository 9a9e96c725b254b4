//! Ways to use a helper app.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Goal, Level, Options, Robot};
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::Seat;

use super::super::cheat::{Method, Turn};

/// What a phone can search within the time for a turn.
const PHONE_BUDGET: u32 = 100;
/// From this chance up an app plays for points, and below the other it searches for a way out.
const SAFE_CHANCE: f32 = 0.75;
const CHANCE_IN_DANGER: f32 = 0.45;
/// An app that plays by itself keeps its search short, to spare the battery.
const BATTERY_BUDGET: u32 = 40;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::Assisted,
        name: "copies `strong`, and `master` as the landlord",
        act: copy_by_role,
    },
    Method {
        kind: Cheating::Assisted,
        name: "copies an app that knows no order of play",
        act: copy_without_history,
    },
    Method {
        kind: Cheating::Assisted,
        name: "lets an app play that is greedy when ahead and searches when behind",
        act: copy_by_prospects,
    },
    Method {
        kind: Cheating::Assisted,
        name: "runs two apps and settles their disputes",
        act: copy_one_of_two_apps,
    },
];

/// The app plays for points, calls included, and searches where most is at stake.
fn copy_by_role(turn: &mut Turn) -> Option<Action> {
    let is_landlord = turn.view().is_some_and(|view| view.seat() == Seat::Landlord);
    let options = Options {
        level: if is_landlord { Level::Master } else { Level::Strong },
        goal: Goal::Score,
        budget: PHONE_BUDGET,
        seed: turn.rng.next_u64(),
        ..Options::default()
    };
    Some(Robot::default().act(turn.question, &options))
}

/// The app reads the screen and its card counter, which do not tell who played what.
fn copy_without_history(turn: &mut Turn) -> Option<Action> {
    let Some(view) = turn.view() else {
        return Some(Robot::default().act(turn.question, &Options::default()));
    };
    let screen = turn.game.position()?.view(view.rules(), None);
    Some(Robot::default().choose(&screen, &Options::default()).into())
}

/// The app makes the calls too. It runs up the stake in games that look won, and works hardest in
/// those that are slipping away.
fn copy_by_prospects(turn: &mut Turn) -> Option<Action> {
    let robot = Robot::default();
    let usual = Options { budget: BATTERY_BUDGET, seed: turn.rng.next_u64(), ..Options::default() };
    let chance = turn.view().map(|view| robot.analyse(view, &usual)[0].win);
    let (level, goal) = match chance {
        Some(chance) if chance < CHANCE_IN_DANGER => (Level::Master, Goal::Win),
        Some(chance) if chance < SAFE_CHANCE => (Level::Strong, Goal::Win),
        _ => (Level::Strong, Goal::Score),
    };
    Some(robot.act(turn.question, &Options { level, goal, ..usual }))
}

/// One app searches for the win. The other reads only the screen, plays for points and makes the
/// calls. Where they differ, the player takes the advice that it had in mind, or else the thriftier.
fn copy_one_of_two_apps(turn: &mut Turn) -> Option<Action> {
    let (robot, seed) = (Robot::default(), turn.rng.next_u64());
    let for_points = Options { goal: Goal::Score, seed, ..Options::default() };
    let Some(view) = turn.view() else {
        return Some(robot.act(turn.question, &for_points));
    };
    let searching =
        Options { level: Level::Master, goal: Goal::Win, budget: BATTERY_BUDGET, ..for_points };
    let screen = turn.game.position()?.view(view.rules(), None);
    let advice = [robot.choose(view, &searching), robot.choose(&screen, &for_points)];
    let own = turn.usual_move();
    let expense = |play: Play| (play.group.kind.is_bomb(), play.group.rank);
    let chosen = advice.into_iter().min_by_key(|&each| (Some(each) != own, each.map(expense)))?;
    Some(chosen.into())
}
