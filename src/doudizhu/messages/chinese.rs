//! Chinese names and refusals, in the words of the game's clients.

use std::fmt::{Formatter, Result};

use crate::doudizhu::cards::{Deck, IdError, Rank, Supply, Surplus, TextError};
use crate::doudizhu::endgame::SolveError;
use crate::doudizhu::referee::{Bidding, Phase, Refusal};
use crate::doudizhu::rules::{Grade, Group, IllegalPlay, Kind};
use crate::doudizhu::trick::Reason;

pub fn kind(kind: Option<Kind>) -> &'static str {
    let Some(kind) = kind else { return "不出" };
    match kind {
        Kind::Single => "单张",
        Kind::Pair => "对子",
        Kind::Trio => "三张",
        Kind::TrioSingle => "三带一",
        Kind::TrioPair => "三带一对",
        Kind::Straight => "顺子",
        Kind::PairChain => "连对",
        Kind::Plane => "飞机",
        Kind::PlaneSingles => "飞机带翅膀",
        Kind::PlanePairs => "飞机带对子",
        Kind::FourSingles => "四带二",
        Kind::FourPairs => "四带两对",
        Kind::Bomb => "炸弹",
        Kind::Rocket => "王炸",
        Kind::ChainBomb => "连炸",
    }
}

pub fn group(group: Group) -> &'static str {
    match (group.kind, group.grade(), group.size()) {
        (Kind::Rocket, _, 4) => "天王炸",
        (Kind::Bomb, Some(_), 5..) => "长炸",
        (Kind::Bomb, Some(Grade::Soft), _) => "软炸",
        (Kind::Bomb, Some(Grade::Hard), _) => "硬炸",
        (Kind::Bomb, Some(Grade::Mixed), _) => "混癞子炸",
        (Kind::Bomb, Some(Grade::Pure), _) => "纯癞子炸",
        (Kind::Bomb, None, 5) => "五张炸弹",
        (Kind::Bomb, None, 6) => "六张炸弹",
        (Kind::Bomb, None, 7) => "七张炸弹",
        (Kind::Bomb, None, 8) => "八张炸弹",
        (other, ..) => kind(Some(other)),
    }
}

/// Two players bid no points: their bid is made of the call and the robs.
pub const BID_OF_TWO_PLAYERS: &str = "叫抢地主";

pub fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::Bid => "叫分",
        Reason::Call => "叫地主",
        Reason::Rob => "抢地主",
        Reason::Shown => "明牌开始",
        Reason::Bottom => "底牌",
        Reason::Show => "明牌",
        Reason::Bomb => "炸弹",
        Reason::SoftBomb => "软炸",
        Reason::MixedBomb => "混癞子炸",
        Reason::PureBomb => "纯癞子炸",
        Reason::LongBomb => "长炸",
        Reason::Rocket => "王炸",
        Reason::ChainBomb => "连炸",
        Reason::Spring => "春天",
        Reason::AntiSpring => "反春",
        Reason::Added => "炸弹和春天",
    }
}

/// A message that has Chinese words.
pub trait InChinese {
    /// Writes them.
    fn write_chinese(&self, f: &mut Formatter<'_>) -> Result;
}

impl InChinese for IllegalPlay {
    fn write_chinese(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(match self {
            Self::NotHeld => "您的手牌中没有这些牌",
            Self::NotAGroup => "您选的牌不符合出牌规则",
            Self::BareTrio => "三张只有最后一手才能不带牌",
            Self::DifferentShape => "您的牌型与上家不同",
            Self::TooLow => "您的牌没有大过上家",
            Self::MustLead => "轮到您先出牌，不能不出",
        })
    }
}

impl InChinese for Refusal {
    fn write_chinese(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::GameOver | Self::WrongPhase(Phase::Over) => f.write_str("本局已经结束"),
            Self::WrongPhase(Phase::Bidding) => f.write_str("现在是叫地主阶段"),
            Self::WrongPhase(Phase::Doubling) => f.write_str("现在是加倍阶段"),
            Self::WrongPhase(Phase::Playing) => f.write_str("现在是出牌阶段"),
            Self::NotYourTurn(turn) => write!(f, "还没轮到您，请等待{}号玩家", turn.number()),
            Self::BadBid(Bidding::Points) => f.write_str("只能叫1分、2分、3分或不叫"),
            Self::BadBid(_) => f.write_str("本房间不叫分，只能选择叫或不叫"),
            Self::BidTooLow(standing) => write!(f, "叫分必须高于{standing}分，或者不叫"),
            Self::MustBid => f.write_str("有双王或四个2必须叫地主"),
            Self::BadDouble(factors) => {
                let factors: Vec<_> = factors.iter().map(|factor| format!("{factor}倍")).collect();
                write!(f, "只能选择{}或不加倍", factors.join("、"))
            }
            Self::CannotShow | Self::ShowsTooLate => f.write_str("现在不能明牌"),
            Self::BombLimit => f.write_str("您的叫分不允许再出炸弹"),
            Self::Play(illegal) => illegal.write_chinese(f),
        }
    }
}

impl InChinese for TextError {
    fn write_chinese(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::TooLong(_) => f.write_str("输入的内容太长"),
            Self::NotUtf8 => f.write_str("输入的内容不是UTF-8编码"),
            Self::Unknown(mark) => write!(f, "“{}”不是牌", mark.escape_debug()),
            Self::Disputed(mark) => write!(f, "无法确定“{mark}”是哪张牌"),
            Self::Ambiguous(word) => write!(f, "无法确定“{word}”是一张牌还是两张牌"),
            Self::Surplus(surplus) => surplus.write_chinese(f),
            Self::SuitAlone => f.write_str("只有花色，缺少点数"),
            Self::SpellingLimit => f.write_str("自定义的写法为空、太长或太多"),
            Self::Reserved(spelling) => write!(f, "“{spelling}”已经表示别的牌，不能更改"),
        }
    }
}

impl InChinese for IdError {
    fn write_chinese(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Unknown(id) => write!(f, "没有编号为{id}的牌"),
            Self::Repeated(id) => write!(f, "编号为{id}的牌重复了"),
            Self::Thrice(id) => write!(f, "编号为{id}的牌只有两张"),
            Self::SecondDeck(id) => write!(f, "编号为{id}的牌属于第二副牌，本局没有"),
            Self::Surplus(surplus) => surplus.write_chinese(f),
        }
    }
}

impl InChinese for SolveError {
    fn write_chinese(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Budget(positions) => write!(f, "搜索了{positions}个局面，仍未解出残局"),
            _ => f.write_str("残局的设置有误"),
        }
    }
}

impl InChinese for Surplus {
    fn write_chinese(&self, f: &mut Formatter<'_>) -> Result {
        let name = match self.rank {
            Rank::TEN => "10".into(),
            Rank::BLACK_JOKER => "小王".into(),
            Rank::RED_JOKER => "大王".into(),
            rank => rank.to_string(),
        };
        match (self.supply, self.most()) {
            (_, 0) => write!(f, "二人斗地主没有{name}"),
            (Supply::Deck(Deck::Two), most) => write!(f, "两副牌只有{most}张{name}"),
            (Supply::Deck(_), most) => write!(f, "一副牌只有{most}张{name}"),
            (Supply::Face, most) => write!(f, "一手牌最多有{most}张{name}"),
        }
    }
}
