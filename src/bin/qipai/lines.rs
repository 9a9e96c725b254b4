//! Reading text files as people save them, in constant memory.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytes;

const MAX_LINE: usize = 4096;
const BYTE_ORDER_MARK: char = '\u{FEFF}';
const DOS_END_OF_FILE: char = '\u{1A}';

/// A line, without the space around it.
pub struct Line {
    /// Counted from 1, blank lines included.
    pub number: u64,
    pub text: String,
}

/// The line with this number is too long to read. [`Lines::skip_line`] goes on past it.
#[derive(Debug, thiserror::Error)]
#[error("line {0}: over {MAX_LINE} bytes long")]
pub struct TooLong(u64);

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
        Self { input, bytes: Vec::new(), number: 0, after_carriage_return: false }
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
        if self.number == 0 && !self.start(output)? {
            return Ok(None);
        }
        self.number += 1;
        if !self.read_bytes(output)? {
            return Ok(None);
        }
        let text = decode(&self.bytes);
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

    /// Waits for the first byte, and returns whether there is one.
    ///
    /// The UTF-16 decoder waits for three bytes, which an answer such as `3` never sends. So it
    /// gets only input that starts as a byte-order mark does.
    fn start(&mut self, output: &mut impl Write) -> Result<bool> {
        output.flush()?;
        let first = self.input.fill_buf().context("cannot read the input")?.first().copied();
        if matches!(first, Some(0xFE | 0xFF)) {
            let raw = std::mem::replace(&mut self.input, BufReader::new(Box::new(io::empty())));
            self.input = BufReader::new(Box::new(DecodeReaderBytes::new(raw)));
        }
        Ok(first.is_some())
    }

    /// Fills `bytes` up to the end of the line, and returns false if the input had ended.
    fn read_bytes(&mut self, output: &mut impl Write) -> Result<bool> {
        self.bytes.clear();
        loop {
            if self.input.buffer().is_empty() {
                output.flush()?;
            }
            let chunk = self.input.fill_buf().context("cannot read the input")?;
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
            ensure!(self.bytes.len() <= MAX_LINE, TooLong(self.number));
            if ending.is_some() {
                self.input.consume(1);
                self.after_carriage_return = ends_in_carriage_return;
                return Ok(true);
            }
        }
    }
}

/// The text of a line, in the encoding that is likeliest on a Chinese system.
fn decode(line: &[u8]) -> Cow<'_, str> {
    // Most lines are ASCII, and a guess would take longer than their answers do.
    let encoding = if line.is_ascii() {
        UTF_8
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(line, true);
        detector.guess(Some(b"cn"), Utf8Detection::Allow)
    };
    encoding.decode_without_bom_handling(line).0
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
            assert_eq!(decode(line.as_bytes()), line);
            assert_eq!(decode(&encoding_rs::GBK.encode(line).0), line);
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
