//! The person's side of a turn: what is asked, and what the answers mean.

use std::fmt::Display;

use anyhow::Result;
use qipai::doudizhu::bot::{Options, Robot};
use qipai::doudizhu::cards::{Hand, TextError};
use qipai::doudizhu::referee::{
    Accepted, Action, Bid, Bidding, Game, NO_DOUBLE, PLAIN_DOUBLE, Phase, PlayerView,
};
use qipai::doudizhu::rules::Play;

use super::counter;
use super::terminal::Terminal;
use super::words::{self, YOU};

const OTHER_HINTS: usize = 5;

const HELP: &str = "\
Be the first to play all your cards, or as a peasant help your partner to.
Cards, low to high: 3 4 5 6 7 8 9 T J Q K A 2, then the jokers B and R.
Lead a single, a pair, a trio (alone, or with a single or a pair), a straight
of 5 or more, 3 or more pairs in a row, 2 or more trios in a row (likewise), or
a four with two singles or pairs. Follow with a higher play of the same shape.
A bomb (a four alone) beats all those, and the rocket (BR) beats everything.
  33344, 10jqka   play those cards, in any order or letter case
  p, pass         pass
  h, hint         get advice, which Enter then takes
  c, count        see the cards that you have not seen, and who may hold them
  quit            leave";

/// Asks until the referee accepts an action, and returns it.
pub fn take_turn(game: &mut Game, robot: Robot, terminal: &mut Terminal) -> Result<Accepted> {
    let (view, known) = (game.view(YOU), game.robot_view());
    let hints = known.as_ref().map(|known| robot.hints_for(known));
    let must_pass = hints.as_ref().is_some_and(Vec::is_empty);
    let mut on_enter = must_pass.then_some(Action::from(None));
    terminal.say(words::hand(view.hand.ranks()))?;
    loop {
        let answer = terminal.ask(&question(&view, must_pass))?;
        let action = match &*answer {
            "help" | "?" | "？" => Err(HELP.into()),
            "c" | "count" => Err(match &known {
                Some(known) => counter::table(&robot.count(known), &view),
                None => "The counter starts with the first lead.".into(),
            }),
            "h" | "hint" | "提示" => {
                let advice = robot.act(&game.question(YOU)?, &Options::default());
                on_enter = Some(advice);
                Err(hint(advice, hints.as_deref().unwrap_or_default()))
            }
            "" => on_enter.ok_or("Type h for a hint, or help.".into()),
            _ => read_action(&answer, &view),
        };

        match action.and_then(|action| game.act(YOU, action).map_err(not_allowed)) {
            Ok(action) => return Ok(action),
            Err(reply) => terminal.say(reply)?,
        }
    }
}

pub fn wants_another_deal(terminal: &mut Terminal) -> Result<bool> {
    loop {
        if let Some(yes) = read_yes(&terminal.ask("Another deal? y or n")?) {
            return Ok(yes);
        }
    }
}

fn question(view: &PlayerView, must_pass: bool) -> String {
    match (view.phase, view.last) {
        (Phase::Bidding, _) if view.setup.bidding != Bidding::Points => {
            format!("{} the landlord? y or n", if view.bid == 0 { "Call" } else { "Rob" })
        }
        (Phase::Bidding, _) => {
            let higher: Vec<_> = (view.bid + 1..=3).map(|points| points.to_string()).collect();
            format!("Bid {} or pass", higher.join(", "))
        }
        (Phase::Doubling, _) => "Double? y or n".into(),
        (_, None) => "Your lead".into(),
        (_, Some((by, last))) => {
            let last = words::play(Some(last.into()));
            let from_partner = ![YOU, by].map(Some).contains(&view.landlord);
            let whose = if from_partner { "your partner's " } else { "" };
            if must_pass {
                format!("You cannot beat {whose}{last}: Enter passes")
            } else {
                format!("Beat {whose}{last} or pass")
            }
        }
    }
}

fn hint(advice: Action, plays: &[Play]) -> String {
    let text = match advice {
        Action::Bid(Bid::Points(0)) => "pass".into(),
        Action::Bid(Bid::Points(points)) => points.to_string(),
        Action::Bid(Bid::Call(false)) | Action::Double(NO_DOUBLE) => "no".into(),
        Action::Bid(Bid::Call(true)) | Action::Double(_) => "yes".into(),
        Action::Show => "show".into(),
        Action::Play { offer, declared } => {
            words::play(declared.map(|group| Play { cards: offer.ranks(), group }))
        }
    };
    let others = plays.iter().map(|&play| words::play(Some(play))).filter(|other| *other != text);
    let others = others.take(OTHER_HINTS).collect::<Vec<_>>().join(", ");
    let lead_in = if others.is_empty() { "" } else { " Other plays: " };
    format!("Hint: {text} (Enter takes it).{lead_in}{others}")
}

fn not_allowed(cause: impl Display) -> String {
    format!("Not allowed: {cause}.")
}

/// The action that `answer` stands for, or else what to tell the person.
fn read_action(answer: &str, view: &PlayerView) -> Result<Action, String> {
    let passes = ["p", "pass", "过", "不要", "不出", "不叫"].contains(&answer);
    let yes = || read_yes(answer).or(passes.then_some(false)).ok_or("Type y or n.");
    Ok(match view.phase {
        Phase::Bidding if view.setup.bidding != Bidding::Points => Action::Bid(Bid::Call(yes()?)),
        Phase::Bidding => Action::Bid(Bid::Points(read_points(answer, passes)?)),
        Phase::Doubling => Action::Double(if yes()? { PLAIN_DOUBLE } else { NO_DOUBLE }),
        _ if passes => Action::from(None),
        _ => {
            let (cards, last) = (read_cards(answer)?, view.last.map(|(_, last)| last.group));
            Action::from(
                view.setup.rules.check(view.hand.ranks(), cards, last).map_err(not_allowed)?,
            )
        }
    })
}

fn read_points(answer: &str, passes: bool) -> Result<u8, &'static str> {
    let among = |digits: &str| digits.chars().position(|digit| answer.chars().eq([digit]));
    let points = ["0123", "０１２３"].into_iter().find_map(among).or(passes.then_some(0));
    points.map(|points| points as u8).ok_or("Type the points that you bid, or p to pass.")
}

fn read_cards(answer: &str) -> Result<Hand, String> {
    match answer.parse::<Hand>() {
        // A stray comma or hyphen must not cost a turn.
        Ok(Hand::EMPTY) => Err("Type cards, or p to pass.".into()),
        Ok(cards) => Ok(cards),
        Err(TextError::Disputed(mark) | TextError::Unknown(mark)) => {
            Err(format!("{mark:?} is not a card: they are 3456789TJQKA2BR. Type help for more."))
        }
        Err(error) => Err(not_allowed(error)),
    }
}

fn read_yes(answer: &str) -> Option<bool> {
    match answer {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}
