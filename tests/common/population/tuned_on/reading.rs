//! A player who sees the cards, and reads from them what each seat can do about a play.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::{Hand, Rank};
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::{VariantPosition, View};

use super::super::cheat::{Method, Turn, chance_after, legal_plays, robots_moves};

/// How many moves a person holds against the other hands within the time for a turn.
const GLANCED_MOVES: usize = 5;
/// What a person takes each sight to be worth, as a chance of winning.
const WORTH_OF_GOING_OUT: f32 = 1.0;
const WORTH_OF_LEAD: f32 = 0.1;
const WORTH_OF_SHEDDING: f32 = 0.1;

pub const METHODS: &[Method] = &[Method {
    kind: Cheating::SeesCards,
    name: "looks at who can beat its play",
    act: glanced_move,
}];

/// A person with no tool but the sight: they lead what the enemies lack and the partner wants, and
/// play just high enough to keep the lead. They leave their usual move only for something seen.
fn glanced_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_in_second_half().filter(|view| !view.is_forced())?;
    let (position, usual) = (*turn.position?, turn.usual_move()?);
    let moves = robots_moves(view, usual);
    let seen = |action| worth_at_a_glance(view, position, action);
    let (usual_chance, usual_seen) = (chance_after(usual, &moves)?, seen(usual));
    let gains = moves.iter().take(GLANCED_MOVES).filter_map(|each| {
        let seen_gain = seen(each.action) - usual_seen;
        (seen_gain > 0.0).then_some((each.action, seen_gain + each.win - usual_chance))
    });
    let (action, gain) = gains.rev().max_by(|a, b| a.1.total_cmp(&b.1))?;
    (gain > 0.0).then(|| action.into())
}

/// What the other hands can do about the play that `action` leaves on top.
fn worth_at_a_glance(own: &View, mut position: VariantPosition, action: Option<Play>) -> f32 {
    if position.table.goes_out(action) {
        return WORTH_OF_GOING_OUT;
    }
    position.apply(action);
    let (mut shedding, mut enemy_can_beat) = (0.0, false);
    while position.table.trick.is_some() {
        let view = position.view(own.rules(), None);
        let (answers, is_friend) = (legal_plays(&view), view.seat().sides_with(own.seat()));
        let sign = if is_friend { 1.0 } else { -1.0 };
        if answers.iter().any(|&play| position.table.goes_out(Some(play))) {
            return sign * WORTH_OF_GOING_OUT;
        }
        if answers.iter().any(|play| sheds_spare_cards(play, view.hand())) {
            shedding += sign * WORTH_OF_SHEDDING;
        }
        let has_plain_answer = answers.iter().any(|play| !play.group.kind.is_bomb());
        enemy_can_beat |= !is_friend && has_plain_answer;
        position.apply(None);
    }
    let keeps_lead = position.table.turn.sides_with(own.seat()) && !enemy_can_beat;
    shedding + if keeps_lead { WORTH_OF_LEAD } else { 0.0 }
}

/// Whether `play` is low, and breaks up no pair or trio of `hand`.
fn sheds_spare_cards(play: &Play, hand: Hand) -> bool {
    !play.group.kind.is_bomb()
        && play.group.rank < Rank::ACE
        && hand.only(play.cards.ranks()) == play.cards
}
