//! The Tichu and mahjong solvers, as a library and as commands.

#[cfg(feature = "cli")]
mod commands;
mod mahjong;
mod tichu;

const TICHU_ROWS: &str = include_str!("../data/tichu.tsv");
const MAHJONG_ROWS: &str = include_str!("../data/mahjong.tsv");

/// The cells of each of a table's 300 rows.
fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<_> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 300);
    rows
}
