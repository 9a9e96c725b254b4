//! All that the game says, in each language.

mod chinese;
mod chinese_help;
mod english;
mod english_help;
mod help;
mod phrases;

use qipai::doudizhu::messages::Language;

pub use phrases::{Item, Notice, Words};

pub fn of(language: Language) -> &'static dyn Words {
    match language {
        Language::English => &english::English,
        Language::Chinese => &chinese::Chinese,
    }
}
