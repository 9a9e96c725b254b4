//! The example server's review page, as one file that needs no other.

use qipai::named::Named;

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
    include_str!("page/start.js")
);

pub fn of(report: &Report) -> String {
    let script: Vec<_> = MODULES.lines().filter(|line| !line.starts_with("import ")).collect();
    // Only a `<` can end a script element, and in JSON one stands only inside a string.
    let data = page_data::of(report).to_string().replace('<', "\\u003c");
    // The data goes in last, so that nothing in a name is taken for a placeholder.
    MARKUP
        .replace("{language}", report.language.name())
        .replace("{style}", STYLE)
        .replace("{script}", &script.join("\n"))
        .replacen("{review}", &data, 1)
}
