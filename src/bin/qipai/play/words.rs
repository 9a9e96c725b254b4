//! The account of a game.

use console::style;
use qipai::doudizhu::bot::Level;
use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::game::Seat;
use qipai::doudizhu::referee::{Accepted, Bid, Game, NO_DOUBLE, Outcome, Player, PlayerView};
use qipai::doudizhu::rules::{Kind, Play};
use qipai::named::Named;

/// The person's place at the table.
pub const YOU: Player = Player::ALL[0];

pub fn name(player: Player) -> &'static str {
    ["You", "East", "West"][player]
}

/// The body, then the kickers.
pub fn play(action: Option<Play>) -> String {
    let Some(Play { cards, group }) = action else { return "pass".into() };
    format!("{}{}", group.body(), cards - group.body())
}

pub fn welcome(level: Level) -> String {
    format!(
        "Dou Dizhu against two {} robots. T is the ten; B and R are the jokers.\n\
         Type cards, p to pass, h for a hint, c for the card counter, help or quit.",
        level.name()
    )
}

pub fn hand(cards: Hand) -> String {
    let ranks = cards.ranks().map(|rank| Hand::of(rank, cards.count(rank)).to_string());
    format!("\nYour cards: {}", style(ranks.collect::<Vec<_>>().join(" ")).cyan().bold())
}

pub fn landlord(landlord: Player, view: &PlayerView) -> String {
    let (name, verb) = (name(landlord), if landlord == YOU { "are" } else { "is" });
    let (bid, bottom) = (view.bid, view.bottom.ranks());
    format!("{name} {verb} the landlord at a bid of {bid}, and the bottom cards are {bottom}.")
}

/// One line for the `action` taken from `before`.
pub fn action(before: &PlayerView, player: Player, action: Accepted) -> String {
    let deed = match action {
        Accepted::Bid(bid) if bid.is_pass() => "pass".into(),
        Accepted::Bid(Bid::Points(points)) => format!("bid {points}"),
        Accepted::Bid(Bid::Call(_)) => if before.bid == 0 { "call" } else { "rob" }.into(),
        Accepted::Double(NO_DOUBLE) => "no double".into(),
        Accepted::Double(_) => "double".into(),
        Accepted::Show => "show".into(),
        Accepted::Play(turn) => {
            let turn = turn.map(Play::from);
            let shown = style(format!("{:<20}", play(turn)));
            let (shown, note) = match turn.map(|play| play.group.kind) {
                None => (shown.dim(), ""),
                Some(Kind::Bomb) => (shown.red().bold(), ", bomb!"),
                Some(Kind::Rocket) => (shown.red().bold(), ", rocket!"),
                Some(_) => (shown.yellow().bold(), ""),
            };
            format!(
                "{shown} {:>2} left{note}",
                usize::from(before.left[player]) - Play::cards_of(turn).len()
            )
        }
    };
    format!("  {:<16} {deed}", title(player, before.landlord))
}

pub fn result(game: &Game, outcome: &Outcome, totals: [i64; 3]) -> String {
    let verdict =
        if outcome.won[YOU] { style("You win.").green() } else { style("You lose.").red() };
    let mut factors = format!("bid {}", outcome.bid);
    for (name, times) in [
        ("bomb", outcome.bombs),
        ("rocket", outcome.rocket.into()),
        ("spring", outcome.spring.into()),
        ("anti-spring", outcome.anti_spring.into()),
    ] {
        match times {
            0 => {}
            1 => factors += &format!(", {name} x2"),
            _ => factors += &format!(", {times} {name}s x{}", 1 << times),
        }
    }
    let mut text = format!("\n{} The stake is {}: {factors}.", verdict.bold(), outcome.multiplier);
    for player in Player::ALL {
        let (score, total, left) =
            (outcome.scores[player], totals[player], game.hand(player).ranks());
        let doubled = if outcome.doubled[player].is_some() { "doubled, " } else { "" };
        let ending = if left.is_empty() { "went out".into() } else { format!("kept {left}") };
        let title = title(player, outcome.landlord);
        text += &format!("\n  {title:<16} {score:>+4}   total {total:>+4}   {doubled}{ending}");
    }
    text
}

/// A name, with the role as the person sees it.
fn title(player: Player, landlord: Option<Player>) -> String {
    let Some(landlord) = landlord else { return name(player).into() };
    let role = match player.seat(landlord) {
        Seat::Landlord => "landlord",
        _ if player != YOU && landlord != YOU => "partner",
        _ => "peasant",
    };
    format!("{} ({role})", name(player))
}
