//! The card counter (记牌器), as a table.

use console::style;
use qipai::doudizhu::bot::Count;
use qipai::doudizhu::cards::Rank;
use qipai::doudizhu::referee::{Player, PlayerView};

use super::words;

pub fn table(count: &Count, view: &PlayerView) -> String {
    let row = |label: &str, cell: &dyn Fn(Rank) -> String| {
        let cells: String = Rank::all().map(|rank| format!("{:>4}", cell(rank))).collect();
        format!("{label:<15}{cells}")
    };
    let unless_gone =
        |rank, text: String| if count.unseen.count(rank) == 0 { "-".into() } else { text };
    let mut lines = vec![
        style(row("", &|rank| rank.to_string())).bold().to_string(),
        row("Unseen", &|rank| unless_gone(rank, count.unseen.count(rank).to_string())),
    ];
    for holding in &count.seats {
        let holds = |&player: &Player| view.seat_of(player) == Some(holding.seat);
        let name = Player::ALL.into_iter().find(holds).map_or("", words::name);
        lines.push(row(&format!("{name}, likely"), &|rank| {
            let chances = (0u8..).zip(holding.chances[rank.index()]);
            let mean: f32 = chances.map(|(held, chance)| f32::from(held) * chance).sum();
            unless_gone(rank, format!("{mean:.1}"))
        }));
    }
    let bombs = count.bombs.iter().map(|rank| rank.to_string().repeat(4));
    let bombs: Vec<_> = bombs.chain(count.rocket.then(|| "BR".into())).collect();
    lines.push(format!(
        "Possible bombs: {}",
        if bombs.is_empty() { "none".into() } else { bombs.join(" ") }
    ));
    lines.join("\n")
}
