//! Whether `strong` would have made a player's move.

use super::knowledge::Knowledge;
use super::networks::Networks;
use super::ranking::FirstLook;
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{Goal, View};

pub struct RobotsOpinion {
    pub for_win: FirstLook,
    /// Whether `strong` makes the move under either goal, or would without its second thoughts.
    pub is_robots: bool,
    /// How far the actor's score of it trails, under the goal that suits it better.
    pub least_behind: f32,
}

impl RobotsOpinion {
    /// `None` if there was nothing to choose, or the move wins for certain. Without a `second_look`, which takes
    /// most of the time, a move that only it would choose does not count as the robot's.
    pub fn of(
        knowledge: &Knowledge,
        made: Option<Play>,
        second_look: bool,
        networks: &mut Networks,
    ) -> Option<Self> {
        let mut look_for =
            |goal| FirstLook::of(knowledge, goal, made, networks, &mut knowledge.rng(0));
        let for_win = look_for(Goal::Win);
        let place = for_win.place_of(made);
        if for_win.ranked.len() == 1 || for_win.ranked[place].sure.is_some() {
            return None;
        }
        let is_for_points = place > 0 && knowledge.goal_in_force(Goal::Score) == Goal::Score;
        let for_points = is_for_points.then(|| look_for(Goal::Score));
        let looks = || [&for_win].into_iter().chain(&for_points);
        let least_behind =
            looks().map(|look| look.behind(look.place_of(made))).fold(f32::MAX, f32::min);
        let ends_with_it = |look: &FirstLook| {
            let mut look = look.clone();
            look.reconsider(knowledge, None, |action| second_look && action == made, networks);
            look.place_of(made) == 0
        };
        let is_robots = looks().any(|look| look.place_of(made) == 0) || looks().any(ends_with_it);
        Some(Self { for_win, is_robots, least_behind })
    }
}

/// Whether `strong` makes the move, or one as good because it wins for certain.
pub fn is_robots_move(view: &View, made: Option<Play>, networks: &mut Networks) -> bool {
    RobotsOpinion::of(&Knowledge::of(view), made, true, networks).is_none_or(|each| each.is_robots)
}
