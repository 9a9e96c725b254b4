//! How unlikely a count or a sum is by chance.

/// Draws of more are scaled down to this size. That bounds the work, and can only make a chance larger.
const MOST_DRAWN: u64 = 1000;

/// The chance of `count` successes or fewer in so many `tries`, where that is below their mean.
pub fn binomial_at_most(count: u32, tries: u32, share: f64) -> f64 {
    let (count, tries) = (f64::from(count), f64::from(tries));
    let exactly =
        log_choose(tries, count) + count * share.ln() + (tries - count) * (1.0 - share).ln();
    // Each term is a smaller part of the next than this one, so a geometric series bounds them closely.
    let ratio = count * (1.0 - share) / ((tries - count + 1.0) * share);
    exactly.exp() / (1.0 - ratio)
}

/// The chance that a sum with a mean of 0 reaches the positive `sum`. It is taken for a Poisson count of
/// steps of the size `skew`, whose tail is longer than a normal one while the terms are few.
pub fn skewed_at_least(sum: f64, variance: f64, skew: f64) -> f64 {
    let (mean_steps, more_steps) = (variance / skew.powi(2), sum / skew);
    let half_deviance = (mean_steps + more_steps) * (more_steps / mean_steps).ln_1p() - more_steps;
    0.5 * libm::erfc(half_deviance.max(0.0).sqrt())
}

/// Some items, a part of which are marked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lot {
    pub size: u64,
    pub marked: u64,
}

impl Lot {
    pub fn add(&mut self, items: u32, are_marked: bool) {
        self.size += u64::from(items);
        self.marked += if are_marked { u64::from(items) } else { 0 };
    }
}

/// A lot, and a smaller one that was drawn from it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    pub all: Lot,
    pub drawn: Lot,
}

impl Sample {
    /// How many of those drawn would be marked, at the share of those that were not drawn.
    pub fn expected_from_the_rest(&self) -> f64 {
        let Self { all, drawn } = self;
        drawn.size as f64 * (all.marked - drawn.marked) as f64 / (all.size - drawn.size) as f64
    }

    /// The same rest, with `times` fewer drawn.
    fn scaled_down(self, times: u64) -> Self {
        let Self { all, drawn } = self;
        let fewer = Lot { size: drawn.size.div_ceil(times), marked: drawn.marked / times };
        let all = Lot {
            size: all.size - drawn.size + fewer.size,
            marked: all.marked - drawn.marked + fewer.marked,
        };
        Self { all, drawn: fewer }
    }

    /// The chance of each number of marked items in a random draw of this size.
    fn chances(&self) -> Vec<f64> {
        let [size, marked, drawn] =
            [self.all.size, self.all.marked, self.drawn.size].map(|count| count as f64);
        let chance = |count: u64| {
            let (count, unmarked) = (count as f64, drawn - count as f64);
            if unmarked > size - marked {
                return 0.0;
            }
            (log_choose(marked, count) + log_choose(size - marked, unmarked)
                - log_choose(size, drawn))
            .exp()
        };
        (0..=self.drawn.size.min(self.all.marked)).map(chance).collect()
    }
}

/// The chance that random draws of these sizes would together have as many marked items, or more.
pub fn at_least_in_draws(draws: &[Sample]) -> f64 {
    let times = draws.iter().map(|draw| draw.drawn.size).sum::<u64>().div_ceil(MOST_DRAWN).max(1);
    let (mut by_total, mut marked) = (vec![1.0], 0);
    for draw in draws.iter().map(|draw| draw.scaled_down(times)) {
        let chances = draw.chances();
        let mut next = vec![0.0; by_total.len() + chances.len() - 1];
        for (total, earlier) in by_total.iter().enumerate() {
            next[total..]
                .iter_mut()
                .zip(&chances)
                .for_each(|(sum, chance)| *sum += earlier * chance);
        }
        (by_total, marked) = (next, marked + draw.drawn.marked as usize);
    }
    by_total[marked..].iter().sum()
}

fn log_choose(all: f64, some: f64) -> f64 {
    libm::lgamma(all + 1.0) - libm::lgamma(some + 1.0) - libm::lgamma(all - some + 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draw([size, marked]: [u64; 2], [drawn, marked_drawn]: [u64; 2]) -> Sample {
        Sample { all: Lot { size, marked }, drawn: Lot { size: drawn, marked: marked_drawn } }
    }

    #[test]
    fn draws_have_the_chances_that_counting_gives() {
        // Fisher's lady, who tells four cups of eight, and then three of them.
        assert!((at_least_in_draws(&[draw([8, 4], [4, 4])]) - 1.0 / 70.0).abs() < 1e-12);
        assert!((at_least_in_draws(&[draw([8, 4], [4, 3])]) - 17.0 / 70.0).abs() < 1e-12);
        // Twice over, seven or eight of her cups in all.
        let twice = at_least_in_draws(&[draw([8, 4], [4, 4]), draw([8, 4], [4, 3])]);
        assert!((twice - 33.0 / 4900.0).abs() < 1e-12);
        assert!((at_least_in_draws(&[draw([5, 4], [3, 2])]) - 1.0).abs() < 1e-12);
    }

    #[test]
    fn a_huge_draw_is_judged_at_once() {
        let billion = 1_000_000_000;
        assert!(at_least_in_draws(&[draw([4 * billion, billion], [billion, billion / 2])]) < 1e-50);
        assert!(at_least_in_draws(&[draw([4 * billion, billion], [billion, billion / 4])]) > 0.4);
    }

    #[test]
    fn a_low_count_has_just_over_its_exact_chance() {
        assert!((binomial_at_most(0, 10, 0.5) - 1.0 / 1024.0).abs() < 1e-12);
        let bound = binomial_at_most(2, 10, 0.5) * 1024.0;
        assert!((56.0..58.0).contains(&bound), "{bound}");
    }

    #[test]
    fn a_sum_of_many_terms_is_normal_and_one_of_few_has_a_longer_tail() {
        assert!((skewed_at_least(3000.0, 1e6, 0.5) - 0.00135).abs() < 2e-5);
        assert!(skewed_at_least(3.0, 1.0, 0.5) > 0.004);
    }
}
