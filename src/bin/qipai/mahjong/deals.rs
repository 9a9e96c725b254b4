//! Finding the games in a file, where a blank line may mean nothing or an empty pile.

use std::collections::VecDeque;
use std::io::Write;

use anyhow::{Context, Result, anyhow, bail, ensure};
use qipai::mahjong::{Deal, DealError, Player, Tile};

use crate::lines::{Line, Lines};

pub struct Deals {
    lines: Lines,
    /// Up to two lines that were read to see where a game ends.
    ahead: VecDeque<Line>,
    found_any: bool,
}

impl Deals {
    pub fn new(lines: Lines) -> Self {
        Self { lines, ahead: VecDeque::new(), found_any: false }
    }

    pub fn next(&mut self, out: &mut impl Write) -> Result<Option<Deal>> {
        let Some(chen) = self.take(out)? else {
            ensure!(self.found_any, "line 1: Chen's hand is missing: the input is empty");
            return Ok(None);
        };
        let Some(lu) = self.take(out)? else {
            read(&chen)?;
            bail!("line {}: Lu's hand is missing", chen.number + 1);
        };
        let pile = if self.pile_follows(&chen, &lu, out)? { self.take(out)? } else { None };
        if pile.is_none() && lu.number == 3 {
            return Err(empty_hand(&chen, &lu));
        }
        let numbers =
            [chen.number, lu.number, pile.as_ref().map_or(lu.number + 1, |pile| pile.number)];
        self.found_any = true;
        let parts = [read(&chen)?, read(&lu)?, pile.as_ref().map_or(Ok(Vec::new()), read)?];
        Deal::new(parts)
            .map(Some)
            .map_err(|error| anyhow!("line {}: {error}", numbers[error.part()]))
    }

    /// A blank line after two adjacent hands is an empty pile, if two more such hands come next.
    fn pile_follows(&mut self, chen: &Line, lu: &Line, out: &mut impl Write) -> Result<bool> {
        let Some(next) = self.peek(0, out)? else { return Ok(false) };
        let gap_after_hands = chen.number + 1 == lu.number && next > lu.number + 1;
        Ok(!gap_after_hands || self.peek(1, out)? != Some(next + 1))
    }

    /// The number of a line to come.
    fn peek(&mut self, index: usize, out: &mut impl Write) -> Result<Option<u64>> {
        if self.ahead.len() == index {
            self.ahead.extend(self.lines.next(out)?);
        }
        Ok(self.ahead.get(index).map(|line| line.number))
    }

    fn take(&mut self, out: &mut impl Write) -> Result<Option<Line>> {
        self.peek(0, out)?;
        Ok(self.ahead.pop_front())
    }
}

/// The error for three lines of which the first or second is blank. As the contest reads them, a
/// player has no tiles.
fn empty_hand(first: &Line, second: &Line) -> anyhow::Error {
    let (player, number) = if first.number + 1 == second.number {
        (Player::Chen, first.number - 1)
    } else {
        (Player::Lu, second.number - 1)
    };
    anyhow!("line {number}: {} (if the pile is, write it as -)", DealError::EmptyHand(player))
}

fn read(line: &Line) -> Result<Vec<Tile>> {
    Tile::read_run(&line.text).with_context(|| format!("line {}", line.number))
}
