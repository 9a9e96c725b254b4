//! Plays that a good player would not make, though they seldom change who wins.
//!
//! Self-play hardly tells them from the right ones, so they are ruled out by principle.

use super::chances::Chances;
use super::knowledge::Knowledge;
use super::networks::Networks;
use super::prospects::{Prospects, mean_prospects};
use super::ranked::{Ranked, bring_to_front};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::encoding::SeatView;
use crate::doudizhu::rules::{Kind, Play};
use crate::doudizhu::trick::{Goal, Seat, Table};

/// Below this chance of winning, a bomb does little but double the loss.
const HOPELESS: f32 = 0.05;
/// From this chance, a bomb is played rather than lose for certain, whatever it costs in points.
const FAIR_CHANCE: f32 = 0.2;
/// With a smaller chance, it is played if it is not expected to cost so many times that loss.
const MOST_FOR_A_TRY: f32 = 2.0;
/// What a safer lead may cost by the critic, in the chance of winning. A peasant's single can be much
/// the better: it hands the lead to the partner, and keeps the pairs to take it back. But it also
/// stakes the partner's game, so it is led only then.
const PEASANTS_ALLOWANCE: f32 = 0.55;
const LANDLORDS_ALLOWANCE: f32 = 0.02;
const MOST_SAFER_LEADS: usize = 6;
/// The score of a move that is ruled out: too low for any level to draw it or search it.
const RULED_OUT: f32 = -1000.0;

/// Puts last the moves that nothing should bring back: a bomb played or broken up on a partner's
/// play without a proven win, and a certain loss that an ordinary move avoids.
pub fn rule_out(view: &SeatView, ranked: &mut [Ranked]) {
    if view.table.should_spare_partner_of(view.seat) {
        // Even wins that the critic finds 99% sure are often lost in rooms that do not shuffle.
        let spends_bomb = |each: &Ranked| {
            each.is_bomb() || !view.table.deck.keeps_bombs(view.hand, Play::cards_of(each.action))
        };
        put_last(ranked, |each| each.sure.is_none() && spends_bomb(each));
    }
    if ranked.iter().any(|each| !each.loses() && !each.is_bomb()) {
        put_last(ranked, Ranked::loses);
    }
}

/// Reorders `ranked` so that the first move is none of those plays. `tables` are the view's own, or
/// the guesses at it.
pub fn mind_manners(
    knowledge: &Knowledge,
    goal: Goal,
    tables: &[Table],
    ranked: &mut [Ranked],
    networks: &mut Networks,
) {
    let view = &knowledge.seat_view();
    if ranked[0].sure.is_none() {
        if ranked.iter().any(Ranked::loses)
            && ranked.iter().all(|each| each.is_bomb() || each.loses())
        {
            bring_to_front(ranked, last_resort(knowledge, goal, ranked, networks));
        } else if ranked[0].is_bomb()
            && let Some(index) = ranked.iter().position(|each| !each.is_bomb())
            && chance_of_first(knowledge, tables, ranked, networks) < HOPELESS
        {
            bring_to_front(ranked, index);
        }
        let safer = safer_leads_at_last_card(knowledge, view, ranked);
        if let Some(index) = best_affordable(knowledge, ranked, &safer, networks) {
            bring_to_front(ranked, index);
        }
    }
    // Just before a partner with one card, a low single is worth more than a high one.
    if !view.is_before_partners_last_card()
        && let Some(index) = lower_kickers(view.hand, ranked)
    {
        bring_to_front(ranked, index);
    }
}

/// Whether a search may play the move at `index`: [`mind_manners`] would leave it in front.
pub fn is_well_mannered(
    knowledge: &Knowledge,
    goal: Goal,
    tables: &[Table],
    ranked: &[Ranked],
    index: usize,
    networks: &mut Networks,
) -> bool {
    if index == 0 {
        return true;
    }
    let mut reordered = ranked.to_vec();
    bring_to_front(&mut reordered, index);
    mind_manners(knowledge, goal, tables, &mut reordered, networks);
    reordered[0].action == ranked[index].action
}

/// The critic's best of the moves at `indexes`, unless it is much worse than the first of all.
fn best_affordable(
    knowledge: &Knowledge,
    ranked: &[Ranked],
    indexes: &[usize],
    networks: &mut Networks,
) -> Option<usize> {
    if indexes.is_empty() {
        return None;
    }
    let values = prospects_at(knowledge, Goal::Win, ranked, &[&[0], indexes].concat(), networks);
    let valued = indexes.iter().zip(&values[1..]);
    let (&best, value) = valued.max_by(|(_, a), (_, b)| a.win.total_cmp(&b.win))?;
    let is_landlord = knowledge.view.seat() == Seat::Landlord;
    let allowance = if is_landlord { LANDLORDS_ALLOWANCE } else { PEASANTS_ALLOWANCE };
    (value.win >= values[0].win - allowance).then_some(best)
}

