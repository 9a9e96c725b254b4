//! The review as text for a terminal.

use console::Alignment::{Left, Right};
use console::style;
use qipai::doudizhu::referee::{Accepted, Entry, Game, Outcome, Played, Player, Viewer};
use qipai::doudizhu::review::{ReviewedCall, players_of, total_loss};
use qipai::doudizhu::robot::{Call, ValuedCall};
use qipai::doudizhu::rules::Play;

use super::columns::columns;
use super::phrases::{self, Phrases};
use super::report::Report;
use super::steps::{self, Deed, Step};
use super::{receipt, sight};
use crate::play::words::{self, Words};

/// Stands for a card that the reader may not see.
const FACE_DOWN: &str = "?";
/// For a base of 1, as on the page.
const LEAST_COSTLY_POINTS: f32 = 0.1;

/// An action's number, its player, what was done, what that was worth, and remarks.
type Row = [String; 5];

pub fn of(report: &Report) -> String {
    let Report { game, language, .. } = *report;
    let (words, phrases) = (words::of(language), phrases::of(language));
    let scored = game.outcome().filter(|outcome| outcome.landlord.is_some());
    let items = scored.iter().flat_map(|outcome| receipt::items(game.setup(), outcome, words));
    let text = Text { report, words, phrases };
    let start = game.at(0).expect("every game has a start");
    let hands = players_of(game).into_iter().map(|player| text.dealt(&start, player));
    let early_terms = text.terms(&start).filter(|_| !start.is_bottom_taken());
    let rows = early_terms
        .into_iter()
        .chain(steps::of(game).into_iter().flat_map(|step| text.rows(&step)));
    let sections = [
        (phrases.deal, columns([Left; 3], hands)),
        (phrases.moves, columns([Right, Left, Left, Right, Left], rows)),
        (text.ending(), columns([Left, Right], items)),
    ];
    let sections = sections.map(|(heading, rows)| format!("{}\n{rows}\n", style(heading).bold()));
    let notes =
        [phrases.win_explained, phrases.points_explained, phrases.loss_explained].join("\n");
    format!("{}{}\n{notes}\n", sections.concat(), text.totals(scored.as_ref()))
}

struct Text<'a> {
    report: &'a Report<'a>,
    words: &'a dyn Words,
    phrases: &'static Phrases,
}

