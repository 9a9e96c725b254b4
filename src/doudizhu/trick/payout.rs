//! What the rest of a game can multiply the stake by, in one room.

use super::{Combine, Opening, Reason, Scoring, Seat, Table};
use crate::doudizhu::cards::Deck;
use crate::doudizhu::rules::{Group, Kind, Play, Rules};

/// A cap further off than so many doublings is applied to the mean, and not to each outcome.
const MOST_DOUBLINGS: usize = 16;

/// Some bombs of one kind, each of which may yet be played.
#[derive(Clone, Copy, Debug)]
pub struct PossibleBombs {
    /// How many.
    pub count: u8,
    /// The chance of each.
    pub chance: f32,
    /// What each multiplies the stake by, where factors multiply.
    pub factor: f32,
}

/// Some bombs that are sure to be played, in an order that is still open. The greater pays more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BombTally {
    /// The product of their factors. Where bombs add up, each four counts as a factor of 2.
    product: u64,
    /// How many of them count towards a `bomb_cap`.
    count: u8,
}

impl BombTally {
    /// No bomb.
    pub const NONE: Self = Self { product: 1, count: 0 };
}

/// A room's scoring, from one point of a game on. Every figure is in units of the stake then.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Payout {
    scoring: Scoring,
    deck: Deck,
    has_wild_cards: bool,
    /// The most that the cap lets the stake be multiplied by.
    headroom: f32,
    /// How many more bombs count.
    bombs_left: u64,
    /// Where bombs add up: one more than their number so far.
    added: f32,
}

impl Payout {
    /// For a game that has had these `bombs`.
    pub fn new(rules: &Rules, opening: &Opening, bombs: impl Iterator<Item = Group>) -> Self {
        let scoring = opening.scoring;
        let mut payout = Self {
            scoring,
            deck: rules.deck(),
            has_wild_cards: rules.has_wild_cards(),
            headroom: float(scoring.cap.unwrap_or(Scoring::MAX_AMOUNT)),
            bombs_left: scoring.bomb_cap.unwrap_or(u64::MAX),
            added: 1.0,
        };
        let cap = payout.headroom;
        bombs.for_each(|bomb| _ = payout.count_bomb(bomb));
        if let Some(multiplier) = opening.multiplier {
            payout.headroom = (cap / float(multiplier.max(1))).max(1.0);
        }
        payout
    }

    /// Makes a move, and returns what it multiplies the stake by.
    #[inline]
    pub fn apply(&mut self, action: Option<Play>) -> f32 {
        let bomb = action.map(|play| play.group).filter(|group| group.kind.is_bomb());
        bomb.map_or(1.0, |bomb| self.count_bomb(bomb))
    }

    fn count_bomb(&mut self, bomb: Group) -> f32 {
        let times = self.scoring.bomb_factor(bomb).times;
        if self.bombs_left == 0 || !self.counts(times as f32) {
            return 1.0;
        }
        self.bombs_left -= 1;
        self.raise(times as f32, fours_in(bomb).into())
    }

    /// The `others`, and `group` if it is a bomb that counts.
    pub fn tally(&self, group: Group, others: BombTally) -> BombTally {
        let times = group.kind.is_bomb().then(|| self.scoring.bomb_factor(group).times);
        let Some(times) = times.filter(|&times| self.counts(times as f32)) else { return others };
        let factor = if self.adds() { 1 << fours_in(group) } else { times };
        BombTally { product: others.product.saturating_mul(factor), count: others.count + 1 }
    }

    /// No tally of `count` bombs under `rules` is greater, where each link of a chain is one.
    pub fn richest_tally(&self, rules: &Rules, count: u8) -> BombTally {
        let factor = |reason| match reason {
            Reason::ChainBomb => {
                libm::cbrtf(self.factor(reason)).max((self.scoring.longer_chain as f32).sqrt())
            }
            _ => self.factor(reason),
        };
        let richest = || Reason::of_bombs_in(rules).map(factor).fold(1.0, f32::max).ceil() as u64;
        let each = if self.adds() || count == 0 { 2 } else { richest() };
        BombTally { product: each.saturating_pow(count.into()), count }
    }

