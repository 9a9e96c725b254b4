//! A game as a reader steps through it.

use qipai::doudizhu::referee::{Entry, Game, Player};

pub struct Step {
    /// An action is yet to be made in it, and a bottom has been taken.
    pub game: Game,
    pub deed: Deed,
}

#[derive(Clone, Copy)]
pub enum Deed {
    /// `index` is its number in the game's events.
    Action {
        index: usize,
        entry: Entry,
    },
    TakesBottom(Player),
    End,
}

pub fn of(game: &Game) -> Vec<Step> {
    let mut replay = game.at(0).expect("every game has a start");
    let taking = |game: &Game| {
        let landlord = game.landlord().filter(|_| game.is_bottom_taken() && !game.is_puzzle());
        landlord.map(|player| Step { game: game.clone(), deed: Deed::TakesBottom(player) })
    };
    let mut steps = Vec::from_iter(taking(&replay));
    for (entry, index) in game.entries().zip(1..) {
        let was_taken = replay.is_bottom_taken();
        steps.push(Step { game: replay.clone(), deed: Deed::Action { index, entry } });
        replay.act(entry.player, entry.action.into()).expect("the same game accepted it before");
        if !was_taken {
            steps.extend(taking(&replay));
        }
    }
    steps.push(Step { game: replay, deed: Deed::End });
    steps
}
