//! Reading text files as people save them, in constant memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::GB18030;
use encoding_rs_io::DecodeReaderBytesBuilder;

const MAX_LINE: usize = 4096;
const BYTE_ORDER_MARK: char = '\u{FEFF}';
const DOS_END_OF_FILE: char = '\u{1A}';

/// A line that is not blank, without the space around it.
pub struct Line {
    /// Counted from 1, blank lines included.
    pub number: u64,
    pub text: String,
}

/// The lines of UTF-8, UTF-16 or GBK text that end in LF, CRLF or CR.
pub struct Lines {
    input: BufReader<Box<dyn Read>>,
    bytes: Vec<u8>,
    number: u64,
    after_carriage_return: bool,
}

impl Lines {
    /// Reads the file, or standard input for none or `-`.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let source: Box<dyn Read> = match path.filter(|path| *path != Path::new("-")) {
            Some(path) => Box::new(
                File::open(path).with_context(|| format!("cannot open {}", path.display()))?,
            ),
            None => Box::new(io::stdin()),
        };
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
        let input = BufReader::new(Box::new(decoded) as Box<dyn Read>);
        Ok(Self { input, bytes: Vec::new(), number: 0, after_carriage_return: false })
    }

    /// The next line. `answers` is flushed before any wait, since whoever writes may be waiting too.
    pub fn next(&mut self, answers: &mut impl Write) -> Result<Option<Line>> {
        while self.read_raw(answers)? {
            let text = match str::from_utf8(&self.bytes) {
                Ok(text) => text.into(),
                Err(_) => GB18030.decode_without_bom_handling(&self.bytes).0,
            };
            let text = text.trim_matches(|mark: char| {
                mark.is_whitespace() || [BYTE_ORDER_MARK, DOS_END_OF_FILE].contains(&mark)
            });
            if !text.is_empty() {
                return Ok(Some(Line { number: self.number, text: text.into() }));
            }
        }
        Ok(None)
    }

    /// Fills `bytes` with the next line, unless the input has ended.
    fn read_raw(&mut self, answers: &mut impl Write) -> Result<bool> {
        self.bytes.clear();
        self.number += 1;
        loop {
            if self.input.buffer().is_empty() {
                answers.flush()?;
            }
            let chunk = self.input.fill_buf().context("cannot read the input")?;
            let Some(&first) = chunk.first() else { return Ok(!self.bytes.is_empty()) };
            if std::mem::take(&mut self.after_carriage_return) && first == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            self.bytes.extend_from_slice(&chunk[..end.unwrap_or(chunk.len())]);
            ensure!(
                self.bytes.len() <= MAX_LINE,
                "line {}: over {MAX_LINE} bytes long",
                self.number
            );
            self.after_carriage_return = end.is_some_and(|end| chunk[end] == b'\r');
            let used = end.map_or(chunk.len(), |end| end + 1);
            self.input.consume(used);
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}
