//! What the networks say of a move that a player has made, for an audit.

use super::hidden::DealSampler;
use super::knowledge::Knowledge;
use super::networks::{Networks, ScoredMoves};
use super::prospects::prospects_in_deal;
use super::ranking::FirstLook;
use super::rivals::may_be_rival;
use super::search::casual;
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{Goal, VariantPosition, View};

/// How far a move trails when it passes up a sure win. The actor does not learn to score those.
const BEHIND_A_SURE_WIN: f32 = 30.0;
/// The robot's first moves that are valued beside the one made.
const MOVES_VALUED: usize = 5;
/// How far imagined deals follow the judge, which is a little too sure of weak players' hands.
const TRUST: f32 = 0.8;

/// One move beside the robot's.
pub struct Inspection<'a> {
    knowledge: Knowledge<'a>,
    /// The moves worth a thought, in the actor's order for the win.
    moves: Vec<Option<Play>>,
    /// The place of the move among them.
    pub place: usize,
    /// Whether `strong` makes it under either goal, or would without its second thoughts.
    pub is_robots: bool,
    /// How far the actor's score of it trails, under the goal that suits it better. It is 0 for the robot's.
    pub behind: f32,
    /// For each move, how far it trails for the win, and the chance that a casual player makes it.
    pub all_behind: Vec<f32>,
    pub casual_chances: Vec<f32>,
    has_sure_win: bool,
}

impl<'a> Inspection<'a> {
    /// `None` if there was nothing to choose, or the move wins for certain.
    pub fn of(view: &'a View, made: Option<Play>, networks: &mut Networks) -> Option<Self> {
        let knowledge = Knowledge::of(view);
        let mut look_for =
            |goal| FirstLook::of(&knowledge, goal, made, networks, &mut knowledge.rng(0));
        let for_win = look_for(Goal::Win);
        let (place, ranked) = (for_win.place_of(made), &for_win.ranked);
        if ranked.len() == 1 || ranked[place].sure.is_some() {
            return None;
        }
        let has_sure_win = ranked[0].sure.is_some();
        let behind_for_win = |at: usize| match (has_sure_win, ranked[at].sure) {
            (_, Some(_)) => 0.0,
            (true, None) => BEHIND_A_SURE_WIN,
            (false, None) => for_win.behind(at),
        };
        let all_behind = (0..ranked.len()).map(behind_for_win).collect();
        let moves = ranked.iter().map(|each| each.action).collect();
        let mut listed = ScoredMoves { moves, scores: Vec::new() };

        let is_for_points = place > 0 && knowledge.goal_in_force(Goal::Score) == Goal::Score;
        let for_points = is_for_points.then(|| look_for(Goal::Score));
        let looks = || [&for_win].into_iter().chain(&for_points);
        let least_behind =
            looks().map(|look| look.behind(look.place_of(made))).fold(f32::MAX, f32::min);
        let is_robots = looks().any(|look| look.place_of(made) == 0)
            || looks().any(|look| ends_with(&knowledge, look.clone(), made, networks));
        let behind = match (is_robots, has_sure_win) {
            (true, _) => 0.0,
            (false, true) => BEHIND_A_SURE_WIN,
            (false, false) => least_behind,
        };
        casual::weigh(&knowledge.seat_view(), 1.0, &mut listed, networks);
        let ScoredMoves { moves, scores: casual_chances } = listed;
        Some(Self {
            knowledge,
            moves,
            place,
            is_robots,
            behind,
            all_behind,
            casual_chances,
            has_sure_win,
        })
    }

    /// Whether seeing the other hands could have helped.
    pub fn depends_on_hidden_cards(&self) -> bool {
        !self.has_sure_win && self.knowledge.seat_view().all_hands.is_none()
    }

    /// The seat's chances by the critic, in the true `position` and then in so many `imagined` deals. Each
    /// row has those of the move made, and then of the robot's best others.
    pub fn chances_by_deal(
        &self,
        position: &VariantPosition,
        imagined: usize,
        networks: &mut Networks,
    ) -> Vec<Vec<f32>> {
        let (knowledge, made) = (&self.knowledge, self.moves[self.place]);
        let others = self.moves.iter().copied().take(MOVES_VALUED).filter(|&other| other != made);
        let moves: Vec<_> = [made].into_iter().chain(others).collect();
        let mut found = Vec::new();
        let deals = true_and_imagined(knowledge, position, imagined, networks);
        let chances = |deal| {
            prospects_in_deal(&knowledge.opening, None, &deal, &moves, networks, &mut found);
            found.iter().map(|each| each.for_seat(knowledge.view.seat()).win).collect()
        };
        deals.into_iter().map(chances).collect()
    }
}

/// The true deal, and then `count` that the seat might expect. All have the table as the seat knows it.
pub(super) fn true_and_imagined(
    knowledge: &Knowledge,
    position: &VariantPosition,
    count: usize,
    networks: &mut Networks,
) -> Vec<VariantPosition> {
    let sampler = DealSampler::new(knowledge, &networks.judge(&knowledge.seat_view()), TRUST);
    let truth = VariantPosition { table: *knowledge.view.table(), ..*position };
    // The second look draws under seed 0. With its very deals, the robot's own moves would seem lucky in them.
    let rng = &mut knowledge.rng(u64::from_le_bytes(*b"an audit"));
    [truth].into_iter().chain((0..count).map(|_| sampler.draw(rng))).collect()
}

/// Whether the robot's second thoughts lead from `look` to the move `made`.
fn ends_with(
    knowledge: &Knowledge,
    mut look: FirstLook,
    made: Option<Play>,
    networks: &mut Networks,
) -> bool {
    let place = look.place_of(made);
    // The second look takes most of the time, and can choose only a rival.
    if may_be_rival(place, look.behind(place)) || look.ranked[0].sure.is_some() {
        look.reconsider(knowledge, None, networks);
    } else {
        look.mind_manners(knowledge, networks);
    }
    look.place_of(made) == 0
}