    /// Plays those bombs, and returns what they multiply the stake by. Where only some of them
    /// count, they are taken to be alike.
    pub fn apply_tally(&mut self, BombTally { product, count }: BombTally) -> f32 {
        let counted = self.bombs_left.min(count.into());
        let product = match counted < count.into() {
            true => libm::pow(product as f64, counted as f64 / f64::from(count)) as f32,
            false => product as f32,
        };
        self.bombs_left -= counted;
        self.raise(product, libm::log2f(product))
    }

    /// Multiplies the stake by `times`, or where bombs add up, adds so many `fours`.
    fn raise(&mut self, times: f32, fours: f32) -> f32 {
        let factor = if self.adds() { (self.added + fours) / self.added } else { times };
        let factor = factor.min(self.headroom);
        self.added += fours;
        self.headroom /= factor;
        factor
    }

    /// What a win by the side of `winner` at `table` multiplies the stake by.
    pub fn of_win(&self, table: &Table, winner: Seat) -> f32 {
        if table.spring_for(winner) { self.spring(winner).min(self.headroom) } else { 1.0 }
    }

    /// The factor for `reason`, where factors multiply.
    pub fn factor(&self, reason: Reason) -> f32 {
        float(self.scoring.times_for_bomb(reason, self.has_wild_cards))
    }

    /// The most that the cap lets the stake be multiplied by.
    pub fn headroom(&self) -> f32 {
        self.headroom
    }

    /// Whether bombs add up, and do not multiply.
    pub fn adds(&self) -> bool {
        self.scoring.combine == Combine::Add
    }

    /// Whether a bomb or a spring can still change the stake at `table`.
    pub fn can_change(&self, rules: &Rules, table: &Table) -> bool {
        let pays = |reason| self.factor(reason) > 1.0 || (self.adds() && self.counts(1.0));
        let by_bomb = self.bombs_left > 0 && Reason::of_bombs_in(rules).any(pays);
        let by_spring = |&winner: &Seat| self.of_win(table, winner) > 1.0;
        self.headroom > 1.0 && (by_bomb || table.deck.seats().iter().any(by_spring))
    }

    /// The mean of what the stake is multiplied by, if the side of `winner` wins after these
    /// `bombs`, with this chance of a spring. It is from 1 to [`Payout::headroom`].
    pub fn expected(&self, bombs: &[PossibleBombs], spring_chance: f32, winner: Seat) -> f32 {
        let counted = || bombs.iter().filter(|each| self.counts(each.factor));
        if self.adds() {
            let more: f32 = counted().map(|each| f32::from(each.count) * each.chance).sum();
            let more = more.min(self.bombs_left as f32) + spring_chance;
            return (1.0 + more / self.added).min(self.headroom);
        }
        let richest = counted().map(|each| each.factor).fold(1.0, f32::max);
        let limit = richest.powi(self.bombs_left.min(64) as i32).min(self.headroom);
        let plain = mean_product(bombs, limit);
        if spring_chance == 0.0 {
            return plain;
        }
        let spring = self.spring(winner).min(self.headroom);
        let with_spring = spring * mean_product(bombs, limit.min(self.headroom / spring));
        (plain + spring_chance * (with_spring - plain)).clamp(1.0, self.headroom)
    }

    fn spring(&self, winner: Seat) -> f32 {
        match self.adds() {
            true => (self.added + 1.0) / self.added,
            false => self.scoring.spring_factor(winner).times as f32,
        }
    }

    /// The small bombs of two decks score nothing, and do not count as bombs.
    fn counts(&self, factor: f32) -> bool {
        self.deck != Deck::Two || factor > 1.0
    }
}

/// An amount of a room, which is at most [`Scoring::MAX_AMOUNT`]. Converting an unsigned number takes
/// a branch, which the optimiser may take on an option that is `None`, and valgrind reports that.
fn float(amount: u64) -> f32 {
    amount.cast_signed() as f32
}

