//! What a review's text says beyond the words of the game, in each language.

use qipai::doudizhu::messages::Language;

pub struct Phrases {
    /// What stands before and after the number of a player who has no name.
    pub numbered_player: [&'static str; 2],
    pub landlord: &'static str,
    pub peasant: &'static str,
    pub deal: &'static str,
    pub takes_bottom: &'static str,
    pub hidden_double: &'static str,
    pub no_show: &'static str,
    pub landlord_won: &'static str,
    pub peasant_won: &'static str,
    pub peasants_won: &'static str,
    pub all_passed: &'static str,
    pub unfinished: &'static str,

    pub moves: &'static str,
    pub win_explained: &'static str,
    pub points_explained: &'static str,
    /// What stands before the better move.
    pub better: &'static str,
    pub auto: &'static str,
    pub loss: &'static str,
    pub loss_explained: &'static str,

    pub player: &'static str,
    pub score: &'static str,
    pub base: &'static str,
    pub multiplier: &'static str,
    pub capped_multiplier: &'static str,
    pub at_purse_limit: &'static str,
}

pub fn of(language: Language) -> &'static Phrases {
    match language {
        Language::English => &ENGLISH,
        Language::Chinese => &CHINESE,
    }
}

const ENGLISH: Phrases = Phrases {
    numbered_player: ["Player ", ""],
    landlord: "landlord",
    peasant: "peasant",
    deal: "The deal",
    takes_bottom: "takes the bottom",
    hidden_double: "has chosen whether to double",
    no_show: "does not show",
    landlord_won: "The landlord wins",
    peasant_won: "The peasant wins",
    peasants_won: "The peasants win",
    all_passed: "Everybody passed",
    unfinished: "The game is not over",

    moves: "Moves",
    win_explained: "Each chance is that of the player's side after the move, judged from what that player could see.",
    points_explained: "A bid, a double or a showing has the points that its player could expect from it.",
    better: "better: ",
    auto: "absent",
    loss: "Given away",
    loss_explained: "Given away: the chance of winning lost over all of a player's own moves.",

    player: "Player",
    score: "Score",
    base: "base",
    multiplier: "multiplier",
    capped_multiplier: "multiplier, capped",
    at_purse_limit: "purse limit",
};

const CHINESE: Phrases = Phrases {
    numbered_player: ["", "号玩家"],
    landlord: "地主",
    peasant: "农民",
    deal: "发牌",
    takes_bottom: "获得底牌",
    hidden_double: "已选择是否加倍",
    no_show: "不明牌",
    landlord_won: "地主获胜",
    peasant_won: "农民获胜",
    peasants_won: "农民获胜",
    all_passed: "无人叫地主，流局",
    unfinished: "牌局尚未结束",

    moves: "对局记录",
    win_explained: "胜率是这手牌之后出牌一方的获胜机会，只依据该玩家当时能看到的信息。",
    points_explained: "叫牌、加倍和明牌后面的数字是该玩家的预期得分。",
    better: "更好的选择：",
    auto: "托管",
    loss: "胜率损失",
    loss_explained: "胜率损失：该玩家每手牌损失的胜率之和，不含托管。",

    player: "玩家",
    score: "得分",
    base: "底分",
    multiplier: "总倍数",
    capped_multiplier: "总倍数（封顶）",
    at_purse_limit: "已达输赢上限",
};
