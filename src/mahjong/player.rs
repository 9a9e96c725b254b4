//! The two players.

use strum::{IntoStaticStr, VariantArray};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Player {
    /// 晨晨, who moves first.
    Chen,
    /// 小璐.
    Lu,
}

impl Player {
    /// `C` or `L`, as the contest prints it.
    pub const fn letter(self) -> &'static str {
        ["C", "L"][self as usize]
    }
}
