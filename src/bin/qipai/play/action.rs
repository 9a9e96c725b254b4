//! What a player does in one turn, in any phase.

use qipai::doudizhu::bot::{Options, Robot};
use qipai::doudizhu::game::View;
use qipai::doudizhu::referee::{Bid, Game, Player, PlayerView, Refusal};
use qipai::doudizhu::rules::Play;

#[derive(Clone, Copy)]
pub enum Action {
    Bid(Bid),
    Double(bool),
    /// A play, or a pass.
    Play(Option<Play>),
}

impl Action {
    /// What a robot would do for the player of `view`. `known` is theirs too, once play has begun.
    pub fn advised(
        robot: Robot,
        options: &Options,
        view: &PlayerView,
        known: Option<&View>,
    ) -> Self {
        if let Some(known) = known {
            return Self::Play(robot.choose(known, options));
        }
        if let Some(seat) = view.seat_of(view.player) {
            return Self::Double(robot.double(
                view.hand.ranks(),
                seat,
                view.bottom.ranks(),
                options,
            ));
        }
        Self::Bid(robot.bid(view, options))
    }

    /// Gives the action to the referee.
    pub fn take(self, game: &mut Game, player: Player) -> Result<Self, Refusal> {
        match self {
            Self::Bid(bid) => game.bid(player, bid)?,
            Self::Double(yes) => game.double(player, yes)?,
            Self::Play(play) => {
                game.play(player, Play::cards_of(play), play.map(|play| play.group))?;
            }
        }
        Ok(self)
    }
}
