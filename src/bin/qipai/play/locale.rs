//! The language that the person's environment asks for.

use qipai::doudizhu::messages::Language;
use qipai::named::Named;

/// Chinese or English, in the order of precedence that gettext uses. Crates for this link a system
/// framework on macOS, which the cross-built release cannot.
pub fn language() -> Language {
    let setting = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(setting);
    let Some(locale) = locale.filter(|locale| !["C", "POSIX"].contains(&&**locale)) else {
        return Language::English;
    };
    let preferred = setting("LANGUAGE").unwrap_or_default();
    preferred.split(':').chain([&*locale]).find_map(language_of).unwrap_or_default()
}

/// The language of a locale such as `zh_CN.UTF-8`, if the game speaks it.
fn language_of(locale: &str) -> Option<Language> {
    Language::from_name(locale.split(['_', '-', '.', '@']).next()?).ok()
}
