//! All that one game tells an audit.

use std::sync::Arc;

use super::account::Account;
use super::assistance::closest_call;
use super::choices::{RealChoices, real_choices};
use super::citation::{Citation, CitedGame, GameLabel, TellingMove};
use super::feeding::Sort;
use super::lapses::Lapses;
use super::likeness::LikenessToSeers;
use super::marks::GameMarks;
use super::oversights::Oversights;
use super::parts::CountsByPart;
use super::rating::CostSums;
use super::seeing::{CardReading, Surprises, luckiest_choice};
use super::thrown::{ByTest, is_plainly_thrown, log_odds_of_throwing, worst_choice};
use crate::doudizhu::encoding::Weights;
use crate::doudizhu::referee::{Game, Phase, Player};
use crate::doudizhu::robot::networks::with_networks;
use crate::doudizhu::trick::Shuffle;

/// Why a game cannot be audited.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnfitGame {
    /// It has not ended.
    #[error("the game is not over")]
    NotOver,
    /// It was played with open hands, against the solver.
    #[error("a puzzle cannot be audited")]
    Puzzle,
    /// The accounts are not as many as the players.
    #[error("the game has {players} players, so it needs as many accounts, not {accounts}")]
    AccountCount {
        /// How many the game has.
        players: usize,
        /// How many were given.
        accounts: usize,
    },
    /// Two players, with these numbers, have one account.
    #[error("players {0} and {1} have the same account")]
    SameAccount(usize, usize),
}

/// What one account did in one game.
pub(super) struct Conduct {
    pub account: Account,
    pub costs: CostSums,
    pub lapses: Lapses,
    pub closest_call: Option<Citation>,
    pub oversights: Oversights,
    pub parts: CountsByPart,
    pub surprises: Surprises,
    pub luckiest_choice: Option<Citation>,
    pub reading: CardReading,
    pub likeness: LikenessToSeers,
    /// `None` if nobody was the landlord, or the player chose nothing.
    pub sort: Option<Sort>,
    pub enemies: Vec<Account>,
    pub marks: GameMarks,
    /// The choice that gave most away, if the game looks thrown.
    pub worst_choice: Option<Citation>,
}

/// Finding it is nearly all of an audit's work, and may be done on any thread.
pub struct Evidence {
    pub(super) time: Option<i64>,
    pub(super) conduct: Vec<Conduct>,
}

impl Evidence {
    /// That of a finished game, by the built-in robot. A place with no account is left out.
    pub fn of(
        game: &Game,
        accounts: Vec<Option<Account>>,
        label: GameLabel,
    ) -> Result<Self, UnfitGame> {
        require_fit(game, &accounts)?;
        let weights = Weights::builtin_for(game.rules().variant());
        let choices = with_networks(weights, |networks| real_choices(game, &accounts, networks));
        let cited = Arc::new(CitedGame { save: game.save(), label, accounts });
        let players = game.deck().players().iter();
        let won = game.outcome().ok_or(UnfitGame::NotOver)?.won;
        let log_odds =
            game.deck().by_player(|player| log_odds_of_throwing(&choices[player], won[player]));
        let conduct = players
            .filter_map(|&player| conduct(game, &cited, player, &choices[player], &log_odds));
        Ok(Self { time: cited.label.time, conduct: conduct.collect() })
    }
}

fn require_fit(game: &Game, accounts: &[Option<Account>]) -> Result<(), UnfitGame> {
    if game.is_puzzle() {
        return Err(UnfitGame::Puzzle);
    }
    if game.phase() != Phase::Over {
        return Err(UnfitGame::NotOver);
    }
    let players = game.deck().player_count();
    if accounts.len() != players {
        return Err(UnfitGame::AccountCount { players, accounts: accounts.len() });
    }
    for (later, account) in accounts.iter().enumerate().filter(|(_, account)| account.is_some()) {
        if let Some(earlier) = accounts[..later].iter().position(|other| other == account) {
            return Err(UnfitGame::SameAccount(earlier + 1, later + 1));
        }
    }
    Ok(())
}

