//! Auditing files on all cores.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use qipai::doudizhu::audit::{Audit, AuditReport};
use rayon::prelude::*;

use super::deal_lines::{evidence_in, lines};
use super::repeats::RecentLines;

/// Lines for each thread at a time.
const BATCH: usize = 64;
/// The longest part of a cause that is told, as it may quote the line.
const LONGEST_CAUSE: usize = 200;
const STANDARD_INPUT: &str = "-";

/// All that the command has to tell.
pub struct Summary {
    pub games: u64,
    /// The lines that could not be used. Standard error has named each.
    pub damaged: u64,
    pub report: AuditReport,
}

struct Reading<'a> {
    audit: Audit,
    games: u64,
    damaged: u64,
    recent: RecentLines,
    leave_out: &'a [String],
    bar: ProgressBar,
}

pub fn audit(files: &[PathBuf], leave_out: &[String]) -> Result<Summary> {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {msg} games, {eta} left")?;
    let bar = ProgressBar::new(total_size(files)?).with_style(style).with_message("0");
    let (audit, recent) = Default::default();
    let mut reading = Reading { audit, games: 0, damaged: 0, recent, leave_out, bar };
    for path in files {
        reading.add_file(path).with_context(|| format!("cannot read {}", path.display()))?;
    }
    let Reading { audit, games, damaged, bar, .. } = reading;
    bar.finish_and_clear();
    ensure!(
        games > 0 || damaged == 0,
        "no line has a finished game: each needs one JSON object, with its save and accounts"
    );
    Ok(Summary { games, damaged, report: audit.report() })
}

/// Fails for a file that is missing, or given twice.
fn total_size(files: &[PathBuf]) -> Result<u64> {
    let (mut size, mut seen) = (0, HashSet::new());
    for path in files.iter().filter(|&path| path != Path::new(STANDARD_INPUT)) {
        size += path.metadata().with_context(|| format!("cannot open {}", path.display()))?.len();
        let is_new = seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone()));
        ensure!(is_new, "{} is given twice, and its games would count twice", path.display());
    }
    Ok(size)
}

impl Reading<'_> {
    fn add_file(&mut self, path: &Path) -> Result<()> {
        let source: Box<dyn Read> = match path == Path::new(STANDARD_INPUT) {
            true => Box::new(io::stdin()),
            false => Box::new(File::open(path)?),
        };
        let mut lines = lines(self.bar.wrap_read(source)).zip(1_u64..).fuse();
        loop {
            let batch = lines.by_ref().take(BATCH * rayon::current_num_threads());
            let batch =
                batch.map(|(line, number)| Ok((line?, format!("{}:{number}", path.display()))));
            let batch: Vec<_> = batch.collect::<io::Result<_>>()?;
            if batch.is_empty() {
                return Ok(());
            }
            self.add_lines(&batch);
        }
    }

    /// Each line has its file and number.
    fn add_lines(&mut self, lines: &[(Vec<u8>, String)]) {
        let found = lines.par_iter().map(|(line, id)| evidence_in(line, id, self.leave_out));
        for ((line, id), evidence) in lines.iter().zip(found.collect::<Vec<_>>()) {
            match evidence {
                Ok(None) => {}
                Ok(Some(_)) if !self.recent.insert(line) => {
                    self.leave_out_line(id, "it repeats an earlier line")
                }
                Ok(Some(evidence)) => {
                    // Games without a time are taken to have ended in the order of their lines.
                    self.audit.add(evidence, Duration::from_micros(self.games));
                    self.games += 1;
                }
                Err(cause) => self.leave_out_line(id, &cause.to_string()),
            }
        }
        self.bar.set_message(self.games.to_string());
    }

    fn leave_out_line(&mut self, id: &str, cause: &str) {
        self.bar.suspend(|| eprintln!("qipai: {id}: left out: {cause:.LONGEST_CAUSE$}"));
        self.damaged += 1;
    }
}
