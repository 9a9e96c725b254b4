//! What skill and boldness do to whole games, for the tests and for the benchmark.

use qipai::doudizhu::referee::{
    Action, Bid, Bidding, Deal, Doubling, Game, Player, Question, Setup, Shuffle,
};
use qipai::doudizhu::robot::{Options, Robot};

pub fn with_skill(skill: f32) -> Options {
    Options { skill: Some(skill), ..Options::default() }
}

/// A newcomer bids as `strong` does, plays the first hint, and never beats a partner.
fn newcomers_action(question: &Question) -> Action {
    let Question::Play { view, .. } = question else {
        return Robot::default().act(question, &Options::default());
    };
    let is_on_partner = view.table().trick.is_some_and(|trick| trick.by.sides_with(view.seat()));
    if is_on_partner { None } else { Robot::default().hints_for(view).first().copied() }.into()
}

/// The share of games that a newcomer wins against two robots, in each chair by turns.
pub fn newcomers_wins(robots: Options, bidding: Bidding, deals: u64) -> f64 {
    let wins = |&seed: &u64| {
        let newcomer = Player::STANDARD[seed as usize % 3];
        let setup = Setup { bidding, force_landlord: true, ..Setup::default() };
        let mut game = Game::new(setup, Deal::seeded(seed, Shuffle::Fair));
        while let Some(player) = game.turn() {
            let question = game.question(player).unwrap();
            let action = if player == newcomer {
                newcomers_action(&question)
            } else {
                Robot::default().act(&question, &Options { seed, ..robots })
            };
            game.act(player, action).unwrap();
        }
        game.outcome().unwrap().won[newcomer]
    };
    (0..deals).filter(wins).count() as f64 / deals as f64
}

/// Of the deals between three such robots, the share thrown in; and of their chances to rob and to
/// double, the share taken.
pub fn calls(
    robots: Options,
    bidding: Bidding,
    doubling: Option<Doubling>,
    deals: u64,
) -> [f64; 3] {
    let mut counts = [(0.0, 0.0); 3];
    let mut count = |which: usize, is_so: bool| {
        counts[which] = (counts[which].0 + f64::from(is_so), counts[which].1 + 1.0);
    };
    for seed in 0..deals {
        let setup = Setup { bidding, doubling, ..Setup::default() };
        let mut game = Game::new(setup, Deal::seeded(seed, Shuffle::Fair));
        while let Some(player) = game.turn() {
            let question = game.question(player).unwrap();
            let action = Robot::default().act(&question, &Options { seed, ..robots });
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
