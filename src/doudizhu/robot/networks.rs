//! Asking a robot's networks, in the encoding of their variant.

use std::cell::Cell;

use arrayvec::ArrayVec;
use strum::VariantArray;

use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::encoding::{
    Alternative, Beliefs, ByCount, ByGoal, Call, Encoding, JUDGE_POINTS, JUDGE_WIN, OpeningSummary,
    PlanSummary, SeatView, Value, Weights, encoding_of,
};
use crate::doudizhu::net::{Outputs, Pass, Query};
use crate::doudizhu::referee::Question;
use crate::doudizhu::rules::{Play, Variant};
use crate::doudizhu::trick::{Goal, Seat, VariantPosition};

/// What summing a view's shared inputs costs, in forward passes.
pub const SHARED_WORK: u64 = 3;

/// Working memory for one variant. It is bounded, and changes no answer.
pub struct Scratch {
    pub encoding: Box<dyn Encoding>,
    pub query: Query,
    pass: Pass,
}

impl Scratch {
    pub fn new(variant: Variant) -> Self {
        Self { encoding: encoding_of(variant), query: Query::default(), pass: Pass::default() }
    }
}

/// Lends this thread's working memory.
pub fn with_networks<T>(weights: &Weights, work: impl FnOnce(&mut Networks) -> T) -> T {
    const VARIANTS: usize = Variant::VARIANTS.len();
    thread_local! {
        static SCRATCHES: [Cell<Option<Box<Scratch>>>; VARIANTS] =
            const { [const { Cell::new(None) }; VARIANTS] };
    }
    SCRATCHES.with(|scratches| {
        let (variant, slot) = (weights.variant(), &scratches[weights.variant() as usize]);
        let mut scratch = slot.take().unwrap_or_else(|| Box::new(Scratch::new(variant)));
        let result = work(&mut Networks { weights, scratch: &mut scratch, work: 0 });
        slot.set(Some(scratch));
        result
    })
}

/// The moves of one turn, and a number for each.
#[derive(Default)]
pub struct ScoredMoves {
    pub moves: Vec<Option<Play>>,
    /// Log-probabilities but for a constant, or once they have been through a softmax, probabilities.
    pub scores: Vec<f32>,
}

impl ScoredMoves {
    /// The move with the highest score.
    pub fn best(&self) -> Option<Play> {
        let scored = self.moves.iter().zip(&self.scores);
        scored.max_by(|(_, a), (_, b)| a.total_cmp(b)).and_then(|(&action, _)| action)
    }
}

/// A seat's prospects.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outlook {
    /// The chance that its side wins.
    pub win: f32,
    /// Its side's expected result, in units of the present stake.
    pub points: f32,
}

/// The judge's opinion of one view.
pub struct Judgement<'a> {
    pub encoding: &'a dyn Encoding,
    pub view: &'a SeatView<'a>,
    pub outputs: Outputs<'a>,
}

impl Judgement<'_> {
    pub fn outlook(&self) -> Outlook {
        let lead = libm::tanhf(self.outputs.get(JUDGE_WIN));
        let points = (lead + self.outputs.get(JUDGE_POINTS)) * self.encoding.judge_unit(self.view);
        Outlook { win: 0.5 + 0.5 * lead, points }
    }

    /// As [`Encoding::tilts`].
    pub fn tilts(&self, seat: Seat, rank: Rank) -> ByCount {
        self.encoding.tilts(self.view, self.outputs, seat, rank)
    }
}

/// Some weights, and the memory to run them in.
pub struct Networks<'a> {
    pub weights: &'a Weights,
    pub scratch: &'a mut Scratch,
    /// Roughly the forward passes spent on moves so far: a clock that is the same on every machine.
    pub work: u64,
}

