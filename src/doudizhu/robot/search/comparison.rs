//! Comparing moves over weighted deals, and dropping each once it is too far behind.

/// Until about so many deals are played, a lead is taken to be mostly luck.
const PRIOR_DEALS: f32 = 30.0;
/// A move drops out when it trails by more than this many times what the deals left could swing.
const MARGIN: f32 = 1.2;
/// The weight kept for the chance that the true deal was never imagined.
const UNIMAGINED: f32 = 1.0;

/// What the comparison found for one move. Its weights count a typical deal as 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Finding {
    /// The move's place in the ranking.
    pub index: usize,
    /// The deals that it was played out in.
    pub samples: u32,
    required_gain: f32,
    weight: f32,
    /// The weight of the deals that it was not played out in.
    untried: f32,
    sum: f32,
}

impl Finding {
    /// The chance of winning that a search for the win found, with `estimate` standing in for the
    /// deals untried.
    pub fn chance(&self, estimate: f32) -> f32 {
        let rest = self.untried.min(PRIOR_DEALS) + UNIMAGINED;
        ((self.weight + self.sum) / 2.0 + rest * estimate) / (self.weight + rest)
    }
}

/// The moves of one search, the leader first.
pub struct MoveComparison {
    findings: Vec<Finding>,
    /// How many of them are still being played out.
    running: usize,
    typical_weight: f32,
    /// The sum of the squared weights of the deals left.
    variance_left: f32,
}

impl MoveComparison {
    /// A comparison through deals of these `weights`. Each move's required gain is taken off its mean result.
    pub fn new(required_gains: &[f32], weights: impl Iterator<Item = f32>) -> Self {
        let (mut sum, mut squares) = (0.0, 0.0);
        for weight in weights {
            sum += weight;
            squares += weight * weight;
        }
        let typical_weight = squares / sum;
        let total = sum * sum / squares;
        let start = |(index, &required_gain)| Finding {
            index,
            required_gain,
            untried: total,
            ..Finding::default()
        };
        let findings = required_gains.iter().enumerate().map(start).collect();
        Self { findings, running: required_gains.len(), typical_weight, variance_left: total }
    }

    /// Runs the next deal. `value_of` plays the move with some index out in it, to a result of about ±1.
    pub fn run(&mut self, weight: f32, mut value_of: impl FnMut(usize) -> f32) {
        let (running, weight) = (&mut self.findings[..self.running], weight / self.typical_weight);
        for finding in running.iter_mut() {
            finding.sum += weight * value_of(finding.index);
            finding.weight += weight;
            finding.untried = (finding.untried - weight).max(0.0);
            finding.samples += 1;
        }
        self.variance_left = (self.variance_left - weight * weight).max(0.0);
        self.drop_laggards();
    }

    /// Sorts the running moves by where they are expected to end, and stops those far behind.
    fn drop_laggards(&mut self) {
        let running = &mut self.findings[..self.running];
        let total = running[0].weight + running[0].untried;
        let stretch = (total + PRIOR_DEALS) / (running[0].weight + PRIOR_DEALS);
        let projected = |finding: &Finding| stretch * finding.sum - total * finding.required_gain;
        running.sort_by(|a, b| projected(b).total_cmp(&projected(a)));
        let least = projected(&running[0]) - MARGIN * (stretch * self.variance_left).sqrt();
        self.running = running.partition_point(|finding| projected(finding) >= least);
    }

    pub fn is_decided(&self) -> bool {
        self.running < 2
    }

    /// Every move, the best first.
    pub fn findings(self) -> Vec<Finding> {
        self.findings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The findings of a comparison through 100 even deals, in which `wins` says who wins which.
    fn findings(required_gains: &[f32], wins: impl Fn(usize, usize) -> bool) -> Vec<Finding> {
        let mut comparison = MoveComparison::new(required_gains, [0.25; 100].into_iter());
        for deal in 0..100 {
            comparison.run(0.25, |index| if wins(index, deal) { 1.0 } else { -1.0 });
            if comparison.is_decided() {
                break;
            }
        }
        comparison.findings()
    }

    #[test]
    fn a_move_leads_only_if_it_gains_more_than_is_required() {
        // The second move wins a tenth more of the deals, which is 0.2 against a result of ±1.
        let wins = |index, deal| deal % 10 < 5 + index;
        assert_eq!(findings(&[0.0, 0.1], wins)[0].index, 1);
        assert_eq!(findings(&[0.0, 0.3], wins)[0].index, 0);
    }

    #[test]
    fn a_hopeless_move_drops_out_early_and_close_ones_run_on() {
        let found = findings(&[0.0; 3], |index, _| index != 0);
        assert_eq!([found[0].samples, found[1].samples], [100, 100]);
        assert_eq!(found[2].index, 0);
        assert!(found[2].samples < 10, "{found:?}");
        // What a few deals found counts for less against the estimate than what many did.
        let [won, lost] = [found[0], found[2]].map(|finding| finding.chance(0.5));
        assert!(won > 0.95 && won < 1.0 && lost < 0.5 && lost > 0.25, "{won} {lost}");
    }
}
