//! The lines of a file of finished games, and the game on each.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Context, Result, anyhow, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use qipai::doudizhu::audit::{Account, Evidence, GameLabel};
use qipai::doudizhu::referee::Game;
use serde::Deserialize;
use serde_json::Value;

const LONGEST_LINE: usize = 1 << 20;

#[derive(Deserialize)]
struct FinishedDeal {
    save: String,
    accounts: Vec<Value>,
    time: Option<f64>,
}

/// Each line's bytes; of one that is too long, just enough to tell. JSON is UTF-8, unless a byte order
/// mark says otherwise: a guess could be misled by a damaged line, and spoil every name.
pub fn lines(source: impl Read) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
    let mut input = BufReader::new(decoded);
    let mut next = move || {
        let mut line = Vec::new();
        input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
        if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    };
    std::iter::from_fn(move || next().transpose())
}

/// That of the game on `line`; `None` if it is blank.
pub fn evidence_in(line: &[u8], id: &str, leave_out: &[String]) -> Result<Option<Evidence>> {
    ensure!(line.len() <= LONGEST_LINE, "over {} MiB long", LONGEST_LINE >> 20);
    let text = str::from_utf8(line).ok().context("not UTF-8")?;
    // Files that were joined keep their byte order marks.
    let text = text.trim_matches(|mark: char| mark.is_whitespace() || mark == '\u{FEFF}');
    if text.is_empty() {
        return Ok(None);
    }
    let deal: FinishedDeal = serde_json::from_str(text).map_err(without_line_number)?;
    let game = Game::load(&deal.save)?;
    let is_kept = |account: &Account| {
        let name = account.to_string();
        leave_out.iter().all(|prefix| !name.starts_with(prefix))
    };
    let accounts = deal.accounts.iter().map(|each| Ok(read_account(each)?.filter(is_kept)));
    let label = GameLabel { id: Some(id.into()), time: deal.time.map(|time| time as i64) };
    Ok(Some(Evidence::of(&game, accounts.collect::<Result<_>>()?, label)?))
}

fn read_account(account: &Value) -> Result<Option<Account>> {
    Ok(match (account, account.as_i64()) {
        (Value::Null | Value::Bool(false), _) => None,
        (Value::String(name), _) => Some(Account::named(name)?),
        (_, Some(number)) => Some(Account::Number(number)),
        _ => bail!("an account must be a string, an integer or null"),
    })
}

/// The parser saw one line only, and calls it line 1.
fn without_line_number(error: serde_json::Error) -> anyhow::Error {
    anyhow!("{}", error.to_string().replace(" at line 1 column ", " at column "))
}
