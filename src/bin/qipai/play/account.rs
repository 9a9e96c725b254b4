//! The running account of a game: the hands, and a line for each action.

use console::{Alignment, pad_str, style};
use qipai::doudizhu::cards::{Deck, Hand};
use qipai::doudizhu::referee::{Accepted, Player, PlayerView};
use qipai::doudizhu::rules::{Play, Rules};

use super::answers::WILD_MARK;
use super::roles::{Place, Role, YOU};
use super::words::Words;

const TITLE_WIDTH: usize = 16;

/// A variant's terms, the hands that robots have shown, and then the person's.
pub fn hands(words: &dyn Words, view: &PlayerView) -> String {
    let (rules, deck) = (&view.setup.rules, view.setup.rules.deck());
    let line = |player, cards: Hand| {
        let cards = style(by_rank(words, rules, cards)).cyan();
        let cards = if player == YOU { cards.bold() } else { cards };
        format!("\n{}{cards}", words.hand_of(Place::of(player, deck)))
    };
    let terms = words.terms(view).map(|terms| format!("\n{terms}"));
    let robots = deck.players().iter().filter(|&&player| player != YOU);
    let shown = robots.filter_map(|&robot| Some(line(robot, view.shown[robot]?.ranks())));
    terms.into_iter().chain(shown).chain([line(YOU, view.hand.ranks())]).collect()
}

/// The cards of each rank together, with the wild ones last and marked.
fn by_rank(words: &dyn Words, rules: &Rules, cards: Hand) -> String {
    let (naturals, wilds) = rules.naturals_and_wilds(cards);
    let of_rank = |rank| words.cards(Hand::of(rank, cards.count(rank)));
    let marked = wilds.ranks().map(|rank| format!("{}{WILD_MARK}", of_rank(rank)));
    naturals.ranks().map(of_rank).chain(marked).collect::<Vec<_>>().join(" ")
}

/// One line for the `action` taken from `before`.
pub fn action(words: &dyn Words, before: &PlayerView, player: Player, action: Accepted) -> String {
    let rules = &before.setup.rules;
    let deed = match action {
        Accepted::Bid(bid) => words.bid(bid, before),
        Accepted::Double(factor) => words.double(factor),
        Accepted::Show => words.show().into(),
        Accepted::Play(turn) => play(words, rules, turn.map(Play::from), before.left[player]),
    };
    format!("  {} {deed}", title(words, rules.deck(), player, before.landlord))
}

/// A name and a role, as wide as their column.
pub fn title(words: &dyn Words, deck: Deck, player: Player, landlord: Option<Player>) -> String {
    let place = Place::of(player, deck);
    let title = match Role::of(player, landlord) {
        Some(role) => words.title(place, role),
        None => words.name(place).into(),
    };
    pad_str(&title, TITLE_WIDTH, Alignment::Left, None).into()
}

fn play(words: &dyn Words, rules: &Rules, turn: Option<Play>, held_before: u8) -> String {
    let (text, group) = (words.play(rules, turn), turn.map(|play| play.group));
    let text = style(pad_str(&text, words.play_width(), Alignment::Left, None));
    let text = match group {
        None => text.dim(),
        Some(group) if group.kind.is_bomb() => text.red().bold(),
        Some(_) => text.yellow().bold(),
    };
    let left = usize::from(held_before) - Play::cards_of(turn).len();
    format!("{text} {}", words.after_play(group, left))
}
