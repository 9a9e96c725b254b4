//! Plays that a good player would not make, though they seldom change who wins.
//!
//! Self-play hardly tells them from the right ones, so they are ruled out by principle.

use super::Robot;
use super::prepared::PreparedView;
use super::ranking::{Ranked, bring_to_front};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::{Seat, Table};
use crate::doudizhu::neural::Policy;
use crate::doudizhu::neural::encode::Sight;
use crate::doudizhu::rules::{Kind, Play};

/// Below this chance of winning, a bomb does little but double the loss.
pub const HOPELESS: f32 = 0.05;
/// What a safer lead may cost by the critic, against a result of ±1. A peasant's single can be much
/// the better: it hands the lead to the partner, and keeps the pairs to take it back. But it also
/// stakes the partner's game, so it is led only then.
const PEASANTS_ALLOWANCE: f32 = 1.1;
const LANDLORDS_ALLOWANCE: f32 = 0.04;
const MOST_SAFER_LEADS: usize = 6;
/// The score of a move that certainly loses: too low for any level to draw it or search it.
const LOST: f32 = -1000.0;

impl Robot<'_> {
    /// Reorders `ranked` so that the first move is none of those plays. `tables` are the view's
    /// own, or the guesses at it.
    pub(super) fn mind_manners(
        &self,
        prepared: &PreparedView,
        tables: &[Table],
        ranked: &mut [Ranked],
        policy: &mut Policy,
    ) {
        let sight = prepared.sight(prepared.view.table());
        if ranked[0].sure.is_none() {
            let is_in_danger = sight.table.nearest_enemy(sight.seat) <= 1;
            put_certain_losses_last(ranked, |action| is_in_danger && lets_enemy_out(sight, action));
            let sights = tables.iter().map(|table| prepared.sight(table));
            if is_bomb(ranked[0].action)
                && let Some(index) = ranked.iter().position(|each| !is_bomb(each.action))
                && self.mean_outlook(sights, policy).win < HOPELESS
            {
                bring_to_front(ranked, index);
            }
            let safer = safer_leads_at_last_card(sight, ranked);
            if let Some(index) = self.best_affordable(prepared, ranked, &safer, policy) {
                bring_to_front(ranked, index);
            }
        }
        if !may_let_partner_out(sight)
            && let Some(index) = lower_kickers(sight.hand, ranked)
        {
            bring_to_front(ranked, index);
        }
    }

    /// The critic's best of the moves at `indexes`, unless it is much worse than the first of all.
    fn best_affordable(
        &self,
        prepared: &PreparedView,
        ranked: &[Ranked],
        indexes: &[usize],
        policy: &mut Policy,
    ) -> Option<usize> {
        if indexes.is_empty() {
            return None;
        }
        let compared: Vec<Ranked> = [0].iter().chain(indexes).map(|&index| ranked[index]).collect();
        let values = self.critic_means(prepared, &compared, policy, &mut prepared.rng(0));
        let valued = indexes.iter().zip(&values[1..]);
        let (&best, value) = valued.max_by(|(_, a), (_, b)| a.win.total_cmp(&b.win))?;
        (value.win >= values[0].win - allowance(prepared.view.seat())).then_some(best)
    }
}

/// Whether a search may play the move at `index`: `mind_manners` would leave it in front.
pub fn is_well_mannered(
    ranked: &[Ranked],
    index: usize,
    mind_manners: impl FnOnce(&mut [Ranked]),
) -> bool {
    if index == 0 {
        return true;
    }
    let mut reordered = ranked.to_vec();
    bring_to_front(&mut reordered, index);
    mind_manners(&mut reordered);
    reordered[0].action == ranked[index].action
}

/// What a safer lead may cost `seat`.
pub fn allowance(seat: Seat) -> f32 {
    if seat == Seat::Landlord { LANDLORDS_ALLOWANCE } else { PEASANTS_ALLOWANCE }
}

pub fn is_bomb(action: Option<Play>) -> bool {
    action.is_some_and(|play| play.group.kind.is_bomb())
}

/// `loses` says whether a move does so for certain. A bomb is not forced on a seat that has nothing
/// else: whether it pays is the network's to say. But a pass looks like giving up, so even a lost
/// seat plays if it can.
pub fn put_certain_losses_last(ranked: &mut [Ranked], loses: impl Fn(Option<Play>) -> bool) {
    let loses = |each: &Ranked| loses(each.action);
    if ranked.iter().any(|each| !loses(each) && !is_bomb(each.action)) {
        ranked.sort_by_key(loses);
        ranked.iter_mut().filter(|each| loses(each)).for_each(|each| each.score = LOST);
    } else if ranked[0].action.is_none()
        && let Some(index) = (1..ranked.len()).find(|&index| !is_bomb(ranked[index].action))
    {
        bring_to_front(ranked, index);
    }
}

/// Whether an enemy can certainly play its last card after `action`, before the seat's side moves again.
fn lets_enemy_out(sight: Sight, action: Option<Play>) -> bool {
    let goes_out = |table: Table| {
        let enemy = table.turn;
        !enemy.sides_with(sight.seat)
            && table.left[enemy] == 1
            && may_hold(sight, enemy).ranks().lowest().is_some_and(|card| table.admits_single(card))
    };
    let next = sight.table.after(action);
    let is_enemy_next = !next.turn.sides_with(sight.seat);
    // One peasant may pass, to let the other out.
    let may_pass_on = is_enemy_next && next.trick.is_some();
    next.winner().is_none() && (goes_out(next) || (may_pass_on && goes_out(next.after(None))))
}

/// The cards among which the last card of `enemy` must be.
fn may_hold(sight: Sight, enemy: Seat) -> Hand {
    match sight.all_hands {
        Some(hands) => hands[enemy],
        None if sight.landlord_holds().is_empty() => sight.unseen(),
        None => sight.landlord_holds(),
    }
}

/// The leads of several cards, where the seat would lead a single that an enemy's last card may beat.
fn safer_leads_at_last_card(sight: Sight, ranked: &[Ranked]) -> Vec<usize> {
    let Sight { seat, hand, table, .. } = sight;
    let may_be_beaten = |play: Play| {
        let may_beat = |other: Seat| {
            !other.sides_with(seat)
                && table.left[other] == 1
                && may_hold(sight, other).ranks().highest() > Some(play.group.rank)
        };
        play.group.kind == Kind::Single && seat.others().into_iter().any(may_beat)
    };
    let is_at_risk = table.trick.is_none() && ranked[0].action.is_some_and(may_be_beaten);
    if !is_at_risk || may_let_partner_out(sight) {
        return Vec::new();
    }
    let is_safer = |play: Play| play.cards.len() > 1 && (hand - play.cards).bombs() == hand.bombs();
    let indexes = (1..ranked.len()).filter(|&index| ranked[index].action.is_some_and(is_safer));
    indexes.take(MOST_SAFER_LEADS).collect()
}

/// The first move's body with lower kickers, where they leave a higher last single or pair.
pub fn lower_kickers(hand: Hand, ranked: &[Ranked]) -> Option<usize> {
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

/// Just before a partner with one card, a low single is worth more than a high one.
fn may_let_partner_out(sight: Sight) -> bool {
    sight.seat == Seat::Down && sight.table.left[Seat::Up] == 1
}
