//! A view's moves, in the network's order.

use std::cmp::Reverse;

use super::prepared::PreparedView;
use super::sure::{Merit, Speed, sure_wins};
use super::{Goal, Robot};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::Seat;
use crate::doudizhu::neural::{Policy, shortlist, softmax};
use crate::doudizhu::rules::{Kind, Play};
use crate::rng::Rng;

/// A move and the network's opinion of it.
#[derive(Clone, Copy, Debug)]
pub struct Ranked {
    pub action: Option<Play>,
    /// The logarithm of the actor's probability of it.
    pub score: f32,
    pub sure: Option<Merit>,
}

impl Robot<'_> {
    /// The moves worth a thought, never none: the sure wins, then the rest, each best first.
    /// They include the legal play `also`, whatever its kickers.
    pub(super) fn rank(
        &self,
        prepared: &PreparedView,
        goal: Goal,
        also: Option<Play>,
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Vec<Ranked> {
        let (hand, table) = (prepared.view.hand(), prepared.view.table());
        shortlist(
            prepared.view.rules(),
            hand,
            table.last(),
            &mut policy.splitter,
            &mut policy.actions,
        );
        if also.is_some() && !policy.actions.contains(&also) {
            policy.actions.push(also);
        }
        let wins = sure_wins(
            prepared.view.rules(),
            prepared.sight(table),
            &policy.actions,
            policy.splitter.split(hand).plays,
        );
        let merit_of =
            |action| wins.iter().find(|(win, _)| *win == action).map(|&(_, merit)| merit);
        if let Some(&(best, _)) = wins.iter().max_by_key(|(_, merit)| merit)
            && !policy.actions.contains(&best)
        {
            policy.actions.push(best);
        }
        let unscored = |&action| Ranked { action, score: 0.0, sure: merit_of(action) };
        let mut ranked: Vec<Ranked> = policy.actions.iter().map(unscored).collect();
        if ranked.len() == 1 {
            return ranked;
        }
        let tables = prepared.tables(rng);
        let guards_last_card = prepared.view.seat() == Seat::Up && table.left[Seat::Landlord] == 1;
        for table in &tables {
            policy.score(self.weights, prepared.sight(table), goal);
            softmax(&mut policy.scores);
            if guards_last_card {
                prefer_high_singles(hand, policy);
            }
            ranked.iter_mut().zip(&policy.scores).for_each(|(each, chance)| each.score += chance);
        }
        ranked.iter_mut().for_each(|each| each.score = (each.score / tables.len() as f32).ln());
        // The actor never learns to score a move that goes out, as it is not asked.
        let goes_out = |each: &Ranked| Play::cards_of(each.action) == hand;
        ranked.sort_by(|a, b| {
            (b.sure, goes_out(b)).cmp(&(a.sure, goes_out(a))).then(b.score.total_cmp(&a.score))
        });
        prefer_shortest_run(hand, &mut ranked, policy);
        if goal == Goal::Score {
            self.weigh_sure_win(prepared, &mut ranked, policy);
        }
        self.take_second_look(prepared, &mut ranked, goal, policy);
        self.mind_manners(prepared, &tables, &mut ranked, policy);
        ranked
    }
}

/// Makes the move at `index` the first. The scores stay in falling order, for those who weigh by them.
pub fn bring_to_front(ranked: &mut [Ranked], index: usize) {
    ranked[index].score = ranked[0].score;
    ranked[..=index].rotate_right(1);
}

/// Of equal sure wins that keep the lead, puts first one that wastes no bomb and leaves the
/// fewest plays.
fn prefer_shortest_run(hand: Hand, ranked: &mut [Ranked], policy: &mut Policy) {
    let Some(best) = ranked[0].sure.filter(|merit| merit.speed == Speed::KeepsLead) else { return };
    let plays_left = |&index: &usize| {
        let action = ranked[index].action;
        let rest = policy.splitter.split(hand - Play::cards_of(action));
        let bombs = rest.bombs + u8::from(action.is_some_and(|play| play.group.kind.is_bomb()));
        (Reverse(bombs), rest.plays + rest.bombs)
    };
    let equal = (0..ranked.len()).take_while(|&index| ranked[index].sure == Some(best));
    if let Some(index) = equal.min_by_key(plays_left) {
        bring_to_front(ranked, index);
    }
}

/// Gives each single's probability to the highest single that leaves as good a shape.
///
/// Just before a landlord with one card, a high single is never needed later: if the landlord plays
/// at all, the game is over. The order seldom changes the result, so self-play hardly teaches it.
fn prefer_high_singles(hand: Hand, policy: &mut Policy) {
    const KEPT: f32 = 1e-5;
    let Policy { actions, scores: chances, splitter, .. } = policy;
    let single = |(at, action): (usize, &Option<Play>)| {
        let play = action.filter(|play| play.group.kind == Kind::Single)?;
        Some((at, play.group.rank, splitter.split(hand - play.cards)))
    };
    let singles: Vec<_> = actions.iter().enumerate().filter_map(single).collect();
    for &(at, rank, rest) in &singles {
        let better = singles.iter().filter(|(_, other, its)| {
            *other > rank && its.plays <= rest.plays && its.bombs >= rest.bombs
        });
        if let Some(&(highest, ..)) = better.max_by_key(|(_, rank, _)| *rank) {
            chances[highest] += chances[at];
            chances[at] *= KEPT;
        }
    }
}
