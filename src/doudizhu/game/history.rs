//! Views from servers that keep every play.

use super::{Handicap, Opening, Seat, Table, TurnFault, View, ViewError, bottom};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::{Group, Play, Rules};

/// One entry of a history, as a server recorded it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// The cards played; none for a pass.
    pub cards: Hand,
    /// The reading that the player declared, if the server kept it.
    pub declared: Option<Group>,
}

impl From<Hand> for Turn {
    fn from(cards: Hand) -> Self {
        Self { cards, declared: None }
    }
}

impl View {
    /// Replays `turns` from the landlord's first lead. `hand` is what `seat` holds now; `seat` is
    /// the one to move unless given. `bottom` is all its cards, those not yet played, or none.
    ///
    /// ```
    /// use qipai::doudizhu::cards::Hand;
    /// use qipai::doudizhu::game::{Seat, Turn, View};
    /// use qipai::doudizhu::rules::Rules;
    ///
    /// let hand = "3455667889TJQKKA2".parse()?;
    /// let turns = [Turn::from("44".parse::<Hand>()?)];
    /// let view = View::from_history(&Rules::TOURNAMENT, None, hand, "9QR".parse()?, &turns)?;
    /// assert_eq!(view.seat(), Seat::Down);
    /// assert_eq!(view.table().left, [18, 17, 17]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_history(
        rules: &Rules,
        seat: Option<Seat>,
        hand: Hand,
        bottom: Hand,
        turns: &[Turn],
    ) -> Result<Self, ViewError> {
        Self::check_variant(rules, seat, hand)?;
        let deck = rules.deck();
        let mut table = Table::with_deck(deck, Hand::EMPTY, Handicap::NONE);
        let mut history = Vec::with_capacity(turns.len());
        let mut by_landlord = Hand::EMPTY;
        for (at, &turn) in turns.iter().enumerate() {
            let answer = turns[at + 1..]
                .iter()
                .take(deck.player_count() - 1)
                .find(|next| !next.cards.is_empty());
            let action = replay(rules, &table, hand, turn, answer)
                .map_err(|fault| ViewError::Turn { number: at + 1, fault })?;
            if table.turn == Seat::Landlord {
                by_landlord += turn.cards;
            }
            table.apply(action);
            history.push(action);
        }
        if let Some(winner) = table.winner() {
            return Err(ViewError::GameOver { winner });
        }
        bottom::check_size(deck, bottom, Some(table.left[Seat::Landlord]))?;
        table.bottom = bottom::restored(deck, bottom, by_landlord)?;

        let seat = seat.unwrap_or(table.turn);
        let (expected, found) = (table.left[seat], hand.len());
        if found != usize::from(expected) {
            return Err(ViewError::HandAgainstHistory { seat, expected, found });
        }
        let view = Self {
            rules: *rules,
            seat,
            hand,
            table,
            history: Some(history),
            opening: Opening::default(),
        };
        if !view.landlord_may_hold(table.bottom.saturating_sub(by_landlord)) {
            return Err(ViewError::BottomElsewhere { bottom });
        }
        Ok(view)
    }
}

/// Checks one entry of a history. An undeclared play with several readings takes the first that
/// the next play, its `answer`, can have beaten.
fn replay(
    rules: &Rules,
    table: &Table,
    own_hand: Hand,
    turn: Turn,
    answer: Option<&Turn>,
) -> Result<Option<Play>, TurnFault> {
    if let Some(winner) = table.winner() {
        return Err(TurnFault::AfterTheEnd { winner });
    }
    let (held, found) = (usize::from(table.left[table.turn]), turn.cards.len());
    if found > held {
        return Err(TurnFault::TooManyCards { seat: table.turn, held, found });
    }
    let whole_deck = rules.deck().ranks();
    let available = whole_deck - own_hand - table.played;
    if !available.contains(turn.cards) {
        return Err(TurnFault::Surplus { cards: turn.cards.saturating_sub(available) });
    }
    // The rules ask only whether the play is the whole hand.
    let hand = if found == held { turn.cards } else { whole_deck };
    let check = |declared| rules.check_declared(hand, turn.cards, declared, table.last());
    let declared = match answer {
        Some(answer) if turn.declared.is_none() && rules.is_ambiguous() => {
            let usual = check(None).ok().flatten().map(|play| play.group);
            usual.into_iter().chain(rules.readings(turn.cards)).find(|&reading| {
                check(Some(reading)).is_ok() && rules.reading_over(answer.cards, reading).is_some()
            })
        }
        _ => turn.declared,
    };
    Ok(check(declared)?)
}
