//! A player who sees the cards, and makes the enemies spoil their hands to answer.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::{Play, Rules};
use qipai::doudizhu::split::PLAY_COST;

use super::super::cheat::{Method, Turn, legal_plays};
use super::sight::{Sight, plan_of};

/// The chance that one point of an enemy's split score seems worth, if they have one play left.
const WORTH_OF_POINT: f32 = 0.022;
/// An enemy passes rather than lose more points than this.
const MOST_DAMAGE: i32 = 3;
/// The points that an enemy gains by going out.
const POINTS_OF_GOING_OUT: i32 = 50;

pub const METHODS: &[Method] = &[Method {
    kind: Cheating::SeesCards,
    name: "makes plays that are costly to answer",
    act: move_that_is_costly_to_answer,
}];

/// It likes a play that can only be beaten with a top card, or with a part of a chain or a bomb.
fn move_that_is_costly_to_answer(turn: &mut Turn) -> Option<Action> {
    let sight = Sight::of(turn)?;
    sight.better_move(|action| WORTH_OF_POINT * damage_to_enemies(&sight, action))
}

/// What the enemies' cheapest next plays cost them, against a pass. It counts less in a longer plan.
fn damage_to_enemies(sight: &Sight, action: Option<Play>) -> f32 {
    let (rules, mut position) = (sight.view.rules(), sight.position.after(action));
    let mut total = 0.0;
    for seat in sight.others() {
        let (hand, leads) = (position.hand(), position.table.trick.is_none());
        if !sight.is_friend(seat) {
            let before = score(rules, hand);
            let damage = |play: Play| match position.table.goes_out(Some(play)) {
                true => -POINTS_OF_GOING_OUT,
                false => before - score(rules, hand - play.cards),
            };
            let plays = legal_plays(&position.view(rules, None));
            let least = plays.into_iter().map(damage).fold(MOST_DAMAGE, i32::min);
            total += (least - MOST_DAMAGE) as f32 / sight.plans[seat].len() as f32;
        }
        if leads {
            break;
        }
        position.apply(None);
    }
    total
}

fn score(rules: &Rules, hand: Hand) -> i32 {
    plan_of(rules, hand).iter().map(|group| group.value() - PLAY_COST).sum()
}
