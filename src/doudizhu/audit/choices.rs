//! The real choices of a game, each beside the robot's.

use super::account::Account;
use super::stage::GameStage;
use super::surprise::Surprise;
use crate::doudizhu::cards::Deck;
use crate::doudizhu::encoding::{Call, alternatives};
use crate::doudizhu::referee::{Accepted, Entry, Game, Question};
use crate::doudizhu::review::call_in;
use crate::doudizhu::robot::call_inspection::{OtherCall, chances_before_lead, chances_by_bottom};
use crate::doudizhu::robot::inspection::Inspection;
use crate::doudizhu::robot::networks::Networks;
use crate::doudizhu::rules::Play;

/// Deals imagined for each choice. More add little to what is found. With two decks they take longer,
/// and a game has more choices to go by.
fn deals_to_imagine(game: &Game) -> usize {
    if game.deck() == Deck::Two { 4 } else { 12 }
}

/// A play or pass that a player chose.
pub struct JudgedMove {
    pub index: u16,
    /// `None` in the opening.
    pub stage: Option<GameStage>,
    /// These five are as in [`Inspection`].
    pub place: usize,
    pub is_robots: bool,
    pub behind: f32,
    pub all_behind: Vec<f32>,
    pub casual_chances: Vec<f32>,
    pub is_pass: bool,
    pub answers_enemy: bool,
    /// `None` in the opening, and where the hidden cards could not matter.
    pub surprise: Option<Surprise>,
}

/// A call that a player chose, and that the robot would not make.
pub struct JudgedCall {
    pub index: u16,
    /// As in [`OtherCall`].
    pub loss: f32,
    pub surprise: Option<Surprise>,
}

/// One player's, without those that were forced or made in their absence.
#[derive(Default)]
pub struct RealChoices {
    pub moves: Vec<JudgedMove>,
    pub calls: Vec<JudgedCall>,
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
                choices[player].moves.extend(judged_move(
                    &replay,
                    played.map(Play::from),
                    index,
                    networks,
                ));
            }
        }
        has_led |= matches!(action, Accepted::Play(_));
        replay.act(player, action.into()).expect("the same game accepted it before");
    }
    choices
}

fn judged_move(
    before: &Game,
    made: Option<Play>,
    index: u16,
    networks: &mut Networks,
) -> Option<JudgedMove> {
    let (view, position) = (before.robot_view()?, before.position()?);
    let inspection = Inspection::of(&view, made, networks)?;
    let stage = GameStage::of(view.table());
    let surprise = (stage.is_some() && inspection.depends_on_hidden_cards()).then(|| {
        Surprise::of_move(&inspection.chances_by_deal(position, deals_to_imagine(before), networks))
    });
    let Inspection { place, is_robots, behind, all_behind, casual_chances, .. } = inspection;
    Some(JudgedMove {
        index,
        stage,
        is_robots,
        behind,
        place,
        all_behind,
        casual_chances,
        is_pass: made.is_none(),
        answers_enemy: view.table().trick.is_some_and(|trick| !trick.by.sides_with(view.seat())),
        surprise,
    })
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
    let imagined = deals_to_imagine(before);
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
        loss,
        surprise: chances.map(|chances| Surprise::of_call(&chances, is_bolder)),
    })
}
