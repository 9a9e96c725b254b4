//! The real choices of a game, each beside the robot's.

use super::account::Account;
use super::runs::OverlookedRuns;
use super::sight::{SignsOfSight, deals_to_imagine};
use super::stage::GameStage;
use super::surprise::Surprise;
use crate::doudizhu::encoding::{Call, alternatives};
use crate::doudizhu::referee::{Accepted, Entry, Game, Question};
use crate::doudizhu::review::call_in;
use crate::doudizhu::robot::call_inspection::{OtherCall, chances_before_lead, chances_by_bottom};
use crate::doudizhu::robot::inspection::{Appraisal, Inspection, TrueChances};
use crate::doudizhu::robot::networks::Networks;
use crate::doudizhu::robot::opinion::is_robots_move;
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{Opening, Scoring, Seat, VariantPosition, View};

/// After so many departures in a game, the player's moves are no longer checked against the robot's second look,
/// or against lesser views.
const PLAINLY_NO_COPY: usize = 2;
/// Knowing the calls and the room, or the order of play, seldom changes the actor's score of a move by more.
const MOST_BEHIND_UNTOLD: f32 = 10.0;

/// A play or pass that a player chose.
pub struct JudgedMove {
    pub index: u16,
    /// `None` in the opening.
    pub stage: Option<GameStage>,
    pub appraisal: Appraisal,
    /// Whether it is no move of `strong`, with the whole view or with less.
    pub is_departure: bool,
    pub is_landlord: bool,
    pub is_first_turn: bool,
    pub is_lead: bool,
    pub answers_enemy: bool,
    pub sight: SignsOfSight,
    pub true_chances: TrueChances,
    /// The chance of winning given away, if it is a natural move beyond taste and among a game's first departures.
    pub loss_by_oversight: Option<f32>,
}

/// A call that a player chose, and that the robot would not make.
pub struct JudgedCall {
    pub index: u16,
    /// As in [`OtherCall`].
    pub is_bolder: bool,
    pub loss: f32,
    pub surprise: Option<Surprise>,
}

/// One player's, without those that were forced or made in their absence.
#[derive(Default)]
pub struct RealChoices {
    pub moves: Vec<JudgedMove>,
    pub calls: Vec<JudgedCall>,
}

/// For each of the `moves` that has a surprise `by` one way of valuing them: whether it is the robot's, and that surprise.
pub fn surprises_of<'a>(
    moves: impl IntoIterator<Item = &'a JudgedMove>,
    by: impl Fn(&SignsOfSight) -> Option<Surprise>,
) -> Vec<(bool, Surprise)> {
    moves
        .into_iter()
        .filter_map(|each| Some((each.appraisal.is_robots, by(&each.sight)?)))
        .collect()
}

/// By player. Those who have no account have none.
pub fn real_choices(
    game: &Game,
    accounts: &[Option<Account>],
    networks: &mut Networks,
) -> Vec<RealChoices> {
    let mut choices = game.deck().by_player(|_| RealChoices::default());
    let (mut replay, mut has_led) = (game.at(0).expect("every game has a start"), false);
    for (Entry { player, action, auto }, index) in game.entries().zip(1..) {
        if accounts[player].is_some() && !auto {
            if !has_led && let Some((call, question)) = call_in(&replay, player, action) {
                choices[player]
                    .calls
                    .extend(judged_call(game, &replay, &question, call, index, networks));
            }
            if let Accepted::Play(played) = action {
                let moves = &mut choices[player].moves;
                let judged = judged_move(&replay, played.map(Play::from), index, moves, networks);
                moves.extend(judged);
            }
        }
        has_led |= matches!(action, Accepted::Play(_));
        replay.act(player, action.into()).expect("the same game accepted it before");
    }
    choices
}

/// `earlier` are the same player's.
fn judged_move(
    before: &Game,
    made: Option<Play>,
    index: u16,
    earlier: &[JudgedMove],
    networks: &mut Networks,
) -> Option<JudgedMove> {
    let (view, position) = (before.robot_view()?, before.position()?);
    let may_be_assisted = earlier.iter().filter(|each| each.is_departure).count() < PLAINLY_NO_COPY;
    let runs_so_far = OverlookedRuns::of_game(earlier.iter().map(|each| each.sight.runs));
    let inspection = Inspection::of(&view, made, may_be_assisted, networks)?;
    let appraisal = &inspection.appraisal;
    let may_be_copy = may_be_assisted && appraisal.behind < MOST_BEHIND_UNTOLD;
    let is_copy = appraisal.is_robots
        || may_be_copy
            && lesser_views(&view, position)
                .iter()
                .any(|lesser| is_robots_move(lesser, made, networks));
    let is_oversight =
        may_be_assisted && !is_copy && appraisal.is_beyond_taste && appraisal.is_natural();
    let true_chances = inspection.true_chances(position, networks);
    Some(JudgedMove {
        is_departure: !is_copy,
        index,
        stage: GameStage::of(view.table()),
        sight: SignsOfSight::of(&inspection, position, &true_chances, runs_so_far, networks),
        true_chances,
        loss_by_oversight: is_oversight.then(|| inspection.loss(networks)),
        appraisal: inspection.appraisal,
        is_landlord: view.seat() == Seat::Landlord,
        is_first_turn: view.history()?.len() < before.deck().player_count(),
        is_lead: view.table().trick.is_none(),
        answers_enemy: view.table().trick.is_some_and(|trick| !trick.by.sides_with(view.seat())),
    })
}

/// A helper program may be told less than the seat knows: not the calls and the room, not the order of play, or neither.
fn lesser_views(view: &View, position: &VariantPosition) -> [View; 3] {
    let snapshot = position.view_of(view.seat(), view.rules(), None, view.opening().clone());
    [without_calls(view), position.view(view.rules(), None), snapshot]
}

/// The view of a robot that is told nothing of the calls and the room.
fn without_calls(view: &View) -> View {
    let (scoring, shown) = (Scoring::usual_in(view.rules().variant()), view.opening().shown);
    let opening = Opening { scoring, shown, ..Opening::default() };
    view.clone().with_opening(opening).expect("the shown hands are the referee's")
}

fn judged_call(
    finished: &Game,
    before: &Game,
    question: &Question,
    made: Call,
    index: u16,
    networks: &mut Networks,
) -> Option<JudgedCall> {
    if alternatives(question).len() == 1 {
        return None;
    }
    let OtherCall { is_bolder, loss } = OtherCall::of(question, made, networks)?;
    let imagined = deals_to_imagine(before.deck());
    // What others have bid says much of their hands, and little of the bottom. So a bid is set against that alone.
    let chances = match question {
        Question::Bid(question) => finished.position().map(|end| {
            chances_by_bottom(
                &finished.rules(),
                question.hand,
                end.table.bottom,
                imagined,
                networks,
            )
        }),
        Question::Double { view, .. } | Question::Play { view, .. } => (before.position())
            .filter(|_| !view.awaits_bottom())
            .map(|position| chances_before_lead(view, position, imagined, networks)),
    };
    Some(JudgedCall {
        index,
        is_bolder,
        loss,
        surprise: chances.map(|chances| Surprise::of_call(&chances, is_bolder)),
    })
}
