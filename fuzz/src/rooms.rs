//! Any room and any actions make a sound game.

use arbitrary::{Error, Result, Unstructured};
use qipai::doudizhu::cards::{Deck, Hand, Rank, Supply};
use qipai::doudizhu::referee::{
    Action, Bid, Bidding, Deal, DoubleFactors, Doubling, Game, NO_DOUBLE, Phase, Purse, Setup,
    Shuffle, TOP_BID,
};
use qipai::doudizhu::rules::{Rules, Switch, Variant};
use qipai::doudizhu::trick::{BottomBonus, Combine, Scoring};
use qipai::named::Named;
use qipai::rng::Rng;

/// The game that `bytes` choose a room and actions for, unless no such room can be set up.
pub fn play(bytes: &[u8]) -> Result<Game> {
    let input = &mut Unstructured::new(bytes);
    let shuffle =
        Shuffle::of_degree(*input.choose(&[1.0, 1.0 / 3.0, 0.8, 0.0])?).expect("it is a degree");
    let variant = *input.choose(Variant::ALL)?;
    let deal = Deal::random_in(variant, &mut Rng::new(input.arbitrary::<u16>()?.into()), shuffle);
    let plays_to_the_end: bool = input.arbitrary()?;
    let mut game = Game::new(setup(input, variant)?, deal);
    while let Some(turn) = game.turn()
        && (plays_to_the_end || !input.is_empty())
    {
        let (player, action) = match input.arbitrary::<u8>()? {
            0..200 => (turn, likely_action(&game, input)?),
            _ => (*input.choose(game.deck().players())?, any_action(&game.rules(), input)?),
        };
        let before = game.clone();
        let take = if input.arbitrary()? { Game::act } else { Game::auto };
        if take(&mut game, player, action).is_err() {
            assert_eq!(game, before, "a refused action changes nothing");
        }
    }
    super::soundness::check(&game);
    Ok(game)
}

/// An action of the present phase. Once the input is used up it is always legal, so the game ends.
fn likely_action(game: &Game, input: &mut Unstructured) -> Result<Action> {
    let setup = game.setup();
    Ok(match game.phase() {
        Phase::Bidding if setup.bidding == Bidding::Points => {
            Action::Bid(Bid::Points(TOP_BID - input.int_in_range(0..=TOP_BID)?))
        }
        Phase::Bidding => Action::Bid(Bid::Call(*input.choose(&[true, false])?)),
        Phase::Doubling => {
            let offered = setup.doubling.unwrap_or_default().offered().iter();
            Action::Double(input.choose_iter(Vec::from_iter(offered.rev().chain([NO_DOUBLE])))?)
        }
        Phase::Playing | Phase::Over => {
            let view = game.robot_view().expect("somebody is to play");
            let last = view.table().last();
            let may_bomb = view.table().handicap.may_bomb(view.seat());
            let plays = view.rules().moves(view.hand(), last).into_iter();
            let plays = plays.filter(|play| may_bomb || !play.group.kind.is_bomb()).map(Some);
            input.choose_iter(Vec::from_iter(plays.chain(last.map(|_| None))))?.into()
        }
    })
}

fn any_action(rules: &Rules, input: &mut Unstructured) -> Result<Action> {
    Ok(match input.int_in_range(0..=4)? {
        0 => Action::Bid(Bid::Points(input.arbitrary()?)),
        1 => Action::Bid(Bid::Call(input.arbitrary()?)),
        2 => Action::Double(input.arbitrary()?),
        3 => Action::Show,
        _ => {
            let ranks = input.arbitrary::<Vec<u8>>()?.into_iter();
            let ranks = ranks.filter_map(|index| Rank::from_index((index % 16).into()));
            let add = |hand: Hand, rank| Supply::Deck(Deck::Two).add(hand, rank).unwrap_or(hand);
            let cards = ranks.fold(Hand::EMPTY, add);
            let declared = rules.readings(cards).get(input.int_in_range(0..=7)?).copied();
            Action::Play { offer: cards.into(), declared }
        }
    })
}

