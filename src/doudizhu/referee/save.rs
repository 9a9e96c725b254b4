//! Saved games: the setup, the deal and the actions as one line of ASCII, replayed on loading.
//! `docs/table.md` describes the format.

use std::fmt::Write;

use super::game::DOUBLING_ORDER;
use super::{Bid, Bidding, Deal, Game, Phase, Played, Player, Refusal, Setup};
use crate::doudizhu::cards::{Card, Cards, Rank};
use crate::doudizhu::rules::{Group, Kind, Rules};

const MAGIC: &str = "ddz";
const VERSION: u32 = 1;
const CARD_LETTERS: &[u8; Card::COUNT] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz01";
const PASS: &str = "-";

/// Why a string is no saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// It does not start as a saved game does, or is too long for one.
    #[error("this is not a saved game")]
    Foreign,
    /// It has this other version.
    #[error("the saved game has version {0}, but this release reads version {VERSION}")]
    Version(u32),
    /// The checksum does not match.
    #[error("the saved game was cut short or altered: its checksum does not match")]
    Checksum,
    /// This part cannot be read.
    #[error("the saved game has a malformed {0}")]
    Malformed(&'static str),
    /// An action, counted from 1, is against the rules.
    #[error("action {0} of the saved game cannot have happened: {1}")]
    Illegal(usize, Refusal),
}

impl Game {
    /// No saved game has more bytes.
    pub const MAX_SAVED: usize = 1024;

    /// The whole game, hidden cards included, as printable ASCII without spaces or quotes.
    pub fn save(&self) -> String {
        let mut setup = self.setup;
        let switches: String = switches(&mut setup).into_iter().map(|on| bit(*on)).collect();
        let (bidding, first) = (setup.bidding.name(), setup.first.number());
        let suits = bit(self.deal.has_suits);
        let [a, b, c] = self.deal.hands.map(write_cards);
        let actions = self.actions().join(".");
        let mut text =
            format!("{MAGIC}{VERSION}:{bidding}:{first}:{switches}:{suits}:{a}.{b}.{c}:{actions}");
        let checksum = crc32fast::hash(text.as_bytes());
        let _ = write!(text, ":{checksum:08x}");
        text
    }

    /// The game that [`Game::save`] wrote. White space around it is ignored.
    pub fn load(saved: &str) -> Result<Self, LoadError> {
        let fields: Vec<_> = checked_body(saved)?.split(':').skip(1).collect();
        let [bidding, first, switches, suits, hands, actions] = fields[..] else {
            return Err(LoadError::Malformed("layout"));
        };
        let setup = read_setup(bidding, first, switches).ok_or(LoadError::Malformed("setup"))?;
        let deal = read_deal(suits, hands).ok_or(LoadError::Malformed("deal"))?;
        let mut game = Self::new(setup, deal);
        for (at, action) in actions.split('.').filter(|_| !actions.is_empty()).enumerate() {
            let verdict = game.replay(action).ok_or(LoadError::Malformed("action"))?;
            verdict.map_err(|refusal| LoadError::Illegal(at + 1, refusal))?;
        }
        Ok(game)
    }

    fn actions(&self) -> Vec<String> {
        let bids = self.auction.bids.iter().map(|&(_, bid)| match bid {
            Bid::Points(points) => points.to_string(),
            Bid::Call(yes) => bit(yes).into(),
        });
        let doubles = DOUBLING_ORDER.into_iter().filter_map(|seat| {
            self.doubles[Player::in_seat(seat, self.landlord()?)].map(|yes| bit(yes).into())
        });
        let turns = self.record.turns().map(|turn| match turn {
            Some(played) => write_play(&self.setup.rules, played),
            None => PASS.into(),
        });
        bids.chain(doubles).chain(turns).collect()
    }

    /// The referee's verdict on one saved action, unless it cannot be read.
    fn replay(&mut self, action: &str) -> Option<Result<(), Refusal>> {
        let Some(player) = self.turn() else { return Some(Err(Refusal::GameOver)) };
        Some(match (self.phase(), self.setup.bidding) {
            (Phase::Bidding, Bidding::Rob) => self.bid(player, Bid::Call(read_bit(action)?)),
            (Phase::Bidding, _) => self.bid(player, Bid::Points(action.parse().ok()?)),
            (Phase::Doubling, _) => self.double(player, read_bit(action)?),
            _ => {
                let (cards, declared) = read_play(action)?;
                self.play(player, cards, declared).map(drop)
            }
        })
    }
}

