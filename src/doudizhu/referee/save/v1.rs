//! Version 1 of the saved game. Nothing here may change what a text means.

use super::LoadError;
use super::cards::{push_play, read_deal, read_play, write_hands};
use crate::doudizhu::cards::Deck;
use crate::doudizhu::referee::{
    Accepted, Action, Bid, Bidding, Doubling, Entry, Game, NO_DOUBLE, PLAIN_DOUBLE, Phase, Refusal,
    Setup,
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

/// The fields between the version and the checksum, unless this version cannot hold the game.
pub fn write(game: &Game) -> Option<String> {
    let setup = game.setup();
    let switches = SWITCHES.map(|switch| setup.rules.has(switch));
    let flags = [setup.doubling.is_some(), setup.force_landlord].into_iter().chain(switches);
    let (bidding, first) = (setup.bidding.name(), setup.first.number().to_string());
    let flags: String = flags.map(write_flag).collect();
    if read_setup(bidding, &first, &flags) != Some(*setup) {
        return None;
    }
    let mut actions = String::new();
    for entry in game.entries() {
        if !actions.is_empty() {
            actions.push('.');
        }
        push_action(&mut actions, &setup.rules, entry)?;
    }
    let (suits, hands) = (write_flag(game.has_suits()), write_hands(&game.deal));
    Some(format!("{bidding}:{first}:{flags}:{suits}:{hands}:{actions}"))
}

pub fn read(fields: &[&str]) -> Result<Game, LoadError> {
    let &[bidding, first, flags, suits, hands, actions] = fields else {
        return Err(LoadError::Malformed("layout"));
    };
    let setup = read_setup(bidding, first, flags).ok_or(LoadError::Malformed("setup"))?;
    let deal =
        read_flag(suits).and_then(|has_suits| read_deal(Variant::Standard, hands, has_suits));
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

/// `None` if this version cannot hold the action.
fn push_action(text: &mut String, rules: &Rules, entry: Entry) -> Option<()> {
    match entry.action {
        _ if entry.auto => return None,
        Accepted::Show => return None,
        Accepted::Bid(Bid::Points(points)) => text.push_str(&points.to_string()),
        Accepted::Bid(Bid::Call(yes)) => text.push_str(write_flag(yes)),
        Accepted::Double(factor) => text.push_str(write_flag(factor != NO_DOUBLE)),
        Accepted::Play(played) => push_play(text, rules, played),
    }
    Some(())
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

fn write_flag(on: bool) -> &'static str {
    if on { "1" } else { "0" }
}

fn read_flag(text: &str) -> Option<bool> {
    ["0", "1"].contains(&text).then(|| text == "1")
}
