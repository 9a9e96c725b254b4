//! The findings and the ratings as one file, with the review of each cited game.

use qipai::doudizhu::audit::{Account, Citation, RatedAccount, Suspicion};
use qipai::doudizhu::messages::Language;
use qipai::doudizhu::referee::Game;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::grounds::sentences;
use super::phrases;
use super::reading::Summary;
use crate::review;

const STYLE: &str = include_str!("page/audit.css");
const SCRIPT: &str = include_str!("page/audit.js");

pub fn of(summary: &Summary, language: Language) -> String {
    let report = &summary.report;
    let findings: Vec<_> = report.findings.par_iter().map(|each| finding(each, language)).collect();
    let data = json!({
        "phrases": phrases::of(language),
        "totals": phrases::totals(summary, language),
        "findings": findings,
        "accounts": Value::from_iter(report.accounts.iter().map(rating)),
    });
    review::page::around_reviews(language, STYLE, SCRIPT, &data)
}

fn finding(Suspicion { kind, account, other, grounds }: &Suspicion, language: Language) -> Value {
    json!({
        "account": account.to_string(),
        "suspicion": phrases::suspicion(*kind, language),
        "other": other.as_ref().map(Account::to_string),
        "grounds": [sentences(grounds, language), phrases::chance(grounds.chance, language)],
        "moves": Value::from_iter(grounds.moves.iter().map(|each| cited_move(each, language))),
    })
}

fn cited_move(citation: &Citation, language: Language) -> Value {
    let game = Game::load(&citation.game.save).expect("the audit saved it");
    let name =
        |account: &Option<Account>| account.as_ref().map(Account::to_string).unwrap_or_default();
    let mut review =
        review::for_page(&game, citation.game.accounts.iter().map(name).collect(), language);
    review["start"] = citation.index.into();
    // As text it takes a small part of the memory, here and in the browser.
    json!({ "label": phrases::citation(citation, language), "review": review.to_string() })
}

/// Numbers are text too, since JavaScript would round a long one.
fn rating(RatedAccount { account, games, rating, error }: &RatedAccount) -> Value {
    json!([account.to_string(), games.to_string(), format!("{rating:.3} ± {error:.3}")])
}
