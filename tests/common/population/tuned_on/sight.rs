//! What a player reads from the open hands, and how that changes their move.

use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::{Group, Play, Rules};
use qipai::doudizhu::split::{By, split};
use qipai::doudizhu::trick::{BySeat, Seat, VariantPosition, View, by_seat};

use super::super::cheat::{Turn, chance_after, robots_moves};

/// How many moves besides the usual one a person has time to consider.
const CONSIDERED_MOVES: usize = 5;
/// A smaller gain goes unnoticed. Without this limit, any trifle would let in the robot's own choice.
const LEAST_SEEN_GAIN: f32 = 0.03;

/// A turn of the second half at which there is a choice.
pub struct Sight<'a> {
    pub view: &'a View,
    pub position: VariantPosition,
    pub usual: Option<Play>,
    /// Each hand as the plays that its holder means to make.
    pub plans: BySeat<Vec<Group>>,
}

impl<'a> Sight<'a> {
    pub fn of(turn: &Turn<'a>) -> Option<Self> {
        let view = turn.view_in_second_half().filter(|view| !view.is_forced())?;
        let (position, usual) = (*turn.position?, turn.usual_move()?);
        let plans = by_seat(|seat| plan_of(view.rules(), position.hands[seat]));
        Some(Self { view, position, usual, plans })
    }

    pub fn is_friend(&self, seat: Seat) -> bool {
        seat.sides_with(self.view.seat())
    }

    pub fn is_partner_on_top(&self) -> bool {
        self.view.table().trick.is_some_and(|trick| self.is_friend(trick.by))
    }

    /// 1 for the player's own side, and -1 for the other.
    pub fn sign_of(&self, seat: Seat) -> f32 {
        if self.is_friend(seat) { 1.0 } else { -1.0 }
    }

    /// The other players, in the order of their turns.
    pub fn others(&self) -> impl Iterator<Item = Seat> {
        self.view.table().deck.others(self.view.seat())
    }

    pub fn enemies(&self) -> impl Iterator<Item = Seat> {
        self.others().filter(|&seat| !self.is_friend(seat))
    }

    /// The plan for the cards that `action` leaves in the player's own hand.
    pub fn plan_after(&self, action: Option<Play>) -> Vec<Group> {
        plan_of(self.view.rules(), self.view.hand() - Play::cards_of(action))
    }

    /// A move to make instead of the usual one. `worth` is what the open hands add to a move's
    /// chance of winning, and only a move with clearly more of it is taken.
    pub fn better_move(&self, worth: impl Fn(Option<Play>) -> f32) -> Option<Action> {
        let table = self.view.table();
        if table.goes_out(self.usual) {
            return None;
        }
        let moves = robots_moves(self.view, self.usual);
        let (usual_chance, usual_worth) = (chance_after(self.usual, &moves)?, worth(self.usual));
        let others = moves.iter().filter(|each| each.action != self.usual).take(CONSIDERED_MOVES);
        // Going out takes no sight, and leaves no position to judge.
        let gains = others.filter(|each| !table.goes_out(each.action)).filter_map(|each| {
            let seen_gain = worth(each.action) - usual_worth;
            let gain = seen_gain + each.win - usual_chance;
            (seen_gain >= LEAST_SEEN_GAIN && gain > 0.0).then_some((each.action, gain))
        });
        gains.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action.into())
    }
}

/// Roughly, in every variant: wild cards count at face value, and the plays are the standard game's.
pub fn plan_of(rules: &Rules, mut hand: Hand) -> Vec<Group> {
    let mut plan = Vec::new();
    // The splitter takes only what a hand of one deck can hold.
    while let Some(rank) = (hand.saturating_sub(Hand::DECK).ranks().lowest())
        .or(hand.ranks().lowest().filter(|_| hand.len() > Hand::MAX_HELD))
    {
        let cards = Hand::of(rank, hand.count(rank));
        plan.extend(rules.classify(cards));
        hand -= cards;
    }
    plan.extend(split(&Rules::TOURNAMENT, hand, By::Score).plays.iter().map(|play| play.group));
    plan
}

/// Whether `answer` beats `group` in its own shape.
pub fn follows(answer: Group, group: Group) -> bool {
    answer.same_shape(group) && answer.beats(group)
}
