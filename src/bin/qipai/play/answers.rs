//! What the person's answers mean. Both languages are understood, whichever is spoken.

use qipai::doudizhu::cards::{Deck, Hand, Letters, Supply, TextError};
use qipai::doudizhu::referee::{
    Action, Bid, Bidding, Doubling, NO_DOUBLE, PLAIN_DOUBLE, Phase, PlayerView, Refusal,
};
use qipai::doudizhu::rules::IllegalPlay;

/// Follows the wild cards of a hand, and may be typed with them.
pub const WILD_MARK: char = '*';
const PASSES: [&str; 8] = ["p", "pass", "过", "过牌", "不要", "不出", "不叫", "要不起"];
/// What 超级加倍 asks for in a room that has no such thing, so that the referee says why not.
const USUAL_SUPER_DOUBLE: u8 = 4;

/// An answer that asks for something, and takes no turn.
pub enum Request {
    Help,
    Count,
    Hint,
}

/// Why an answer was no action.
pub enum Mistake {
    NotYesOrNo,
    NotPoints,
    NotFactor,
    NoCards,
    Text(TextError),
    Refused(Refusal),
}

pub fn is_quit(answer: &str) -> bool {
    ["quit", "exit", "退出"].contains(&answer)
}

pub fn request(answer: &str) -> Option<Request> {
    match answer {
        "help" | "?" | "？" | "帮助" => Some(Request::Help),
        "c" | "count" | "记牌" | "记牌器" => Some(Request::Count),
        "h" | "hint" | "提示" => Some(Request::Hint),
        _ => None,
    }
}

pub fn another_deal(answer: &str) -> Option<bool> {
    yes_or_no(answer, &["继续", "再来", "再来一局"], &["不来", "不玩", "不玩了"])
}

pub fn shows(answer: &str) -> Option<bool> {
    yes_or_no(answer, &["show", "明牌", "明"], &["不明牌", "不明", "p", "pass"])
}

pub fn action(answer: &str, view: &PlayerView) -> Result<Action, Mistake> {
    let passes = PASSES.contains(&answer);
    Ok(match view.phase {
        _ if ["show", "明牌"].contains(&answer) => Action::Show,
        Phase::Bidding if view.setup.bidding == Bidding::Points => {
            let points = if passes { Some(0) } else { points(answer) };
            Action::Bid(Bid::Points(points.ok_or(Mistake::NotPoints)?))
        }
        Phase::Bidding => {
            let calls = yes_or_no(answer, &["叫", "叫地主", "抢", "抢地主"], &["不抢"]);
            Action::Bid(Bid::Call(calls.or(passes.then_some(false)).ok_or(Mistake::NotYesOrNo)?))
        }
        Phase::Doubling if passes => Action::Double(NO_DOUBLE),
        Phase::Doubling => Action::Double(factor(answer, view.setup.doubling.unwrap_or_default())?),
        _ if passes => Action::from(None),
        _ => play(answer, view)?,
    })
}

/// Which of so many readings is meant, counted from 0. Enter takes the first.
pub fn reading(answer: &str, count: usize) -> Option<usize> {
    let number = if answer.is_empty() { 1 } else { usize::from(number(answer)?) };
    (1..=count).contains(&number).then(|| number - 1)
}

/// Whether the person wants to choose other cards instead.
pub fn takes_back(answer: &str) -> bool {
    yes_or_no(answer, &[], &["back", "返回", "重选"]) == Some(false)
}

/// Cards, or with wild cards also `cards=face`.
fn play(answer: &str, view: &PlayerView) -> Result<Action, Mistake> {
    let rules = &view.setup.rules;
    if !rules.has_wild_cards() {
        return Ok(Action::Play { offer: cards(answer, rules.deck())?.into(), declared: None });
    }
    let answer = answer.replace([WILD_MARK, '＊'], "");
    let Some((held, face)) = answer.split_once(['=', '＝']) else {
        return Ok(Action::Play { offer: cards(&answer, rules.deck())?.into(), declared: None });
    };
    let (held, face) = (cards(held, rules.deck())?, read(face, Supply::Face)?);
    let declared = rules.reading_as_over(held, face, view.last.map(|(_, last)| last.group));
    let declared = declared.ok_or(Mistake::Refused(IllegalPlay::NotAGroup.into()))?;
    Ok(Action::Play { offer: held.into(), declared: Some(declared) })
}

/// Reads the words that answer any question, and those that answer this one.
fn yes_or_no(answer: &str, yes: &[&str], no: &[&str]) -> Option<bool> {
    match answer {
        "y" | "yes" | "是" | "好" | "要" => Some(true),
        "n" | "no" | "否" | "不" | "不要" => Some(false),
        _ => yes.contains(&answer).then_some(true).or(no.contains(&answer).then_some(false)),
    }
}

/// `2`, `2分` or `叫两分`.
fn points(answer: &str) -> Option<u8> {
    let answer = answer.strip_prefix('叫').unwrap_or(answer);
    number(answer.strip_suffix('分').unwrap_or(answer)).filter(|&points| points <= 3)
}

fn factor(answer: &str, doubling: Doubling) -> Result<u8, Mistake> {
    let mut offered = doubling.offered().iter();
    match yes_or_no(answer, &["加", "加倍"], &["不加", "不加倍"]) {
        Some(true) => Ok(offered.next().unwrap_or(PLAIN_DOUBLE)),
        Some(false) => Ok(NO_DOUBLE),
        None if answer == "超级加倍" => {
            Ok(offered.rfind(|&factor| factor > PLAIN_DOUBLE).unwrap_or(USUAL_SUPER_DOUBLE))
        }
        None if doubling.factors.is_none() => Err(Mistake::NotYesOrNo),
        None => number(answer.strip_suffix('倍').unwrap_or(answer)).ok_or(Mistake::NotFactor),
    }
}

/// Digits of either width, or a small Chinese numeral.
fn number(text: &str) -> Option<u8> {
    let digit = |mark: char| {
        let spellings = ["0123456789", "０１２３４５６７８９", "零一二三四五六七八九", "〇一两"];
        spellings.into_iter().find_map(|digits| digits.chars().position(|digit| digit == mark))
    };
    let digits: Option<String> =
        text.trim().chars().map(|mark| Some(digit(mark)?.to_string())).collect();
    digits?.parse().ok()
}

fn cards(answer: &str, deck: Deck) -> Result<Hand, Mistake> {
    let names_the_rocket = ["王炸", "火箭", "天王炸", "四王炸"].contains(&answer);
    if names_the_rocket { Ok(deck.rocket()) } else { read(answer, deck.into()) }
}

fn read(text: &str, supply: Supply) -> Result<Hand, Mistake> {
    match Letters::default().read_from(supply, text).map_err(Mistake::Text)? {
        // A stray comma or hyphen must not cost a turn.
        Hand::EMPTY => Err(Mistake::NoCards),
        cards => Ok(cards),
    }
}
