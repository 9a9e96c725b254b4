//! Questions and answers, a line at a time.

use std::fmt::Display;
use std::io::{self, IsTerminal, StdoutLock, Write};

use anyhow::Result;
use console::style;

use super::answers;
use super::words::{Notice, Words};
use crate::lines::{Lines, TooLong};

/// The person typed `quit`, or the input ended.
#[derive(Debug, thiserror::Error)]
#[error("the player left")]
pub struct Quit;

pub struct Terminal {
    /// The language that the person reads.
    pub words: &'static dyn Words,
    input: Lines,
    output: StdoutLock<'static>,
}

impl Terminal {
    pub fn open(words: &'static dyn Words) -> Self {
        Self { words, input: Lines::stdin(), output: io::stdout().lock() }
    }

    pub fn say(&mut self, text: impl Display) -> Result<()> {
        Ok(writeln!(self.output, "{text}")?)
    }

    /// The answer, in lower case and without the space around it.
    pub fn ask(&mut self, question: &str) -> Result<String> {
        loop {
            write!(self.output, "{} ", style(format!("{question} >")).green().bold())?;
            match self.input.next_even_if_blank(&mut self.output) {
                Ok(Some(line)) => {
                    self.echo(&line.text)?;
                    let answer = line.text.to_lowercase();
                    return if answers::is_quit(&answer) { Err(Quit.into()) } else { Ok(answer) };
                }
                Ok(None) => {
                    self.say("")?;
                    return Err(Quit.into());
                }
                Err(error) if error.is::<TooLong>() => {
                    self.input.skip_line(&mut self.output)?;
                    self.echo("")?;
                    self.say(self.words.notice(Notice::TooLong))?;
                }
                Err(error) => return Err(error),
            }
        }
    }

    /// Shows an answer from a pipe, as a terminal shows one that is typed.
    fn echo(&mut self, answer: &str) -> Result<()> {
        if io::stdin().is_terminal() { Ok(()) } else { self.say(answer) }
    }
}