/// What a bomb adds, where bombs add up.
fn fours_in(bomb: Group) -> u8 {
    if bomb.kind == Kind::Rocket { 1 } else { bomb.length }
}

/// The mean product of the factors of the `bombs` that are played, where none counts above `limit`.
fn mean_product(bombs: &[PossibleBombs], limit: f32) -> f32 {
    let product_of = |factor_of: fn(&PossibleBombs) -> f32| -> f32 {
        bombs.iter().map(|each| factor_of(each).powi(each.count.into())).product()
    };
    let top = libm::log2f(limit).ceil() as usize;
    if top > MOST_DOUBLINGS || product_of(|each| each.factor) <= limit {
        return product_of(|each| 1.0 + each.chance * (each.factor - 1.0)).min(limit);
    }
    // The chance of each number of doublings. A factor between two powers of 2 is a mix of both.
    let mut chances = [0.0; MOST_DOUBLINGS + 1];
    chances[0] = 1.0;
    for &PossibleBombs { count, chance, factor } in bombs {
        let doublings = (factor as u64).max(1).ilog2() as usize;
        let one_more = factor / (1u64 << doublings) as f32 - 1.0;
        for before in (0..count).flat_map(|_| (0..top).rev()) {
            let moved = chances[before] * chance;
            chances[before] -= moved;
            chances[top.min(before + doublings)] += moved * (1.0 - one_more);
            chances[top.min(before + doublings + 1)] += moved * one_more;
        }
    }
    let mean: f32 = (0..=top).map(|at| chances[at] * ((1 << at) as f32).min(limit)).sum();
    mean.clamp(1.0, limit)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    fn payout(scoring: Scoring, multiplier: u64) -> Payout {
        let opening = Opening { scoring, multiplier: Some(multiplier), ..Opening::default() };
        Payout::new(&Rules::TOURNAMENT, &opening, std::iter::empty())
    }

    /// Goes through every set of bombs that may be played.
    fn mean_of_all_outcomes(singly: &[(f32, f32)], limit: f32) -> f32 {
        let outcome = |played: usize| {
            let (mut chance, mut product) = (1.0, 1.0);
            for (at, &(its_chance, factor)) in singly.iter().enumerate() {
                let is_played = played >> at & 1 == 1;
                chance *= if is_played { its_chance } else { 1.0 - its_chance };
                product *= if is_played { factor } else { 1.0 };
            }
            chance * product.min(limit)
        };
        (0..1 << singly.len()).map(outcome).sum()
    }

    #[test]
    fn the_expected_stake_is_the_mean_over_all_outcomes() {
        let mut rng = Rng::new(1);
        for _ in 0..300 {
            let bombs = [1.0, 2.0, 4.0].map(|factor| PossibleBombs {
                count: rng.below(4) as u8,
                chance: rng.unit(),
                factor,
            });
            let (cap, multiplier) = ([None, Some(3), Some(16), Some(64)][rng.below(4)], 3);
            let spring_chance = rng.unit();
            let mut singly = vec![(spring_chance, 2.0)];
            for each in bombs {
                singly.extend(std::iter::repeat_n((each.chance, each.factor), each.count.into()));
            }
            let payout = payout(Scoring { cap, ..Scoring::USUAL }, multiplier);
            let found = payout.expected(&bombs, spring_chance, Seat::Landlord);
            let exact = mean_of_all_outcomes(&singly, payout.headroom());
            assert!((found / exact - 1.0).abs() < 1e-4, "{bombs:?} {cap:?}: {found} {exact}");
        }
    }

    #[test]
    fn bombs_that_add_up_or_are_limited_in_number_pay_accordingly() {
        let three_sure = [PossibleBombs { count: 3, chance: 1.0, factor: 2.0 }];
        let expected = |scoring| payout(scoring, 1).expected(&three_sure, 1.0, Seat::Landlord);
        assert_eq!(expected(Scoring::USUAL), 16.0);
        assert_eq!(expected(Scoring { combine: Combine::Add, ..Scoring::USUAL }), 5.0);
        assert_eq!(expected(Scoring { bomb_cap: Some(1), ..Scoring::USUAL }), 4.0);
    }
}
