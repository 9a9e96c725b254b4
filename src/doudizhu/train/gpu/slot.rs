//! One GPU thread's games, one after another. A turn is cut into steps wherever it asks a network.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::game::{Chooser, Game};
use super::query::{MOST_PASSES, Query};
use super::trail::{Estimate, Trail};
use crate::doudizhu::neural::Value;
use crate::doudizhu::neural::policy::open_score;
use crate::doudizhu::neural::value::ByGoal;
use crate::doudizhu::rules::Play;
use crate::doudizhu::train::sampling::{
    Chosen, MoveScores, SampledMove, mean_value, policy_gradient,
};
use crate::rng::Rng;

/// Slots begin over so many turns, about a game's length, so that a batch has every stage of a game.
const STAGGER: u64 = 40;
/// [`Totals::squared_error`] for an error of 1.
pub const ERROR_UNIT: f32 = 1024.0;

/// The parts of a turn, in order. A network answers after each of the first three.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Step {
    List,
    AskActor,
    AskCritic,
    Move,
}

/// What all slots of a group have finished.
#[derive(Default)]
#[repr(C)]
pub struct Totals {
    /// The games begun, which is also the number of the next deal.
    pub dealt: AtomicU64,
    pub games: AtomicU64,
    pub landlord_wins: AtomicU64,
    pub estimates: AtomicU64,
    pub squared_error: AtomicU64,
}

/// What all slots of a group share in a turn.
pub struct Shared<'a, G> {
    /// New games, taken in a circle.
    pub deals: &'a [G],
    pub totals: &'a Totals,
    /// The worth of a unit of entropy.
    pub temperature: f32,
}

/// The sums from which a game's squared error follows, once its result is known.
#[derive(Default)]
struct Forecasts {
    count: f32,
    sum: f32,
    squares: f32,
}

pub struct Slot<G: Game> {
    pub actor: Query,
    /// The judge's query until the actor has been asked, and then the critic's.
    pub critic: Query,
    pub trail: Trail,
    game: Option<G>,
    idle_turns: u64,
    rng: Rng,
    cache: G::Cache,
    forecasts: Forecasts,
    /// The moves of a turn with a choice; none at any other.
    actions: Vec<Option<Play>>,
    scores: MoveScores,
    chosen: Chosen,
    sampled: Vec<SampledMove>,
    /// The moves that the critic was asked about, its unit of points for each, and that of the turn.
    valued: Vec<Option<Play>>,
    points_scales: Vec<f32>,
    points_scale: f32,
}

