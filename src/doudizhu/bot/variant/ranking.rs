//! A view's moves, in the network's order.

use super::imagine::critic_means;
use super::knowledge::{Knowledge, Scratch};
use super::manners::mind_manners;
use super::second_look::take_second_look;
use super::sure::Prover;
use crate::doudizhu::bot::ranking::{Ranked, bring_to_front};
use crate::doudizhu::bot::sure::{Merit, Speed};
use crate::doudizhu::game::Goal;
use crate::doudizhu::neural::softmax;
use crate::doudizhu::neural::variant::{Actor, shortlist};
use crate::doudizhu::rules::Play;

/// A snapshot's count of so many cards or more may be a guess.
const FEWEST_GUESSED: usize = 5;
/// Where a hand is shown, the critic compares so many of the first moves, in so many deals.
const COMPARED_MOVES: usize = 6;
const COMPARED_DEALS: usize = 12;
/// What a unit of the actor's score is worth beside the critic's result of ±1.
const SCORE_WORTH: f32 = 0.01;

/// The moves worth a thought, never none: the sure wins, then the rest, each best first. They
/// include the legal play `also`.
pub fn rank(
    knowledge: &Knowledge,
    goal: Goal,
    also: Option<Play>,
    scratch: &mut Scratch,
) -> Vec<Ranked> {
    let (view, mut actions) = (knowledge.view, Vec::new());
    shortlist(
        view.rules(),
        view.hand(),
        view.table(),
        &mut scratch.workspace.planner,
        &mut actions,
    );
    if also.is_some() && !actions.contains(&also) {
        actions.push(also);
    }
    let scores = if actions.len() > 1 {
        actor_scores(knowledge, &actions, goal, scratch)
    } else {
        vec![0.0]
    };
    let mut prover = prover(knowledge);
    let rate = |(action, score): (Option<Play>, f32)| {
        let speed = if view.table().goes_out(action) { Speed::AtOnce } else { Speed::GivesUpLead };
        // Playing for points, a bomb that is sure to win is worth more than going out without it.
        let is_bomb = action.is_some_and(|play| play.group.kind.is_bomb());
        let merit = Merit {
            doublings: u8::from(is_bomb && (goal == Goal::Score || speed == Speed::AtOnce)),
            speed,
        };
        Ranked {
            action,
            score,
            sure: prover.wins(action, &mut scratch.workspace.planner).then_some(merit),
        }
    };
    let mut ranked: Vec<_> = actions.into_iter().zip(scores).collect();
    ranked.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let mut ranked: Vec<Ranked> = ranked.into_iter().map(rate).collect();
    ranked.sort_by_key(|each| std::cmp::Reverse(each.sure));
    if ranked.len() > 1 {
        use_shown_hands(knowledge, &mut ranked, scratch);
        take_second_look(knowledge, &mut ranked, goal, scratch);
        mind_manners(knowledge, &mut ranked, scratch);
    }
    ranked
}

fn prover<'a>(knowledge: &'a Knowledge) -> Prover<'a> {
    let sight = knowledge.sight(knowledge.view.table());
    let may_be_guessed = knowledge.unnamed() > 0 && sight.longest_enemy_hand() >= FEWEST_GUESSED;
    Prover::new(
        sight,
        if may_be_guessed { sight.table.deck.most_held() } else { sight.longest_enemy_hand() },
    )
}

/// The logarithm of the actor's probability of each move.
fn actor_scores(
    knowledge: &Knowledge,
    actions: &[Option<Play>],
    goal: Goal,
    scratch: &mut Scratch,
) -> Vec<f32> {
    let mut means = vec![0.0; actions.len()];
    for table in &knowledge.tables {
        let actor = Actor::new(&knowledge.weights.actor, knowledge.sight(table), scratch.workspace);
        let mut chances: Vec<f32> =
            actions.iter().map(|&action| actor.score(action, scratch.workspace)[goal]).collect();
        softmax(&mut chances);
        means
            .iter_mut()
            .zip(chances)
            .for_each(|(mean, chance)| *mean += chance / knowledge.tables.len() as f32);
    }
    means.into_iter().map(f32::ln).collect()
}

/// The actor does not see a shown hand, but the critic does.
fn use_shown_hands(knowledge: &Knowledge, ranked: &mut [Ranked], scratch: &mut Scratch) {
    let view = knowledge.view;
    let is_any_shown =
        view.table().deck.others(view.seat()).any(|other| view.opening().shown[other].is_some());
    if !is_any_shown || ranked[0].sure.is_some() {
        return;
    }
    let actions: Vec<_> = ranked.iter().take(COMPARED_MOVES).map(|each| each.action).collect();
    let means = critic_means(knowledge, &actions, COMPARED_DEALS, scratch);
    let worth = |&index: &usize| means[index].win + SCORE_WORTH * ranked[index].score;
    let best = (0..actions.len()).max_by(|a, b| worth(a).total_cmp(&worth(b)));
    bring_to_front(ranked, best.unwrap_or(0));
}
