//! What personas do in whole games, for the tests and for the benchmark.

use qipai::doudizhu::referee::{Action, DoubleFactors, Doubling, Question, Setup, Shuffle};
use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::Variant;
use qipai::doudizhu::trick::Seat;
use qipai::rng::Rng;

use super::games::{dealt, play_out, usual_room};

/// A room with the factors 2 and 4, and with showing.
pub fn room_with_every_call(variant: Variant) -> Setup {
    let doubling = Doubling { factors: DoubleFactors::new(&[2, 4]), ..Doubling::default() };
    Setup { doubling: Some(doubling), showing: true, ..usual_room(variant) }
}

/// Each as a share of the chances to do it.
#[derive(Debug)]
pub struct Habits {
    pub shows: f64,
    pub landlord_doubles: f64,
    pub landlord_super_doubles: f64,
    pub peasant_doubles: f64,
    /// Of all plays and passes, those that are not plain `strong`'s.
    pub departs: f64,
}

/// Over so many games, each with another persona.
pub fn habits(variant: Variant, shuffle: Shuffle, games: i64) -> Habits {
    let (mut rng, mut counts) = (Rng::new(50), [(0.0, 0.0); 5]);
    let mut count = |which: usize, is_so: bool| {
        counts[which] = (counts[which].0 + f64::from(is_so), counts[which].1 + 1.0);
    };
    for number in 0..games {
        let options = Options { persona: Some(number), ..Options::default() };
        let start = dealt(room_with_every_call(variant), shuffle, &mut rng);
        let ended = play_out(start, &options, |_, _, question, action| match (question, action) {
            (Question::Double { view, .. }, Action::Double(factor))
                if view.seat() == Seat::Landlord =>
            {
                count(1, factor == 2);
                count(2, factor == 4);
            }
            (_, Action::Double(factor)) => count(3, factor > 1),
            (Question::Play { view, .. }, Action::Play { .. }) => {
                count(4, action != Robot::default().choose(view, &Options::default()).into());
            }
            _ => {}
        });
        count(0, ended.is_shown(ended.landlord().unwrap()));
    }
    let [shows, landlord_doubles, landlord_super_doubles, peasant_doubles, departs] =
        counts.map(|(so, all)| so / all);
    Habits { shows, landlord_doubles, landlord_super_doubles, peasant_doubles, departs }
}
