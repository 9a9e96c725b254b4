//! What a player does in one turn, in any phase.

use qipai::doudizhu::bot::{Options, Robot};

use qipai::doudizhu::game::View;
use qipai::doudizhu::referee::{Bid, Bidding, Game, Player, PlayerView, Refusal};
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
        let hand = view.hand.ranks();
        if let Some(known) = known {
            return Self::Play(robot.choose(known, options));
        }
        if let Some(seat) = view.seat_of(view.player) {
            return Self::Double(robot.double(hand, seat, view.bottom.ranks(), options));
        }
        let bids = view.bids.iter().map(|&(_, bid)| bid);
        Self::Bid(if view.setup.bidding == Bidding::Rob {
            let calls: Vec<_> = bids.map(|bid| !bid.is_pass()).collect();
            Bid::Call(robot.bid_rob(hand, &calls, options))
        } else {
            let points = |bid| if let Bid::Points(points) = bid { points } else { 0 };
            Bid::Points(robot.bid_points(hand, &bids.map(points).collect::<Vec<_>>(), options))
        })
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
