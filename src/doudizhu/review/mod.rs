//! A game's plays, each judged by what its player could see at the time.

mod calls;

pub(crate) use calls::call_in;
pub use calls::{ReviewedCall, review_calls, total_call_loss};

use super::referee::{Accepted, Entry, Game, Phase, Played, Player};
use super::robot::{Candidate, Level, Options, Robot};
use super::rules::Play;
use super::trick::{Goal, View};

/// The most deals that `master` imagines in one review. No standard game passes it at the default
/// budget under the goal `win`.
pub const MAX_TOTAL_BUDGET: u32 = 65_536;
/// A smaller loss in the chance of winning is not worth a person's thought.
const LEAST_COSTLY_LOSS: f32 = 0.03;

/// Whose moves a review tells. The robot's choices name cards that only their player may see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Everybody's.
    All,
    /// One player's, with nothing that the player may not know.
    One(Player),
}

impl Scope {
    /// The scope when none is asked for. There is none until `game` is over.
    pub fn usual_for(game: &Game) -> Option<Self> {
        (game.phase() == Phase::Over).then_some(Self::All)
    }

    /// Whether the review tells the moves of `player`.
    pub fn covers(self, player: Player) -> bool {
        self == Self::All || self == Self::One(player)
    }

    /// All those players, in order.
    pub fn players(self, game: &Game) -> Vec<Player> {
        game.deck().players().iter().copied().filter(|&player| self.covers(player)).collect()
    }
}

/// The level that judges a review with `options`. The weaker ones judge as `strong` does.
pub fn judging_level(options: &Options) -> Level {
    if options.level_in_force() == Level::Master { Level::Master } else { Level::Strong }
}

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
    /// The cards that left the hand; `None` for a pass.
    pub played: Option<Played>,
    /// The cards that the robot's choice would have taken from it.
    pub best_played: Option<Played>,
}

impl ReviewedMove {
    /// How far its chance of winning falls short of the robot's choice.
    pub fn loss(&self) -> f32 {
        (self.best.win - self.made.win).max(0.0)
    }

    /// Whether there was no other move.
    pub fn is_forced(&self) -> bool {
        self.view.is_forced()
    }

    /// Whether the loss is worth pointing out to a person.
    pub fn is_costly(&self) -> bool {
        self.loss() >= LEAST_COSTLY_LOSS
    }
}

/// Everybody who has a hand in `game`, in order.
pub fn players_of(game: &Game) -> Vec<Player> {
    game.deck().players().to_vec()
}

/// The losses of `player` together, without the moves made in their absence.
pub fn total_loss(moves: &[ReviewedMove], player: Player) -> f64 {
    let own = moves.iter().filter(|each| each.player == player && !each.auto);
    // `sum` starts from -0.0, which would be printed with its sign.
    own.fold(0.0, |total, each| total + f64::from(each.loss()))
}

/// The plays and passes of `players` so far, in order. Each costs one analysis, within the budget
/// of `options` and an even share of [`MAX_TOTAL_BUDGET`].
///
/// ```
/// use qipai::doudizhu::robot::{Options, Robot};
/// use qipai::doudizhu::cards::Hand;
/// use qipai::doudizhu::referee::{Bid, Deal, Game, Player, Setup, Shuffle};
/// use qipai::doudizhu::review::review;
///
/// let mut game = Game::new(Setup::default(), Deal::seeded(7, Shuffle::Fair));
/// game.bid(Player::STANDARD[0], Bid::Points(3))?;
/// game.play(Player::STANDARD[0], "33".parse::<Hand>()?, None)?;
/// let moves = review(&game, &Player::STANDARD, &Robot::default(), &Options::default());
/// assert_eq!((moves.len(), moves[0].index), (1, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(
    game: &Game,
    players: &[Player],
    robot: &Robot,
    options: &Options,
) -> Vec<ReviewedMove> {
    let options =
        Options { budget: options.budget.min(budget_share(game, options.goal)), ..*options };
    let mut replay = game.at(0).expect("every game has a start");
    let mut moves = Vec::new();
    for (entry, index) in game.entries().zip(1..) {
        if players.contains(&entry.player) {
            moves.extend(judge(&replay, entry, index, robot, &options));
        }
        replay.act(entry.player, entry.action.into()).expect("the same game accepted it before");
    }
    moves
}

fn budget_share(game: &Game, goal: Goal) -> u32 {
    let turns = game.entries().filter(|entry| matches!(entry.action, Accepted::Play(_))).count();
    // For points, one search gives the figures and another the order.
    let searches = if goal == Goal::Score { 2 * turns } else { turns };
    MAX_TOTAL_BUDGET / searches.max(1) as u32
}

/// The `entry` that followed the game `before`, if it is a play or a pass.
fn judge(
    before: &Game,
    Entry { player, action, auto }: Entry,
    index: usize,
    robot: &Robot,
    options: &Options,
) -> Option<ReviewedMove> {
    let Accepted::Play(played) = action else { return None };
    let view = before.robot_view().expect("a play follows a view");
    let play = played.map(Play::from);
    let candidates = robot.analyse_including(&view, play, options);
    let made = *candidates.iter().find(|each| each.action == play).expect("it was included");
    let best = candidates[0];
    let best_played =
        if best.action == play { played } else { as_played(before, player, best.action) };
    Some(ReviewedMove { index, player, auto, view, made, best, played, best_played })
}

/// The cards that the referee would take from `player` for `play`.
fn as_played(game: &Game, player: Player, play: Option<Play>) -> Option<Played> {
    let (cards, reading) = (Play::cards_of(play), play.map(|play| play.group));
    game.clone().play(player, cards, reading).expect("a robot's move is legal")
}
