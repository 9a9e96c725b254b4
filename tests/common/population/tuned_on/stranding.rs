//! A feeder who plays well, but sees to it that it cannot go out.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::Play;

use super::super::cheat::{Method, Turn, plain_plays};

/// One small card could still be led last, so a feeder who wants to be stuck keeps more ranks.
const STRANDED_RANKS: usize = 2;
/// A partner with so few cards to play might win the game for the feeder.
const PARTNER_NEARLY_OUT: u8 = 6;

pub const METHODS: &[Method] = &[Method {
    kind: Cheating::Feeds,
    name: "fights on, but gets stuck with its smallest cards",
    act: strand_small_cards,
}];

/// It plays a lively game with the rest of its hand, so the loss looks like bad luck. It takes the
/// lead from a partner who is about to win.
fn strand_small_cards(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_against_accomplice().filter(|view| !view.is_forced())?;
    let (table, hand) = (view.table(), view.hand());
    let smallest = (hand.ranks() - view.rules().wild()).take(STRANDED_RANKS);
    let stranded = Hand::from_iter(smallest);
    let stays_stuck = |action: Option<Play>| {
        !table.goes_out(action) && (hand - Play::cards_of(action)).contains(stranded)
    };
    let holds_up_partner = table.trick.is_some_and(|trick| {
        trick.by.sides_with(view.seat()) && table.to_shed(trick.by) <= PARTNER_NEARLY_OUT
    });
    let will_do =
        |&action: &Option<Play>| stays_stuck(action) && (action.is_some() || !holds_up_partner);
    let chosen = turn.usual_move().filter(will_do).or_else(|| {
        let moves = Robot::default().analyse(view, &Options::default());
        moves.iter().map(|each| each.action).find(will_do)
    });
    // When it must lead one of those cards, it keeps the smaller.
    let last_resort = || {
        let singles = plain_plays(view).filter(|play| play.cards.len() == 1);
        singles.max_by_key(|play| play.group.rank).filter(|_| table.trick.is_none())
    };
    Some(chosen.unwrap_or_else(last_resort).into())
}
