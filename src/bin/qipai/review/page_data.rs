//! A review in the form of the example server's `review` message, which the page draws.

use qipai::doudizhu::cards::{Cards, Rank};
use qipai::doudizhu::referee::{Accepted, Bid, Entry, Game, Outcome, Played, Player, Viewer};
use qipai::doudizhu::review::{ReviewedCall, ReviewedMove, Scope, players_of};
use qipai::doudizhu::robot::Call;
use qipai::named::Named;
use serde_json::{Value, json};

use super::report::Report;
use super::steps::{self, Deed, Step};
use super::{phrases, receipt, sight};

const FACE_DOWN: usize = 0;
/// A save does not say which suit is which.
const NO_SUIT: usize = 0x40;
/// By the low hex digit of a card's id.
const LETTERS: &str = " A23456789TJQKBR";

pub fn of(report: &Report) -> Value {
    let Report { game, scope, moves, calls, names, .. } = report;
    let name = |at| json!({ "name": names.get(at).map_or("", String::as_str) });
    let you = match scope {
        Scope::One(player) => Some(player.number()),
        Scope::All => None,
    };
    without_nulls(json!({
        "you": you,
        "landlord": game.landlord().map(Player::number),
        "wild": wild(game),
        "out_at": game.view(Viewer::Spectator).handicap.out_at,
        "players": Value::from_iter((0..game.deck().player_count()).map(name)),
        "steps": Value::from_iter(steps::of(game).iter().map(|each| step(report, each))),
        "moves": Value::from_iter(moves.iter().map(|each| reviewed_move(report, each))),
        "calls": Value::from_iter(calls.iter().map(reviewed_call)),
        "result": game.outcome().map(|outcome| result(report, &outcome)),
    }))
}

fn step(report: &Report, Step { game, deed }: &Step) -> Value {
    let mut step = match *deed {
        Deed::Action { index, entry } => action(report, game, index, entry),
        Deed::TakesBottom(landlord) => json!({
            "kind": "bottom",
            "player": landlord.number(),
            "action": ids(sight::bottom(game, report.scope, landlord)),
        }),
        Deed::End => json!({ "kind": "end" }),
    };
    let hand = |player| match sight::hand(game, report.scope, player) {
        Some(hand) => ids(hand),
        None => vec![FACE_DOWN; game.hand(player).len()],
    };
    step["hands"] = players_of(game).into_iter().map(hand).collect();
    step["wild"] = wild(game).into();
    step
}

fn action(report: &Report, before: &Game, index: usize, entry: Entry) -> Value {
    let Entry { player, action, auto } = entry;
    let (kind, made, played) = match action {
        Accepted::Bid(Bid::Points(points)) => ("points", json!(points), None),
        Accepted::Bid(Bid::Call(yes)) => {
            let bids = before.view(Viewer::Spectator).bids;
            let is_rob = bids.iter().any(|&(_, bid)| bid == Bid::Call(true));
            (if is_rob { "rob" } else { "call" }, json!(yes), None)
        }
        Accepted::Double(factor) => {
            let is_known = sight::knows_double(report.game, report.scope, player);
            ("double", json!(is_known.then_some(factor)), None)
        }
        Accepted::Show => ("show", json!(true), None),
        Accepted::Play(played) => ("play", json!(ids_of_play(played)), played),
    };
    json!({
        "index": index,
        "player": player.number(),
        "auto": auto,
        "kind": kind,
        "action": made,
        "face": face(report.game, played),
        "label": label(report, played),
    })
}

fn reviewed_move(report: &Report, reviewed: &ReviewedMove) -> Value {
    json!({
        "index": reviewed.index,
        "win": reviewed.made.win,
        "loss": reviewed.loss(),
        "forced": reviewed.is_forced(),
        "best": ids_of_play(reviewed.best_played),
        "best_group": { "face": face(report.game, reviewed.best_played) },
        "best_label": label(report, reviewed.best_played),
    })
}

fn reviewed_call(reviewed: &ReviewedCall) -> Value {
    let best = match reviewed.best.call {
        Call::Bid(Bid::Points(number)) | Call::Double(number) => json!(number),
        Call::Bid(Bid::Call(yes)) | Call::Show(yes) => json!(yes),
    };
    json!({
        "index": reviewed.index,
        "score": reviewed.made.points,
        "loss": reviewed.loss(),
        "best": best,
    })
}

fn result(&Report { game, scope, language, .. }: &Report, outcome: &Outcome) -> Value {
    let factors = outcome.factors.iter().map(|each| {
        let label = language.reason_in(game.rules().variant(), each.reason);
        json!({ "name": each.reason.name(), "label": label, "factor": each.times })
    });
    let note = |player| match receipt::is_at_purse_limit(game.setup(), outcome, scope, player) {
        true => phrases::of(language).at_purse_limit.into(),
        false => receipt::sum(game, outcome, player).unwrap_or_default(),
    };
    json!({
        "redeal": outcome.landlord.is_none(),
        "won": outcome.won,
        "scores": outcome.scores,
        "factors": Value::from_iter(factors),
        "multiplier": outcome.multiplier,
        "base": game.setup().scoring.base,
        "notes": Value::from_iter(players_of(game).into_iter().map(note)),
    })
}

fn wild(game: &Game) -> Option<String> {
    (!game.wild().is_empty()).then(|| game.wild().iter().map(|rank| rank.letter()).collect())
}

/// What wild cards stood for.
fn face(game: &Game, played: Option<Played>) -> Option<String> {
    let Played { cards, group } = played?;
    game.rules().face(cards.ranks(), group).map(|face| face.to_string())
}

fn label(report: &Report, played: Option<Played>) -> Option<&'static str> {
    played.map(|played| report.language.group(Some(played.group)))
}

fn ids_of_play(played: Option<Played>) -> Vec<usize> {
    ids(played.map_or(Cards::EMPTY, |played| played.cards))
}

fn ids(cards: Cards) -> Vec<usize> {
    let id = |rank: Rank| NO_SUIT + LETTERS.find(rank.letter()).expect("every rank has a letter");
    cards.ranks().cards().map(id).collect()
}

/// The server's messages leave out a field that has no value.
fn without_nulls(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        Value::Object(fields) => (fields.into_iter())
            .filter(|(_, field)| !field.is_null())
            .map(|(name, field)| (name, without_nulls(field)))
            .collect(),
        other => other,
    }
}
