//! How unlikely a count or a sum is by chance.

/// The least skew that a sum of draws is taken to have, for each unit of its deviation.
const LEAST_SKEW: f64 = 0.02;

/// The chance of `count` successes or fewer in so many `tries`, where that is below their mean.
pub fn binomial_at_most(count: u32, tries: u32, share: f64) -> f64 {
    let (count, tries) = (f64::from(count), f64::from(tries));
    let exactly =
        log_choose(tries, count) + count * share.ln() + (tries - count) * (1.0 - share).ln();
    // Each term is a smaller part of the next than this one, so a geometric series bounds them closely.
    let ratio = count * (1.0 - share) / ((tries - count + 1.0) * share);
    exactly.exp() / (1.0 - ratio)
}

/// The chance that as many independent `chances` have so small a product (Fisher's method).
pub fn chance_of_all(chances: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = chances.len() as u32;
    let product = chances.product::<f64>().max(f64::MIN_POSITIVE);
    let terms = (1..=count).scan(product, |term, number| {
        let next = *term * -product.ln() / f64::from(number);
        Some(std::mem::replace(term, next))
    });
    terms.sum()
}

/// The chance that a sum with a mean of 0 reaches the positive `sum`. It is taken for a Poisson count of
/// steps of the size `skew`, whose tail is longer than a normal one while the terms are few.
pub fn skewed_at_least(sum: f64, variance: f64, skew: f64) -> f64 {
    let (mean_steps, more_steps) = (variance / skew.powi(2), sum / skew);
    let half_deviance = (mean_steps + more_steps) * (more_steps / mean_steps).ln_1p() - more_steps;
    normal_at_least((2.0 * half_deviance.max(0.0)).sqrt())
}

/// The chance that a normal number is so many `deviations` above its mean.
pub fn normal_at_least(deviations: f64) -> f64 {
    0.5 * libm::erfc(deviations / std::f64::consts::SQRT_2)
}

/// Some numbers, by the sums of their powers.
#[derive(Clone, Copy, Debug)]
pub struct Lot {
    pub size: f64,
    pub sum: f64,
    pub squares: f64,
    pub cubes: f64,
}

/// The sum of some numbers that were drawn from lots, and the cumulants that it has if they were drawn at random.
#[derive(Clone, Copy, Debug, Default)]
pub struct Draws {
    sum: f64,
    mean: f64,
    variance: f64,
    third: f64,
    /// The sum of as many, at the mean of those that were not drawn.
    from_the_rest: f64,
}

impl Draws {
    /// Adds `count` numbers of the `lot`, not all of it, which have this `sum`.
    pub fn add(&mut self, lot: Lot, count: u32, sum: u32) {
        let (count, sum, mean) = (f64::from(count), f64::from(sum), lot.sum / lot.size);
        let variance = lot.squares / lot.size - mean.powi(2);
        let third = lot.cubes / lot.size - 3.0 * mean * variance - mean.powi(3);
        let spread = count * (lot.size - count) / (lot.size - 1.0);
        self.sum += sum;
        self.mean += count * mean;
        self.variance += spread * variance;
        self.third += spread * third * (lot.size - 2.0 * count) / (lot.size - 2.0).max(1.0);
        self.from_the_rest += count * (lot.sum - sum) / (lot.size - count);
    }

    /// How many times as large the numbers drawn are as the rest.
    pub fn excess(&self) -> f64 {
        self.sum / self.from_the_rest
    }

    /// The chance of so large a sum, if it is clearly above the mean.
    pub fn chance(&self) -> Option<f64> {
        let skew = (self.third / self.variance).max(LEAST_SKEW * self.variance.sqrt());
        // A sum of a few large numbers moves in steps, and reaches this one from a little below.
        let above = self.sum - self.mean - skew / 4.0;
        (self.variance > 0.0 && above > 0.0).then(|| skewed_at_least(above, self.variance, skew))
    }
}

fn log_choose(all: f64, some: f64) -> f64 {
    libm::lgamma(all + 1.0) - libm::lgamma(some + 1.0) - libm::lgamma(all - some + 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    fn lot_of(numbers: &[u32]) -> Lot {
        let sum = |power| numbers.iter().map(|each| f64::from(each.pow(power))).sum();
        Lot { size: sum(0), sum: sum(1), squares: sum(2), cubes: sum(3) }
    }

    #[test]
    fn random_draws_reach_a_chance_about_as_often_as_it_says() {
        let mut rng = Rng::new(1);
        // Most marks of a weak player and nearly all of a good one are low.
        for (high_share, count) in [(0.4, 30), (0.1, 30), (0.1, 6), (0.2, 120)] {
            let mark =
                |_| rng.below(5) as u32 + u32::from(rng.chance(high_share)) * rng.below(43) as u32;
            let mut marks = Vec::from_iter((0..150).map(mark));
            let lot = lot_of(&marks);
            let is_unlikely = |_: &u32| {
                rng.shuffle(&mut marks);
                let mut draws = Draws::default();
                draws.add(lot, count, marks[..count as usize].iter().sum());
                draws.chance().is_some_and(|chance| chance < 0.01)
            };
            let found = (0..10_000).filter(is_unlikely).count();
            // A draw of most of the lot has a short tail, which is not allowed for.
            assert!(found < 130 && (found > 10 || count > 75), "{high_share} {count}: {found}");
        }
    }

    #[test]
    fn the_highest_of_a_lot_are_unlikely_and_equal_numbers_have_no_chance() {
        let draw = |numbers: &[u32]| {
            let mut draws = Draws::default();
            draws.add(lot_of(numbers), 10, numbers[..10].iter().sum());
            draws
        };
        let highest = draw(&[&[40; 10], &[2; 90][..]].concat());
        assert!(highest.chance().unwrap() < 1e-6 && highest.excess() == 20.0);
        assert_eq!(draw(&[7; 100]).chance(), None);
    }

    #[test]
    fn a_low_count_has_just_over_its_exact_chance() {
        assert!((binomial_at_most(0, 10, 0.5) - 1.0 / 1024.0).abs() < 1e-12);
        let bound = binomial_at_most(2, 10, 0.5) * 1024.0;
        assert!((56.0..58.0).contains(&bound), "{bound}");
    }

    #[test]
    fn chances_drawn_at_random_reach_a_joint_one_as_often_as_it_says() {
        let mut rng = Rng::new(1);
        for count in 1..=3 {
            let is_unlikely =
                |_: &u32| chance_of_all((0..count).map(|_| f64::from(rng.unit()))) < 0.02;
            let found = (0..20_000).filter(is_unlikely).count();
            assert!((340..460).contains(&found), "{count}: {found}");
        }
    }

    #[test]
    fn a_sum_of_many_terms_is_normal_and_one_of_few_has_a_longer_tail() {
        assert!((skewed_at_least(3000.0, 1e6, 0.5) - 0.00135).abs() < 2e-5);
        assert!(skewed_at_least(3.0, 1.0, 0.5) > 0.004);
    }
}
