//! Reading version 1 of the saved game, which servers still store. Nothing here may change what a text means.

use super::LoadError;
use super::cards::{read_deal, read_play};
use crate::doudizhu::cards::Deck;
use crate::doudizhu::referee::{
    Action, Bid, Bidding, Doubling, Game, NO_DOUBLE, PLAIN_DOUBLE, Phase, Refusal, Setup,
};
use crate::doudizhu::rules::{Rules, Switch, Variant};
use crate::named::Named;

/// The switches in their saved order, which follow `doubling` and `force_landlord`.
const SWITCHES: [Switch; 10] = [
    Switch::DistinctKickers,
    Switch::RocketKickers,
    Switch::BodyKickers,
    Switch::BombSingleKickers,
    Switch::BombPairKickers,
    Switch::AdjacentTrioKickers,
    Switch::BareTrioLastOnly,
    Switch::NoTrioSingle,
    Switch::NoTrioPair,
    Switch::NoFourTwo,
];

pub fn read(fields: &[&str]) -> Result<Game, LoadError> {
    let &[bidding, first, flags, suits, hands, actions] = fields else {
        return Err(LoadError::Malformed("layout"));
    };
    let setup = read_setup(bidding, first, flags).ok_or(LoadError::Malformed("setup"))?;
    let deal =
        read_flag(suits).and_then(|has_suits| read_deal(Variant::Standard, hands, has_suits));
    let deal = deal.filter(|deal| deal.holder_of_unknown_bottom().is_none());
    let mut game = Game::new(setup, deal.ok_or(LoadError::Malformed("deal"))?);
    for (text, number) in actions.split(['.']).filter(|_| !actions.is_empty()).zip(1..) {
        let player = game.turn().ok_or(LoadError::Illegal(number, Refusal::GameOver))?;
        let action = read_action(&game, text).ok_or(LoadError::Malformed("action"))?;
        game.act(player, action).map_err(|refusal| LoadError::Illegal(number, refusal))?;
    }
    Ok(game)
}

fn read_setup(bidding: &str, first: &str, flags: &str) -> Option<Setup> {
    let flags: Vec<bool> = flags.split_inclusive(|_| true).map(read_flag).collect::<Option<_>>()?;
    let &[doubling, force_landlord, ref switches @ ..] = &flags[..] else { return None };
    if switches.len() != SWITCHES.len() {
        return None;
    }
    let switched_on = SWITCHES.into_iter().zip(switches).filter(|&(_, &on)| on);
    Some(Setup {
        rules: switched_on.fold(Rules::TOURNAMENT, |rules, (switch, _)| rules.with(switch)),
        bidding: Bidding::from_name(bidding).ok().filter(|&style| style != Bidding::Call)?,
        first: Deck::One.player(first.parse().ok()?)?,
        doubling: doubling.then(Doubling::default),
        force_landlord,
        ..Setup::default()
    })
}

/// The action of the kind that `game` waits for.
fn read_action(game: &Game, text: &str) -> Option<Action> {
    Some(match game.phase() {
        Phase::Bidding if game.setup().bidding == Bidding::Points => {
            Action::Bid(Bid::Points(text.parse().ok()?))
        }
        Phase::Bidding => Action::Bid(Bid::Call(read_flag(text)?)),
        Phase::Doubling => Action::Double(if read_flag(text)? { PLAIN_DOUBLE } else { NO_DOUBLE }),
        Phase::Playing | Phase::Over => {
            let (cards, declared) = read_play(&game.rules(), text)?;
            Action::Play { offer: cards.into(), declared }
        }
    })
}

fn read_flag(text: &str) -> Option<bool> {
    ["0", "1"].contains(&text).then(|| text == "1")
}
