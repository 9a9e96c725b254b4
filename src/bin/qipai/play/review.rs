//! The person's moves that cost most, judged by what they could see at the time.

use std::fmt;

use qipai::doudizhu::bot::{Candidate, Options, Robot};
use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::game::View;
use qipai::doudizhu::rules::Play;

use super::words;

const SHOWN: usize = 3;
/// A smaller loss in the chance of winning is not worth a person's thought.
const LEAST_COST: f32 = 0.03;

#[derive(Default)]
pub struct Review {
    /// The costliest first.
    slips: Vec<Slip>,
    /// Plays that the robot has no figure for: it tries only the best few kickers of each body.
    unweighed: Vec<String>,
}

struct Slip {
    hand: Hand,
    last: Option<Play>,
    made: Candidate,
    best: Candidate,
}

impl Slip {
    fn cost(&self) -> f32 {
        self.best.win - self.made.win
    }
}

impl Review {
    /// Compares the `action` taken from `view` with the robot's best.
    pub fn weigh(&mut self, robot: Robot, view: &View, action: Option<Play>) {
        let candidates = robot.analyse(view, &Options::default());
        let is_made = |each: &&Candidate| Play::cards_of(each.action) == Play::cards_of(action);
        let Some((&best, &made)) = candidates.first().zip(candidates.iter().find(is_made)) else {
            return self.unweighed.push(words::play(action));
        };
        let last = view.table().trick.map(|trick| trick.play);
        let slip = Slip { hand: view.hand(), last, made, best };
        if slip.cost() >= LEAST_COST {
            self.slips.push(slip);
            self.slips.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
            self.slips.truncate(SHOWN);
        }
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.slips.is_empty() {
            writeln!(
                f,
                "\nYour costliest moves, with the robot's estimate of your chance to win:"
            )?;
        } else if self.unweighed.is_empty() {
            writeln!(f, "\nThe robot finds no costly move in your play.")?;
        }
        for &Slip { hand, last, made, best } in &self.slips {
            let facing = last.map_or("on lead".into(), |_| format!("on {}", words::play(last)));
            let [made, best] = [made, best]
                .map(|each| format!("{} ({:.0}%)", words::play(each.action), 100.0 * each.win));
            writeln!(f, "  Holding {hand} {facing}: {made} instead of {best}")?;
        }
        if !self.unweighed.is_empty() {
            let plays = self.unweighed.join(", ");
            writeln!(f, "\nThe robot would not even consider the kickers of {plays}.")?;
        }
        Ok(())
    }
}
