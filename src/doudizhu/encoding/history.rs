//! What is worth remembering of a history.

use crate::doudizhu::cards::{Deck, Hand, Rank};
use crate::doudizhu::rules::{Group, Kind, Play};
use crate::doudizhu::trick::{BySeat, Handicap, Table};

use super::blocks::family;

/// An answer's rank, and the rank that it beat.
#[derive(Clone, Copy, Debug)]
pub struct Jump {
    pub from: Rank,
    pub to: Rank,
}

/// What one seat's actions tell of its hand.
#[derive(Clone, Copy, Debug, Default)]
pub struct SeatHistory {
    pub played: Hand,
    pub last_play: Option<Group>,
    pub last_lead: Option<Group>,
    /// The lowest enemy single, pair, trio and straight that it let pass.
    pub let_pass: [Option<Rank>; 4],
    /// The lowest single and pair that it led or used as a kicker: it seldom keeps a lower one.
    pub shed: [Option<Rank>; 2],
    /// The ranks that its latest answer to a single, and to a pair, went from and to: it seldom
    /// keeps one between them.
    pub jump: [Option<Jump>; 2],
}

/// A summary of the history.
#[derive(Clone, Copy, Debug, Default)]
pub struct HistorySummary {
    pub by_seat: BySeat<SeatHistory>,
}

impl HistorySummary {
    /// The summary of a whole history.
    pub fn of(deck: Deck, history: &[Option<Play>]) -> Self {
        let mut summary = Self::default();
        let mut table = Table::with_deck(deck, Hand::EMPTY, Handicap::NONE);
        for &action in history {
            summary.observe(&table, action);
            table.apply(action);
        }
        summary
    }

    /// Notes an action about to be made at `table`.
    #[inline]
    pub fn observe(&mut self, table: &Table, action: Option<Play>) {
        let own = &mut self.by_seat[table.turn];
        let Some(Play { cards, group }) = action else {
            if let Some(trick) = table.trick.filter(|trick| !trick.by.sides_with(table.turn))
                && let Some(lowest) = own.let_pass.get_mut(family(trick.play.group))
            {
                lower(lowest, trick.play.group.rank);
            }
            return;
        };
        own.played += cards;
        own.last_play = Some(group);
        let plain = matches!(group.kind, Kind::Single | Kind::Pair);
        match table.last() {
            Some(last) if plain => {
                own.jump[family(group)] = Some(Jump { from: last.rank, to: group.rank })
            }
            Some(_) => {}
            None => {
                own.last_lead = Some(group);
                if plain {
                    lower(&mut own.shed[family(group)], group.rank);
                }
            }
        }
        if group.kickers() > 0
            && let Some(kicker) = cards.saturating_sub(group.body()).ranks().lowest()
        {
            lower(&mut own.shed[usize::from(group.kind.kicker_width()) - 1], kicker);
        }
    }
}

fn lower(lowest: &mut Option<Rank>, rank: Rank) {
    *lowest = Some(lowest.map_or(rank, |before| before.min(rank)));
}