impl Text<'_> {
    fn name(&self, player: Player) -> String {
        let [before, after] = self.phrases.numbered_player;
        let given = self.report.names.get(usize::from(player.number()) - 1).cloned();
        given.unwrap_or_else(|| format!("{before}{}{after}", player.number()))
    }

    fn dealt(&self, start: &Game, player: Player) -> [String; 3] {
        let role = match self.report.game.landlord() {
            None => "",
            Some(landlord) if landlord == player => self.phrases.landlord,
            Some(_) => self.phrases.peasant,
        };
        let hand = match sight::hand(start, self.report.scope, player) {
            Some(hand) => self.words.cards(hand.ranks()),
            None => FACE_DOWN.repeat(start.hand(player).len()),
        };
        [self.name(player), role.into(), hand]
    }

    /// The wild ranks known so far, or 让牌.
    fn terms(&self, game: &Game) -> Option<Row> {
        let terms = self.words.terms(&game.view(Viewer::Spectator))?;
        Some(["", "", &terms, "", ""].map(String::from))
    }

    fn rows(&self, Step { game, deed }: &Step) -> Vec<Row> {
        match *deed {
            Deed::Action { index, entry } => {
                let call = self.report.calls.iter().find(|each| each.index == index);
                let call = call.map(|call| self.call(game, call));
                // A showing that was declined stands before the first lead, which has its number.
                let is_play = matches!(entry.action, Accepted::Play(_));
                let action = (is_play || call.is_none()).then(|| self.action(game, index, entry));
                call.into_iter().chain(action).collect()
            }
            Deed::TakesBottom(landlord) => {
                let bottom = sight::bottom(game, self.report.scope, landlord).ranks();
                let cards =
                    if bottom.is_empty() { String::new() } else { self.words.cards(bottom) };
                let taking = format!("{} {cards}", self.phrases.takes_bottom);
                let row = ["", &self.name(landlord), &taking, "", ""].map(String::from);
                [row].into_iter().chain(self.terms(game)).collect()
            }
            Deed::End => Vec::new(),
        }
    }

    fn action(&self, before: &Game, index: usize, Entry { player, action, auto }: Entry) -> Row {
        let Report { game, scope, ref moves, .. } = *self.report;
        let play =
            |played: Option<Played>| self.words.play(&before.rules(), played.map(Play::from));
        let deed = match action {
            Accepted::Bid(bid) => self.words_of(before, Call::Bid(bid)),
            Accepted::Double(_) if !sight::knows_double(game, scope, player) => {
                self.phrases.hidden_double.into()
            }
            Accepted::Double(factor) => self.words.double(factor),
            Accepted::Show => self.words.show().into(),
            Accepted::Play(played) => play(played),
        };
        let reviewed = moves.iter().find(|each| each.index == index);
        let win = reviewed.map_or(String::new(), |each| percent(each.made.win));
        let better = reviewed
            .filter(|each| each.is_costly())
            .map(|each| self.better(&play(each.best_played), &percent(each.best.win)));
        [index.to_string(), self.name(player), deed, win, self.remarks(auto, better)]
    }

    fn call(&self, before: &Game, call: &ReviewedCall) -> Row {
        let ReviewedCall { index, player, auto, made, best } = *call;
        let points = |call: ValuedCall| format!("{:+.1}", call.points);
        let is_costly = call.loss() >= LEAST_COSTLY_POINTS * before.setup().scoring.base as f32;
        let better =
            is_costly.then(|| self.better(&self.words_of(before, best.call), &points(best)));
        let number = if made.call == Call::Show(false) { String::new() } else { index.to_string() };
        let deed = self.words_of(before, made.call);
        [number, self.name(player), deed, points(made), self.remarks(auto, better)]
    }

    fn words_of(&self, before: &Game, call: Call) -> String {
        match call {
            Call::Bid(bid) => self.words.bid(bid, &before.view(Viewer::Spectator)),
            Call::Double(factor) => self.words.double(factor),
            Call::Show(true) => self.words.show().into(),
            Call::Show(false) => self.phrases.no_show.into(),
        }
    }

    fn remarks(&self, auto: bool, better: Option<String>) -> String {
        let auto = auto.then(|| format!("[{}]", self.phrases.auto));
        auto.into_iter().chain(better).collect::<Vec<_>>().join(" ")
    }

    fn better(&self, deed: &str, worth: &str) -> String {
        style(format!("{}{deed} ({worth})", self.phrases.better)).red().to_string()
    }

    fn ending(&self) -> &'static str {
        let Some(outcome) = self.report.game.outcome() else { return self.phrases.unfinished };
        match outcome.landlord {
            None => self.phrases.all_passed,
            Some(landlord) if outcome.won[landlord] => self.phrases.landlord_won,
            Some(_) if outcome.won.len() == 2 => self.phrases.peasant_won,
            Some(_) => self.phrases.peasants_won,
        }
    }

    fn totals(&self, scored: Option<&Outcome>) -> String {
        let Report { game, scope, ref moves, .. } = *self.report;
        let Phrases { player, loss, score, .. } = *self.phrases;
        let total = |player| {
            let loss = scope.covers(player).then(|| percent(total_loss(moves, player)));
            let score = scored.map(|outcome| format!("{:+}", outcome.scores[player]));
            let remarks = scored.map(|outcome| {
                receipt::remarks(game.setup(), outcome, scope, player, self.words).join("  ")
            });
            [Some(self.name(player)), loss, score, remarks].map(Option::unwrap_or_default)
        };
        let heading = [player, loss, score, ""].map(String::from);
        let rows = [heading].into_iter().chain(players_of(game).into_iter().map(total));
        columns([Left, Right, Right, Left], rows)
    }
}

fn percent(chance: impl Into<f64>) -> String {
    format!("{:.0}%", 100.0 * chance.into())
}
