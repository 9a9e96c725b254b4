//! Version 2 of the saved game: any variant and room, and the marks on moves made for absent players.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::LoadError;
use super::cards::{push_play, read_deal, read_play, read_puzzle, write_hands};
use crate::doudizhu::cards::{Deck, Rank};
use crate::doudizhu::referee::{
    Accepted, Action, Bid, Bidding, Deal, DoubleFactors, Doubling, Entry, Game, Player, Purse,
    Refusal, Setup,
};
use crate::doudizhu::rules::{Rules, Variant};
use crate::doudizhu::trick::Scoring;

/// Starts an action that was made for an absent player.
const AUTO: &str = "*";
/// Separates the items of a list within a field of the header.
const LIST_SEPARATOR: &str = "-";

/// The setup without its scoring, in the flat fields that a URL's query can hold. A field is left
/// out while it is off, so later releases can add some.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Header {
    variant: Option<Variant>,
    /// The ranks' numbers, in the order drawn.
    wild: Option<String>,
    rules: String,
    bidding: Bidding,
    first: u8,
    suits: bool,
    #[serde(skip_serializing_if = "is_off")]
    must_bid: bool,
    #[serde(skip_serializing_if = "is_off")]
    force_landlord: bool,
    #[serde(skip_serializing_if = "is_off")]
    doubling: bool,
    factors: Option<String>,
    #[serde(skip_serializing_if = "is_off")]
    together: bool,
    #[serde(skip_serializing_if = "is_off")]
    redouble: bool,
    #[serde(skip_serializing_if = "is_off")]
    showing: bool,
    shown: Option<String>,
    loss1: Option<u64>,
    loss2: Option<u64>,
    loss3: Option<u64>,
    loss4: Option<u64>,
    win1: Option<u64>,
    win2: Option<u64>,
    win3: Option<u64>,
    win4: Option<u64>,
}

pub fn is_off(flag: &bool) -> bool {
    !flag
}

/// The fields between the version and the checksum.
pub fn write(game: &Game) -> String {
    let (rules, scoring) = (&game.rules(), &game.setup().scoring);
    let actions: Vec<_> = game.entries().map(|entry| write_action(rules, entry)).collect();
    let header = write_query(&Header::of(game));
    [
        header,
        write_query(scoring),
        write_query(&scoring.bottom),
        write_hands(&game.deal),
        actions.join("."),
    ]
    .join(":")
}

pub fn read(fields: &[&str]) -> Result<Game, LoadError> {
    let fields = Fields::read(fields)?;
    fields.replay(fields.setup, fields.deal())
}

/// The fields of this version, which the next one has too.
pub struct Fields<'a> {
    header: Header,
    pub setup: Setup,
    hands: &'a str,
    actions: &'a str,
}

impl<'a> Fields<'a> {
    pub fn read(fields: &[&'a str]) -> Result<Self, LoadError> {
        let &[header, scoring, bottom, hands, actions] = fields else {
            return Err(LoadError::Malformed("layout"));
        };
        let header: Header = read_query(header).ok_or(LoadError::Malformed("setup"))?;
        let scoring = read_scoring(scoring, bottom).ok_or(LoadError::Malformed("scoring"))?;
        let setup = header.setup(scoring).ok_or(LoadError::Malformed("setup"))?;
        Ok(Self { header, setup, hands, actions })
    }

    pub fn deal(&self) -> Option<Deal> {
        let deal = read_deal(self.setup.rules.variant(), self.hands, self.header.suits)?;
        deal.with_wild(&self.header.wild()?).ok()
    }

    /// The hands as a puzzle's.
    pub fn puzzle(&self) -> Option<Deal> {
        let is_standard = self.setup.rules.is_standard() && self.header.wild.is_none();
        read_puzzle(self.hands, self.header.suits).filter(|_| is_standard)
    }

    /// The game after the actions, unless there is no `deal` that suits the `setup`.
    pub fn replay(&self, setup: Setup, deal: Option<Deal>) -> Result<Game, LoadError> {
        let deal = deal.filter(|deal| setup.for_deal(deal).is_ok());
        replay(Game::new(setup, deal.ok_or(LoadError::Malformed("deal"))?), self.actions)
    }
}

fn replay(mut game: Game, actions: &str) -> Result<Game, LoadError> {
    for (text, number) in actions.split('.').filter(|_| !actions.is_empty()).zip(1..) {
        let turn = game.turn().ok_or(LoadError::Illegal(number, Refusal::GameOver))?;
        let unmarked = text.strip_prefix(AUTO);
        let (player, action) = read_action(&game.rules(), unmarked.unwrap_or(text), turn)
            .ok_or(LoadError::Malformed("action"))?;
        game.take(player, action, unmarked.is_some())
            .map_err(|refusal| LoadError::Illegal(number, refusal))?;
    }
    Ok(game)
}

impl Header {
    fn of(game: &Game) -> Self {
        // The pattern names every field, so that a new one cannot be left out by mistake.
        // Those that it skips are in the other fields, or in version 3.
        let Setup {
            rules,
            bidding,
            must_bid,
            first,
            force_landlord,
            doubling,
            showing,
            anyone_shows: _,
            shown,
            scoring: _,
            purses,
        } = *game.setup();
        let Doubling { factors, together, redouble, only_doublers: _, before_bottom: _ } =
            doubling.unwrap_or_default();
        let shown_players = rules.deck().players().iter().copied().filter(|&player| shown[player]);
        let wild = game.deal.wild();
        let [loss1, loss2, loss3, loss4] = purses.map(|purse| purse.loss);
        let [win1, win2, win3, win4] = purses.map(|purse| purse.win);
        Self {
            variant: (!rules.is_standard()).then_some(rules.variant()),
            wild: (!wild.is_empty()).then(|| write_list(wild.iter().map(|rank| rank.number()))),
            rules: rules.to_string().replace(',', LIST_SEPARATOR),
            bidding,
            first: first.number(),
            suits: game.has_suits(),
            must_bid,
            force_landlord,
            doubling: doubling.is_some(),
            factors: factors.map(|factors| write_list(factors.iter())),
            together,
            redouble,
            showing,
            shown: shown.contains(&true).then(|| write_list(shown_players.map(Player::number))),
            loss1,
            loss2,
            loss3,
            loss4,
            win1,
            win2,
            win3,
            win4,
        }
    }

