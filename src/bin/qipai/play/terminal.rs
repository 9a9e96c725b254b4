//! Questions and answers, a line at a time.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, StdinLock, StdoutLock, Write};

use anyhow::Result;
use console::style;
use qipai::doudizhu::cards::Letters;

/// The person typed `quit`, or the input ended.
#[derive(Debug, thiserror::Error)]
#[error("the player left")]
pub struct Quit;

pub struct Terminal {
    input: StdinLock<'static>,
    output: StdoutLock<'static>,
}

impl Terminal {
    pub fn open() -> Self {
        Self { input: io::stdin().lock(), output: io::stdout().lock() }
    }

    pub fn say(&mut self, text: impl Display) -> Result<()> {
        Ok(writeln!(self.output, "{text}")?)
    }

    /// The answer, in lower case and without the space around it.
    pub fn ask(&mut self, question: &str) -> Result<String> {
        loop {
            write!(self.output, "{} ", style(format!("{question} >")).green().bold())?;
            self.output.flush()?;
            let mut line = Vec::new();
            (&mut self.input).take(Letters::MAX_TEXT as u64).read_until(b'\n', &mut line)?;
            let text = String::from_utf8_lossy(&line);
            let text = text.trim_start_matches('\u{FEFF}').trim();
            // A terminal has shown what was typed, but does not end the line at the end of input.
            if !self.input.is_terminal() || line.is_empty() {
                self.say(text)?;
            }
            if line.len() == Letters::MAX_TEXT && !line.ends_with(b"\n") {
                self.input.skip_until(b'\n')?;
                self.say("That line is too long.")?;
                continue;
            }
            let answer = text.to_lowercase();
            let quits = line.is_empty() || ["quit", "exit"].contains(&&*answer);
            return if quits { Err(Quit.into()) } else { Ok(answer) };
        }
    }
}
