//! What each move is worth.

use super::knowledge::Knowledge;
use super::race::Finding;
use super::ranking::Ranked;
use super::{Goal, Level, Options, Robot, with_policy};
use crate::doudizhu::game::View;
use crate::doudizhu::neural::encode::Sight;
use crate::doudizhu::neural::{Outlook, Policy, Value};
use crate::doudizhu::rules::Play;
use crate::rng::Rng;

/// Imagined deals in which the critic compares the moves.
const DEALS: usize = 24;
/// Only a sure win is given a chance nearer to 1 than this.
const DOUBT: f32 = 0.001;

/// A move and its prospects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    /// The play, or a pass.
    pub action: Option<Play>,
    /// The chance that the seat's side wins after it.
    pub win: f32,
    /// The side's expected result, in units of the present stake.
    pub score: f32,
    /// Whether it wins however the unseen cards lie.
    pub sure: bool,
    /// How many times it was played out; none below [`Level::Master`].
    pub samples: u32,
}

impl Robot<'_> {
    /// The moves, best first, with a few choices of kickers for each body. The first is the one
    /// that `master` plays, or at any other level the one that `strong` plays.
    pub fn analyse(&self, view: &View, options: &Options) -> Vec<Candidate> {
        let knowledge = Knowledge::of(view);
        let mut rng = knowledge.rng(options.seed);
        let mut candidates = with_policy(|policy| {
            let ranked = self.rank(&knowledge, options.goal, policy, &mut rng);
            let searches = options.level == Level::Master;
            let findings = if searches {
                self.search(&knowledge, &ranked, options, policy, &mut rng)
            } else {
                Vec::new()
            };
            let mut candidates = self.estimate(&knowledge, &ranked, policy, &mut rng);
            let found = |finding: &Finding| {
                let guess = candidates[finding.index];
                let [lead, score] = finding.value([2.0 * guess.win - 1.0, guess.score]);
                Candidate { win: chance(lead), score, samples: finding.samples, ..guess }
            };
            // The moves searched are the first of the ranking.
            let searched: Vec<_> = findings.iter().map(found).collect();
            candidates[..searched.len()].copy_from_slice(&searched);
            candidates
        });
        // The order rests on more than these estimates do, so it caps them.
        let mut most = f32::MAX;
        for candidate in &mut candidates {
            let figure =
                if options.goal == Goal::Win { &mut candidate.win } else { &mut candidate.score };
            most = most.min(*figure);
            *figure = most;
        }
        candidates
    }

    /// The judge says how good the best move is, and the critic how the others differ from it.
    fn estimate(
        &self,
        knowledge: &Knowledge,
        ranked: &[Ranked],
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Vec<Candidate> {
        let share = Value::sign(knowledge.view.seat()) / DEALS as f32;
        let mut means = vec![[0.0; 2]; ranked.len()];
        for deal in self.imagine(knowledge, DEALS, policy, rng) {
            for (mean, each) in means.iter_mut().zip(ranked).filter(|(_, each)| each.sure.is_none())
            {
                let value =
                    policy.value(self.weights, &deal, &knowledge.terms, each.action).into_array();
                *mean = [0, 1].map(|goal| mean[goal] + share * value[goal]);
            }
        }
        let (mut odds_ratio, mut extra_score) = (1.0, 0.0);
        if ranked[0].sure.is_none() {
            let best = self.outlook(knowledge, policy, rng);
            odds_ratio = odds(best.win.clamp(DOUBT, 1.0 - DOUBT)) / odds(chance(means[0][0]));
            extra_score = best.points - means[0][1];
        }
        let candidate = |(each, [lead, score]): (&Ranked, [f32; 2])| {
            let odds = odds(chance(lead)) * odds_ratio;
            let (win, score) = match each.sure {
                Some((doublings, _)) => (1.0, 2f32.powi(doublings.into())),
                None => (chance((odds - 1.0) / (odds + 1.0)), score + extra_score),
            };
            Candidate { action: each.action, win, score, sure: each.sure.is_some(), samples: 0 }
        };
        ranked.iter().zip(means).map(candidate).collect()
    }

    /// The seat's prospects if it plays well.
    fn outlook(&self, knowledge: &Knowledge, policy: &mut Policy, rng: &mut Rng) -> Outlook {
        let tables = knowledge.tables(rng);
        self.mean_outlook(tables.iter().map(|table| knowledge.sight(table)), policy)
    }

    pub(super) fn mean_outlook<'a>(
        &self,
        sights: impl ExactSizeIterator<Item = Sight<'a>>,
        policy: &mut Policy,
    ) -> Outlook {
        let share = 1.0 / sights.len() as f32;
        sights.fold(Outlook::default(), |mean, sight| {
            let Outlook { win, points } = policy.judge(self.weights, sight).outlook();
            Outlook { win: mean.win + share * win, points: mean.points + share * points }
        })
    }
}

/// The chance of a win whose expected result, as ±1, is `lead`.
fn chance(lead: f32) -> f32 {
    (0.5 + 0.5 * lead).clamp(DOUBT, 1.0 - DOUBT)
}

fn odds(chance: f32) -> f32 {
    chance / (1.0 - chance)
}
