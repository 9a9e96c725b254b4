//! Playing a deal out.

use super::choice::Choice;
use super::player::Player;
use super::strategy::Strategy;
use super::tile::{Face, Tile};
use super::tiles::Tiles;
use super::view::{Slot, View};
use crate::named::Named;

/// Why two hands and a pile are no deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    /// This player has no tile.
    #[error("{}'s hand is empty", .0.name())]
    EmptyHand(Player),
    /// A tile comes again in this part; see [`DealError::part`].
    #[error("{1} is repeated: there is one of each tile")]
    Repeated(usize, Tile),
}

impl DealError {
    /// Where the fault lies: 0 for Chen's hand, 1 for Lu's and 2 for the pile.
    pub const fn part(self) -> usize {
        match self {
            Self::EmptyHand(player) => player as usize,
            Self::Repeated(part, _) => part,
        }
    }
}

/// Two hands and a pile, with no tile twice.
///
/// ```
/// use qipai::mahjong::{Deal, Player, Strategy, Tile};
///
/// let read = Tile::read_all;
/// let deal = Deal::new([read("9B8B")?, read("2T1B")?, read("7W2W4T1W")?])?;
/// let outcome = deal.play([Strategy::Contest; 2]);
/// assert_eq!((outcome.winner, outcome.hidden), (Player::Lu, 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    hands: [Tiles; 2],
    pile: Vec<Tile>,
}

/// What happened in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Who guessed.
    pub player: Player,
    /// The tile drawn, while the pile lasted.
    pub drew: Option<Tile>,
    /// The place guessed at, counted from 1 in the opponent's row as it then stood.
    pub place: usize,
    /// What the guesser thought that it could be.
    pub could_be: Tiles,
    /// What it was.
    pub target: Tile,
    /// The tile named.
    pub guess: Tile,
}

impl Turn {
    /// Whether the guess was right.
    pub fn hit(&self) -> bool {
        self.guess == self.target
    }

    /// The tile that turned open: the target after a hit, the one drawn after a miss.
    pub fn opened(&self) -> Option<Tile> {
        if self.hit() { Some(self.target) } else { self.drew }
    }
}

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Who opened all the other's tiles.
    pub winner: Player,
    /// How many of the winner's tiles are still hidden.
    pub hidden: usize,
    /// Every turn.
    pub turns: Vec<Turn>,
}

impl Deal {
    /// Checks Chen's hand, Lu's hand and the pile, whose top comes first.
    pub fn new([chen, lu, pile]: [Vec<Tile>; 3]) -> Result<Self, DealError> {
        for (player, hand) in [(Player::Chen, &chen), (Player::Lu, &lu)] {
            if hand.is_empty() {
                return Err(DealError::EmptyHand(player));
            }
        }
        let mut seen = Tiles::EMPTY;
        for (part, tiles) in [&chen, &lu, &pile].into_iter().enumerate() {
            seen = seen.with_all(tiles).map_err(|tile| DealError::Repeated(part, tile))?;
        }
        Ok(Self { hands: [chen, lu].map(Tiles::from_iter), pile })
    }

    /// Plays the game out between Chen's strategy and Lu's. Every miss rules a tile out, so it ends.
    pub fn play(&self, strategies: [Strategy; 2]) -> Outcome {
        let mut views = [0, 1].map(|own| View {
            hand: self.hands[own],
            row: self.hands[1 - own].map(|tile| Face::Hidden(tile.suit()).into()).collect(),
            ..View::default()
        });
        let [mut own, mut other] = views.each_mut();
        let [mut player, mut opponent] = [Player::Chen, Player::Lu];
        let mut pile = self.pile.iter().copied();
        let mut turns = Vec::new();
        loop {
            let turn = take_turn(player, strategies[player as usize], pile.next(), own, other);
            turns.push(turn);
            if hidden(own) == 0 {
                return Outcome { winner: player, hidden: hidden(other), turns };
            }
            (own, other, player, opponent) = (other, own, opponent, player);
        }
    }
}

/// One turn of the player whose view is `own`, told to both.
fn take_turn(
    player: Player,
    strategy: Strategy,
    drew: Option<Tile>,
    own: &mut View,
    other: &mut View,
) -> Turn {
    let index_of = |tile, hand: Tiles| (hand & Tiles::below(tile)).len();
    if let Some(tile) = drew {
        own.hand = own.hand | Tiles::of(tile);
        let slot = Slot { drawn_after: other.named.len(), ..Face::Hidden(tile.suit()).into() };
        other.row.insert(index_of(tile, own.hand), slot);
    }
    let Choice { place, tile: guess, could_be } =
        strategy.choose(player, own).expect("the true row fits the view, and has a hidden tile");
    let target = { other.hand }.nth(place - 1).expect("the row has a place for each tile");
    other.named.push(guess);
    let slot = &mut own.row[place - 1];
    if guess == target {
        slot.face = Face::Open(target);
    } else {
        slot.missed = slot.missed | Tiles::of(guess);
        if let Some(tile) = drew {
            other.row[index_of(tile, own.hand)].face = Face::Open(tile);
        }
    }
    Turn { player, drew, place, could_be, target, guess }
}

/// How many tiles are hidden from the owner of `view`.
fn hidden(view: &View) -> usize {
    view.row.iter().filter(|slot| matches!(slot.face, Face::Hidden(_))).count()
}
