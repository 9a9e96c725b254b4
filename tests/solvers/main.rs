//! The Tichu and mahjong solvers, as a library and as commands.

#[cfg(feature = "cli")]
mod commands;
mod mahjong;
mod tichu;

const TICHU_ROWS: &str = include_str!("../data/tichu.tsv");
const MAHJONG_ROWS: &str = include_str!("../data/mahjong.tsv");

const BOMB_KINDS: [&str; 3] = ["four_of_a_kind", "straight_flush", "bomb"];
/// The cards seen, the size of the complete hand, all its deals, and those with each kind of bomb.
const BOMBS: [(&str, usize, u64, [u64; 3]); 3] = [
    ("", 8, 1_420_494_075, [3_519_347, 710_500, 4_229_667]),
    ("", 14, 5_804_731_963_800, [204_703_407_480, 92_272_299_834, 294_663_199_638]),
    ("DAg8g5k6k7k8k8r", 14, 12_271_512, [1_594_133, 2_914_317, 4_186_243]),
];

/// The cells of each of a table's 300 rows.
fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<_> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 300);
    rows
}
