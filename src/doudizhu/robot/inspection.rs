//! What the networks say of a move that a player has made, for an audit.

use super::chances::Chances;
use super::compared_deals::{own_rng, true_and_imagined, true_deal};
use super::knowledge::Knowledge;
use super::mistakes::beginner_chances;
use super::networks::{Networks, ScoredMoves};
use super::next_seat::chance_from_next_seat;
use super::opinion::RobotsOpinion;
use super::prospects::{mean_prospects, prospects_in_deal};
use super::run_out::overlooks_a_run;
use super::search::casual;
use crate::doudizhu::cards::Rank;
use crate::doudizhu::rules::{Play, Rules};
use crate::doudizhu::trick::{Goal, VariantPosition, View};

/// How far a move trails when it passes up a sure win. The actor does not learn to score those.
const BEHIND_A_SURE_WIN: f32 = 30.0;
/// The move made and the robot's first others, which are valued in each deal.
pub const MOVES_VALUED: usize = 4;
/// Those that are valued from the next seat, which takes longer.
const MOVES_ASKED_ABOUT: usize = 3;
/// The robot's first others, among which a run is looked for, and which are valued at a glance.
const MOVES_COUNTED: usize = 4;
/// What the robot's first move is worth beside what a glance shows.
const FIRST_MOVE: f32 = 0.45;
/// What it is worth beside the chances that the next seat sees, which differ far less.
const FIRST_MOVE_BY_NEXT_SEAT: f32 = 0.1;
/// A move is obvious if a casual player makes it at least this share as often as their favourite.
const OBVIOUS: f32 = 1.0 / 3.0;
const OFTEN: f32 = 0.1;

/// How one move stands among those that were open.
pub struct Appraisal {
    /// Its place in the actor's order for the win.
    pub place: usize,
    /// As in [`RobotsOpinion`].
    pub is_robots: bool,
    /// How far the actor's score of it trails, under the goal that suits it better. It is 0 for the robot's.
    pub behind: f32,
    /// Whether that is further than a persona's taste goes.
    pub is_beyond_taste: bool,
    /// Whether it does the least that is allowed: it passes, or leads the lowest card.
    pub is_idle: bool,
    /// Its chance from a player who always makes one of the lowest plays, whatever that breaks up or beats.
    pub chance_if_lowest: f32,
    /// Whether the actor's first is a bomb, or a play of aces or higher.
    pub robot_spends_top_cards: bool,
    /// For each move, how far it trails for the win, and the chances that a casual player and a beginner make it.
    pub all_behind: Vec<f32>,
    pub casual_chances: Vec<f32>,
    pub beginner_chances: Vec<f32>,
}

impl Appraisal {
    /// Whether a casual player makes the move about as readily as any.
    pub fn is_obvious(&self) -> bool {
        self.casual_chances.iter().all(|other| self.casual_chances[self.place] >= OBVIOUS * other)
    }

    /// Whether that holds, or a beginner often makes it.
    pub fn is_natural(&self) -> bool {
        self.is_obvious() || self.beginner_chances[self.place] >= OFTEN
    }

    /// The chance of the move, if one is drawn by the `weight` of each place.
    pub fn share_of(&self, weight: impl Fn(usize) -> f32) -> f32 {
        let total: f32 = (0..self.all_behind.len()).map(&weight).sum();
        weight(self.place) / total.max(f32::MIN_POSITIVE)
    }
}

/// The seat's chances of winning by the critic, in the true deal.
pub struct TrueChances {
    /// After each of the actor's first few moves.
    pub first_moves: Vec<f32>,
    made: f32,
}

impl TrueChances {
    /// What the move made gives away beside the actor's first.
    pub fn loss(&self) -> f32 {
        self.first_moves[0] - self.made
    }

    /// Those of the moves at the `places` of [`Inspection::places_valued`].
    pub fn at(&self, places: &[usize]) -> Vec<f32> {
        places.iter().map(|&place| *self.first_moves.get(place).unwrap_or(&self.made)).collect()
    }
}

/// One move beside the robot's.
pub struct Inspection<'a> {
    knowledge: Knowledge<'a>,
    /// The moves worth a thought, in the actor's order for the win.
    moves: Vec<Option<Play>>,
    has_sure_win: bool,
    pub appraisal: Appraisal,
}

