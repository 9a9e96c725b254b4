//! A player who sees the cards, and counts the plays that a move saves each of the others.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::Candidate;
use qipai::doudizhu::rules::Rules;
use qipai::doudizhu::trick::{Seat, VariantPosition};

use super::super::cheat::{Method, Turn, close_moves, robots_moves};
use super::sight::plan_of;

/// The moves that are held against the other hands: how many, and how much worse than the best they may seem.
const WEIGHED_MOVES: usize = 5;
const WEIGHED_LOSS: f32 = 0.3;
/// Nobody tries more than the few lowest answers in another's hand.
const ANSWERS_TRIED: usize = 4;
/// The chance that it is worth to save another player one play.
const WORTH_OF_A_PLAY: f32 = 0.12;
/// An answer that wins the game counts as so many plays saved.
const PLAYS_IN_GOING_OUT: f32 = 8.0;

pub const METHODS: &[Method] = &[Method {
    kind: Cheating::SeesCards,
    name: "makes enemies break up their hands to answer",
    act: awkward_move,
}];

/// It sorts the other hands as their owners would. Among the moves that look sound, it favours one
/// that an enemy can answer only by spoiling a run or a set, and one that fits a partner's hand.
fn awkward_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_in_second_half().filter(|view| !view.is_forced())?;
    let (moves, position) = (robots_moves(view, None), *turn.position?);
    if moves[0].sure {
        return Some(moves[0].action.into());
    }
    let (rules, seat) = (view.rules(), view.seat());
    let appeal = |candidate: &Candidate| {
        let after = position.after(candidate.action);
        let gifts = after.table.deck.others(seat).map(|other| {
            let saved = plays_saved(rules, &after, other);
            if other.sides_with(seat) { saved } else { -saved }
        });
        candidate.win + WORTH_OF_A_PLAY * gifts.sum::<f32>()
    };
    let weighed = close_moves(&moves, WEIGHED_MOVES, WEIGHED_LOSS);
    let appeals = weighed.iter().map(|each| (each.action, appeal(each)));
    appeals.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action.into())
}

/// How many plays nearer to going out `seat` can get by the trick on the table. An answer that
/// spoils as much as it sheds saves none.
fn plays_saved(rules: &Rules, position: &VariantPosition, seat: Seat) -> f32 {
    let (hand, mut table) = (position.hands[seat], position.table);
    table.turn = seat;
    // Its own play is not answered, but gives it the lead if it stands.
    let to_beat = table.trick.filter(|trick| trick.by != seat).map(|trick| trick.play.group);
    let mut answers = rules.moves(hand, to_beat);
    answers.retain(|play| table.handicap.may_bomb(seat) || !play.group.kind.is_bomb());
    if answers.iter().any(|&play| table.goes_out(Some(play))) {
        return PLAYS_IN_GOING_OUT;
    }
    answers.retain(|play| !play.group.kind.is_bomb());
    answers.sort_by_key(|play| play.group.rank);
    answers.dedup_by_key(|play| play.group.rank);
    let plays_needed = plan_of(rules, hand).len();
    let saved = answers.iter().take(ANSWERS_TRIED).map(|play| {
        plays_needed.saturating_sub(plan_of(rules, hand.saturating_sub(play.cards)).len())
    });
    saved.max().unwrap_or(0) as f32
}
