//! A view's moves, best first.

use std::cmp::Reverse;

use super::certain_loss::certain_loss;
use super::knowledge::Knowledge;
use super::manners::{mind_manners, rule_out};
use super::networks::{Networks, ScoredMoves};
use super::persona::Taste;
use super::ranked::{Ranked, bring_to_front};
use super::richer_win::prefer_richer_win;
use super::second_look::take_second_look;
use super::sure::{Speed, best_win, sure_wins};
use super::taste::follow_taste;
use crate::doudizhu::encoding::SeatView;
use crate::doudizhu::net::softmax;
use crate::doudizhu::rules::{Kind, Play};
use crate::doudizhu::trick::{Goal, Table};
use crate::rng::Rng;

/// The moves worth a thought, never none: the sure wins, then the rest, each best first. They
/// include the legal play `also`, whatever its kickers.
pub fn rank(
    knowledge: &Knowledge,
    goal: Goal,
    taste: Option<Taste>,
    also: Option<Play>,
    networks: &mut Networks,
    rng: &mut Rng,
) -> Vec<Ranked> {
    let mut first = FirstLook::of(knowledge, goal, also, networks, rng);
    first.reconsider(knowledge, taste, |_| true, networks);
    first.ranked
}

/// The moves as the proofs and the actor order them, which takes a small part of the time of [`rank`].
#[derive(Clone)]
pub struct FirstLook {
    pub ranked: Vec<Ranked>,
    goal: Goal,
    tables: Vec<Table>,
}

impl FirstLook {
    pub fn of(
        knowledge: &Knowledge,
        goal: Goal,
        also: Option<Play>,
        networks: &mut Networks,
        rng: &mut Rng,
    ) -> Self {
        let goal = knowledge.goal_in_force(goal);
        let (view, mut listed) = (&knowledge.seat_view(), ScoredMoves::default());
        networks.encoding().shortlist(view, &mut listed.moves);
        if also.is_some() && !listed.moves.contains(&also) {
            listed.moves.push(also);
        }
        let wins = sure_wins(knowledge, &listed.moves, networks.encoding());
        if let Some((best, _)) = best_win(&wins)
            && !listed.moves.contains(&best)
        {
            listed.moves.push(best);
        }
        let merit_of =
            |action| wins.iter().find(|(win, _)| *win == action).map(|&(_, merit)| merit);
        let unscored = |&action| {
            let sure = merit_of(action);
            let certain_loss =
                if sure.is_some() { None } else { certain_loss(knowledge, view, action) };
            Ranked { action, score: 0.0, sure, certain_loss }
        };
        let mut ranked: Vec<Ranked> = listed.moves.iter().map(unscored).collect();
        if ranked.len() == 1 {
            return Self { ranked, goal, tables: Vec::new() };
        }

        let tables = knowledge.tables(rng);
        for table in &tables {
            networks.score(&knowledge.seat_view_at(table), goal, &mut listed);
            softmax(&mut listed.scores);
            prefer_high_singles(view, &mut listed, networks);
            ranked.iter_mut().zip(&listed.scores).for_each(|(each, chance)| each.score += chance);
        }
        // A finite score, so that those of the moves ruled out are lower still.
        ranked.iter_mut().for_each(|each| {
            each.score = libm::logf((each.score / tables.len() as f32).max(f32::MIN_POSITIVE))
        });
        // The actor never learns to score a move that goes out, as it is not asked.
        let certainty = |each: &Ranked| (each.sure, view.table.goes_out(each.action));
        ranked.sort_by(|a, b| {
            let by_certainty =
                certainty(b).partial_cmp(&certainty(a)).expect("a stake is a number");
            by_certainty.then(b.score.total_cmp(&a.score))
        });

        prefer_shortest_run(view, &mut ranked, networks);
        rule_out(view, &mut ranked);
        Self { ranked, goal, tables }
    }

    /// Makes the order that of [`rank`], as far as it takes to tell whether a move that `is_of_interest` comes first.
    pub fn reconsider(
        &mut self,
        knowledge: &Knowledge,
        taste: Option<Taste>,
        is_of_interest: impl Fn(Option<Play>) -> bool,
        networks: &mut Networks,
    ) {
        let Self { ranked, goal, tables } = self;
        if ranked.len() == 1 {
            return;
        }
        if let Some(taste) = &taste {
            follow_taste(knowledge, taste, ranked, networks);
        }
        if *goal == Goal::Score {
            prefer_richer_win(knowledge, ranked, networks);
        }
        take_second_look(knowledge, ranked, *goal, is_of_interest, networks);
        mind_manners(knowledge, *goal, tables, ranked, networks);
    }

    /// The place of a move that was listed.
    pub fn place_of(&self, action: Option<Play>) -> usize {
        self.ranked.iter().position(|each| each.action == action).expect("the move was listed")
    }

    /// How far the score of the move at `place` trails that of the first.
    pub fn behind(&self, place: usize) -> f32 {
        (self.ranked[0].score - self.ranked[place].score).max(0.0)
    }
}

/// Of equal sure wins that keep the lead, puts first one that wastes no bomb and leaves the
/// fewest plays.
fn prefer_shortest_run(view: &SeatView, ranked: &mut [Ranked], networks: &mut Networks) {
    let Some(best) = ranked[0].sure.filter(|merit| merit.speed == Speed::KeepsLead) else { return };
    let plays_left = |&index: &usize| {
        let rest = networks.plan(view, view.hand - Play::cards_of(ranked[index].action));
        (Reverse(rest.bombs + u8::from(ranked[index].is_bomb())), rest.plays + rest.bombs)
    };
    let equal = (0..ranked.len()).take_while(|&index| ranked[index].sure == Some(best));
    if let Some(index) = equal.min_by_key(plays_left) {
        bring_to_front(ranked, index);
    }
}

/// Just before the last card of its only enemy, gives each single's probability to the highest
/// single that leaves as good a hand.
///
/// A high single is then never needed later: if the enemy plays at all, the game is over. The
/// order seldom changes the result, so self-play hardly teaches it.
fn prefer_high_singles(view: &SeatView, listed: &mut ScoredMoves, networks: &mut Networks) {
    const KEPT: f32 = 1e-5;
    if !view.enemies().eq([view.next_seat()]) || view.table.to_shed(view.next_seat()) > 1 {
        return;
    }
    let ScoredMoves { moves, scores: chances } = listed;
    let single = |(at, action): (usize, &Option<Play>)| {
        let play = action.filter(|play| play.group.kind == Kind::Single)?;
        Some((at, play.group.rank, networks.plan(view, view.hand - play.cards)))
    };
    let singles: Vec<_> = moves.iter().enumerate().filter_map(single).collect();
    for &(at, rank, rest) in &singles {
        let better = singles.iter().filter(|(_, other, its)| {
            let keeps_as_much = its.bombs >= rest.bombs && its.spare_wilds >= rest.spare_wilds;
            *other > rank && its.plays <= rest.plays && keeps_as_much
        });
        if let Some(&(highest, ..)) = better.max_by_key(|(_, rank, _)| *rank) {
            chances[highest] += chances[at];
            chances[at] *= KEPT;
        }
    }
}
