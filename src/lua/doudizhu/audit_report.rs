//! What `audit:report` returns.

use crate::binding::plain::{Plain, record};
use crate::doudizhu::audit::{Account, AuditReport, Citation, RatedAccount, Suspicion};
use crate::named::Named;

pub fn write(report: &AuditReport) -> Plain {
    record! {
        c"accounts" = Plain::list(report.accounts.iter().map(write_rating)),
        c"findings" = Plain::list(report.findings.iter().map(write_finding)),
    }
}

fn write_rating(rated: &RatedAccount) -> Plain {
    record! {
        c"account" = write_account(&rated.account),
        c"games" = rated.games,
        c"rating" = rated.rating,
        c"error" = rated.error,
    }
}

fn write_finding(Suspicion { kind, account, other, grounds }: &Suspicion) -> Plain {
    record! {
        c"kind" = kind.name(),
        c"account" = write_account(account),
        c"other" = other.as_ref().map(write_account),
        c"sign" = grounds.sign.name(),
        c"part" = grounds.part.map(Named::name),
        c"chance" = grounds.chance,
        c"count" = grounds.count,
        c"expected" = grounds.expected,
        c"out_of" = grounds.out_of,
        c"moves" = Plain::list(grounds.moves.iter().map(write_citation)),
    }
}

fn write_citation(Citation { game, player, index, .. }: &Citation) -> Plain {
    record! {
        c"save" = game.save.clone(),
        c"id" = game.label.id.clone(),
        c"time" = game.label.time,
        c"player" = *player,
        c"index" = u32::from(*index),
    }
}

fn write_account(account: &Account) -> Plain {
    match account {
        Account::Number(number) => (*number).into(),
        Account::Name(name) => name.to_string().into(),
    }
}