/// The text before the checksum, if it is of this version and whole.
fn checked_body(saved: &str) -> Result<&str, LoadError> {
    let saved = Some(saved).filter(|saved| saved.len() <= Game::MAX_SAVED);
    let saved = saved.ok_or(LoadError::Foreign)?.trim_ascii();
    let version = saved.strip_prefix(MAGIC).and_then(|rest| rest.split_once(':')?.0.parse().ok());
    match version.ok_or(LoadError::Foreign)? {
        VERSION => {}
        other => return Err(LoadError::Version(other)),
    }
    let (body, checksum) = saved.rsplit_once(':').ok_or(LoadError::Checksum)?;
    let whole = checksum == format!("{:08x}", crc32fast::hash(body.as_bytes()));
    whole.then_some(body).ok_or(LoadError::Checksum)
}

/// The switches in their saved order. The patterns name every field, so that a new one cannot be
/// left out by mistake.
fn switches(setup: &mut Setup) -> [&mut bool; 12] {
    let Setup { rules, doubling, force_landlord, bidding: _, first: _ } = setup;
    let Rules {
        distinct_kickers,
        rocket_kickers,
        body_kickers,
        bomb_as_singles,
        bomb_as_pairs,
        adjacent_trio_kickers,
        bare_trio_last_only,
        no_trio_single,
        no_trio_pair,
        no_four_two,
    } = rules;
    [
        doubling,
        force_landlord,
        distinct_kickers,
        rocket_kickers,
        body_kickers,
        bomb_as_singles,
        bomb_as_pairs,
        adjacent_trio_kickers,
        bare_trio_last_only,
        no_trio_single,
        no_trio_pair,
        no_four_two,
    ]
}

fn read_setup(bidding: &str, first: &str, bits: &str) -> Option<Setup> {
    let (bidding, first) =
        (Bidding::from_name(bidding)?, Player::from_number(first.parse().ok()?)?);
    let mut setup = Setup { bidding, first, ..Setup::default() };
    let switches = switches(&mut setup);
    if bits.len() != switches.len() {
        return None;
    }
    for (at, switch) in switches.into_iter().enumerate() {
        *switch = read_bit(bits.get(at..=at)?)?;
    }
    Some(setup)
}

fn read_deal(suits: &str, hands: &str) -> Option<Deal> {
    let hands: Vec<_> = hands.split('.').map(read_cards).collect::<Option<_>>()?;
    let deal = Deal::from_cards(hands.try_into().ok()?, None).ok()?;
    Some(Deal { has_suits: read_bit(suits)?, ..deal })
}

/// The reading is written whenever there is a choice, so that no release's default decides it.
fn write_play(rules: &Rules, Played { cards, group }: Played) -> String {
    let mut text = write_cards(cards);
    if rules.is_ambiguous() && rules.readings(cards.ranks()).len() > 1 {
        let _ = write!(text, "-{}-{}-{}", group.kind.name(), group.rank.number(), group.length);
    }
    text
}

fn read_play(action: &str) -> Option<(Cards, Option<Group>)> {
    if action == PASS {
        return Some((Cards::EMPTY, None));
    }
    match action.split('-').collect::<Vec<_>>()[..] {
        [cards] if !cards.is_empty() => Some((read_cards(cards)?, None)),
        [cards, kind, rank, length] if !cards.is_empty() => {
            let rank = Rank::from_number(rank.parse().ok()?)?;
            let group = Group::new(Kind::from_name(kind)?, rank, length.parse().ok()?)?;
            Some((read_cards(cards)?, Some(group)))
        }
        _ => None,
    }
}

fn write_cards(cards: Cards) -> String {
    cards.map(|card| char::from(CARD_LETTERS[card.index()])).collect()
}

fn read_cards(letters: &str) -> Option<Cards> {
    letters.bytes().try_fold(Cards::EMPTY, |cards, letter| {
        cards.with(Card::from_index(CARD_LETTERS.iter().position(|&known| known == letter)?)?)
    })
}

fn bit(on: bool) -> char {
    if on { '1' } else { '0' }
}

fn read_bit(text: &str) -> Option<bool> {
    ["0", "1"].contains(&text).then(|| text == "1")
}
