//! `qipai.mahjong`.

use mlua::{Lua, Table, Value};

use super::export::Exports;
use crate::binding::arg::Arg;
use crate::binding::error::Result;
use crate::binding::plain::{Plain, record};
use crate::mahjong::{ByOdds, Deal, Face, Guess, Odds, Slot, TextError, Tile, Turn, View};

const MAX_TEXT: usize = 1024;

pub fn open(lua: &Lua) -> mlua::Result<Table> {
    let api = Exports::new(lua)?;
    api.function("play", 1, |_, game| Ok(play(&Arg::new("game", game))?))?;
    api.function("odds", 1, |_, view| Ok(odds(&Arg::new("view", view))?))?;
    api.function("guess", 1, |_, view| Ok(guess(&Arg::new("view", view))?))?;
    Ok(api.into_table())
}

fn play(game: &Arg) -> Result<Plain> {
    let [chen, lu, pile, by_odds] = game.fields(["chen", "lu", "pile", "by_odds"])?;
    let run = |arg: &Arg| read(arg, Tile::read_run);
    let parts = [run(&chen)?, run(&lu)?, pile.optional(run)?.unwrap_or_default()];
    let deal = Deal::new(parts).map_err(|error| [&chen, &lu, &pile][error.part()].fail(error))?;
    let strategies = by_odds.optional(Arg::named)?.map(ByOdds::strategies);
    let outcome = deal.play(strategies.unwrap_or_default());
    Ok(record! {
        c"winner" = outcome.winner.letter(),
        c"hidden" = outcome.hidden,
        c"turns" = Plain::list(outcome.turns),
    })
}

fn odds(view: &Arg) -> Result<Plain> {
    let known = read_view(view)?;
    let odds = known.odds().map_err(|error| view.fail(error))?;
    let at = |place| Plain::list(odds.at(place).map(|guess| write_guess(&odds, guess)));
    let places = Plain::list((1..=known.row.len()).map(at));
    Ok(record! { c"total" = odds.total(), c"places" = places })
}

fn guess(view: &Arg) -> Result<Plain> {
    let best = read_view(view)?.odds().and_then(|odds| Ok(write_guess(&odds, odds.best()?)));
    best.map_err(|error| view.fail(error))
}

fn read_view(view: &Arg) -> Result<View> {
    let [hand, row, named, bluff] = view.fields(["hand", "row", "named", "bluff"])?;
    Ok(View {
        hand: read(&hand, str::parse)?,
        row: match row.value() {
            Value::String(_) => read(&row, Face::read_all)?.into_iter().map(Slot::from).collect(),
            Value::Table(_) => row.list(Tile::COUNT, read_slot)?,
            _ => return Err(row.expected("a string or an array")),
        },
        named: read_guesses(&named)?,
        bluff: bluff.optional(Arg::boolean)?.unwrap_or(false),
    })
}

fn read_slot(slot: &Arg) -> Result<Slot> {
    if !slot.is_table() {
        return read_face(slot).map(Slot::from);
    }
    let [tile, missed, drawn_after] = slot.fields(["tile", "missed", "drawn_after"])?;
    Ok(Slot {
        face: read_face(&tile)?,
        missed: read_guesses(&missed)?.into_iter().collect(),
        drawn_after: drawn_after.optional(|count| count.integer(0..=MAX_TEXT))?.unwrap_or(0),
    })
}

fn read_face(arg: &Arg) -> Result<Face> {
    match read(arg, Face::read_all)?[..] {
        [face] => Ok(face),
        _ => Err(arg.expected("one tile or one suit")),
    }
}

fn read_guesses(arg: &Arg) -> Result<Vec<Tile>> {
    Ok(arg.optional(|arg| read(arg, Tile::read_all))?.unwrap_or_default())
}

fn read<T>(arg: &Arg, reader: fn(&str) -> std::result::Result<T, TextError>) -> Result<T> {
    reader(&arg.text(MAX_TEXT)?).map_err(|error| arg.fail(error))
}

fn write_guess(odds: &Odds, guess: Guess) -> Plain {
    record! {
        c"place" = guess.place,
        c"tile" = guess.tile,
        c"count" = guess.count,
        c"chance" = odds.chance(guess),
    }
}

impl From<Tile> for Plain {
    fn from(tile: Tile) -> Self {
        tile.to_string().into()
    }
}

impl From<Turn> for Plain {
    fn from(turn: Turn) -> Self {
        record! {
            c"player" = turn.player.letter(),
            c"drew" = turn.drew,
            c"place" = turn.place,
            c"could_be" = turn.could_be.to_string(),
            c"target" = turn.target,
            c"guess" = turn.guess,
            c"hit" = turn.hit(),
            c"opened" = turn.opened(),
        }
    }
}
