//! The game in English.

use std::fmt::Display;

use qipai::doudizhu::bot::Options;
use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::game::Reason;
use qipai::doudizhu::messages::Language;
use qipai::doudizhu::referee::{
    Bid, Doubling, NO_DOUBLE, Outcome, PLAIN_DOUBLE, Player, PlayerView, Setup,
};
use qipai::doudizhu::rules::{Kind, Play, Switch};
use qipai::named::Named;

use super::phrases::{Item, Notice, Words};
use crate::play::roles::{Role, YOU};

const RULES: &str = "\
Be the first to play all your cards, or as a peasant help your partner to.
Cards, low to high: 3 4 5 6 7 8 9 T J Q K A 2, then the jokers B and R.
Lead a single, a pair, a trio (alone, or with a single or a pair), a straight
of 5 or more, 3 or more pairs in a row, 2 or more trios in a row (likewise), or
a four with two singles or pairs. Follow with a higher play of the same shape.
A bomb (a four alone) beats all those, and the rocket (BR) beats everything.";
const CHAIN_BOMBS: &str =
    "In this room, though, a chain bomb (2 or more fours in a row) beats the rocket.";
const ANSWERS: &str = "  33344, 10jqka   play those cards, in any order or letter case
  p, pass         pass
  h, hint         get advice, which Enter then takes
  c, count        see the cards that you have not seen, and who may hold them
  quit            leave";
const SHOWING: &str = "  show            as the landlord, show your hand first for twice the stake";

pub struct English;

impl Words for English {
    fn language(&self) -> Language {
        Language::English
    }

