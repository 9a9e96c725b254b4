//! `qipai mahjong odds`.

use std::collections::HashSet;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use qipai::mahjong::{Face, Guess, Slot, Tile, Tiles, View};

#[derive(clap::Args)]
pub struct Args {
    /// Your own tiles, such as 2W5T7B9W4B
    hand: Tiles,
    /// The opponent's row, ascending, with a hidden tile as its suit alone: T3WBT
    row: String,
    /// Wrong guesses at a place, counted from 1, such as 4:9T8T; may be repeated
    #[arg(long, value_name = "PLACE:TILES")]
    missed: Vec<String>,
    /// The opponent's guesses, in order
    #[arg(long, value_name = "TILES", default_value = "", hide_default_value = true)]
    named: String,
    /// The tile at PLACE was drawn after N of those guesses; may be repeated
    #[arg(long, value_name = "PLACE:N")]
    drawn_after: Vec<String>,
    /// The opponent may name tiles that they hold
    #[arg(long)]
    bluff: bool,
}

pub fn run(args: Args, out: &mut impl Write) -> Result<()> {
    let view = read_view(args)?;
    let odds = view.odds()?;
    let percent = |guess| 100.0 * odds.chance(guess);
    writeln!(out, "rows that fit: {}", odds.total())?;
    for (place, slot) in (1..).zip(&view.row) {
        let describe =
            |guess: Guess| format!("{} {} ({:.1}%)", guess.tile, guess.count, percent(guess));
        match slot.face {
            Face::Open(tile) => writeln!(out, "place {place}: {tile} is open")?,
            Face::Hidden(_) => {
                let tiles: Vec<_> = odds.at(place).map(describe).collect();
                writeln!(out, "place {place}: {}", tiles.join(", "))?;
            }
        }
    }
    if let Ok(best @ Guess { place, tile, count }) = odds.best() {
        let (total, percent) = (odds.total(), percent(best));
        writeln!(out, "best guess: {tile} at place {place}, {count}/{total} = {percent:.1}%")?;
    }
    Ok(())
}

fn read_view(args: Args) -> Result<View> {
    let faces = Face::read_all(&args.row).context("the row")?;
    let mut row: Vec<_> = faces.into_iter().map(Slot::from).collect();
    for option in &args.missed {
        let blame = || format!("--missed {option}");
        let (slot, tiles) = slot_and_value(&mut row, option).with_context(blame)?;
        slot.missed =
            slot.missed | Tile::read_all(tiles).with_context(blame)?.into_iter().collect();
    }
    let mut dated = HashSet::new();
    for option in &args.drawn_after {
        let blame = || format!("--drawn-after {option}");
        let (slot, guesses) = slot_and_value(&mut row, option).with_context(blame)?;
        ensure!(dated.insert(std::ptr::from_ref(slot)), "{}: that place is given twice", blame());
        slot.drawn_after = guesses.parse().with_context(blame)?;
    }
    let named = Tile::read_all(&args.named).context("--named")?;
    Ok(View { hand: args.hand, row, named, bluff: args.bluff })
}

fn slot_and_value<'a>(row: &'a mut [Slot], option: &'a str) -> Result<(&'a mut Slot, &'a str)> {
    let (place, value) = option.split_once(':').context("a place and a colon must come first")?;
    let size = row.len();
    let slot = place.parse().ok().and_then(|place: usize| row.get_mut(place.checked_sub(1)?));
    Ok((slot.with_context(|| format!("the place must be 1 to {size}"))?, value))
}