impl<G: Game> Slot<G> {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            actor: Query::EMPTY,
            critic: Query::EMPTY,
            trail: Trail::new(),
            game: None,
            idle_turns: rng.next_u64() % STAGGER,
            rng,
            cache: G::cache(),
            forecasts: Forecasts::default(),
            actions: Vec::new(),
            scores: MoveScores::default(),
            chosen: Chosen::default(),
            sampled: Vec::new(),
            valued: Vec::new(),
            points_scales: Vec::new(),
            points_scale: 1.0,
        }
    }

    /// Returns roughly how much work the next steps are. Threads that run together wait for the
    /// slowest, so the GPU puts like with like.
    pub fn step(&mut self, step: Step, shared: &Shared<G>) -> usize {
        match step {
            Step::List => self.list(shared),
            _ if self.actions.is_empty() => {}
            Step::AskActor => self.ask_actor(),
            Step::AskCritic => self.ask_critic(),
            Step::Move => self.make_move(shared.temperature),
        }
        let Some(table) = self.game.as_ref().map(G::table) else { return 0 };
        let cards = usize::from(table.left[table.turn]);
        match step {
            Step::List | Step::AskActor | Step::AskCritic => self.actions.len(),
            Step::Move if table.trick.is_none() => 12 + cards,
            Step::Move => cards / 3,
        }
    }

    /// Plays on to a choice. It stops short at a new lead, which is far more work than an answer.
    fn list(&mut self, shared: &Shared<G>) {
        self.actor.clear();
        self.critic.clear();
        while let Some(game) = &mut self.game {
            game.list(&mut self.cache, &mut self.actions);
            if let Some(&out) = self.actions.iter().find(|&&action| game.table().goes_out(action)) {
                let result = game.result(out);
                self.finish(result, shared.totals);
            } else if let [forced] = self.actions[..] {
                game.apply(forced);
                if game.table().trick.is_none() {
                    return self.actions.clear();
                }
            } else if self.actions.len() > MOST_PASSES {
                self.abandon();
            } else {
                return game.ask_judge(&mut self.cache, &mut self.critic);
            }
        }
        self.idle_turns = self.idle_turns.saturating_sub(1);
        if self.idle_turns == 0 {
            let number = shared.totals.dealt.fetch_add(1, Relaxed) as usize;
            self.game = Some(shared.deals[number % shared.deals.len()]);
        }
    }

    fn ask_actor(&mut self) {
        let Some(game) = &self.game else { return };
        game.ask_actor(&self.actions, &self.critic, &mut self.cache, &mut self.actor);
        if game.chooser() != Chooser::Habits && self.actor.passes() < self.actions.len() {
            self.abandon();
        }
    }

    fn ask_critic(&mut self) {
        let Some(chooser) = self.game.as_ref().map(G::chooser) else { return };
        self.valued.clear();
        if chooser == Chooser::Critic {
            self.valued.extend(&self.actions);
        } else {
            self.scores.set((0..self.actions.len()).map(|pass| by_goal(self.actor.outputs(pass))));
            self.choose();
            self.valued.extend(self.sampled.iter().map(|each| each.action));
            if !self.valued.contains(&self.chosen.played) {
                self.valued.push(self.chosen.played);
            }
        }
        let Self { game: Some(game), valued, cache, critic, points_scales, .. } = self else {
            return;
        };
        points_scales.clear();
        self.points_scale = game.ask_critic(valued.iter().copied(), cache, critic, points_scales);
        if self.critic.passes() < self.valued.len() {
            self.abandon();
        }
    }

    fn choose(&mut self) {
        let Some(goal) = self.game.as_ref().map(G::goal) else { return };
        self.sampled.clear();
        self.chosen = self.scores.choose(&self.actions, goal, &mut self.sampled, &mut self.rng);
    }

    fn make_move(&mut self, temperature: f32) {
        let Some(game) = &self.game else { return };
        let (chooser, seat) = (game.chooser(), game.table().turn);
        if chooser == Chooser::Critic {
            self.scores.set((0..self.actions.len()).map(|pass| {
                let value = Value::of_outputs(self.critic.outputs(pass), self.points_scales[pass]);
                let value = value.for_seat(seat, self.points_scale);
                let score = by_goal(self.actor.outputs(pass));
                ByGoal::from_fn(|goal| open_score(score[goal], value[goal]))
            }));
            self.choose();
        }
        self.note_values();
        if chooser == Chooser::Actor {
            self.teach_actor(temperature);
        }
        if let Some(game) = &mut self.game {
            game.apply(self.chosen.played);
        }
    }

    /// Gives the sampled moves their values, and puts the decision on the trail.
    fn note_values(&mut self) {
        let Self { game: Some(game), critic, valued, points_scales, chosen, .. } = self else {
            return;
        };
        let value = |pass: usize| Value::of_outputs(critic.outputs(pass), points_scales[pass]);
        for each in &mut self.sampled {
            each.value = value(place_of(each.action, valued));
        }
        let pass = place_of(chosen.played, valued);
        let played = value(pass);
        let estimate = Estimate {
            played,
            mean: mean_value(&self.sampled, played),
            importance: chosen.importance,
            factor: game.factor(chosen.played),
            points_scale: points_scales[pass],
        };
        self.trail.push(estimate, critic, pass, &mut self.rng);
        self.forecasts.count += 1.0;
        self.forecasts.sum += played.win;
        self.forecasts.squares += played.win * played.win;
    }

    /// Replaces the actor's outputs by their gradients.
    fn teach_actor(&mut self, temperature: f32) {
        let Some(game) = self.game.as_ref().filter(|_| self.sampled.len() > 1) else { return };
        let units = game.value_units(self.points_scale);
        let Some(gradient) = policy_gradient(&self.sampled, units, temperature, &mut self.rng)
        else {
            return;
        };
        let mut sampled = self.sampled.iter().peekable();
        for (pass, &action) in self.actions.iter().enumerate() {
            let each = sampled.next_if(|each| each.action == action);
            self.actor.set_outputs(pass, each.map_or([0.0; 2], &gradient));
        }
        self.actor.mark_as_lesson();
    }

    fn finish(&mut self, result: Value, totals: &Totals) {
        self.trail.teach(result, &mut self.rng);
        let Forecasts { count, sum, squares } = self.forecasts;
        let squared_error = count - 2.0 * result.win * sum + squares;
        totals.games.fetch_add(1, Relaxed);
        totals.landlord_wins.fetch_add((result.win > 0.0).into(), Relaxed);
        totals.estimates.fetch_add(count as u64, Relaxed);
        totals.squared_error.fetch_add((ERROR_UNIT * squared_error) as u64, Relaxed);
        self.abandon();
    }

    /// Ends the game. A rare one ends early, at a turn that has too many moves for a query.
    fn abandon(&mut self) {
        (self.game, self.forecasts) = (None, Forecasts::default());
        self.trail.abandon();
        self.actions.clear();
        self.actor.clear();
        self.critic.clear();
    }
}

fn by_goal([win, points]: [f32; 2]) -> ByGoal<f32> {
    ByGoal { win, points }
}

fn place_of(action: Option<Play>, valued: &[Option<Play>]) -> usize {
    valued.iter().position(|&each| each == action).expect("the critic was asked about it")
}