impl<'a> Inspection<'a> {
    /// As [`RobotsOpinion::of`].
    pub fn of(
        view: &'a View,
        made: Option<Play>,
        second_look: bool,
        networks: &mut Networks,
    ) -> Option<Self> {
        let knowledge = Knowledge::of(view);
        let RobotsOpinion { for_win, is_robots, least_behind } =
            RobotsOpinion::of(&knowledge, made, second_look, networks)?;
        let (place, ranked) = (for_win.place_of(made), &for_win.ranked);
        let has_sure_win = ranked[0].sure.is_some();
        let behind_for_win = |at: usize| match (has_sure_win, ranked[at].sure) {
            (_, Some(_)) => 0.0,
            (true, None) => BEHIND_A_SURE_WIN,
            (false, None) => for_win.behind(at),
        };
        let all_behind = (0..ranked.len()).map(behind_for_win).collect();
        let moves = ranked.iter().map(|each| each.action).collect();
        let mut listed = ScoredMoves { moves, scores: Vec::new() };

        let behind = match (is_robots, has_sure_win) {
            (true, _) => 0.0,
            (false, true) => BEHIND_A_SURE_WIN,
            (false, false) => least_behind,
        };
        casual::weigh(&knowledge.seat_view(), 1.0, &mut listed, networks);
        let ScoredMoves { moves, scores: casual_chances } = listed;
        let beginner_chances = beginner_chances(view, ranked);
        let is_top = |play: Play| play.group.kind.is_bomb() || play.group.rank >= Rank::ACE;
        let appraisal = Appraisal {
            place,
            is_robots,
            behind,
            is_beyond_taste: behind >= knowledge.settings.taste_gap,
            is_idle: made == idlest_of(&moves),
            chance_if_lowest: chance_among_lowest(view, &moves, made),
            robot_spends_top_cards: moves[0].is_some_and(is_top),
            all_behind,
            casual_chances,
            beginner_chances,
        };
        Some(Self { knowledge, moves, has_sure_win, appraisal })
    }

    /// Whether seeing the other hands could have helped.
    pub fn depends_on_hidden_cards(&self) -> bool {
        !self.has_sure_win && self.knowledge.seat_view().all_hands.is_none()
    }

    /// The true `position`, and then so many `imagined` deals.
    pub fn deals(
        &self,
        position: &VariantPosition,
        imagined: usize,
        networks: &mut Networks,
    ) -> Vec<VariantPosition> {
        true_and_imagined(&self.knowledge, position, imagined, networks)
    }

    pub fn view(&self) -> &View {
        self.knowledge.view
    }

    /// The move at a `place` in the actor's order.
    pub fn move_at(&self, place: usize) -> Option<Play> {
        self.moves[place]
    }

    /// `None` unless `action` is worth a thought, or was made.
    #[cfg(feature = "train")]
    pub fn place_of(&self, action: Option<Play>) -> Option<usize> {
        self.moves.iter().position(|&each| each == action)
    }

    /// The places of the move made, and then of the actor's first others.
    pub fn places_valued(&self) -> Vec<usize> {
        self.places_of_made_and(MOVES_VALUED - 1).collect()
    }

    /// The seat's chances by the critic. Each row is one of the `deals`, and has the moves at the `places`.
    pub fn chances_by_deal(
        &self,
        places: &[usize],
        deals: &[VariantPosition],
        networks: &mut Networks,
    ) -> Vec<Vec<f32>> {
        let moves = Vec::from_iter(places.iter().map(|&place| self.moves[place]));
        deals.iter().map(|deal| chances_in(&self.knowledge, deal, &moves, networks)).collect()
    }

    /// As [`overlooks_a_run`], in each of the `deals`.
    pub fn overlooks_a_run_in(
        &self,
        deals: &[VariantPosition],
        networks: &mut Networks,
    ) -> Vec<bool> {
        let (rules, moves) = (self.knowledge.view.rules(), self.made_and_others(MOVES_COUNTED));
        deals
            .iter()
            .map(|deal| overlooks_a_run(rules, deal, moves[0], &moves[1..], networks.encoding()))
            .collect()
    }

    /// `position` is the true one.
    pub fn true_chances(&self, position: &VariantPosition, networks: &mut Networks) -> TrueChances {
        let (knowledge, place) = (&self.knowledge, self.appraisal.place);
        let mut moves = Vec::from_iter(self.moves.iter().copied().take(MOVES_VALUED));
        moves.extend((place >= MOVES_VALUED).then(|| self.made()));
        let mut first_moves =
            chances_in(knowledge, &true_deal(knowledge, position), &moves, networks);
        let made = first_moves[place.min(MOVES_VALUED)];
        first_moves.truncate(MOVES_VALUED);
        TrueChances { first_moves, made }
    }

