//! The sorted hands played out, as a person does in their head. Nobody bombs or breaks up a play.

use super::counts::SortedHands;
use super::sorted_hand::{Means, SortedPlays, follows};
use crate::doudizhu::rules::Group;
use crate::doudizhu::trick::{BySeat, Seat};

/// Which of its plays a seat answers with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answering {
    Highest,
    Lowest,
}

pub struct ImaginedPlay<'a> {
    sorted: &'a SortedHands<'a>,
    answering: Answering,
    /// The plays not yet made.
    left: BySeat<SortedPlays>,
    owner: Seat,
    top: Option<Group>,
    turn: Seat,
    winner: Option<Seat>,
}

impl<'a> ImaginedPlay<'a> {
    pub fn new(sorted: &'a SortedHands, answering: Answering) -> Self {
        let (table, left) = (&sorted.table, sorted.hands.map(|hand| hand.plays.clone()));
        let (owner, top, turn, winner) = (sorted.owner(), table.last(), table.turn, table.winner());
        Self { sorted, answering, left, owner, top, turn, winner }
    }

    /// Returns the seat that wins the trick.
    pub fn finish_trick(&mut self) -> Seat {
        while self.winner.is_none() && self.turn != self.owner {
            self.take_turn();
        }
        self.owner
    }

    /// Returns the seat that wins the game.
    pub fn finish_game(&mut self) -> Seat {
        loop {
            match self.winner {
                Some(winner) => return winner,
                None => self.take_turn(),
            }
        }
    }

    pub fn plays_made(&self, seat: Seat) -> usize {
        self.sorted.hands[seat].plays.len() - self.left[seat].len()
    }

    /// Those left that an enemy could beat at the start.
    pub fn weak_plays(&self, seat: Seat) -> usize {
        self.left[seat].iter().filter(|&&play| self.sorted.is_weak(seat, play, Means::Any)).count()
    }

    fn take_turn(&mut self) {
        let seat = self.turn;
        let place = match self.top.filter(|_| seat != self.owner) {
            Some(top) => self.answer_to(top),
            None => self.lead(),
        };
        if let Some(place) = place {
            (self.owner, self.top) = (seat, Some(self.left[seat].remove(place)));
        }
        if seat == self.owner && self.left[seat].is_empty() {
            self.winner = Some(seat);
        }
        self.turn = self.sorted.table.deck.seat_after(seat);
    }

    /// The lowest play, unless the only other one cannot be beaten.
    fn lead(&self) -> Option<usize> {
        match self.left[self.turn][..] {
            [] => None,
            [_, other] => Some(usize::from(!self.sorted.is_weak(self.turn, other, Means::Any))),
            _ => Some(0),
        }
    }

    /// A partner's play is beaten only to go out.
    fn answer_to(&self, top: Group) -> Option<usize> {
        let plays = &self.left[self.turn];
        if self.turn.sides_with(self.owner) && plays.len() > 1 {
            return None;
        }
        let mut answers = (0..plays.len()).filter(|&place| follows(plays[place], top));
        if self.answering == Answering::Highest { answers.next_back() } else { answers.next() }
    }
}

#[cfg(test)]
mod tests {
    use super::super::sorted_hand::SortedHand;
    use super::*;
    use crate::doudizhu::cards::Hand;
    use crate::doudizhu::rules::Rules;
    use crate::doudizhu::trick::Table;

    /// The landlord is to lead. Returns each seat's weak plays, and the winner.
    fn played_out([landlord, down, up]: [&str; 3]) -> ([usize; 3], Seat) {
        let rules = &Rules::TOURNAMENT;
        let hands = [landlord, down, up, ""]
            .map(|cards| SortedHand::of(rules, cards.parse().unwrap(), 0, &mut Default::default()));
        let sorted = SortedHands { rules, table: Table::new(Hand::EMPTY), hands: hands.each_ref() };
        let weak = Seat::STANDARD.map(|seat| sorted.weak_plays(seat, Means::Any));
        (weak, ImaginedPlay::new(&sorted, Answering::Lowest).finish_game())
    }

    #[test]
    fn a_leader_with_one_weak_play_makes_it_last_and_one_with_two_loses() {
        assert_eq!(played_out(["3KK", "A", "4QQ"]), ([1, 0, 2], Seat::Landlord));
        assert_eq!(played_out(["35KK", "A", "4QQ"]), ([2, 0, 2], Seat::Down));
    }

    #[test]
    fn a_hand_of_bombs_alone_goes_out_only_from_the_lead() {
        assert_eq!(played_out(["3333", "4", "5"]).1, Seat::Landlord);
        assert_eq!(played_out(["3", "4444", "5"]).1, Seat::Landlord);
    }
}
