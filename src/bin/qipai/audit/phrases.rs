//! What an audit's text and page say, in each language.

use qipai::doudizhu::audit::{Cheating, Citation};
use qipai::doudizhu::messages::Language::{self, Chinese, English};

use super::reading::Summary;

/// Smaller chances are all told alike, as the statistics are not so exact.
const LEAST_TOLD: f64 = 1e-9;

/// The words that never change. The page gets them all.
#[derive(serde::Serialize)]
pub struct Phrases {
    pub title: &'static str,
    pub caution: &'static str,
    pub findings: &'static str,
    pub no_findings: &'static str,
    pub ratings: &'static str,
    pub ratings_explained: &'static str,
    pub columns: [&'static str; 4],
    pub find_account: &'static str,
    pub more_accounts: &'static str,
    pub back: &'static str,
}

pub fn of(language: Language) -> &'static Phrases {
    match language {
        English => &Phrases {
            title: "Audit",
            caution: "A finding is a reason for a person to look, never a verdict.",
            findings: "Findings",
            no_findings: "No findings.",
            ratings: "Ratings",
            ratings_explained: "A rating is about the share of games won, less that of the strong robot in the same place. ± is one standard error.",
            columns: ["Rank", "Account", "Games", "Rating"],
            find_account: "Find an account",
            more_accounts: "There are more. Type a name to find one.",
            back: "Back",
        },
        Chinese => &Phrases {
            title: "对局稽查",
            caution: "疑点只是提示人工复核的线索，不能作为处罚依据。",
            findings: "疑点",
            no_findings: "没有发现疑点。",
            ratings: "水平分",
            ratings_explained: "水平分约等于该账号的胜率减去 strong 机器人坐在同一位置的胜率。± 后是一个标准误。",
            columns: ["名次", "账号", "局数", "水平分"],
            find_account: "查找账号",
            more_accounts: "还有更多账号，输入名字即可查找。",
            back: "返回",
        },
    }
}

pub fn totals(Summary { games, damaged, report }: &Summary, language: Language) -> String {
    let accounts = report.accounts.len();
    match language {
        English => {
            format!("Games: {games}. Accounts: {accounts}. Damaged lines left out: {damaged}.")
        }
        Chinese => format!("共 {games} 局，{accounts} 个账号，跳过损坏的记录 {damaged} 行。"),
    }
}

/// It stands after the account, and before the one that gained.
pub fn suspicion(kind: Cheating, language: Language) -> &'static str {
    match (kind, language) {
        (Cheating::Feeds, English) => "may throw games to",
        (Cheating::Feeds, Chinese) => "疑似喂牌给",
        (Cheating::SeesCards, English) => "may see hidden cards",
        (Cheating::SeesCards, Chinese) => "疑似看牌（透视）",
        (Cheating::Assisted, English) => "may use a program",
        (Cheating::Assisted, Chinese) => "疑似使用辅助程序",
    }
}

pub fn chance(chance: f64, language: Language) -> String {
    // Rounded down to one digit.
    let odds = 1.0 / chance.max(LEAST_TOLD) + 0.5;
    let unit = 10_u64.pow((odds as u64).ilog10());
    let odds = indicatif::HumanCount(odds as u64 / unit * unit);
    match language {
        English => format!("By chance: less than 1 in {odds}."),
        Chinese => format!("纯属巧合的概率：小于 1/{odds}。"),
    }
}

pub fn citation(Citation { game, player, index, .. }: &Citation, language: Language) -> String {
    let line = game.label.id.as_deref().unwrap_or_default();
    match language {
        English => format!("{line}, player {player}, action {index}"),
        Chinese => format!("{line}，{player}号玩家，第 {index} 步"),
    }
}