fn prospects_at(
    knowledge: &Knowledge,
    goal: Goal,
    ranked: &[Ranked],
    indexes: &[usize],
    networks: &mut Networks,
) -> Vec<Prospects> {
    let moves: Vec<_> = indexes.iter().map(|&index| ranked[index].action).collect();
    mean_prospects(knowledge, &moves, goal, networks, &mut knowledge.rng(0))
}

/// The chance of winning after the first move, as an analysis has it.
fn chance_of_first(
    knowledge: &Knowledge,
    tables: &[Table],
    ranked: &[Ranked],
    networks: &mut Networks,
) -> f32 {
    let by_critic = prospects_at(knowledge, Goal::Win, ranked, &[0], networks)[0].win;
    let is_near_proof = ranked.iter().any(Ranked::loses);
    Chances::new(knowledge, tables, by_critic, is_near_proof, networks).of(by_critic, 0.0)
}

fn put_last(ranked: &mut [Ranked], is_ruled_out: impl Fn(&Ranked) -> bool) {
    ranked.iter_mut().filter(|each| is_ruled_out(each)).for_each(|each| each.score = RULED_OUT);
    ranked.sort_by_key(|each| each.score == RULED_OUT);
}

/// The index of the move to make where all but bombs lose for certain: the best bomb if it leaves a
/// chance. Otherwise it is a play rather than a pass, which looks like giving up.
fn last_resort(
    knowledge: &Knowledge,
    goal: Goal,
    ranked: &[Ranked],
    networks: &mut Networks,
) -> usize {
    let (bombs, lost): (Vec<usize>, Vec<usize>) =
        (0..ranked.len()).partition(|&index| !ranked[index].loses());
    let plain = lost.into_iter().filter(|&index| !ranked[index].is_bomb());
    let plain = plain.min_by_key(|&index| ranked[index].action.is_none()).unwrap_or(0);
    if bombs.is_empty() {
        return plain;
    }
    let loss = ranked[plain].certain_loss.filter(|_| goal == Goal::Score);
    let is_worth_it = |(_, after): &(&usize, Prospects)| {
        after.win >= FAIR_CHANCE
            || (after.win >= HOPELESS && after.points() > -MOST_FOR_A_TRY * loss.unwrap_or(1.0))
    };
    let valued = bombs.iter().zip(prospects_at(knowledge, goal, ranked, &bombs, networks));
    let best =
        valued.filter(is_worth_it).max_by(|(_, a), (_, b)| a.points().total_cmp(&b.points()));
    best.map_or(plain, |(&index, _)| index)
}

/// The leads of several cards, where the seat would lead a single that an enemy's last card may beat.
fn safer_leads_at_last_card(
    knowledge: &Knowledge,
    view: &SeatView,
    ranked: &[Ranked],
) -> Vec<usize> {
    let SeatView { hand, table, .. } = *view;
    let may_be_beaten = |play: Play| {
        let may_beat = |enemy: Seat| {
            table.to_shed(enemy) == 1
                && knowledge.may_hold(enemy, view).ranks().highest() > Some(play.group.rank)
        };
        play.group.kind == Kind::Single && view.enemies().any(may_beat)
    };
    let is_at_risk = table.trick.is_none() && ranked[0].action.is_some_and(may_be_beaten);
    if !is_at_risk || view.is_before_partners_last_card() {
        return Vec::new();
    }
    let is_safer = |Play { cards, group }| {
        cards.len() > 1 && !group.kind.is_bomb() && table.deck.keeps_bombs(hand, cards)
    };
    let indexes = (1..ranked.len()).filter(|&index| ranked[index].action.is_some_and(is_safer));
    indexes.take(MOST_SAFER_LEADS).collect()
}

/// The first move's body with lower kickers, where they leave a higher last single or pair.
fn lower_kickers(hand: Hand, ranked: &[Ranked]) -> Option<usize> {
    let first = ranked[0].action.filter(|play| play.group.kickers() > 0)?;
    let rank_left = |play: Play| {
        let rest = (hand - play.cards).ranks();
        rest.lowest().filter(|_| rest.lowest() == rest.highest())
    };
    let left_by_first = rank_left(first)?;
    let alike = ranked.iter().enumerate().filter(|(_, each)| each.sure >= ranked[0].sure);
    let ranks_left = alike.filter_map(|(index, each)| {
        let play = each.action.filter(|play| play.group == first.group)?;
        Some((rank_left(play)?, index))
    });
    ranks_left.max().filter(|&(rank, _)| rank > left_by_first).map(|(_, index)| index)
}
