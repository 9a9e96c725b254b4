//! What each move is worth.

use super::master::Finding;
use super::prepared::PreparedView;
use super::ranking::Ranked;
use super::stakes::sure_points;
use super::{Goal, Level, Options, Robot, with_policy};
use crate::doudizhu::game::View;
use crate::doudizhu::neural::encode::Sight;
use crate::doudizhu::neural::{Outlook, Policy, Value};
use crate::doudizhu::rules::Play;
use crate::rng::Rng;

/// Imagined deals in which the critic compares the moves.
const DEALS: usize = 24;
/// Only a sure win is given a chance nearer to 1 than this.
pub const DOUBT: f32 = 0.001;

/// A move and its prospects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    /// The play, or a pass.
    pub action: Option<Play>,
    /// The chance that the seat's side wins after it.
    pub win: f32,
    /// The side's expected result, in units of the present stake.
    pub score: f32,
    /// Whether it wins wherever the unseen cards are.
    pub sure: bool,
    /// How many times it was played out; none below [`Level::Master`].
    pub samples: u32,
}

impl Robot<'_> {
    /// The moves, best first, with a few choices of kickers for each body. The first is the one
    /// that `master` plays, or at any other level the one that `strong` plays.
    pub fn analyse(&self, view: &View, options: &Options) -> Vec<Candidate> {
        self.analyse_including(view, None, options)
    }

    /// As [`Robot::analyse`], with the legal play `also` among the moves whatever its kickers.
    pub fn analyse_including(
        &self,
        view: &View,
        also: Option<Play>,
        options: &Options,
    ) -> Vec<Candidate> {
        let robot = self.in_variant(view.rules().variant());
        if view.rules().is_standard() {
            robot.analyse_standard(view, also, options)
        } else {
            robot.analyse_variant(view, also, options)
        }
    }

    fn analyse_standard(
        &self,
        view: &View,
        also: Option<Play>,
        options: &Options,
    ) -> Vec<Candidate> {
        let prepared = PreparedView::of(view);
        let rng = &mut prepared.rng(options.seed);
        let mut candidates = with_policy(|policy| {
            let ranked = self.rank(&prepared, options.goal, also, policy, rng);
            let findings = match options.level_in_force() {
                Level::Master => self.search(&prepared, &ranked, options, policy, rng),
                _ => Vec::new(),
            };
            with_findings(self.estimate(&prepared, &ranked, policy, rng), &findings)
        });
        cap_by_order(&mut candidates, options.goal);
        candidates
    }

    /// The judge says how good the best move is, and the critic how the others differ from it.
    fn estimate(
        &self,
        prepared: &PreparedView,
        ranked: &[Ranked],
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Vec<Candidate> {
        let means = self.critic_means(prepared, ranked, policy, rng);
        let (mut odds_ratio, mut extra_score) = (1.0, 0.0);
        // Where a hand is shown, the critic's deals are the true one, and it knows more than the judge.
        let sees_all =
            self.weights.version() > 1 && prepared.sight(prepared.view.table()).all_hands.is_some();
        if ranked[0].sure.is_none() && !sees_all {
            let best = self.outlook(prepared, policy, rng);
            odds_ratio = odds(best.win.clamp(DOUBT, 1.0 - DOUBT)) / odds(chance(means[0].win));
            extra_score = best.points - means[0].points;
        }
        let candidate = |(each, mean): (&Ranked, Value)| {
            let odds = odds(chance(mean.win)) * odds_ratio;
            let (win, score) = match each.sure {
                Some(merit) => (1.0, sure_points(prepared, merit.doublings)),
                None => (chance((odds - 1.0) / (odds + 1.0)), mean.points + extra_score),
            };
            Candidate { action: each.action, win, score, sure: each.sure.is_some(), samples: 0 }
        };
        ranked.iter().zip(means).map(candidate).collect()
    }

    /// Each move's mean value to the seat over some imagined deals; nothing for a sure win.
    pub(super) fn critic_means(
        &self,
        prepared: &PreparedView,
        ranked: &[Ranked],
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Vec<Value> {
        let share = Value::sign(prepared.view.seat()) / DEALS as f32;
        let mut means = vec![Value::default(); ranked.len()];
        for deal in self.imagine(prepared, DEALS, policy, rng) {
            for (mean, each) in means.iter_mut().zip(ranked).filter(|(_, each)| each.sure.is_none())
            {
                let value = policy.value(self.weights, &deal, &prepared.terms, each.action);
                mean.win += share * value.win;
                mean.points += share * value.points;
            }
        }
        means
    }

    /// The seat's prospects if it plays well.
    pub(super) fn outlook(
        &self,
        prepared: &PreparedView,
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Outlook {
        let tables = prepared.tables(rng);
        self.mean_outlook(tables.iter().map(|table| prepared.sight(table)), policy)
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

/// The `estimates`, with the moves that were searched, the first of them, in the search's order.
fn with_findings(mut estimates: Vec<Candidate>, findings: &[Finding]) -> Vec<Candidate> {
    let found = |finding: &Finding| {
        let estimate = estimates[finding.index];
        let [lead, score] = finding.value([2.0 * estimate.win - 1.0, estimate.score]);
        Candidate { win: chance(lead), score, samples: finding.samples, ..estimate }
    };
    let searched: Vec<_> = findings.iter().map(found).collect();
    estimates[..searched.len()].copy_from_slice(&searched);
    estimates
}

/// The order rests on more than the estimates do, so no move's figure may pass the one above it.
pub fn cap_by_order(candidates: &mut [Candidate], goal: Goal) {
    let mut most = f32::MAX;
    for candidate in candidates {
        let figure = if goal == Goal::Win { &mut candidate.win } else { &mut candidate.score };
        most = most.min(*figure);
        *figure = most;
    }
}

/// The chance of a win whose expected result, as ±1, is `lead`.
pub fn chance(lead: f32) -> f32 {
    (0.5 + 0.5 * lead).clamp(DOUBT, 1.0 - DOUBT)
}

pub fn odds(chance: f32) -> f32 {
    chance / (1.0 - chance)
}
