//! English names. The English of each refusal stands with its type.

use crate::doudizhu::rules::{Grade, Group, Kind};
use crate::doudizhu::trick::Reason;

pub fn kind(kind: Option<Kind>) -> &'static str {
    let Some(kind) = kind else { return "pass" };
    match kind {
        Kind::Single => "single",
        Kind::Pair => "pair",
        Kind::Trio => "trio",
        Kind::TrioSingle => "trio with a single",
        Kind::TrioPair => "trio with a pair",
        Kind::Straight => "straight",
        Kind::PairChain => "chain of pairs",
        Kind::Plane => "plane",
        Kind::PlaneSingles => "plane with singles",
        Kind::PlanePairs => "plane with pairs",
        Kind::FourSingles => "four with two singles",
        Kind::FourPairs => "four with two pairs",
        Kind::Bomb => "bomb",
        Kind::Rocket => "rocket",
        Kind::ChainBomb => "chain bomb",
    }
}

pub fn group(group: Group) -> &'static str {
    match (group.kind, group.grade(), group.size()) {
        (Kind::Rocket, _, 4) => "rocket of four jokers",
        (Kind::Bomb, Some(_), 5..) => "long bomb",
        (Kind::Bomb, Some(Grade::Soft), _) => "soft bomb",
        (Kind::Bomb, Some(Grade::Hard), _) => "hard bomb",
        (Kind::Bomb, Some(Grade::Mixed), _) => "bomb of mixed wild cards",
        (Kind::Bomb, Some(Grade::Pure), _) => "bomb of wild cards",
        (Kind::Bomb, None, 5) => "bomb of five",
        (Kind::Bomb, None, 6) => "bomb of six",
        (Kind::Bomb, None, 7) => "bomb of seven",
        (Kind::Bomb, None, 8) => "bomb of eight",
        (other, ..) => kind(Some(other)),
    }
}

pub fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::Bid => "bid",
        Reason::Call => "call",
        Reason::Rob => "rob",
        Reason::Shown => "shown before the deal",
        Reason::Bottom => "bottom cards",
        Reason::Show => "shown hand",
        Reason::Bomb => "bomb",
        Reason::SoftBomb => "soft bomb",
        Reason::MixedBomb => "bomb of mixed wild cards",
        Reason::PureBomb => "bomb of wild cards",
        Reason::LongBomb => "long bomb",
        Reason::Rocket => "rocket",
        Reason::ChainBomb => "chain bomb",
        Reason::Spring => "spring",
        Reason::AntiSpring => "anti-spring",
        Reason::Added => "bombs and spring",
    }
}
