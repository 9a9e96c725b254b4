//! The card counter (记牌器), as a table.

use console::{Alignment, measure_text_width, pad_str, style};
use qipai::doudizhu::cards::{Hand, Rank};
use qipai::doudizhu::referee::{Player, PlayerView};
use qipai::doudizhu::robot::Count;

use super::roles::Place;
use super::words::{Notice, Words};

const LABEL_WIDTH: usize = 15;
const LEAST_CELL_WIDTH: usize = 4;

pub fn table(words: &dyn Words, count: &Count, view: &PlayerView) -> String {
    let deck = view.setup.rules.deck();
    let heading = |rank| words.cards(Hand::of(rank, 1));
    let row = |label: &str, cell: &dyn Fn(Rank) -> String| {
        let mut row = pad_str(label, LABEL_WIDTH, Alignment::Left, None).into_owned();
        for rank in deck.ranks().ranks() {
            let width = LEAST_CELL_WIDTH.max(1 + measure_text_width(&heading(rank)));
            row += &pad_str(&cell(rank), width, Alignment::Right, None);
        }
        row
    };
    let unless_gone =
        |rank, text: String| if count.unseen.count(rank) == 0 { "-".into() } else { text };
    let unseen = |rank| unless_gone(rank, count.unseen.count(rank).to_string());
    let mut lines = vec![
        style(row(words.notice(Notice::CounterTitle), &heading)).bold().to_string(),
        row(words.notice(Notice::Unseen), &unseen),
    ];
    for holding in &count.seats {
        let holds = |&&player: &&Player| view.seat_of(player) == Some(holding.seat);
        let holder = *deck.players().iter().find(holds).expect("each seat has a player");
        lines.push(row(&words.likely_held(Place::of(holder, deck)), &|rank| {
            let chances = (0u8..).zip(holding.chances[rank.index()]);
            let mean: f32 = chances.map(|(held, chance)| f32::from(held) * chance).sum();
            unless_gone(rank, format!("{mean:.1}"))
        }));
    }
    let fours = count.bombs.iter().map(|&rank| Hand::of(rank, 4));
    let rocket = count.rocket.then(|| deck.rocket());
    let chains = count.chain_bombs.iter().flatten().map(|chain| chain.body());
    let bombs: Vec<_> = fours.chain(rocket).chain(chains).map(|bomb| words.cards(bomb)).collect();
    lines.push(words.possible_bombs(&bombs));
    lines.join("\n")
}
