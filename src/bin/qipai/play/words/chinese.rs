//! The game in Chinese, in the words of the game's clients.

use std::fmt::Display;

use qipai::doudizhu::bot::{Level, Options};
use qipai::doudizhu::cards::{Hand, Rank, TextError};
use qipai::doudizhu::messages::Language;
use qipai::doudizhu::referee::{
    Bid, Doubling, NO_DOUBLE, Outcome, PLAIN_DOUBLE, Player, PlayerView, Setup,
};
use qipai::doudizhu::rules::{Kind, Play, Switch};

use super::phrases::{Item, Notice, Words};
use crate::play::roles::{Role, YOU};

const RULES: &str = "\
地主先出完牌则地主获胜，任一农民先出完则两个农民一起获胜。
牌从小到大：3 4 5 6 7 8 9 10 J Q K A 2 小王 大王。
牌型：单张、对子、三张、三带一、三带一对、顺子（至少5张）、连对（至少3对）、
飞机（可带翅膀）、四带二、四带两对。跟牌须牌型、张数相同，并且更大。
炸弹大过以上所有牌型，王炸大过炸弹。";
const CHAIN_BOMBS: &str = "本房间可出连炸（两个或更多相连的炸弹），连炸大过王炸。";
const ANSWERS: &str = "  33344、10jqka   出牌，顺序和大小写不限；10、小王、大王也可写作 T、B、R
  不出、p         不出牌，或者不叫
  提示、h         查看建议，再按回车即可采纳
  记牌器、c       查看还没出现的牌，以及它们可能在谁手里
  退出、quit      离开牌桌";
const SHOWING: &str = "  明牌、show      地主在出第一手牌之前亮出手牌，倍数翻倍";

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
            Notice::AllPassed => "三家都不叫，重新发牌。",
            Notice::Won => "您赢了！",
            Notice::Lost => "您输了。",
            Notice::Total => "累计",
            Notice::NoCostlyMove => "复盘：没有发现明显的失误。",
            Notice::CostliestMoves => "复盘：损失最大的几手牌（括号内是机器人估计的胜率）",
        }
    }

    fn welcome(&self, robots: &Options) -> String {
        let level = match robots.level {
            Level::Idle => "托管",
            Level::Classic => "经典",
            Level::Easy => "简单",
            Level::Normal => "普通",
            Level::Strong => "高手",
            Level::Master => "大师",
        };
        let level = robots.skill.map_or(level.into(), |skill| format!("水平 {skill}"));
        format!(
            "斗地主：您和两个机器人（{level}）同桌。直接输入要出的牌，如 33344、10jqka。\n\
             也可以输入：不出(p)、提示(h)、记牌器(c)、帮助(?)、退出(quit)。"
        )
    }

    fn help(&self, setup: &Setup) -> String {
        let chain_bombs = setup.rules.has(Switch::ChainBombs).then_some(CHAIN_BOMBS);
        let parts = [Some(RULES), chain_bombs, Some(ANSWERS), setup.showing.then_some(SHOWING)];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    fn name(&self, player: Player) -> &'static str {
        ["您", "下家", "上家"][player]
    }

    fn title(&self, player: Player, role: Role) -> String {
        let role = match role {
            Role::Landlord => "地主",
            Role::Partner => "队友",
            Role::Peasant => "农民",
        };
        format!("{}（{role}）", self.name(player))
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

    fn hand_of(&self, player: Player) -> String {
        if player == YOU {
            "您的手牌：".into()
        } else {
            format!("{}明牌：", self.name(player))
        }
    }

    fn landlord(&self, landlord: Player, view: &PlayerView) -> String {
        let (name, bottom) = (self.name(landlord), self.cards(view.bottom.ranks()));
        format!("{name}成为地主，底牌是 {bottom}，当前 {} 倍。", view.multiplier)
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

    fn after_play(&self, kind: Option<Kind>, left: usize) -> String {
        let name = self.language().kind(kind);
        match kind {
            None => format!("剩 {left:>2} 张"),
            Some(kind) if kind.is_bomb() => format!("剩 {left:>2} 张  {name}！"),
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

    fn ask_follow(&self, last: Play, from_partner: bool, must_pass: bool) -> String {
        let (whose, last) = (if from_partner { "队友的" } else { "" }, self.play(Some(last)));
        if must_pass {
            format!("要不起{whose} {last}，按回车不出")
        } else {
            format!("管上{whose} {last}，还是 不出(p)")
        }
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

    fn likely_held(&self, player: Player) -> String {
        format!("{}（估计）", self.name(player))
    }

    fn possible_bombs(&self, bombs: &[String]) -> String {
        format!("可能的炸弹：{}", if bombs.is_empty() { "无".into() } else { bombs.join(" ") })
    }

    fn stake(&self, outcome: &Outcome, items: &[Item]) -> String {
        let item = |Item { reason, count, times }: &Item| {
            let name = self.language().reason(*reason);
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

    fn ending(&self, doubled: Option<u8>, kept: Hand) -> String {
        let doubled = doubled.map_or(String::new(), |factor| self.double(factor) + "，");
        if kept.is_empty() { doubled + "已出完" } else { doubled + "剩 " + &self.cards(kept) }
    }

    fn costly_move(&self, hand: Hand, last: Option<Play>, made: &str, best: &str) -> String {
        let facing = last.map_or("先出".into(), |_| format!("面对 {}", self.play(last)));
        format!("手牌 {}，{facing}：{made} 不如 {best}", self.cards(hand))
    }
}
