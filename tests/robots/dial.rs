//! Skill and boldness. The ignored tests print the figures of docs/robots.md.

use qipai::doudizhu::referee::{Action, Bid, DoubleFactors, Doubling, Game, Question, Setup};
use qipai::doudizhu::robot::Goal;

use super::*;

const SKILLS: [f32; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

fn for_points() -> Options {
    Options { goal: Goal::Score, ..Options::default() }
}

fn with_skill(skill: f32) -> Options {
    Options { skill: Some(skill), ..Options::default() }
}

/// A newcomer bids as `strong` does, plays the first hint, and never beats a partner.
fn newcomers_action(question: &Question) -> Action {
    let Question::Play { view, .. } = question else {
        return robot().act(question, &Options::default());
    };
    let is_on_partner = view.table().trick.is_some_and(|trick| trick.by.sides_with(view.seat()));
    if is_on_partner { None } else { robot().hints_for(view).first().copied() }.into()
}

/// The share of games that a newcomer wins against two robots, in each chair by turns.
fn newcomers_wins(robots: Options, bidding: Bidding, deals: u64) -> f64 {
    let wins = |&seed: &u64| {
        let newcomer = Player::STANDARD[seed as usize % 3];
        let setup = Setup { bidding, force_landlord: true, ..Setup::default() };
        let mut game = Game::new(setup, Deal::seeded(seed, Shuffle::Fair));
        while let Some(player) = game.turn() {
            let question = game.question(player).unwrap();
            let action = if player == newcomer {
                newcomers_action(&question)
            } else {
                robot().act(&question, &Options { seed, ..robots })
            };
            game.act(player, action).unwrap();
        }
        game.outcome().unwrap().won[newcomer]
    };
    (0..deals).filter(wins).count() as f64 / deals as f64
}

/// Of the deals between three such robots, the share thrown in; and of their chances to rob and to
/// double, the share taken.
fn calls(robots: Options, bidding: Bidding, doubling: Option<Doubling>, deals: u64) -> [f64; 3] {
    let mut counts = [(0.0, 0.0); 3];
    let mut count = |which: usize, is_so: bool| {
        counts[which] = (counts[which].0 + f64::from(is_so), counts[which].1 + 1.0);
    };
    for seed in 0..deals {
        let setup = Setup { bidding, doubling, ..Setup::default() };
        let mut game = Game::new(setup, Deal::seeded(seed, Shuffle::Fair));
        while let Some(player) = game.turn() {
            let question = game.question(player).unwrap();
            let action = robot().act(&question, &Options { seed, ..robots });
            match question {
                Question::Bid(asked) if asked.earlier.contains(&Bid::Call(true)) => {
                    count(1, action == Action::Bid(Bid::Call(true)))
                }
                Question::Bid(_) => {}
                Question::Double { .. } => count(2, action == Action::Double(2)),
                Question::Play { .. } => break,
            }
            game.act(player, action).unwrap();
        }
        count(0, game.landlord().is_none());
    }
    counts.map(|(so, all)| so / all)
}

#[test]
fn a_newcomer_mostly_beats_beginners_and_wins_less_as_skill_rises() {
    let wins = [0.0, 0.5, 1.0].map(|skill| newcomers_wins(with_skill(skill), Bidding::Points, 400));
    assert!(wins[0] > 0.62 && wins.is_sorted_by(|a, b| *a > b + 0.05), "{wins:?}");
}

#[test]
fn skill_takes_the_place_of_the_level_and_never_changes_an_answer_to_a_partner() {
    let mut on_partner = 0;
    for (moment, _) in moments(Level::Strong, 10, 31) {
        let view = moment.view();
        let full = Options { level: Level::Idle, ..with_skill(1.0) };
        assert_eq!(robot().choose(&view, &full), moment.action);
        if view.table().trick.is_some_and(|trick| trick.by.sides_with(view.seat())) {
            assert_eq!(robot().choose(&view, &with_skill(0.0)), moment.action);
            on_partner += 1;
        }
    }
    assert!(on_partner > 30);
}

#[test]
fn bold_robots_seldom_throw_a_deal_in_and_rob_and_double_more() {
    let bold = |boldness| Options { boldness, ..Options::default() };
    let [timid, usual, bold] = [-1.0, 0.0, 1.0]
        .map(|boldness| calls(bold(boldness), Bidding::Rob, Some(Doubling::default()), 600));
    assert!(bold[0] <= 0.02 && bold[0] < usual[0] && usual[0] < timid[0], "{bold:?} {timid:?}");
    assert!(bold[1] > 0.2 && bold[1] > 2.0 * usual[1], "{bold:?} {usual:?}");
    assert!(bold[2] > usual[2], "{bold:?} {usual:?}");
}

#[test]
fn a_beginner_loses_points_in_the_auction() {
    let beginner = Entrant { options: with_skill(0.0), ..entrant(Level::Strong) };
    let auction = contest(entrant(Level::Strong), beginner, 1800);
    let points = run(Match { bidding: Bidding::Points, ..auction }).points().overall;
    assert!(points.mean > 2.0 * points.error, "{points:?}");
}

#[test]
#[ignore = "a measurement"]
fn print_the_newcomers_wins() {
    for skill in SKILLS {
        let wins = [Bidding::None, Bidding::Points]
            .map(|bidding| newcomers_wins(with_skill(skill), bidding, 900));
        println!("skill {skill}: without bidding and with it {wins:.3?}");
    }
}

#[test]
#[ignore = "a measurement"]
fn print_the_calls_at_each_boldness() {
    for boldness in [-1.0, -0.5, 0.0, 0.5, 1.0] {
        let robots = Options { boldness, ..Options::default() };
        for bidding in [Bidding::Points, Bidding::Rob] {
            let [plain, doubled] =
                [None, Some(Doubling::default())].map(|room| calls(robots, bidding, room, 1500));
            println!("{boldness} {bidding:?}: {plain:.3?}, with doubling {doubled:.3?}");
        }
    }
}

/// The score of `player` once robots that play for points, and do not show, follow its `action`.
fn scores_after(mut game: Game, player: Player, action: Action) -> f64 {
    game.act(player, action).unwrap();
    while let Some(next) = game.turn() {
        let answer = match robot().act(&game.question(next).unwrap(), &for_points()) {
            Action::Show => robot().choose(&game.robot_view().unwrap(), &for_points()).into(),
            answer => answer,
        };
        game.act(next, answer).unwrap();
    }
    game.outcome().unwrap().scores[player] as f64
}

#[test]
#[ignore = "a measurement"]
fn print_what_a_larger_double_and_showing_gain() {
    let doubling = Doubling { factors: DoubleFactors::new(&[2, 4]), ..Doubling::default() };
    let setup = Setup { doubling: Some(doubling), showing: true, ..Setup::default() };
    let mut gains = [Vec::new(), Vec::new()];
    for seed in 0..1000 {
        let mut game = Game::new(setup, Deal::seeded(seed, Shuffle::Fair));
        while let Some(player) = game.turn() {
            let action = robot().act(&game.question(player).unwrap(), &for_points());
            let lesser = match action {
                Action::Double(4) => Some((0, Action::Double(2))),
                Action::Show => {
                    Some((1, robot().choose(&game.robot_view().unwrap(), &for_points()).into()))
                }
                Action::Play { .. } => break,
                _ => None,
            };
            if let Some((kind, lesser)) = lesser {
                let score = |action| scores_after(game.clone(), player, action);
                gains[kind].push((score(action) - score(lesser)) / game.multiplier() as f64);
            }
            game.act(player, action).unwrap();
        }
    }
    for (name, gains) in ["doubling by 4, not 2", "showing"].iter().zip(gains) {
        let count = gains.len() as f64;
        let mean = gains.iter().sum::<f64>() / count;
        let error = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>().sqrt() / count;
        println!("{name}: {mean:.2} ± {error:.2} times the multiplier, in {count} calls");
    }
}