fn setup(input: &mut Unstructured, variant: Variant) -> Result<Setup> {
    let mut rules = Rules::of(variant);
    for (_, switches) in Switch::by_name() {
        if rules.with(switches).checked().is_ok() && input.arbitrary()? {
            rules = rules.with(switches);
        }
    }
    let limit = optional(input, |input| input.int_in_range(4..=12))?;
    let players = variant.deck().players();
    let (bidding, must_bid) = (*input.choose(Bidding::ALL)?, input.arbitrary()?);
    let (first, force_landlord) = (*input.choose(players)?, input.arbitrary()?);
    let (doubling, [showing, anyone_shows]) = (optional(input, doubling)?, flags(input)?);
    let mut setup = Setup {
        rules: rules.with_rocket_limit(limit).and_then(Rules::checked).unwrap_or(rules),
        bidding,
        must_bid,
        first,
        force_landlord,
        doubling,
        showing,
        anyone_shows: showing && anyone_shows,
        scoring: optional(input, scoring)?.unwrap_or(Scoring::usual_in(variant)),
        ..Setup::default()
    };
    for &player in players {
        (setup.shown[player], setup.purses[player]) = (input.arbitrary()?, purse(input)?);
    }
    match variant {
        Variant::TwoPlayers => (setup.scoring.call, setup.scoring.rob) = (1, 2),
        Variant::FourPlayers => setup.scoring.bottom = BottomBonus::NONE,
        _ => {}
    }
    setup.checked().map_err(|_| Error::IncorrectFormat)
}

fn doubling(input: &mut Unstructured) -> Result<Doubling> {
    let mask: u64 = input.arbitrary()?;
    let factors = (2..=DoubleFactors::MAX).filter(|factor| mask >> (factor - 1) & 1 == 1);
    let ([together, before_bottom], [redouble, only_doublers]) = (flags(input)?, flags(input)?);
    Ok(Doubling {
        factors: DoubleFactors::new(&Vec::from_iter(factors)),
        together,
        redouble,
        only_doublers: redouble && only_doublers,
        before_bottom,
    })
}

fn scoring(input: &mut Unstructured) -> Result<Scoring> {
    let amount = |input: &mut Unstructured| number(input, 1, Scoring::MAX_AMOUNT);
    let factor = |input: &mut Unstructured| number(input, 1, Scoring::MAX_FACTOR);
    Ok(Scoring {
        base: amount(input)?,
        cap: optional(input, amount)?,
        bomb_cap: optional(input, amount)?,
        call: factor(input)?,
        rob: factor(input)?,
        bomb: factor(input)?,
        soft_bomb: optional(input, factor)?,
        mixed_bomb: optional(input, factor)?,
        pure_bomb: optional(input, factor)?,
        long_bomb: optional(input, factor)?,
        rocket: factor(input)?,
        chain_bomb: factor(input)?,
        longer_chain: factor(input)?,
        spring: factor(input)?,
        anti_spring: factor(input)?,
        show: factor(input)?,
        shown: factor(input)?,
        combine: *input.choose(Combine::ALL)?,
        bottom: BottomBonus {
            rocket: factor(input)?,
            joker: factor(input)?,
            trio: factor(input)?,
            run: factor(input)?,
            flush: factor(input)?,
            pair: factor(input)?,
            high: factor(input)?,
            low: factor(input)?,
        },
    })
}

fn purse(input: &mut Unstructured) -> Result<Purse> {
    let limit = |input: &mut Unstructured| number(input, 0, Purse::MAX);
    Ok(Purse { loss: optional(input, limit)?, win: optional(input, limit)? })
}

/// Small numbers and the greatest are where the faults would be, and an even draw misses them.
fn number(input: &mut Unstructured, least: u64, most: u64) -> Result<u64> {
    match input.int_in_range(0..=2)? {
        0 => input.int_in_range(least..=8),
        1 => Ok(most),
        _ => input.int_in_range(least..=most),
    }
}

fn flags(input: &mut Unstructured) -> Result<[bool; 2]> {
    let byte: u8 = input.arbitrary()?;
    Ok([byte & 1 != 0, byte & 2 != 0])
}

fn optional<T>(
    input: &mut Unstructured,
    read: impl Fn(&mut Unstructured) -> Result<T>,
) -> Result<Option<T>> {
    input.arbitrary::<bool>()?.then(|| read(input)).transpose()
}