    /// Rows like those of [`Inspection::chances_by_deal`], for a player who values the moves at a `glance`.
    pub fn glances_by_deal(
        &self,
        deals: &[VariantPosition],
        mut glance: impl FnMut(&Rules, &VariantPosition, &[Option<Play>]) -> Vec<f32>,
    ) -> Vec<Vec<f32>> {
        let (rules, moves) = (self.knowledge.view.rules(), self.made_and_others(MOVES_COUNTED));
        deals
            .iter()
            .map(|deal| self.favouring_first(glance(rules, deal, &moves), FIRST_MOVE))
            .collect()
    }

    /// The same, for a player who asks how the next seat would stand.
    pub fn next_seats_chances_by_deal(
        &self,
        deals: &[VariantPosition],
        networks: &mut Networks,
    ) -> Vec<Vec<f32>> {
        let moves = self.made_and_others(MOVES_ASKED_ABOUT - 1);
        let row = |deal| {
            let chance = |&action| chance_from_next_seat(&self.knowledge, deal, action, networks);
            self.favouring_first(moves.iter().map(chance).collect(), FIRST_MOVE_BY_NEXT_SEAT)
        };
        deals.iter().map(row).collect()
    }

    /// The chance of winning that the move gives away beside the actor's first, about as a review has it.
    pub fn loss(&self, networks: &mut Networks) -> f32 {
        let (knowledge, rng) = (&self.knowledge, &mut own_rng(&self.knowledge));
        let means =
            mean_prospects(knowledge, &[self.moves[0], self.made()], Goal::Win, networks, rng);
        let (first, own) = (means[0].win, means[1].win);
        let chances =
            Chances::new(knowledge, &knowledge.tables(rng), first, self.has_sure_win, networks);
        chances.of(first, 0.0) - chances.of(own, self.appraisal.behind)
    }

    /// The `values` of the move made and then of others, with a `bonus` for the actor's first.
    fn favouring_first(&self, mut values: Vec<f32>, bonus: f32) -> Vec<f32> {
        values[self.appraisal.place.min(1)] += bonus;
        values
    }

    fn made(&self) -> Option<Play> {
        self.moves[self.appraisal.place]
    }

    /// The move made, and then so many `others` of the actor's first.
    fn made_and_others(&self, others: usize) -> Vec<Option<Play>> {
        self.places_of_made_and(others).map(|place| self.moves[place]).collect()
    }

    fn places_of_made_and(&self, others: usize) -> impl Iterator<Item = usize> {
        made_and_first_others(self.appraisal.place, self.moves.len()).take(1 + others)
    }
}

/// The place of the move `made` among so many `moves`, and then the other places in order.
pub fn made_and_first_others(made: usize, moves: usize) -> impl Iterator<Item = usize> {
    [made].into_iter().chain((0..moves).filter(move |&other| other != made))
}

/// The seat's, by the critic, after each of the `moves`.
fn chances_in(
    knowledge: &Knowledge,
    deal: &VariantPosition,
    moves: &[Option<Play>],
    networks: &mut Networks,
) -> Vec<f32> {
    let mut found = Vec::new();
    prospects_in_deal(&knowledge.opening, None, deal, moves, networks, &mut found);
    found.iter().map(|each| each.for_seat(knowledge.view.seat()).win).collect()
}

fn idlest_of(moves: &[Option<Play>]) -> Option<Play> {
    let effort = |action: &Option<Play>| action.map(|play| (play.cards.len(), play.group.rank));
    moves.iter().copied().min_by_key(effort).flatten()
}

/// The chance of `made`, if a play is drawn from those of the lowest rank. Bombs and wild cards are kept to the last.
fn chance_among_lowest(view: &View, moves: &[Option<Play>], made: Option<Play>) -> f32 {
    let height = |action: Option<Play>| {
        let play = action.filter(|play| !play.group.kind.is_bomb())?;
        Some((play.cards.only(view.rules().wild()).len(), play.group.rank))
    };
    let heights = || moves.iter().filter_map(|&action| height(action));
    match heights().min() {
        None => f32::from(made.is_none()),
        Some(lowest) => {
            f32::from(height(made) == Some(lowest))
                / heights().filter(|&each| each == lowest).count() as f32
        }
    }
}
