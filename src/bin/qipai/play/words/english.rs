//! The game in English.

use std::fmt::Display;

use qipai::doudizhu::cards::{Deck, Hand, Rank};
use qipai::doudizhu::messages::Language;
use qipai::doudizhu::referee::{
    Bid, Doubling, NO_DOUBLE, Outcome, PLAIN_DOUBLE, PlayerView, Setup,
};
use qipai::doudizhu::robot::Options;
use qipai::doudizhu::rules::{Group, Variant};
use qipai::doudizhu::trick::Reason;
use qipai::named::Named;

use super::english_help::HELP;
use super::phrases::{Item, Notice, Words};
use crate::play::roles::{Place, Role};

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
            Notice::AskShow => "Show your hand before the first lead? y or n",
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
            Notice::Won => "You win.",
            Notice::Lost => "You lose.",
            Notice::Total => "total",
            Notice::NoCostlyMove => "The robot finds no costly move in your play.",
            Notice::CostliestMoves => {
                "Your costliest moves, with the robot's estimate of your chance to win:"
            }
        }
    }

    fn welcome(&self, variant: Variant, robots: &Options) -> String {
        let count = ["one", "two", "three"][variant.deck().player_count() - 2];
        let noun = if variant == Variant::TwoPlayers { "robot" } else { "robots" };
        let robots = match robots.skill {
            Some(skill) => format!("{noun} of skill {skill}"),
            None => format!("{} {noun}", robots.level.name()),
        };
        let game = match variant {
            Variant::Wild => "Dou Dizhu with wild cards",
            Variant::DoubleWild => "Dou Dizhu with two wild ranks",
            _ => "Dou Dizhu",
        };
        format!(
            "{game} against {count} {robots}. T is the ten; B and R are the jokers.\n\
             Type cards, p to pass, h for a hint, c for the card counter, help or quit."
        )
    }

    fn help(&self, setup: &Setup) -> String {
        HELP.of(setup)
    }

    fn name(&self, place: Place) -> &'static str {
        ["You", "East", "North", "West"][place as usize]
    }

    fn title(&self, place: Place, role: Role) -> String {
        let role = match role {
            Role::Landlord => "landlord",
            Role::Partner => "partner",
            Role::Peasant => "peasant",
        };
        format!("{} ({role})", self.name(place))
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

    fn hand_of(&self, place: Place) -> String {
        if place == Place::You {
            "Your cards: ".into()
        } else {
            format!("{} shows: ", self.name(place))
        }
    }

    fn landlord(&self, landlord: Place, view: &PlayerView) -> String {
        let (name, verb) = (self.name(landlord), if landlord == Place::You { "are" } else { "is" });
        let (bid, bottom) = (view.bid, view.bottom.ranks());
        let bottom = if bottom.is_empty() { "hidden".into() } else { self.cards(bottom) };
        format!("{name} {verb} the landlord at a bid of {bid}, and the bottom cards are {bottom}.")
    }

    fn landlord_before_bottom(&self, landlord: Place) -> String {
        format!("{} won the bidding. All double before the bottom is taken.", self.name(landlord))
    }

    fn all_passed(&self, deck: Deck) -> &'static str {
        ["Both passed.", "All three passed.", "All four passed."][deck.player_count() - 2]
    }

    fn wild(&self, _: Variant, ranks: &[Rank]) -> String {
        format!("Wild: {}", ranks.iter().map(Rank::to_string).collect::<Vec<_>>().join(" and "))
    }

    fn out_at(&self, kept: u8) -> String {
        format!("The peasant goes out with {kept} card{} left", if kept == 1 { "" } else { "s" })
    }

    fn bombs_left(&self, count: u8) -> String {
        format!("Bombs that you may still play: {count}")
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

    fn after_play(&self, group: Option<Group>, left: usize) -> String {
        if group.is_some_and(|group| group.kind.is_bomb()) {
            format!("{left:>2} left, {}!", self.language().group(group))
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

    fn ask_follow(&self, last: &str, from_partner: bool, must_pass: bool) -> String {
        let whose = if from_partner { "your partner's " } else { "" };
        if must_pass {
            format!("You cannot beat {whose}{last}: Enter passes")
        } else {
            format!("Beat {whose}{last} or pass")
        }
    }

    fn ask_reading(&self, count: usize) -> String {
        format!("As which? 1 to {count} (Enter takes 1), or n for other cards")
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

    fn likely_held(&self, place: Place) -> String {
        format!("{}, likely", self.name(place))
    }

    fn possible_bombs(&self, bombs: &[String]) -> String {
        format!(
            "Possible bombs: {}",
            if bombs.is_empty() { "none".into() } else { bombs.join(" ") }
        )
    }

    fn stake(&self, outcome: &Outcome, items: &[Item]) -> String {
        let mut text = format!("The stake is {}: bid {}", outcome.multiplier, outcome.bid);
        for Item { reason, name, count, times } in items {
            match (reason, count) {
                // The bid stands for these.
                (Reason::Bid | Reason::Call | Reason::Rob, _) => {}
                (_, 1) => text += &format!(", {name} x{times}"),
                _ if name.contains(" of ") => {
                    text += &format!(", {count} {} x{times}", name.replacen(" of ", "s of ", 1));
                }
                _ => text += &format!(", {count} {name}s x{times}"),
            }
        }
        text + "."
    }

    fn score_width(&self) -> usize {
        4
    }

    fn ending(&self, doubled: Option<u8>, went_out: bool, kept: Hand) -> String {
        let doubled = match doubled {
            None => String::new(),
            Some(PLAIN_DOUBLE) => "doubled, ".into(),
            Some(factor) => format!("doubled x{factor}, "),
        };
        match (went_out, kept) {
            (true, Hand::EMPTY) => format!("{doubled}went out"),
            (true, _) => format!("{doubled}went out with {kept} left"),
            (false, _) => format!("{doubled}kept {kept}"),
        }
    }

    fn costly_move(&self, hand: Hand, last: Option<&str>, made: &str, best: &str) -> String {
        let facing = last.unwrap_or("lead");
        format!("Holding {hand} on {facing}: {made} instead of {best}")
    }
}
