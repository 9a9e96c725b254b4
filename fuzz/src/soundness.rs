//! What must hold of any game, however it came about.

use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::referee::{Game, Outcome, Viewer};
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::{Turn, View};

/// The greatest integer that a double, and so every Lua, holds exactly.
const MAX_EXACT: u64 = 1 << 53;

/// Panics unless `game` saves, replays, scores and can be looked at by everybody.
pub fn check(game: &Game) {
    let saved = game.save();
    assert_eq!(Game::load(&saved).as_ref(), Ok(game), "{saved}");

    let actions = game.entries().count();
    assert_eq!(game.at(actions).as_ref(), Some(game));
    assert_eq!(game.at(actions / 2).map(|earlier| earlier.entries().count()), Some(actions / 2));
    assert_eq!(game.at(actions + 1), None);

    let players = game.deck().players();
    let events = game.events(None);
    for viewer in players.iter().copied().map(Viewer::from).chain([Viewer::Spectator]) {
        assert_eq!(game.view(viewer).outcome, game.outcome());
        assert_eq!(game.events(Some(viewer)).len(), events.len());
    }
    for &player in players {
        assert_eq!(game.question(player).is_ok(), game.waiting().contains(&player));
    }

    if let Some(view) = game.robot_view().filter(|view| !view.is_puzzle()) {
        let history = view.history().expect("the referee keeps one").iter();
        let undeclared: Vec<Turn> = history.map(|&play| Play::cards_of(play).into()).collect();
        let rebuilt = View::from_history(view.rules(), None, view.hand(), Hand::EMPTY, &undeclared);
        assert_eq!(rebuilt.map(|view| view.table().left), Ok(view.table().left), "{saved}");
    }

    assert!(game.multiplier() <= MAX_EXACT);
    let scores = game.outcome().unwrap_or_else(|| Outcome::void(game.deck())).scores;
    assert_eq!(scores.iter().sum::<i64>(), 0);
    for &player in players {
        let (score, purse) = (scores[player], game.setup().purses[player]);
        let limit = if score < 0 { purse.loss } else { purse.win };
        assert!(score.unsigned_abs() <= limit.unwrap_or(MAX_EXACT).min(MAX_EXACT), "{saved}");
    }
}
