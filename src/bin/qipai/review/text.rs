//! The review as text for a terminal.

use console::{Alignment, measure_text_width, pad_str, style};

use super::report::{Participant, Report};
use super::steps::Step;
use Alignment::{Left, Right};

pub fn of(report: &Report) -> String {
    let Report { phrases, players, steps, receipt, .. } = report;
    let [deal, actions @ .., end] = &steps[..] else {
        unreachable!("every game has a deal and an ending")
    };
    let hand = |each: &Participant| [each.name.clone(), each.role.into(), each.dealt.clone()];
    let sections = [
        (&*deal.deed.text, columns([Left; 3], players.iter().map(hand))),
        (
            phrases.moves,
            columns([Right, Left, Left, Right, Left], actions.iter().map(|step| row(report, step))),
        ),
        (
            &*end.deed.text,
            columns(
                [Left, Right],
                receipt.iter().map(|item| [item.label.into(), item.amount.clone()]),
            ),
        ),
    ];
    let sections = sections.map(|(heading, rows)| format!("{}\n{rows}\n", style(heading).bold()));
    let notes = format!("{}\n{}", phrases.win_explained, phrases.loss_explained);
    format!("{}{}\n{notes}\n", sections.concat(), totals(report))
}

fn row(Report { phrases, players, .. }: &Report, step: &Step) -> [String; 5] {
    let judgement = step.judgement.as_ref();
    let better = judgement.and_then(|judgement| {
        let (better, win) = (judgement.better.as_ref()?, percent(judgement.win + judgement.loss));
        let remark = format!("{}{} ({win})", phrases.better, better.text);
        Some(style(remark).red().to_string())
    });
    let auto = step.auto.then(|| format!("[{}]", phrases.auto));
    [
        step.index.map_or(String::new(), |index| index.to_string()),
        step.player.map_or(String::new(), |at| players[at].name.clone()),
        step.deed.text.clone(),
        judgement.map_or(String::new(), |judgement| percent(judgement.win)),
        auto.into_iter().chain(better).collect::<Vec<_>>().join(" "),
    ]
}

fn totals(Report { phrases, players, .. }: &Report) -> String {
    let heading = [phrases.player, phrases.loss, phrases.score, ""].map(String::from);
    let total = |each: &Participant| {
        let loss = each.loss.map_or(String::new(), percent);
        [each.name.clone(), loss, each.score.clone(), each.remarks.join("  ")]
    };
    columns([Left, Right, Right, Left], [heading].into_iter().chain(players.iter().map(total)))
}

fn percent(chance: impl Into<f64>) -> String {
    format!("{:.0}%", 100.0 * chance.into())
}

/// Indented lines, with each column as wide as its widest cell.
fn columns<const N: usize>(
    alignments: [Alignment; N],
    rows: impl Iterator<Item = [String; N]>,
) -> String {
    let rows: Vec<_> = rows.collect();
    let widest = |at: usize| rows.iter().map(|row| measure_text_width(&row[at])).max().unwrap_or(0);
    let widths: [usize; N] = std::array::from_fn(widest);
    let line = |row: &[String; N]| {
        let cells: Vec<_> =
            (0..N).map(|at| pad_str(&row[at], widths[at], alignments[at], None)).collect();
        format!("  {}\n", cells.join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}
