//! Choosing the words of one language.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use super::chinese::{self, InChinese};
use super::english;
use crate::doudizhu::rules::{Group, Kind, Variant};
use crate::doudizhu::trick::Reason;

/// A language that players read.
///
/// ```
/// use qipai::doudizhu::messages::Language;
/// use qipai::doudizhu::rules::{IllegalPlay, Kind};
///
/// assert_eq!(Language::Chinese.kind(Some(Kind::TrioPair)), "三带一对");
/// assert_eq!(Language::Chinese.say(&IllegalPlay::TooLow).to_string(), "您的牌没有大过上家");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Language {
    /// English.
    #[default]
    #[strum(serialize = "en")]
    English,
    /// Simplified Chinese.
    #[strum(serialize = "zh")]
    Chinese,
}

/// Something that a player can do wrong. It displays in English, and has Chinese words too.
pub trait Complaint: fmt::Display + InChinese {}

impl<T: fmt::Display + InChinese> Complaint for T {}

impl Language {
    /// Why an action or some cards were refused.
    pub fn say(self, complaint: &impl Complaint) -> impl fmt::Display {
        Worded { language: self, complaint }
    }

    /// What players call a kind of play, or the pass.
    pub fn kind(self, kind: Option<Kind>) -> &'static str {
        match self {
            Self::English => english::kind(kind),
            Self::Chinese => chinese::kind(kind),
        }
    }

    /// As [`Language::kind`], with the names that the variants give their bombs.
    pub fn group(self, group: Option<Group>) -> &'static str {
        match (self, group) {
            (_, None) => self.kind(None),
            (Self::English, Some(group)) => english::group(group),
            (Self::Chinese, Some(group)) => chinese::group(group),
        }
    }

    /// What a receipt calls a factor.
    pub fn reason(self, reason: Reason) -> &'static str {
        match self {
            Self::English => english::reason(reason),
            Self::Chinese => chinese::reason(reason),
        }
    }

    /// As [`Language::reason`], in the words of `variant`.
    pub fn reason_in(self, variant: Variant, reason: Reason) -> &'static str {
        match (self, variant, reason) {
            (Self::Chinese, Variant::TwoPlayers, Reason::Bid) => chinese::BID_OF_TWO_PLAYERS,
            _ => self.reason(reason),
        }
    }

    /// What a player is told of cards that cannot be read, where no more can be said.
    pub fn unreadable_cards(self) -> &'static str {
        match self {
            Self::English => "those are not cards",
            Self::Chinese => "无法识别所选的牌",
        }
    }
}

struct Worded<'a, T> {
    language: Language,
    complaint: &'a T,
}

impl<T: Complaint> fmt::Display for Worded<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.language {
            Language::English => self.complaint.fmt(f),
            Language::Chinese => self.complaint.write_chinese(f),
        }
    }
}
