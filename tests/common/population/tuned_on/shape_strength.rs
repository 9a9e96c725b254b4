//! A player who sees the cards, and competes in the shapes in which the enemies are short or low.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::Seat;

use super::super::cheat::{Method, Turn};
use super::sight::{Sight, follows};

/// The chance that it seems worth to hold the highest play of a shape.
const WORTH_OF_HIGHEST: f32 = 0.1;
/// The chance that it seems worth to let a player use up their whole hand on a shape.
const WORTH_OF_WHOLE_HAND: f32 = 0.4;

pub const METHODS: &[Method] = &[Method {
    kind: Cheating::SeesCards,
    name: "competes in the shapes in which it is longer and higher",
    act: move_in_strong_shape,
}];

/// It thinks of singles, pairs and the rest as separate contests, and enters those that it can win.
fn move_in_strong_shape(turn: &mut Turn) -> Option<Action> {
    let sight = Sight::of(turn).filter(|sight| !sight.is_partner_on_top())?;
    sight.better_move(|action| match action {
        Some(play) => worth_of_height(&sight, play) + worth_of_length(&sight, play),
        None => worth_of_leaving_the_choice(&sight),
    })
}

/// Whether no enemy can go higher in the shape of `play` than the player can afterwards.
fn worth_of_height(sight: &Sight, play: Play) -> f32 {
    let hands = sight.position.after(Some(play)).hands;
    let highest_of = |seat: Seat| {
        let answers = sight.view.rules().moves(hands[seat], Some(play.group)).into_iter();
        let in_shape = answers.filter(|answer| follows(answer.group, play.group));
        in_shape.map(|answer| answer.group.rank).max()
    };
    let own = highest_of(sight.view.seat());
    if sight.enemies().all(|enemy| highest_of(enemy) <= own) { WORTH_OF_HIGHEST } else { 0.0 }
}

/// How much of each other hand could be played over `play`.
fn worth_of_length(sight: &Sight, play: Play) -> f32 {
    let worth = |seat: Seat| {
        let plan = &sight.plans[seat];
        let following = plan.iter().filter(|&&group| follows(group, play.group)).count();
        sight.sign_of(seat) * worth_of_using(following, plan.len())
    };
    sight.others().map(worth).sum()
}

/// After a pass, the enemy on top is expected to lead the shape of which they have the most.
fn worth_of_leaving_the_choice(sight: &Sight) -> f32 {
    let plan = &sight.plans[sight.view.table().trick.expect("a lead is never a pass").by];
    let lengths = plan.iter().map(|&lead| plan.iter().filter(|each| each.same_shape(lead)).count());
    -worth_of_using(lengths.max().unwrap_or(0), plan.len())
}

/// A small part of a hand matters far less than the whole.
fn worth_of_using(plays: usize, held: usize) -> f32 {
    WORTH_OF_WHOLE_HAND * (plays as f32 / held as f32).powi(2)
}
