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
    /// use qipai::doudizhu::trick::{Seat, Turn, View};
    /// use qipai::doudizhu::rules::Rules;
    ///
    /// let hand = "3455667889TJQKKA2".parse()?;
    /// let turns = [Turn::from("44".parse::<Hand>()?)];
    /// let view = View::from_history(&Rules::TOURNAMENT, None, hand, "9QR".parse()?, &turns)?;
    /// assert_eq!(view.seat(), Seat::Down);
    /// assert_eq!(view.table().left, [18, 17, 17, 0]);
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
        let answerable = answerable_readings(rules, turns);
        for (at, &turn) in turns.iter().enumerate() {
            let readings = answerable.get(at).map_or(&[][..], Vec::as_slice);
            let action = replay(rules, &table, hand, turn, readings)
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
            opening: Opening::usual_in(rules.variant()),
            guessed: Default::default(),
            is_puzzle: false,
        };
        if !view.landlord_may_hold(table.bottom.saturating_sub(by_landlord)) {
            return Err(ViewError::BottomElsewhere { bottom });
        }
        Ok(view)
    }
}

/// For each turn, the readings that let the rest of its trick stand as it was played. A pass has none,
/// and no turn is listed where the rules leave no choice.
fn answerable_readings(rules: &Rules, turns: &[Turn]) -> Vec<Vec<Group>> {
    if !rules.is_ambiguous() {
        return Vec::new();
    }
    let mut by_turn = vec![Vec::new(); turns.len()];
    for (at, turn) in turns.iter().enumerate().rev() {
        let mut readings = rules.readings(turn.cards).to_vec();
        readings.retain(|&each| turn.declared.is_none_or(|declared| declared.same_reading(each)));
        let mut others_turns = by_turn[at + 1..].iter().take(rules.deck().player_count() - 1);
        if let Some(answers) = others_turns.find(|answers| !answers.is_empty()) {
            let is_beaten =
                |reading: &Group| answers.iter().any(|each: &Group| each.beats(*reading));
            // If none is, the fault is the answer's, and is found on the way forward.
            if readings.iter().any(is_beaten) {
                readings.retain(is_beaten);
            }
        }
        by_turn[at] = readings;
    }
    by_turn
}

/// Checks one entry of a history. An undeclared play takes its usual reading if that is
/// `answerable`, and else the first that is.
#[inline(always)]
fn replay(
    rules: &Rules,
    table: &Table,
    own_hand: Hand,
    turn: Turn,
    answerable: &[Group],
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
    let usual = check(turn.declared)?;
    if usual.is_none_or(|play| answerable.is_empty() || answerable.contains(&play.group)) {
        return Ok(usual);
    }
    Ok(answerable.iter().find_map(|&reading| check(Some(reading)).ok()).unwrap_or(usual))
}
