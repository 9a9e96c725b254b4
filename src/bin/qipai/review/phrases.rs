//! What a review says beyond the words of the game, in each language.

use qipai::doudizhu::messages::Language;
use serde::Serialize;

#[derive(Serialize)]
pub struct Phrases {
    pub title: &'static str,
    /// What stands before and after the number of a player who has no name.
    pub numbered_player: [&'static str; 2],
    pub landlord: &'static str,
    pub peasant: &'static str,
    pub deal: &'static str,
    pub takes_bottom: &'static str,
    pub hidden_double: &'static str,
    pub landlord_won: &'static str,
    pub peasant_won: &'static str,
    pub peasants_won: &'static str,
    pub all_passed: &'static str,
    pub unfinished: &'static str,

    pub moves: &'static str,
    pub win: &'static str,
    pub win_explained: &'static str,
    /// What stands before the better move.
    pub better: &'static str,
    pub costly: &'static str,
    pub auto: &'static str,
    pub loss: &'static str,
    pub loss_explained: &'static str,

    pub player: &'static str,
    pub score: &'static str,
    pub base: &'static str,
    pub multiplier: &'static str,
    pub capped_multiplier: &'static str,
    pub at_purse_limit: &'static str,

    pub first: &'static str,
    pub previous: &'static str,
    pub next: &'static str,
    pub last: &'static str,
    pub next_costly: &'static str,
    pub keys: &'static str,
}

pub fn of(language: Language) -> &'static Phrases {
    match language {
        Language::English => &ENGLISH,
        Language::Chinese => &CHINESE,
    }
}

const ENGLISH: Phrases = Phrases {
    title: "Game review",
    numbered_player: ["Player ", ""],
    landlord: "landlord",
    peasant: "peasant",
    deal: "The deal",
    takes_bottom: "takes the bottom",
    hidden_double: "has chosen whether to double",
    landlord_won: "The landlord wins",
    peasant_won: "The peasant wins",
    peasants_won: "The peasants win",
    all_passed: "Everybody passed",
    unfinished: "The game is not over",

    moves: "Moves",
    win: "Chance of winning",
    win_explained: "Each chance is that of the player's side after the move, judged from what that player could see.",
    better: "better: ",
    costly: "costly",
    auto: "absent",
    loss: "Given away",
    loss_explained: "Given away: the chance of winning lost over all of a player's own moves.",

    player: "Player",
    score: "Score",
    base: "base",
    multiplier: "multiplier",
    capped_multiplier: "multiplier, capped",
    at_purse_limit: "purse limit",

    first: "First",
    previous: "Back",
    next: "Next",
    last: "Last",
    next_costly: "Next costly",
    keys: "Keys: ← → step, Home and End jump, C finds the next costly move.",
};

const CHINESE: Phrases = Phrases {
    title: "牌局复盘",
    numbered_player: ["", "号玩家"],
    landlord: "地主",
    peasant: "农民",
    deal: "发牌",
    takes_bottom: "获得底牌",
    hidden_double: "已选择是否加倍",
    landlord_won: "地主获胜",
    peasant_won: "农民获胜",
    peasants_won: "农民获胜",
    all_passed: "无人叫地主，流局",
    unfinished: "牌局尚未结束",

    moves: "对局记录",
    win: "胜率",
    win_explained: "胜率是这手牌之后出牌一方的获胜机会，只依据该玩家当时能看到的信息。",
    better: "更好的出法：",
    costly: "失误",
    auto: "托管",
    loss: "胜率损失",
    loss_explained: "胜率损失：该玩家每手牌损失的胜率之和，不含托管。",

    player: "玩家",
    score: "得分",
    base: "底分",
    multiplier: "总倍数",
    capped_multiplier: "总倍数（封顶）",
    at_purse_limit: "已达输赢上限",

    first: "开头",
    previous: "上一步",
    next: "下一步",
    last: "结尾",
    next_costly: "下一个失误",
    keys: "按键：← → 单步，Home、End 跳到开头和结尾，C 跳到下一个失误。",
};
