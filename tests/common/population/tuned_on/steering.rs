//! A player who sees the cards, and fights for a trick by what its winner would do with the lead.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::{Group, Play};
use qipai::doudizhu::trick::Trick;

use super::super::cheat::{Method, Turn};
use super::sight::{Sight, follows};

/// The chance that the lead seems worth to a hand that will not need it again.
const WORTH_OF_LAST_LEAD: f32 = 0.2;
/// The chance that it seems worth to let a player go out.
const WORTH_OF_GOING_OUT: f32 = 0.5;

pub const METHODS: &[Method] = &[Method {
    kind: Cheating::SeesCards,
    name: "steers the lead to its side's best hand, and away from the enemies' best",
    act: move_by_who_gets_the_lead,
}];

/// It lets a weak enemy have a trick, fights a strong one for it, and overtakes only a weaker partner.
fn move_by_who_gets_the_lead(turn: &mut Turn) -> Option<Action> {
    let sight = Sight::of(turn)?;
    sight.better_move(|action| worth_of_next_lead(&sight, action))
}

/// Each player is expected to fight for the trick once, with their highest play of its shape.
fn worth_of_next_lead(sight: &Sight, action: Option<Play>) -> f32 {
    let own = sight.view.seat();
    let mut plans = sight.plans.clone();
    plans[own] = sight.plan_after(action);
    let trick = action.map(|play| Trick { play, by: own }).or(sight.view.table().trick);
    let Trick { play, by } = trick.expect("a lead is never a pass");
    let (mut winner, mut to_beat) = (by, play.group);
    for seat in sight.others().take_while(|&seat| seat != by) {
        let plan = &mut plans[seat];
        let would_answer = !seat.sides_with(winner) || plan.len() == 1;
        let answers = (0..plan.len()).filter(|&at| would_answer && follows(plan[at], to_beat));
        if let Some(highest) = answers.max_by_key(|&at| plan[at].rank) {
            (winner, to_beat) = (seat, plan.remove(highest));
        }
        if plan.is_empty() {
            return sight.sign_of(seat) * WORTH_OF_GOING_OUT;
        }
    }
    let rivals = sight.view.table().deck.others(winner).filter(|seat| !seat.sides_with(winner));
    let answers = Vec::from_iter(rivals.flat_map(|rival| &plans[rival]));
    let is_weak = |&&group: &&Group| answers.iter().any(|&&answer| follows(answer, group));
    // One weak play does no harm, since it can be made last.
    let weak_plays = plans[winner].iter().filter(is_weak).count().max(1);
    sight.sign_of(winner) * WORTH_OF_LAST_LEAD / weak_plays.pow(2) as f32
}