    fn wild(&self) -> Option<Vec<Rank>> {
        let numbers = self.wild.as_deref().map_or(Some(Vec::new()), read_list)?;
        numbers.into_iter().map(|number| Rank::from_number(number.into())).collect()
    }

    fn setup(&self, scoring: Scoring) -> Option<Setup> {
        let variant = self.variant.unwrap_or_default();
        if !self.doubling && (self.factors.is_some() || self.together || self.redouble) {
            return None;
        }
        let factors = match &self.factors {
            Some(list) => Some(DoubleFactors::new(&read_list(list)?)?),
            None => None,
        };
        let mut shown = [false; Deck::MOST_PLAYERS];
        for number in self.shown.as_deref().map_or(Some(Vec::new()), read_list)? {
            if std::mem::replace(&mut shown[variant.deck().player(number.into())?], true) {
                return None;
            }
        }
        let limits = [
            (self.loss1, self.win1),
            (self.loss2, self.win2),
            (self.loss3, self.win3),
            (self.loss4, self.win4),
        ];
        let setup = Setup {
            rules: Rules::read(variant, &self.rules.replace(LIST_SEPARATOR, ",")).ok()?,
            bidding: self.bidding,
            must_bid: self.must_bid,
            first: variant.deck().player(self.first.into())?,
            force_landlord: self.force_landlord,
            doubling: self.doubling.then_some(Doubling {
                factors,
                together: self.together,
                redouble: self.redouble,
                ..Doubling::default()
            }),
            showing: self.showing,
            anyone_shows: false,
            shown,
            scoring,
            purses: limits.map(|(loss, win)| Purse { loss, win }),
        };
        setup.checked().ok()
    }
}

fn read_scoring(scoring: &str, bottom: &str) -> Option<Scoring> {
    Some(Scoring { bottom: read_query(bottom)?, ..read_query(scoring)? }).filter(Scoring::is_valid)
}

/// Plays are written as in version 1. Every other action is `kind=player-value`.
fn write_action(rules: &Rules, Entry { player, action, auto }: Entry) -> String {
    let player = player.number();
    let text = match action {
        Accepted::Bid(Bid::Points(points)) => format!("bid={}", write_list([player, points])),
        Accepted::Bid(Bid::Call(yes)) => format!("call={}", write_list([player, yes.into()])),
        Accepted::Double(factor) => format!("double={}", write_list([player, factor])),
        Accepted::Show => format!("show={player}"),
        Accepted::Play(played) => {
            let mut text = String::new();
            push_play(&mut text, rules, played);
            text
        }
    };
    if auto { format!("{AUTO}{text}") } else { text }
}

/// An action and whose it is. A play is that of the player whose `turn` it is.
fn read_action(rules: &Rules, text: &str, turn: Player) -> Option<(Player, Action)> {
    let Some((kind, numbers)) = text.split_once('=') else {
        let (cards, declared) = read_play(rules, text)?;
        return Some((turn, Action::Play { offer: cards.into(), declared }));
    };
    let numbers = read_list(numbers)?;
    let (&player, values) = numbers.split_first()?;
    let action = match (kind, values) {
        ("bid", &[points]) => Action::Bid(Bid::Points(points)),
        ("call", &[yes @ (0 | 1)]) => Action::Bid(Bid::Call(yes == 1)),
        ("double", &[factor]) => Action::Double(factor),
        ("show", []) => Action::Show,
        _ => return None,
    };
    Some((rules.deck().player(player.into())?, action))
}

pub fn write_query(fields: &impl Serialize) -> String {
    serde_urlencoded::to_string(fields).expect("the fields are flat")
}

pub fn read_query<T: DeserializeOwned>(query: &str) -> Option<T> {
    serde_urlencoded::from_str(query).ok()
}

fn write_list(numbers: impl IntoIterator<Item = u8>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(LIST_SEPARATOR)
}

fn read_list(text: &str) -> Option<Vec<u8>> {
    text.split(LIST_SEPARATOR).map(|number| number.parse().ok()).collect()
}
