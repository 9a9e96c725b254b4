//! The review as one page that needs no other file.

use super::report::Report;

const MARKUP: &str = include_str!("page/markup.html");
const STYLE: &str = concat!(
    include_str!("page/table.css"),
    include_str!("page/record.css"),
    include_str!("page/layout.css")
);
const SCRIPT: &str = include_str!("page/script.js");

pub fn of(report: &Report) -> String {
    // Only a `<` can end a script element, and in JSON one stands only inside a string.
    let data =
        serde_json::to_string(report).expect("a report is plain data").replace('<', "\\u003c");
    // The report goes in last, so that nothing in a name is taken for a placeholder.
    MARKUP.replace("{style}", STYLE).replace("{script}", SCRIPT).replacen("{report}", &data, 1)
}
