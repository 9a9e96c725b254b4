//! Plays that a good player would not make, though they seldom change who wins.

use super::imagine::critic_means;
use super::knowledge::{Knowledge, Scratch};
use crate::doudizhu::bot::manners::{
    HOPELESS, allowance, is_bomb, lower_kickers, put_certain_losses_last,
};
use crate::doudizhu::bot::ranking::{Ranked, bring_to_front};
use crate::doudizhu::game::Seat;
use crate::doudizhu::rules::{Kind, Play};

const MOST_SAFER_LEADS: usize = 4;
const DEALS: usize = 12;

/// Reorders `ranked` so that the first move is none of those plays.
pub fn mind_manners(knowledge: &Knowledge, ranked: &mut [Ranked], scratch: &mut Scratch) {
    if ranked[0].sure.is_none() {
        if enemies_at_last_card(knowledge).next().is_some() {
            put_certain_losses_last(ranked, |action| lets_enemy_out(knowledge, action));
        }
        if is_bomb(ranked[0].action)
            && let Some(index) = ranked.iter().position(|each| !is_bomb(each.action))
            && knowledge.outlook(scratch).0.win < HOPELESS
        {
            bring_to_front(ranked, index);
        }
        if let Some(index) = safer_lead_at_last_card(knowledge, ranked, scratch) {
            bring_to_front(ranked, index);
        }
        if let Some(index) = higher_single_before_last_card(knowledge, ranked, scratch) {
            bring_to_front(ranked, index);
        }
    }
    if !may_let_partner_out(knowledge)
        && let Some(index) = lower_kickers(knowledge.view.hand(), ranked)
    {
        bring_to_front(ranked, index);
    }
}

fn single(action: Option<Play>) -> Option<Play> {
    action.filter(|play| play.group.kind == Kind::Single)
}

/// Whether an enemy can certainly play its last card after `action`, before the seat's side moves again.
fn lets_enemy_out(knowledge: &Knowledge, action: Option<Play>) -> bool {
    let mut table = knowledge.view.table().after(action);
    while !table.turn.sides_with(knowledge.view.seat()) {
        let lowest = || knowledge.may_hold(table.turn).ranks().lowest();
        if table.to_shed(table.turn) == 1 && lowest().is_some_and(|card| table.admits_single(card))
        {
            return true;
        }
        if table.trick.is_none() {
            break;
        }
        // One peasant may pass, to let another out.
        table.apply(None);
    }
    false
}

fn enemies_at_last_card<'a>(knowledge: &'a Knowledge) -> impl Iterator<Item = Seat> + 'a {
    let table = knowledge.view.table();
    knowledge.sight(table).enemies().filter(|&enemy| table.to_shed(enemy) == 1)
}

/// Just before a partner with one card, a low single is worth more than a high one.
fn may_let_partner_out(knowledge: &Knowledge) -> bool {
    let (seat, table) = (knowledge.view.seat(), knowledge.view.table());
    let next = table.deck.seat_after(seat);
    next.sides_with(seat) && table.left[next] == 1
}

/// A lead of several cards that is about as good, where the first move is a single that an enemy's
/// last card may beat.
fn safer_lead_at_last_card(
    knowledge: &Knowledge,
    ranked: &[Ranked],
    scratch: &mut Scratch,
) -> Option<usize> {
    let first = single(ranked[0].action).filter(|_| knowledge.view.table().trick.is_none())?;
    let may_beat_it = |enemy| knowledge.may_hold(enemy).ranks().highest() > Some(first.group.rank);
    if may_let_partner_out(knowledge) || !enemies_at_last_card(knowledge).any(may_beat_it) {
        return None;
    }
    let is_safer = |&index: &usize| {
        Play::cards_of(ranked[index].action).len() > 1 && !is_bomb(ranked[index].action)
    };
    let safer: Vec<usize> = (1..ranked.len()).filter(is_safer).take(MOST_SAFER_LEADS).collect();
    safer.first()?;
    let actions: Vec<_> = [0].iter().chain(&safer).map(|&index| ranked[index].action).collect();
    let values = critic_means(knowledge, &actions, DEALS, scratch);
    let valued = safer.into_iter().zip(&values[1..]);
    let (best, value) = valued.max_by(|(_, a), (_, b)| a.win.total_cmp(&b.win))?;
    (value.win >= values[0].win - allowance(knowledge.view.seat())).then_some(best)
}

/// The highest single that leaves as good a hand as the first move, if that is a single just before
/// an enemy with one card: should the enemy play at all, the game is over.
fn higher_single_before_last_card(
    knowledge: &Knowledge,
    ranked: &[Ranked],
    scratch: &mut Scratch,
) -> Option<usize> {
    let (view, first) = (knowledge.view, single(ranked[0].action)?);
    let (seat, table) = (view.seat(), view.table());
    enemies_at_last_card(knowledge).find(|&enemy| enemy == table.deck.seat_after(seat))?;
    let mut plan_after = |play: Play| {
        let plan = scratch.workspace.planner.plan(
            view.rules(),
            view.hand() - play.cards,
            table.handicap.kept_by(seat),
        );
        (plan.plays, plan.bombs, plan.spare_wilds)
    };
    let (plays, bombs, wilds) = plan_after(first);
    let singles =
        ranked.iter().enumerate().filter_map(|(index, each)| Some((single(each.action)?, index)));
    let as_good = singles.filter(|&(play, _)| {
        let after = plan_after(play);
        after.0 <= plays && after.1 >= bombs && after.2 >= wilds
    });
    as_good.max_by_key(|(play, _)| play.group.rank).map(|(_, index)| index)
}