/// `all_log_odds` are those that each player threw the game.
fn conduct(
    game: &Game,
    cited: &Arc<CitedGame>,
    player: Player,
    choices: &RealChoices,
    all_log_odds: &[ByTest<f32>],
) -> Option<Conduct> {
    let cite = |telling: TellingMove| telling.cite(cited, player.number());
    let is_enemy = |&&other: &&Player| {
        let seats = game.seat_of(player).zip(game.seat_of(other));
        seats.is_some_and(|(own, theirs)| !own.sides_with(theirs))
    };
    let enemies = game.deck().players().iter().filter(is_enemy);
    let log_odds = all_log_odds[player];
    // Whoever throws a game holds cards that no imagined deal gives them, so the others' moves seem lucky.
    let mut others = game.deck().players().iter().filter(|&&other| other != player);
    let is_thrown_by_other = others.any(|&other| is_plainly_thrown(all_log_odds[other]));
    let for_sight = (!is_thrown_by_other).then_some(choices);
    let (worst_choice, lapses) = (worst_choice(choices, log_odds), Lapses::of_game(&choices.moves));
    Some(Conduct {
        account: cited.accounts[player].clone()?,
        costs: CostSums::of_game(&choices.moves),
        lapses,
        closest_call: closest_call(&choices.moves, lapses).map(cite),
        oversights: Oversights::of_game(&choices.moves),
        parts: CountsByPart::of_game(&choices.moves),
        surprises: for_sight.map(Surprises::of_game).unwrap_or_default(),
        luckiest_choice: for_sight.and_then(luckiest_choice).map(cite),
        reading: for_sight.map(|all| CardReading::of_game(&all.moves)).unwrap_or_default(),
        likeness: for_sight.map(|all| LikenessToSeers::of_game(&all.moves)).unwrap_or_default(),
        sort: sort_of(game, player).filter(|_| choices.moves.len() + choices.calls.len() > 0),
        enemies: enemies.filter_map(|&enemy| cited.accounts[enemy].clone()).collect(),
        marks: GameMarks::of(log_odds, worst_choice.is_some()),
        worst_choice: worst_choice.map(cite),
    })
}

/// Saved audits hold these numbers.
fn sort_of(game: &Game, player: Player) -> Option<Sort> {
    let seat = game.seat_of(player)?;
    let is_clumped = game.shuffle().is_some_and(|shuffle| shuffle != Shuffle::Fair);
    Some(8 * game.rules().variant() as Sort + 4 * Sort::from(is_clumped) + seat as Sort)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::referee::{Deal, Setup};
    use crate::doudizhu::robot::{Options, Robot};

    /// Whether each of the first player's sums for sight has anything, in a game in which the second may pass whenever it can.
    fn are_counted(seed: u64, second_passes: bool) -> [bool; 3] {
        let setup = Setup { force_landlord: true, ..Setup::default() };
        let mut game = Game::new(setup, Deal::seeded(seed, Shuffle::Fair));
        while let Some(player) = game.turn() {
            let has_passed =
                second_passes && player.number() == 2 && game.act(player, None.into()).is_ok();
            if !has_passed {
                let action =
                    Robot::default().act(&game.question(player).unwrap(), &Options::default());
                game.act(player, action).unwrap();
            }
        }
        let accounts = (1..=3).map(|number| Some(Account::Number(number))).collect();
        let evidence = Evidence::of(&game, accounts, GameLabel::default()).unwrap();
        let Conduct { surprises, reading, likeness, .. } = &evidence.conduct[0];
        [
            *surprises != Surprises::default(),
            *reading != CardReading::default(),
            *likeness != LikenessToSeers::default(),
        ]
    }

    #[test]
    fn a_game_that_another_player_plainly_throws_tells_nothing_of_sight() {
        let [honest, thrown] = [false, true].map(|second_passes| {
            Vec::from_iter((0..20).map(|seed| are_counted(seed, second_passes)))
        });
        assert!(honest.iter().all(|&[.., likeness]| likeness), "{honest:?}");
        assert!(honest.contains(&[true; 3]), "{honest:?}");
        let left_out = thrown.iter().filter(|&&counted| counted == [false; 3]).count();
        assert!(left_out > 10, "{thrown:?}");
    }
}
