//! The card counter.

use super::belief::Belief;
use crate::doudizhu::bot::prepared::PreparedView;
use crate::doudizhu::bot::{Robot, with_policy};
use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::game::{Seat, View};
use crate::doudizhu::rules::{Group, Kind};

/// What a seat can work out about the cards that it has not seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    /// The cards neither held nor known to be gone.
    pub unseen: Hand,
    /// The ranks of which another seat could hold four, ascending.
    pub bombs: Vec<Rank>,
    /// Whether another seat could hold all the jokers.
    pub rocket: bool,
    /// The chain bombs that another seat could hold, weakest first; `None` if the rules have none.
    pub chain_bombs: Option<Vec<Group>>,
    /// The other seats, from the next.
    pub seats: Vec<Holding>,
}

/// What one hidden hand probably holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Holding {
    /// Whose hand it is.
    pub seat: Seat,
    /// How many cards it has.
    pub left: u8,
    /// By rank, the chances of exactly 0 to 8 cards. Only two decks have more than 4.
    pub chances: [[f32; 9]; Rank::COUNT],
    /// The chance of all the jokers.
    pub rocket: f32,
}

impl Robot<'_> {
    /// Counts the cards. Where the view does not name every card gone, the deal is taken as even.
    pub fn count(&self, view: &View) -> Count {
        let robot = self.in_variant(view.rules().variant());
        if view.rules().is_standard() {
            robot.count_standard(view)
        } else {
            robot.count_in_variant(view)
        }
    }

    fn count_standard(&self, view: &View) -> Count {
        let prepared = PreparedView::of(view);
        let sight = prepared.sight(view.table());
        let (unseen, whole) = (view.unseen(), prepared.unnamed() == 0);
        let shown = if whole { sight.landlord_holds() } else { Hand::EMPTY };
        let pool = unseen - shown;
        let judged = whole.then(|| {
            with_policy(|policy| {
                let judge = policy.judge(self.weights, sight);
                (judge.subject(), Belief::of(&judge))
            })
        });
        let seats = view.seat().others().map(|seat| {
            let left = view.table().left[seat];
            match &judged {
                Some((subject, belief)) if seat == *subject => {
                    Holding::of(seat, left, belief, pool, |drawn| drawn + shown)
                }
                Some((_, belief)) => Holding::of(seat, left, belief, pool, |drawn| pool - drawn),
                None => {
                    Holding::of(seat, left, &Belief::even(pool, left.into()), pool, |drawn| drawn)
                }
            }
        });
        let is_possible = |cards: Hand| {
            let fits = |holding: &Holding| {
                let (own, free) = if holding.seat == Seat::Landlord {
                    (shown, unseen)
                } else {
                    (Hand::EMPTY, pool)
                };
                free.contains(cards)
                    && cards.saturating_sub(own).len() + own.len() <= holding.left.into()
            };
            seats.iter().any(fits)
        };
        let bombs = unseen.at_least(4).filter(|&rank| is_possible(Hand::of(rank, 4))).collect();
        let rules = view.rules();
        let chain_bombs = rules
            .allows(Kind::ChainBomb)
            .then(|| rules.chain_bombs(unseen).filter(|chain| is_possible(chain.body())).collect());
        Count { unseen, bombs, rocket: is_possible(Hand::ROCKET), chain_bombs, seats: seats.into() }
    }
}

impl Holding {
    /// `held` gives the seat's cards when those drawn from `pool` are known, rank by rank.
    fn of(seat: Seat, left: u8, belief: &Belief, pool: Hand, held: impl Fn(Hand) -> Hand) -> Self {
        let mut chances = [[0.0; 9]; Rank::COUNT];
        for (rank, drawn) in Rank::all().zip(belief.by_rank()) {
            for count in 0..=pool.count(rank) {
                chances[rank.index()][usize::from(held(Hand::of(rank, count)).count(rank))] =
                    drawn[usize::from(count)];
            }
        }
        let jokers = [
            Hand::EMPTY,
            Hand::of(Rank::BLACK_JOKER, 1),
            Hand::of(Rank::RED_JOKER, 1),
            Hand::ROCKET,
        ];
        let rockets =
            jokers.into_iter().filter(|&drawn| pool.contains(drawn) && held(drawn).has_rocket());
        Self {
            seat,
            left,
            chances,
            rocket: rockets.fold(0.0, |sum, drawn| sum + belief.of_jokers(drawn)),
        }
    }
}
