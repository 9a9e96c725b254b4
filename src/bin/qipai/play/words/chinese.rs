//! The game in Chinese, in the words of the game's clients.

use std::fmt::Display;

use qipai::doudizhu::cards::{Deck, Hand, Rank, TextError};
use qipai::doudizhu::messages::Language;
use qipai::doudizhu::referee::{
    Bid, Doubling, NO_DOUBLE, Outcome, PLAIN_DOUBLE, PlayerView, Setup,
};
use qipai::doudizhu::robot::{Level, Options};
use qipai::doudizhu::rules::{Group, Variant};

use super::chinese_help::HELP;
use super::phrases::{Item, Notice, Words};
use crate::play::roles::{Place, Role};

pub struct Chinese;

impl Words for Chinese {
    fn language(&self) -> Language {
        Language::Chinese
    }

    fn notice(&self, notice: Notice) -> &'static str {
        match notice {
            Notice::AskCall => "叫地主(y) 还是 不叫(n)",
            Notice::AskRob => "抢地主(y) 还是 不抢(n)",
            Notice::AskLead => "请出牌",
            Notice::AskLeadOrShow => "请出牌，或先明牌",
            Notice::AskShow => "明牌(y) 还是 不明牌(n)",
            Notice::AnotherDeal => "再来一局(y) 还是 退出(n)",
            Notice::TypeSomething => "输入 h 查看提示，输入“帮助”查看玩法。",
            Notice::TypeYesOrNo => "请输入 y（是）或 n（否）。",
            Notice::TypePoints => "请输入要叫的分数，不叫请输入 p。",
            Notice::TypeFactor => "请输入倍数，不加倍请输入 n。",
            Notice::TypeCards => "请输入要出的牌，不出请输入 p。",
            Notice::TooLong => "输入的内容太长。",
            Notice::CounterNotStarted => "开始出牌后才能使用记牌器。",
            Notice::CounterTitle => "记牌器",
            Notice::Unseen => "剩余",
            Notice::Won => "您赢了！",
            Notice::Lost => "您输了。",
            Notice::Total => "累计",
            Notice::NoCostlyMove => "复盘：没有发现明显的失误。",
            Notice::CostliestMoves => "复盘：损失最大的几手牌（括号内是机器人估计的胜率）",
        }
    }

    fn welcome(&self, variant: Variant, robots: &Options) -> String {
        let level = match robots.level {
            Level::Idle => "托管",
            Level::Classic => "经典",
            Level::Easy => "简单",
            Level::Normal => "普通",
            Level::Strong => "高手",
            Level::Master => "大师",
        };
        let level = robots.skill.map_or(level.into(), |skill| format!("水平 {skill}"));
        let (game, count) = match variant {
            Variant::Standard => ("", "两"),
            Variant::Wild => ("癞子", "两"),
            Variant::DoubleWild => ("天地癞子", "两"),
            Variant::TwoPlayers => ("二人", "一"),
            Variant::FourPlayers => ("四人", "三"),
        };
        format!(
            "{game}斗地主：您和{count}个机器人（{level}）同桌。直接输入要出的牌，如 33344、10jqka。\n\
             也可以输入：不出(p)、提示(h)、记牌器(c)、帮助(?)、退出(quit)。"
        )
    }

    fn help(&self, setup: &Setup) -> String {
        HELP.of(setup)
    }

    fn name(&self, place: Place) -> &'static str {
        ["您", "下家", "对家", "上家"][place as usize]
    }

    fn title(&self, place: Place, role: Role) -> String {
        let role = match role {
            Role::Landlord => "地主",
            Role::Partner => "队友",
            Role::Peasant => "农民",
        };
        format!("{}（{role}）", self.name(place))
    }

    fn cards(&self, cards: Hand) -> String {
        let name = |rank| match rank {
            Rank::TEN => "10".into(),
            Rank::BLACK_JOKER => "小王".into(),
            Rank::RED_JOKER => "大王".into(),
            _ => rank.to_string(),
        };
        cards.cards().map(name).collect()
    }

    fn play_width(&self) -> usize {
        30
    }

    fn deal(&self, seed: u64) -> String {
        format!("牌局 {seed}")
    }

    fn hand_of(&self, place: Place) -> String {
        if place == Place::You {
            "您的手牌：".into()
        } else {
            format!("{}明牌：", self.name(place))
        }
    }

    fn landlord(&self, landlord: Place, view: &PlayerView) -> String {
        let (name, bottom) = (self.name(landlord), self.cards(view.bottom.ranks()));
        let bottom = if bottom.is_empty() { "不公开".into() } else { format!("是 {bottom}") };
        format!("{name}成为地主，底牌{bottom}，当前 {} 倍。", view.multiplier)
    }

    fn landlord_before_bottom(&self, landlord: Place) -> String {
        format!("{}叫到地主，先加倍，再亮底牌。", self.name(landlord))
    }

    fn all_passed(&self, deck: Deck) -> &'static str {
        match deck {
            Deck::Short => "两家都不叫，重新发牌。",
            Deck::One => "三家都不叫，重新发牌。",
            Deck::Two => "四家都不叫，重新发牌。",
        }
    }

    fn wild(&self, variant: Variant, ranks: &[Rank]) -> String {
        let names =
            if variant == Variant::Wild { &["癞子"][..] } else { &["天癞子", "地癞子"] };
        let named = |(name, &rank)| format!("{name}：{}", self.cards(Hand::of(rank, 1)));
        names.iter().zip(ranks).map(named).collect::<Vec<_>>().join("，")
    }

    fn out_at(&self, kept: u8) -> String {
        format!("让 {kept} 张牌：农民剩 {kept} 张即获胜")
    }

    fn bombs_left(&self, count: u8) -> String {
        format!("您还可以出 {count} 个炸弹")
    }

    fn bid(&self, bid: Bid, before: &PlayerView) -> String {
        match (bid, before.bid) {
            (Bid::Points(0), _) | (Bid::Call(false), 0) => "不叫".into(),
            (Bid::Points(points), _) => format!("{points}分"),
            (Bid::Call(true), 0) => "叫地主".into(),
            (Bid::Call(true), _) => "抢地主".into(),
            (Bid::Call(false), _) => "不抢".into(),
        }
    }

    fn double(&self, factor: u8) -> String {
        match factor {
            NO_DOUBLE => "不加倍".into(),
            PLAIN_DOUBLE => "加倍".into(),
            _ => format!("超级加倍 ×{factor}"),
        }
    }

    fn show(&self) -> &'static str {
        "明牌"
    }

    fn after_play(&self, group: Option<Group>, left: usize) -> String {
        let name = self.language().group(group);
        match group {
            None => format!("剩 {left:>2} 张"),
            Some(group) if group.kind.is_bomb() => format!("剩 {left:>2} 张  {name}！"),
            Some(_) => format!("剩 {left:>2} 张  {name}"),
        }
    }

    fn ask_points(&self, choices: &[String]) -> String {
        format!("叫 {} 分，还是 不叫(p)", choices.join("、"))
    }

    fn ask_double(&self, doubling: Doubling) -> String {
        let Some(factors) = doubling.factors else { return "加倍(y) 还是 不加倍(n)".into() };
        let choice = |factor| match factor {
            PLAIN_DOUBLE => format!("加倍({factor})"),
            _ => format!("超级加倍({factor})"),
        };
        format!("{} 还是 不加倍(n)", factors.iter().map(choice).collect::<Vec<_>>().join("、"))
    }

    fn ask_follow(&self, last: &str, from_partner: bool, must_pass: bool) -> String {
        let whose = if from_partner { "队友的" } else { "" };
        if must_pass {
            format!("要不起{whose} {last}，按回车不出")
        } else {
            format!("管上{whose} {last}，还是 不出(p)")
        }
    }

    fn ask_reading(&self, count: usize) -> String {
        format!("请选择牌型 1 到 {count}（回车选 1），或 重选(n)")
    }

    fn advised_bid(&self, bid: Bid, view: &PlayerView) -> String {
        self.bid(bid, view)
    }

    fn advised_double(&self, factor: u8) -> String {
        self.double(factor)
    }

    fn hint(&self, advice: &str, other_plays: &[String]) -> String {
        let lead_in = if other_plays.is_empty() { "" } else { "其他出法：" };
        format!("提示：{advice}（按回车采纳）。{lead_in}{}", other_plays.join("、"))
    }

    fn not_a_card(&self, mark: char) -> String {
        let unknown = TextError::Unknown(mark);
        format!("{}。输入“帮助”查看牌的写法。", self.language().say(&unknown))
    }

    fn not_allowed(&self, cause: &dyn Display) -> String {
        format!("{cause}。")
    }

    fn likely_held(&self, place: Place) -> String {
        format!("{}（估计）", self.name(place))
    }

    fn possible_bombs(&self, bombs: &[String]) -> String {
        format!("可能的炸弹：{}", if bombs.is_empty() { "无".into() } else { bombs.join(" ") })
    }

    fn stake(&self, outcome: &Outcome, items: &[Item]) -> String {
        let item = |Item { name, count, times, .. }: &Item| {
            if *count == 1 {
                format!("{name} ×{times}")
            } else {
                format!("{name}{count}次 ×{times}")
            }
        };
        let items: Vec<_> = items.iter().map(item).collect();
        format!("本局 {} 倍：{}。", outcome.multiplier, items.join("，"))
    }

    fn score_width(&self) -> usize {
        8
    }

    fn ending(&self, doubled: Option<u8>, went_out: bool, kept: Hand) -> String {
        let doubled = doubled.map_or(String::new(), |factor| self.double(factor) + "，");
        match (went_out, kept) {
            (true, Hand::EMPTY) => doubled + "已出完",
            (true, _) => doubled + "让牌获胜，剩 " + &self.cards(kept),
            (false, _) => doubled + "剩 " + &self.cards(kept),
        }
    }

    fn costly_move(&self, hand: Hand, last: Option<&str>, made: &str, best: &str) -> String {
        let facing = last.map_or("先出".into(), |last| format!("面对 {last}"));
        format!("手牌 {}，{facing}：{made} 不如 {best}", self.cards(hand))
    }
}