    fn notice(&self, notice: Notice) -> &'static str {
        match notice {
            Notice::AskCall => "Call the landlord? y or n",
            Notice::AskRob => "Rob the landlord? y or n",
            Notice::AskLead => "Your lead",
            Notice::AskLeadOrShow => "Your lead, or show",
            Notice::AnotherDeal => "Another deal? y or n",
            Notice::TypeSomething => "Type h for a hint, or help.",
            Notice::TypeYesOrNo => "Type y or n.",
            Notice::TypePoints => "Type the points that you bid, or p to pass.",
            Notice::TypeFactor => "Type the factor that you double by, or n.",
            Notice::TypeCards => "Type cards, or p to pass.",
            Notice::TooLong => "That line is too long.",
            Notice::CounterNotStarted => "The counter starts with the first lead.",
            Notice::CounterTitle => "",
            Notice::Unseen => "Unseen",
            Notice::AllPassed => "All three passed.",
            Notice::Won => "You win.",
            Notice::Lost => "You lose.",
            Notice::Total => "total",
            Notice::NoCostlyMove => "The robot finds no costly move in your play.",
            Notice::CostliestMoves => {
                "Your costliest moves, with the robot's estimate of your chance to win:"
            }
        }
    }

    fn welcome(&self, robots: &Options) -> String {
        let robots = match robots.skill {
            Some(skill) => format!("robots of skill {skill}"),
            None => format!("{} robots", robots.level.name()),
        };
        format!(
            "Dou Dizhu against two {robots}. T is the ten; B and R are the jokers.\n\
             Type cards, p to pass, h for a hint, c for the card counter, help or quit."
        )
    }

    fn help(&self, setup: &Setup) -> String {
        let chain_bombs = setup.rules.has(Switch::ChainBombs).then_some(CHAIN_BOMBS);
        let parts = [Some(RULES), chain_bombs, Some(ANSWERS), setup.showing.then_some(SHOWING)];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    fn name(&self, player: Player) -> &'static str {
        ["You", "East", "West"][player]
    }

    fn title(&self, player: Player, role: Role) -> String {
        let role = match role {
            Role::Landlord => "landlord",
            Role::Partner => "partner",
            Role::Peasant => "peasant",
        };
        format!("{} ({role})", self.name(player))
    }

    fn cards(&self, cards: Hand) -> String {
        cards.to_string()
    }

    fn play_width(&self) -> usize {
        20
    }

    fn deal(&self, seed: u64) -> String {
        format!("Deal {seed}")
    }

    fn hand_of(&self, player: Player) -> String {
        if player == YOU { "Your cards: ".into() } else { format!("{} shows: ", self.name(player)) }
    }

    fn landlord(&self, landlord: Player, view: &PlayerView) -> String {
        let (name, verb) = (self.name(landlord), if landlord == YOU { "are" } else { "is" });
        let (bid, bottom) = (view.bid, view.bottom.ranks());
        format!("{name} {verb} the landlord at a bid of {bid}, and the bottom cards are {bottom}.")
    }

    fn bid(&self, bid: Bid, before: &PlayerView) -> String {
        match bid {
            _ if bid.is_pass() => "pass".into(),
            Bid::Points(points) => format!("bid {points}"),
            Bid::Call(_) => if before.bid == 0 { "call" } else { "rob" }.into(),
        }
    }

    fn double(&self, factor: u8) -> String {
        match factor {
            NO_DOUBLE => "no double".into(),
            PLAIN_DOUBLE => "double".into(),
            _ => format!("double x{factor}"),
        }
    }

    fn show(&self) -> &'static str {
        "show"
    }

    fn after_play(&self, kind: Option<Kind>, left: usize) -> String {
        if kind.is_some_and(Kind::is_bomb) {
            format!("{left:>2} left, {}!", self.language().kind(kind))
        } else {
            format!("{left:>2} left")
        }
    }

    fn ask_points(&self, choices: &[String]) -> String {
        format!("Bid {} or pass", choices.join(", "))
    }

    fn ask_double(&self, doubling: Doubling) -> String {
        let Some(factors) = doubling.factors else { return "Double? y or n".into() };
        let factors: Vec<_> = factors.iter().map(|factor| factor.to_string()).collect();
        format!("Double? {} or n", factors.join(", "))
    }

    fn ask_follow(&self, last: Play, from_partner: bool, must_pass: bool) -> String {
        let (whose, last) =
            (if from_partner { "your partner's " } else { "" }, self.play(Some(last)));
        if must_pass {
            format!("You cannot beat {whose}{last}: Enter passes")
        } else {
            format!("Beat {whose}{last} or pass")
        }
    }

    fn advised_bid(&self, bid: Bid, _: &PlayerView) -> String {
        match bid {
            Bid::Points(0) => "pass".into(),
            Bid::Points(points) => points.to_string(),
            Bid::Call(calls) => if calls { "yes" } else { "no" }.into(),
        }
    }

    fn advised_double(&self, factor: u8) -> String {
        match factor {
            NO_DOUBLE => "no".into(),
            PLAIN_DOUBLE => "yes".into(),
            _ => factor.to_string(),
        }
    }

    fn hint(&self, advice: &str, other_plays: &[String]) -> String {
        let lead_in = if other_plays.is_empty() { "" } else { " Other plays: " };
        format!("Hint: {advice} (Enter takes it).{lead_in}{}", other_plays.join(", "))
    }

    fn not_a_card(&self, mark: char) -> String {
        format!("{mark:?} is not a card: they are 3456789TJQKA2BR. Type help for more.")
    }

    fn not_allowed(&self, cause: &dyn Display) -> String {
        format!("Not allowed: {cause}.")
    }

    fn likely_held(&self, player: Player) -> String {
        format!("{}, likely", self.name(player))
    }

    fn possible_bombs(&self, bombs: &[String]) -> String {
        format!(
            "Possible bombs: {}",
            if bombs.is_empty() { "none".into() } else { bombs.join(" ") }
        )
    }

    fn stake(&self, outcome: &Outcome, items: &[Item]) -> String {
        let mut text = format!("The stake is {}: bid {}", outcome.multiplier, outcome.bid);
        for Item { reason, count, times } in items {
            let name = self.language().reason(*reason);
            match (reason, count) {
                // The bid stands for these.
                (Reason::Bid | Reason::Call | Reason::Rob, _) => {}
                (_, 1) => text += &format!(", {name} x{times}"),
                _ => text += &format!(", {count} {name}s x{times}"),
            }
        }
        text + "."
    }

    fn score_width(&self) -> usize {
        4
    }

    fn ending(&self, doubled: Option<u8>, kept: Hand) -> String {
        let doubled = match doubled {
            None => String::new(),
            Some(PLAIN_DOUBLE) => "doubled, ".into(),
            Some(factor) => format!("doubled x{factor}, "),
        };
        if kept.is_empty() { format!("{doubled}went out") } else { format!("{doubled}kept {kept}") }
    }

    fn costly_move(&self, hand: Hand, last: Option<Play>, made: &str, best: &str) -> String {
        let facing = last.map_or("lead".into(), |_| self.play(last));
        format!("Holding {hand} on {facing}: {made} instead of {best}")
    }
}
