//! What anybody can tell from the open hands.

use qipai::doudizhu::rules::{Play, Rules};
use qipai::doudizhu::trick::{Seat, VariantPosition};

use super::super::cheat::Turn;
use super::super::honest::baseline_move;

/// Every hand, as the seat to move sees them.
#[derive(Clone, Copy)]
pub struct OpenTable {
    pub rules: Rules,
    pub position: VariantPosition,
}

impl OpenTable {
    /// The table and the usual move, in the second half, if there is anything to decide.
    pub fn with_usual_move(turn: &Turn) -> Option<(Self, Option<Play>)> {
        let view = turn.view_in_second_half().filter(|view| !view.is_forced())?;
        let (open, usual) =
            (Self { rules: *view.rules(), position: *turn.position? }, turn.usual_move()?);
        (!view.table().goes_out(usual)).then_some((open, usual))
    }

    pub fn seat(&self) -> Seat {
        self.position.table.turn
    }

    pub fn is_lead(&self) -> bool {
        self.position.table.trick.is_none()
    }

    pub fn after(&self, action: Option<Play>) -> Self {
        Self { position: self.position.after(action), ..*self }
    }

    pub fn enemies(&self) -> impl Iterator<Item = Seat> {
        self.position.table.deck.others(self.seat()).filter(|other| !other.sides_with(self.seat()))
    }

    pub fn partners(&self) -> impl Iterator<Item = Seat> {
        self.position.table.deck.others(self.seat()).filter(|other| other.sides_with(self.seat()))
    }

    /// What `seat` could play on `last`.
    pub fn plays_of(&self, seat: Seat, last: Option<Play>) -> Vec<Play> {
        let may_bomb = self.position.table.handicap.may_bomb(seat);
        let mut plays = self.rules.moves(self.position.hands[seat], last.map(|play| play.group));
        plays.retain(|play| may_bomb || !is_bomb(play));
        plays
    }

    pub fn legal_plays(&self) -> Vec<Play> {
        self.plays_of(self.seat(), self.position.table.trick.map(|trick| trick.play))
    }

    pub fn enemy_can_beat(&self, play: Play) -> bool {
        self.enemies().any(|enemy| !self.plays_of(enemy, Some(play)).is_empty())
    }

    /// Whether an enemy can beat `play` without spending a bomb.
    pub fn enemy_can_follow(&self, play: Play) -> bool {
        let follows = |enemy| self.plays_of(enemy, Some(play)).iter().any(|each| !is_bomb(each));
        self.enemies().any(follows)
    }

    /// The plays into which a person would sort the hand of `seat`.
    pub fn sorted_hand(&self, seat: Seat) -> Vec<Play> {
        let (mut alone, mut plays) = (self.position, Vec::new());
        // The baseline would break up its hand for a seat that is nearly out.
        for other in alone.table.deck.others(seat) {
            alone.table.left[other] = alone.table.deck.dealt(other);
        }
        while alone.table.to_shed(seat) > 0 {
            (alone.table.turn, alone.table.trick) = (seat, None);
            let Some(play) = baseline_move(&alone.view(&self.rules, None)) else { break };
            alone.apply(Some(play));
            plays.push(play);
        }
        plays
    }

    /// How many plays `seat` still needs, bombs aside.
    pub fn plays_left(&self, seat: Seat) -> usize {
        self.sorted_hand(seat).iter().filter(|play| !is_bomb(play)).count()
    }

    /// Those of the seat to move, after `action`.
    pub fn plays_left_after(&self, action: Option<Play>) -> usize {
        self.after(action).plays_left(self.seat())
    }

    /// Bombs and wild cards are the last to be spent, and then high cards.
    pub fn expense(&self, play: &Play) -> impl Ord + use<> {
        let wilds = play.cards.only(self.rules.wild()).len();
        let kickers = play.cards.saturating_sub(play.group.body()).ranks().highest();
        (play.group.bomb_order(), wilds, play.group.rank, kickers)
    }

    /// The cheapest legal play of each body, cheapest first.
    pub fn cheapest_plays(&self) -> Vec<Play> {
        let (mut plays, mut cheapest) = (self.legal_plays(), Vec::<Play>::new());
        plays.sort_by_cached_key(|play| self.expense(play));
        for play in plays {
            if cheapest.iter().all(|earlier| earlier.group != play.group) {
                cheapest.push(play);
            }
        }
        cheapest
    }
}

pub fn is_bomb(play: &Play) -> bool {
    play.group.kind.is_bomb()
}
