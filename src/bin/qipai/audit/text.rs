//! The findings, for a terminal.

use qipai::doudizhu::audit::{Account, Suspicion};
use qipai::doudizhu::messages::Language;

use super::grounds::sentences;
use super::phrases;
use super::reading::Summary;

pub fn of(summary: &Summary, language: Language) -> String {
    let (words, findings) = (phrases::of(language), &summary.report.findings);
    let remark = if findings.is_empty() { words.no_findings } else { words.caution };
    let heading = format!("{}\n{remark}\n", phrases::totals(summary, language));
    let paragraphs = findings.iter().map(|finding| paragraph(finding, language));
    [heading].into_iter().chain(paragraphs).collect::<Vec<_>>().join("\n")
}

fn paragraph(
    Suspicion { kind, account, other, grounds }: &Suspicion,
    language: Language,
) -> String {
    let other = other.as_ref().map_or(String::new(), |other| format!(" {}", quoted(other)));
    let mut lines = vec![
        format!("{} {}{other}", quoted(account), phrases::suspicion(*kind, language)),
        sentences(grounds, language),
        phrases::chance(grounds.chance, language),
    ];
    lines.extend(
        grounds.moves.iter().map(|each| format!("- {}", phrases::citation(each, language))),
    );
    lines.join("\n  ") + "\n"
}

/// Control characters are escaped, as they would act on the terminal.
fn quoted(account: &Account) -> String {
    match account {
        Account::Number(number) => number.to_string(),
        Account::Name(name) => format!("{name:?}"),
    }
}
