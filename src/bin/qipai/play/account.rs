//! The running account of a game: the hands, and a line for each action.

use console::{Alignment, pad_str, style};
use qipai::doudizhu::cards::{Deck, Hand};
use qipai::doudizhu::referee::{Accepted, Player, PlayerView};
use qipai::doudizhu::rules::Play;

use super::roles::{Role, YOU};
use super::words::Words;

const TITLE_WIDTH: usize = 16;

/// The hands that robots have shown, and then the person's.
pub fn hands(words: &dyn Words, view: &PlayerView) -> String {
    let line = |player, cards: Hand| {
        let ranks = cards.ranks().map(|rank| words.cards(Hand::of(rank, cards.count(rank))));
        let cards = style(ranks.collect::<Vec<_>>().join(" ")).cyan();
        format!("\n{}{}", words.hand_of(player), if player == YOU { cards.bold() } else { cards })
    };
    let robots = [Deck::One.player_after(YOU, 1), Deck::One.player_after(YOU, 2)].into_iter();
    let shown = robots.filter_map(|robot| Some(line(robot, view.shown[robot]?.ranks())));
    shown.chain([line(YOU, view.hand.ranks())]).collect()
}

/// One line for the `action` taken from `before`.
pub fn action(words: &dyn Words, before: &PlayerView, player: Player, action: Accepted) -> String {
    let deed = match action {
        Accepted::Bid(bid) => words.bid(bid, before),
        Accepted::Double(factor) => words.double(factor),
        Accepted::Show => words.show().into(),
        Accepted::Play(turn) => play(words, turn.map(Play::from), before.left[player]),
    };
    format!("  {} {deed}", title(words, player, before.landlord))
}

/// A name and a role, as wide as their column.
pub fn title(words: &dyn Words, player: Player, landlord: Option<Player>) -> String {
    let title = match Role::of(player, landlord) {
        Some(role) => words.title(player, role),
        None => words.name(player).into(),
    };
    pad_str(&title, TITLE_WIDTH, Alignment::Left, None).into()
}

fn play(words: &dyn Words, turn: Option<Play>, held_before: u8) -> String {
    let (text, kind) = (words.play(turn), turn.map(|play| play.group.kind));
    let text = style(pad_str(&text, words.play_width(), Alignment::Left, None));
    let text = match kind {
        None => text.dim(),
        Some(kind) if kind.is_bomb() => text.red().bold(),
        Some(_) => text.yellow().bold(),
    };
    let left = usize::from(held_before) - Play::cards_of(turn).len();
    format!("{text} {}", words.after_play(kind, left))
}
