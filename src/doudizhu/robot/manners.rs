//! Plays that a good player would not make, though they seldom change who wins.
//!
//! Self-play hardly tells them from the right ones, so they are ruled out by principle.

use super::hidden::critic_means;
use super::knowledge::Knowledge;
use super::networks::Networks;
use super::ranked::{Ranked, bring_to_front};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::encoding::SeatView;
use crate::doudizhu::rules::{Kind, Play};
use crate::doudizhu::trick::{Seat, Table};

/// Below this chance of winning, a bomb does little but double the loss.
const HOPELESS: f32 = 0.05;
/// What a safer lead may cost by the critic, against a result of ±1. A peasant's single can be much
/// the better: it hands the lead to the partner, and keeps the pairs to take it back. But it also
/// stakes the partner's game, so it is led only then.
const PEASANTS_ALLOWANCE: f32 = 1.1;
const LANDLORDS_ALLOWANCE: f32 = 0.04;
const MOST_SAFER_LEADS: usize = 6;
/// The score of a move that certainly loses: too low for any level to draw it or search it.
const LOST: f32 = -1000.0;

/// Reorders `ranked` so that the first move is none of those plays. `tables` are the view's own, or
/// the guesses at it.
pub fn mind_manners(
    knowledge: &Knowledge,
    tables: &[Table],
    ranked: &mut [Ranked],
    networks: &mut Networks,
) {
    let view = &knowledge.seat_view();
    if ranked[0].sure.is_none() {
        let is_in_danger = view.table.nearest_enemy(view.seat) <= 1;
        put_certain_losses_last(ranked, |each| {
            is_in_danger && lets_enemy_out(knowledge, view, each.action)
        });
        if ranked[0].is_bomb()
            && let Some(index) = ranked.iter().position(|each| !each.is_bomb())
            && knowledge.outlook(tables, networks).win < HOPELESS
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
    mind_manners(knowledge, tables, &mut reordered, networks);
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
    let moves: Vec<_> = [0].iter().chain(indexes).map(|&index| ranked[index].action).collect();
    let values = critic_means(knowledge, &moves, networks, &mut knowledge.rng(0));
    let valued = indexes.iter().zip(&values[1..]);
    let (&best, value) = valued.max_by(|(_, a), (_, b)| a.win.total_cmp(&b.win))?;
    let is_landlord = knowledge.view.seat() == Seat::Landlord;
    let allowance = if is_landlord { LANDLORDS_ALLOWANCE } else { PEASANTS_ALLOWANCE };
    (value.win >= values[0].win - allowance).then_some(best)
}

/// `loses` says whether a move does so for certain. A bomb is not forced on a seat that has nothing
/// else: whether it pays is the network's to say. But a pass looks like giving up, so even a lost
/// seat plays if it can.
fn put_certain_losses_last(ranked: &mut [Ranked], loses: impl Fn(&Ranked) -> bool) {
    if ranked.iter().any(|each| !loses(each) && !each.is_bomb()) {
        ranked.sort_by_key(&loses);
        ranked.iter_mut().filter(|each| loses(each)).for_each(|each| each.score = LOST);
    } else if ranked[0].action.is_none()
        && let Some(index) = (1..ranked.len()).find(|&index| !ranked[index].is_bomb())
    {
        bring_to_front(ranked, index);
    }
}

/// Whether an enemy can certainly play its last card after `action`, before the seat's side moves again.
fn lets_enemy_out(knowledge: &Knowledge, view: &SeatView, action: Option<Play>) -> bool {
    let mut table = view.table.after(action);
    while !table.turn.sides_with(view.seat) {
        let lowest = || may_hold(knowledge, view, table.turn).ranks().lowest();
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

/// The cards among which those of `enemy` must be.
fn may_hold(knowledge: &Knowledge, view: &SeatView, enemy: Seat) -> Hand {
    let known = knowledge.known_of(enemy, view);
    let is_whole_hand = known.len() == view.table.left[enemy].into();
    if is_whole_hand { known } else { knowledge.unshown(view.table) }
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
                && may_hold(knowledge, view, enemy).ranks().highest() > Some(play.group.rank)
        };
        play.group.kind == Kind::Single && view.enemies().any(may_beat)
    };
    let is_at_risk = table.trick.is_none() && ranked[0].action.is_some_and(may_be_beaten);
    if !is_at_risk || view.is_before_partners_last_card() {
        return Vec::new();
    }
    let is_safer = |Play { cards, group }| {
        cards.len() > 1
            && !group.kind.is_bomb()
            && table.deck.bombs_in(hand - cards) == table.deck.bombs_in(hand)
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
