//! What a robot of each level does with its turn.

use super::mistakes::choose_with_skill;
use super::prepared::PreparedView;
use super::ranking::Ranked;
use super::{Level, Options, Robot, with_policy};
use crate::doudizhu::classic;
use crate::doudizhu::game::View;
use crate::doudizhu::neural::Policy;
use crate::doudizhu::referee::{Action, Question};
use crate::doudizhu::rules::{Group, Kind, Play};
use crate::rng::Rng;

impl Robot<'_> {
    /// A legal answer to the referee's question, in any phase.
    pub fn act(&self, question: &Question, options: &Options) -> Action {
        match question {
            Question::Bid(question) => Action::Bid(self.bid(question, options)),
            Question::Double { view, factors } => {
                Action::Double(self.double(view, *factors, options))
            }
            Question::Play { view, showing: true } if self.shows(view, options) => Action::Show,
            Question::Play { view, .. } => self.choose(view, options).into(),
        }
    }

    /// A legal play, or a pass, for the seat to move.
    ///
    /// ```
    /// use qipai::doudizhu::bot::{Options, Robot};
    /// use qipai::doudizhu::game::{Snapshot, View};
    /// use qipai::doudizhu::rules::Rules;
    ///
    /// let snapshot = Snapshot { hand: "34567".parse()?, ..Snapshot::default() };
    /// let view = View::from_snapshot(&Rules::TOURNAMENT, &snapshot)?;
    /// let play = Robot::default().choose(&view, &Options::default());
    /// assert_eq!(play.unwrap().to_string(), "34567");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose(&self, view: &View, options: &Options) -> Option<Play> {
        let (rules, robot) = (view.rules(), || self.in_variant(view.rules().variant()));
        match options.level_in_force() {
            Level::Classic if rules.is_standard() => {
                classic::choose(rules, view.hand(), view.table().last())
            }
            Level::Idle | Level::Classic => pass_or_lowest_single(view),
            _ if rules.is_standard() => robot().choose_by_network(view, options),
            _ => robot().choose_in_variant(view, options),
        }
    }

    fn choose_by_network(&self, view: &View, options: &Options) -> Option<Play> {
        let prepared = PreparedView::of(view);
        let rng = &mut prepared.rng(options.seed);
        with_policy(|policy| {
            let ranked = self.rank(&prepared, options.goal, None, policy, rng);
            self.pick(&prepared, &ranked, options, policy, rng)
        })
    }

    /// The move of `ranked` that a robot with a network makes.
    pub(super) fn pick(
        &self,
        prepared: &PreparedView,
        ranked: &[Ranked],
        options: &Options,
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Option<Play> {
        if options.level_in_force() == Level::Master {
            let findings = self.search(prepared, ranked, options, policy, rng);
            return ranked[findings.first().map_or(0, |best| best.index)].action;
        }
        choose_with_skill(prepared.view, ranked, options.skill_in_force(), rng)
    }
}

fn pass_or_lowest_single(view: &View) -> Option<Play> {
    let (naturals, wilds) = view.rules().naturals_and_wilds(view.hand());
    let rank = naturals
        .ranks()
        .lowest()
        .or(wilds.ranks().lowest())
        .filter(|_| view.table().trick.is_none())?;
    Some(Play::body_of(Group::of(Kind::Single, rank, 1)))
}
