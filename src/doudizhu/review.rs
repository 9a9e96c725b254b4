//! A game's plays, each judged by what its player could see at the time.

use super::bot::{Candidate, Options, Robot};
use super::game::View;
use super::referee::{Accepted, Game, Player};
use super::rules::Play;

/// A play or pass beside the robot's best.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedMove {
    /// Which action of the game it was, counted from 1.
    pub index: usize,
    /// Who made it.
    pub player: Player,
    /// Whether it was made for them, in their absence.
    pub auto: bool,
    /// What they knew.
    pub view: View,
    /// The move, with its very kickers.
    pub made: Candidate,
    /// The robot's choice.
    pub best: Candidate,
}

impl ReviewedMove {
    /// The chance of winning that the move gave away.
    pub fn loss(&self) -> f32 {
        (self.best.win - self.made.win).max(0.0)
    }
}

/// The plays and passes of `players` so far, in order. Each costs one analysis, within the budget
/// of `options`.
///
/// ```
/// use qipai::doudizhu::bot::{Options, Robot};
/// use qipai::doudizhu::cards::Hand;
/// use qipai::doudizhu::referee::{Bid, Deal, Game, Player, Setup, Shuffle};
/// use qipai::doudizhu::review::review;
///
/// let mut game = Game::new(Setup::default(), Deal::seeded(7, Shuffle::Fair));
/// game.bid(Player::ALL[0], Bid::Points(3))?;
/// game.play(Player::ALL[0], "33".parse::<Hand>()?, None)?;
/// let moves = review(&game, &Player::ALL, &Robot::default(), &Options::default());
/// assert_eq!((moves.len(), moves[0].index), (1, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(
    game: &Game,
    players: &[Player],
    robot: &Robot,
    options: &Options,
) -> Vec<ReviewedMove> {
    let mut moves = Vec::new();
    for (earlier, entry) in game.entries().enumerate() {
        let Accepted::Play(played) = entry.action else { continue };
        if !players.contains(&entry.player) {
            continue;
        }
        let view =
            game.at(earlier).and_then(|then| then.robot_view()).expect("a play follows a view");
        let play = played.map(Play::from);
        let candidates = robot.analyse_including(&view, play, options);
        let made = *candidates.iter().find(|each| each.action == play).expect("it was included");
        moves.push(ReviewedMove {
            index: earlier + 1,
            player: entry.player,
            auto: entry.auto,
            view,
            made,
            best: candidates[0],
        });
    }
    moves
}
