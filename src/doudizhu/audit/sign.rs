//! What a finding has counted, and where. `docs/audits.md` explains each.

use strum::{IntoStaticStr, VariantArray};

/// The evidence that named an account.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Sign {
    /// Games against one opponent that look thrown.
    ThrownGames,
    /// Moves that the critic finds better in the true deal than in imagined ones.
    LuckyMoves,
    /// The same for bids and doubles.
    LuckyCalls,
    /// Moves that suit which answers the other seats hold, or how the next seat stands.
    LuckyAnswers,
    /// Choices that let no enemy go out without a pass, and give up no such run.
    FewMissedRuns,
    /// Departures that cost little in the true deal.
    FewMisplays,
    /// Moves that `strong` does not make.
    FewDepartures,
    /// Those of them that a persona's taste could explain.
    FewWithinTaste,
    /// Those of them that it could not.
    FewBeyondTaste,
    /// Moves that `master` does not make either.
    FewSlips,
    /// Departures that are not the obvious move.
    FewOddities,
    /// Departures that are none of the actor's first three.
    FewOutliers,
    /// A casual player's or a beginner's departures that cost something.
    FewCostlyOversights,
}

/// Some of an account's play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum PartOfPlay {
    /// All games since one of the latest 128.
    LatestGames,
    /// Each game until a third of its cards have been played.
    FirstHalf,
    /// The rest of each game.
    SecondHalf,
    /// Each game but for the player's first turn.
    AfterFirstTurn,
    /// The turns at which there was nothing to beat.
    Leads,
    /// The games as the landlord.
    AsLandlord,
    /// The other games.
    AsPeasant,
}
