//! Text in columns.

use console::{Alignment, measure_text_width, pad_str};

/// Indented lines, with each column as wide as its widest cell.
pub fn columns<const N: usize>(
    alignments: [Alignment; N],
    rows: impl Iterator<Item = [String; N]>,
) -> String {
    let rows: Vec<_> = rows.collect();
    let widest = |at: usize| rows.iter().map(|row| measure_text_width(&row[at])).max().unwrap_or(0);
    let widths: [usize; N] = std::array::from_fn(widest);
    let line = |row: &[String; N]| {
        let cells: Vec<_> =
            (0..N).map(|at| pad_str(&row[at], widths[at], alignments[at], None)).collect();
        format!("  {}\n", cells.join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}