impl Networks<'_> {
    pub fn encoding(&mut self) -> &mut dyn Encoding {
        &mut *self.scratch.encoding
    }

    /// The plan of `cards`, were they the hand of `view`.
    pub fn plan(&mut self, view: &SeatView, cards: Hand) -> PlanSummary {
        self.encoding().plan(view.rules, cards, view.kept())
    }

    /// Lists the moves of the seat to move. A move that goes out stands alone. The robot bombs its
    /// partner only for a proven win. A proof is too slow here, so one play left stands in for it.
    pub fn list(&mut self, view: &SeatView, moves: &mut Vec<Option<Play>>) {
        self.work += self.encoding().shortlist(view, moves);
        if let Some(&out) = moves.iter().find(|&&action| view.table.goes_out(action)) {
            moves.clear();
            moves.push(out);
        } else if view.table.should_spare_partner_of(view.seat) {
            moves.retain(|action| {
                let bomb = action.filter(|play| play.group.kind.is_bomb());
                bomb.is_none_or(|bomb| self.plan(view, view.hand - bomb.cards).plays <= 1)
            });
        }
    }

    /// As [`Networks::list`], but only the moves that leave the best hands, which is all that an imagined
    /// seat needs. The pass stays, and so does the play `also`.
    pub fn list_likely(
        &mut self,
        view: &SeatView,
        also: Option<Play>,
        moves: &mut Vec<Option<Play>>,
    ) {
        const LEADS: usize = 8;
        const ANSWERS: usize = 6;
        self.list(view, moves);
        let most = if view.table.trick.is_none() { LEADS } else { ANSWERS };
        if moves.len() > most {
            moves.sort_by_cached_key(|&action| {
                let play = action.filter(|_| action != also)?;
                Some(self.plan(view, view.hand - play.cards).cost)
            });
            moves.truncate(most);
        }
    }

    /// Scores the moves that have been listed.
    pub fn score(&mut self, view: &SeatView, goal: Goal, listed: &mut ScoredMoves) {
        let ScoredMoves { moves, scores } = listed;
        scores.clear();
        self.work += moves.len() as u64;
        if moves.len() == 1 {
            return scores.push(0.0);
        }
        self.work += SHARED_WORK;
        let read_beliefs = self.encoding().belief_reader();
        let beliefs = read_beliefs.map(|read| read(view, self.judge(view).outputs));
        self.actor(view, beliefs.as_ref(), moves, |_, outputs| {
            scores.push(outputs.get(goal as usize))
        });
        self.rescore_if_open(view, moves, |index, rescore| {
            scores[index] = rescore(goal, scores[index]);
        });
    }

    /// Where the seat knows every hand, shows `visit` each move's index and how to change its score.
    /// The critic decides, since it sees the hands too; the actor settles what the critic finds close.
    pub fn rescore_if_open(
        &mut self,
        view: &SeatView,
        moves: &[Option<Play>],
        mut visit: impl FnMut(usize, &dyn Fn(Goal, f32) -> f32),
    ) {
        const ACTOR_WEIGHT: f32 = 0.15;
        const CRITIC_WEIGHT: f32 = 60.0;
        let Some(hands) = view.all_hands else { return };
        self.work += SHARED_WORK + moves.len() as u64;
        let (position, sign) =
            (VariantPosition { hands, table: *view.table }, Value::sign(view.seat));
        let unit = self.encoding().critic_unit(view.opening, &position, None);
        self.critic(view.opening, &position, moves, |index, Value { win, points }| {
            let value = match view.table.goes_out(moves[index]) {
                true => ByGoal { win: 1.0, points: 1.0 },
                false => ByGoal { win: sign * win, points: sign * points / unit },
            };
            visit(index, &|goal, score| ACTOR_WEIGHT * score + CRITIC_WEIGHT * value[goal]);
        });
    }

    /// Shows `visit` each move's index and outputs: its score for each goal.
    pub fn actor(
        &mut self,
        view: &SeatView,
        beliefs: Option<&Beliefs>,
        moves: &[Option<Play>],
        visit: impl FnMut(usize, Outputs),
    ) {
        let Scratch { encoding, query, pass } = self.scratch;
        encoding.ask_actor(view, beliefs, moves, query);
        self.weights.networks.actor.run(query, pass, visit);
    }

    pub fn judge<'a>(&'a mut self, view: &'a SeatView) -> Judgement<'a> {
        let Scratch { encoding, query, pass } = self.scratch;
        encoding.ask_judge(view, query);
        let outputs = self.weights.networks.judge.run_alone(query, pass);
        Judgement { encoding: &**encoding, view, outputs }
    }

    /// The mean of the judge's outlooks on some `views`.
    pub fn mean_outlook<'a>(
        &mut self,
        views: impl ExactSizeIterator<Item = SeatView<'a>>,
    ) -> Outlook {
        let share = 1.0 / views.len() as f32;
        views.fold(Outlook::default(), |mean, view| {
            let Outlook { win, points } = self.judge(&view).outlook();
            Outlook { win: mean.win + share * win, points: mean.points + share * points }
        })
    }

    /// Shows `visit` each move's index and value. That of a move that ends the game means nothing.
    pub fn critic(
        &mut self,
        opening: &OpeningSummary,
        position: &VariantPosition,
        moves: &[Option<Play>],
        mut visit: impl FnMut(usize, Value),
    ) {
        self.ask_critic(opening, position, moves);
        self.run_critic(opening, position, moves, |index, value, _| visit(index, value));
    }

    /// Fills the query that the critic and the stakes network both read.
    pub fn ask_critic(
        &mut self,
        opening: &OpeningSummary,
        position: &VariantPosition,
        moves: &[Option<Play>],
    ) {
        self.scratch.encoding.ask_critic(opening, position, moves, &mut self.scratch.query);
    }

    /// Shows `visit` each move's index and the stakes network's outputs, for that query.
    pub fn run_stakes(&mut self, visit: impl FnMut(usize, Outputs)) {
        let Scratch { query, pass, .. } = self.scratch;
        self.weights.networks.stakes.run(query, pass, visit);
    }

    /// As [`Networks::critic`], once the query has been filled.
    pub fn run_critic(
        &mut self,
        opening: &OpeningSummary,
        position: &VariantPosition,
        moves: &[Option<Play>],
        mut visit: impl FnMut(usize, Value, Outputs),
    ) {
        let Scratch { encoding, query, pass } = self.scratch;
        self.weights.networks.critic.run(query, pass, |index, outputs| {
            let win = 1.0 - 2.0 / (libm::expf(2.0 * outputs.get(0).min(20.0)) + 1.0);
            let unit = encoding.critic_unit(opening, position, moves[index]);
            visit(index, Value { win, points: (win + outputs.get(1)) * unit }, outputs);
        });
    }

    /// The critic's value of one move that does not end the game.
    #[cfg(feature = "train")]
    pub fn value(
        &mut self,
        opening: &OpeningSummary,
        position: &VariantPosition,
        action: Option<Play>,
    ) -> Value {
        let mut found = Value::default();
        self.critic(opening, position, &[action], |_, value| found = value);
        found
    }

    /// The player's expected points after each call, for each point that it then has at stake.
    pub fn call_values(
        &mut self,
        question: &Question,
        alternatives: &[Alternative],
    ) -> ArrayVec<f32, 4> {
        let calls: ArrayVec<Call, 4> = alternatives.iter().map(|each| each.call).collect();
        let mut values = ArrayVec::new();
        self.bidder(question, &calls, |value, _, _| values.push(value));
        values
    }

    /// Shows `visit` each call's value, the bidder's unit and its outputs.
    pub fn bidder(
        &mut self,
        question: &Question,
        calls: &[Call],
        mut visit: impl FnMut(f32, f32, Outputs),
    ) {
        let Scratch { encoding, query, pass } = self.scratch;
        let unit = encoding.ask_bidder(question, calls, query);
        self.weights.networks.bidder.run(query, pass, |index, outputs| {
            visit(outputs.get(encoding.bidder_output(calls[index])) * unit, unit, outputs);
        });
    }
}
