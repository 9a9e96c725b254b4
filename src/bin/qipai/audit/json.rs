//! The summary as JSON, with the fields of `audit:report`.

use qipai::doudizhu::audit::{Account, Citation, RatedAccount, Suspicion};
use qipai::named::Named;
use serde_json::{Value, json};

use super::reading::Summary;

pub fn of(Summary { games, damaged, report }: &Summary) -> Value {
    json!({
        "games": games,
        "damaged": damaged,
        "accounts": Value::from_iter(report.accounts.iter().map(rating)),
        "findings": Value::from_iter(report.findings.iter().map(finding)),
    })
}

fn rating(RatedAccount { account: who, games, rating, error }: &RatedAccount) -> Value {
    json!({ "account": account(who), "games": games, "rating": rating, "error": error })
}

fn finding(Suspicion { kind, account: who, other, grounds }: &Suspicion) -> Value {
    json!({
        "kind": kind.name(),
        "account": account(who),
        "other": other.as_ref().map(account),
        "sign": grounds.sign.name(),
        "part": grounds.part.map(Named::name),
        "chance": grounds.chance,
        "count": grounds.count,
        "expected": grounds.expected,
        "out_of": grounds.out_of,
        "moves": Value::from_iter(grounds.moves.iter().map(citation)),
    })
}

fn citation(Citation { game, player, index, .. }: &Citation) -> Value {
    let label = &game.label;
    json!({ "save": game.save, "id": label.id, "time": label.time, "player": player, "index": index })
}

fn account(account: &Account) -> Value {
    match account {
        Account::Number(number) => json!(number),
        Account::Name(name) => json!(name),
    }
}
