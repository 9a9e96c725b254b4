//! Words that are one card in another program's spelling, and would be read here as two.

/// In text of several `words`, the first that is ambiguous and that `is_spelled` gives no meaning.
/// `has_commas` is whether commas are among the separators, as in a list of ids.
pub(super) fn first_ambiguous<'a>(
    words: &[&'a str],
    has_commas: bool,
    is_spelled: impl Fn(&str) -> bool,
) -> Option<&'a str> {
    if words.len() < 2 {
        return None;
    }
    let is_one_card = |word: &str| word.chars().count() == 1 || word == "10" || is_spelled(word);
    let is_card_list =
        has_commas && words.iter().all(|word| is_one_card(word) || may_be_one_card(word));
    let is_ambiguous =
        |word: &str| is_often_one_card(word) || (is_card_list && may_be_one_card(word));
    words.iter().copied().find(|word| !is_spelled(word) && is_ambiguous(word))
}

/// Whether `word` is a common name of a joker, or a number with a zero that is not the ten.
fn is_often_one_card(word: &str) -> bool {
    let names_a_joker = ["BJ", "RJ"].iter().any(|name| name.eq_ignore_ascii_case(word));
    names_a_joker || matches!(word.as_bytes(), [b'2'..=b'5', b'0'] | [b'0', b'2'..=b'9'])
}

/// Whether `word` could be a joker's name or a card's id, in a list with one card to a word.
fn may_be_one_card(word: &str) -> bool {
    let names_a_joker = ["JB", "JR"].iter().any(|name| name.eq_ignore_ascii_case(word));
    let is_an_id =
        matches!(word.as_bytes(), [tens @ b'2'..=b'5', units @ b'2'..=b'9'] if tens != units);
    names_a_joker || is_an_id || is_often_one_card(word)
}
