//! Reading text files as people save them, in constant memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

const MAX_LINE: usize = 4096;
const BYTE_ORDER_MARK: char = '\u{FEFF}';
const DOS_END_OF_FILE: char = '\u{1A}';

/// A line, without the space around it.
pub struct Line {
    /// Counted from 1, blank lines included.
    pub number: u64,
    pub text: String,
}

/// A line is too long to read. [`Lines::skip_line`] goes on past it.
#[derive(Debug, thiserror::Error)]
#[error("line {number}: over {limit} bytes long")]
pub struct TooLong {
    number: u64,
    limit: usize,
}

/// The lines of UTF-8, UTF-16 or GBK text that end in LF, CRLF or CR.
pub struct Lines {
    input: BufReader<Box<dyn Read>>,
    is_decoding: bool,
    longest: usize,
    bytes: Vec<u8>,
    number: u64,
    after_carriage_return: bool,
}

impl Lines {
    /// Reads the file, or standard input for none or `-`.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Ok(Self::stdin());
        };
        let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
        Ok(Self::new(Box::new(file)))
    }

    pub fn stdin() -> Self {
        Self::new(Box::new(io::stdin()))
    }

    fn new(source: Box<dyn Read>) -> Self {
        let input = BufReader::new(source);
        Self {
            input,
            is_decoding: false,
            longest: MAX_LINE,
            bytes: Vec::new(),
            number: 0,
            after_carriage_return: false,
        }
    }

    /// These lines, with another limit on the bytes of each.
    pub fn of_at_most(self, longest: usize) -> Self {
        Self { longest, ..self }
    }

    /// The next line that is not blank. `output` is flushed before any wait, since whoever writes
    /// the input may be waiting for it.
    pub fn next(&mut self, output: &mut impl Write) -> Result<Option<Line>> {
        while let Some(line) = self.next_even_if_blank(output)? {
            if !line.text.is_empty() {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// As [`Lines::next`], for input in which a blank line is an answer.
    pub fn next_even_if_blank(&mut self, output: &mut impl Write) -> Result<Option<Line>> {
        self.number += 1;
        if !self.read_bytes(output)? {
            return Ok(None);
        }
        let text = String::from_utf8_lossy(&self.bytes);
        let text = text.trim_matches(|mark: char| {
            mark.is_whitespace() || [BYTE_ORDER_MARK, DOS_END_OF_FILE].contains(&mark)
        });
        Ok(Some(Line { number: self.number, text: text.into() }))
    }

    /// Discards the rest of a line that was [`TooLong`].
    pub fn skip_line(&mut self, output: &mut impl Write) -> Result<()> {
        loop {
            match self.read_bytes(output) {
                Err(error) if error.is::<TooLong>() => {}
                outcome => return outcome.map(drop),
            }
        }
    }

    /// Waits for more input, unless some is at hand.
    ///
    /// ASCII is the same in every encoding, so the decoder starts at the first other text. Before
    /// that it would have nothing to go by, and would wait for three bytes where an answer has two.
    fn fill(&mut self) -> io::Result<()> {
        if !self.input.buffer().is_empty() || self.input.fill_buf()?.is_ascii() || self.is_decoding
        {
            return Ok(());
        }
        let raw = std::mem::replace(&mut self.input, BufReader::new(Box::new(io::empty())));
        (self.input, self.is_decoding) = (BufReader::new(decoded(raw)), true);
        self.input.fill_buf().map(drop)
    }

    /// Fills `bytes` up to the end of the line, and returns false if the input had ended.
    fn read_bytes(&mut self, output: &mut impl Write) -> Result<bool> {
        self.bytes.clear();
        loop {
            if self.input.buffer().is_empty() {
                output.flush()?;
            }
            self.fill().context("cannot read the input")?;
            let chunk = self.input.buffer();
            let Some(&first) = chunk.first() else { return Ok(!self.bytes.is_empty()) };
            if std::mem::take(&mut self.after_carriage_return) && first == b'\n' {
                self.input.consume(1);
                continue;
            }
            let ending = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = ending.unwrap_or(chunk.len());
            let ends_in_carriage_return = chunk.get(length) == Some(&b'\r');
            self.bytes.extend_from_slice(&chunk[..length]);
            self.input.consume(length);
            ensure!(
                self.bytes.len() <= self.longest,
                TooLong { number: self.number, limit: self.longest }
            );
            if ending.is_some() {
                self.input.consume(1);
                self.after_carriage_return = ends_in_carriage_return;
                return Ok(true);
            }
        }
    }
}

/// All the rest of `raw` as UTF-8, from the encoding that is likeliest on a Chinese system.
fn decoded(raw: BufReader<Box<dyn Read>>) -> Box<dyn Read> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(raw.buffer(), false);
    let encoding = detector.guess(Some(b"cn"), Utf8Detection::Allow);
    Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).build(raw))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines_of(bytes: Vec<u8>) -> Lines {
        Lines::new(Box::new(io::Cursor::new(bytes)))
    }

    #[test]
    fn short_chinese_lines_read_the_same_in_gbk_and_utf_8() {
        for line in
            "1万 9条 五饼 三萬 7索 1万2筒 过 不要 不出 大王 小王 王炸 ０ ３３ 3，4".split(' ')
        {
            let text = format!("{line}\n");
            for bytes in [encoding_rs::GBK.encode(&text).0.into_owned(), text.into_bytes()] {
                assert_eq!(lines_of(bytes).next(&mut io::sink()).unwrap().unwrap().text, line);
            }
        }
    }

    #[test]
    fn reading_goes_on_after_a_line_that_is_too_long() {
        // Around the limit and the size of the buffer, where the line's end may be lost.
        for length in [MAX_LINE + 1, 8191, 8192, 8193, 30_000] {
            for ending in ["\n", "\r\n", "\r"] {
                let text = format!("{}{ending}{ending}4{ending}", "3".repeat(length));
                let (mut lines, output) = (lines_of(text.into()), &mut io::sink());
                assert!(lines.next(output).is_err_and(|error| error.is::<TooLong>()));
                lines.skip_line(output).unwrap();
                let rest = std::iter::from_fn(|| lines.next_even_if_blank(output).unwrap());
                let rest: Vec<_> = rest.map(|line| (line.number, line.text)).collect();
                assert_eq!(rest, [(2, "".into()), (3, "4".into())]);
            }
        }
    }
}
