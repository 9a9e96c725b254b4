//! The example server's review page, as one file that needs no other.

use qipai::doudizhu::messages::Language;
use qipai::named::Named;
use serde_json::Value;

use super::page_data;
use super::report::Report;

macro_rules! page_files {
    ($($name:literal),*) => {
        concat!($(include_str!(concat!("../../../../examples/skynet/page/", $name))),*)
    };
}

const MARKUP: &str = include_str!("page/markup.html");
const STYLE: &str =
    page_files!("base.css", "cards.css", "open_hands.css", "receipt.css", "review.css");
/// Each module follows those that it imports.
const MODULES: &str = concat!(
    page_files!("english.js", "chinese.js", "words.js", "dom.js", "shortcuts.js", "cards.js"),
    page_files!("moves.js", "open_hands.js", "receipt.js"),
    page_files!("review_steps.js", "review_verdict.js", "review_lists.js", "review.js"),
    include_str!("page/keys.js")
);

pub fn of(report: &Report) -> String {
    around_reviews(report.language, "", include_str!("page/start.js"), &page_data::of(report))
}

/// A page whose `script` can draw reviews, and finds `data` in the element of that name.
pub fn around_reviews(language: Language, style: &str, script: &str, data: &Value) -> String {
    let script: Vec<_> =
        MODULES.lines().chain(script.lines()).filter(|line| !line.starts_with("import ")).collect();
    // Only a `<` can end a script element, and in JSON one stands only inside a string.
    let data = data.to_string().replace('<', "\\u003c");
    // The data goes in last, so that nothing in a name is taken for a placeholder.
    MARKUP
        .replace("{language}", language.name())
        .replace("{style}", &format!("{STYLE}{style}"))
        .replace("{script}", &script.join("\n"))
        .replacen("{review}", &data, 1)
}
