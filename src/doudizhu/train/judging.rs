//! Teaching the judge from games in which some seats play carelessly.

use super::backward::Gradient;
use super::first_lead::FirstLead;
use super::recipe::random_goal;
use super::report::Report;
use super::stakes::teach_stakes;
use crate::doudizhu::encoding::{HistorySummary, JUDGE_POINTS, JUDGE_WIN, SeatView, Value};
use crate::doudizhu::net::network::MAX_OUTPUTS;
use crate::doudizhu::net::{ByNetwork, softmax};
use crate::doudizhu::robot::networks::{Judgement, Networks, ScoredMoves};
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{Goal, VariantPosition, by_seat};
use crate::rng::Rng;

/// The share of all views of a game that the judge learns from.
const VIEW_SHARE: f32 = 0.09;
/// The share of those shown without their history.
const SNAPSHOT_SHARE: f32 = 0.2;
/// How often a careful seat and a careless one stray from the best move. Beliefs learned from
/// flawless play would be too sure of people.
const CAREFUL_STRAYING: f32 = 0.01;
const CARELESS_STRAYING: f32 = 0.25;
const CARELESS_SHARE: f32 = 0.3;
/// How far a seat that strays flattens the actor's preferences.
const STRAY_TEMPERATURE: f32 = 3.0;
/// How much of the later play, against the critic's opinion now, goes into a target.
const TRACE: f32 = 0.85;
/// The weight of the points in a gradient.
const POINTS_WEIGHT: f32 = 0.4;

/// A position, and what was played in it.
struct RecordedTurn {
    position: VariantPosition,
    history: HistorySummary,
    action: Option<Play>,
    /// The value of the best move, where there was a choice.
    best: Option<Value>,
    /// Whether another move was made.
    strayed: bool,
}

/// Plays the cards and adds the gradients of the judge and of the stakes network. Returns what the
/// game says of the value at its start.
pub fn teach_judge(
    start: &FirstLead,
    networks: &mut Networks,
    ByNetwork { judge: gradient, stakes, .. }: &mut ByNetwork<Gradient>,
    rng: &mut Rng,
    report: &mut Report,
) -> Value {
    let goal = random_goal(rng);
    let (turns, result) = record_game(start, goal, networks, rng);
    if goal == Goal::Score {
        teach_stakes(start, turns.iter().map(|turn| turn.action), networks, stakes, rng);
    }
    report.add_game(result.win > 0.0);
    let mut target = result;
    for (at, turn) in turns.iter().enumerate().rev() {
        target.points *= start.opening.factors.of_move(&turn.position.table, turn.action);
        if let Some(best) = turn.best {
            let trace = if turn.strayed { 0.0 } else { TRACE };
            target = Value::from_fn(|goal| best[goal] + trace * (target[goal] - best[goal]));
        }
        let before = turns[..at].last().filter(|before| before.strayed);
        let strayer = before.map(|before| before.position.table.turn);
        for &seat in turn.position.table.deck.seats() {
            // Analysis needs the opening views, and the views after a poor move.
            if at == 0 || strayer == Some(seat) || rng.chance(VIEW_SHARE) {
                let history = (!rng.chance(SNAPSHOT_SHARE)).then_some(&turn.history);
                let view = SeatView::of(seat, &turn.position, history, &start.opening);
                let (judgement, sign) = (networks.judge(&view), Value::sign(seat));
                let outlook = judgement.outlook();
                let lead = 2.0 * outlook.win - 1.0;
                report.add_estimate(sign * result.win - lead);
                let points_error =
                    (sign * target.points - outlook.points) / judgement.encoding.judge_unit(&view);
                let mut gradients = belief_gradients(&judgement, &turn.position);
                gradients[JUDGE_WIN] = sign * target.win - lead;
                gradients[JUDGE_POINTS] = POINTS_WEIGHT * points_error.clamp(-8.0, 8.0);
                gradient.add_alone(judgement.outputs, &gradients);
            }
        }
    }
    target
}

/// The gradients of the outputs that say where the unseen cards lie, and zero for the rest.
pub fn belief_gradients(judgement: &Judgement, position: &VariantPosition) -> [f32; MAX_OUTPUTS] {
    let (Judgement { encoding, view, outputs }, mut gradients) = (judgement, [0.0; MAX_OUTPUTS]);
    // Shown hands leave nothing to learn.
    if view.all_hands.is_none() {
        encoding.tilt_gradients(view, *outputs, &position.hands, &mut gradients);
    }
    gradients
}

/// Every turn of a game, and its result.
fn record_game(
    start: &FirstLead,
    goal: Goal,
    networks: &mut Networks,
    rng: &mut Rng,
) -> (Vec<RecordedTurn>, Value) {
    let FirstLead { mut position, ref opening, .. } = *start;
    let (mut history, mut listed) = (HistorySummary::default(), ScoredMoves::default());
    let mut turns = Vec::new();
    let straying = by_seat(|seat| {
        let is_careless = position.table.deck.seats().contains(&seat) && rng.chance(CARELESS_SHARE);
        if is_careless { CARELESS_STRAYING } else { CAREFUL_STRAYING }
    });
    loop {
        let table = position.table;
        if let Some(winner) = table.winner() {
            return (turns, Value::of_result(&table, winner, &opening.factors));
        }
        let view = SeatView::of(table.turn, &position, Some(&history), opening);
        networks.list(&view, &mut listed.moves);
        networks.score(&view, goal, &mut listed);
        let (preferred, has_choice) = (listed.best(), listed.moves.len() > 1);
        let best = has_choice.then(|| networks.value(opening, &position, preferred));
        let strays = has_choice && rng.chance(straying[table.turn]);
        let action = if strays { any_move(&mut listed, rng) } else { preferred };
        turns.push(RecordedTurn { position, history, action, best, strayed: action != preferred });
        history.observe(&table, action);
        position.apply(action);
    }
}

fn any_move(listed: &mut ScoredMoves, rng: &mut Rng) -> Option<Play> {
    listed.scores.iter_mut().for_each(|score| *score /= STRAY_TEMPERATURE);
    softmax(&mut listed.scores);
    listed.moves[rng.weighted(&listed.scores)]
}
