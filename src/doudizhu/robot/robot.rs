//! Everything that a robot can be asked.

use super::analysis::{self, Candidate};
use super::calls::{self, ValuedCall};
use super::hidden::{self, Count};
use super::knowledge::Knowledge;
use super::networks::{Networks, with_networks};
use super::options::Options;
use super::rating::chance_as_landlord;
use super::think_time::think_time;
use super::{choice, hints, open_hands, sure, without_weights};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::encoding::{Call, Weights};
use crate::doudizhu::referee::{Action, BidQuestion, Deal, DoubleFactors, Question};
use crate::doudizhu::rules::{Group, Play, Rules, Variant};
use crate::doudizhu::trick::{Bid, Seat, View};

/// A player of every level. It keeps nothing from one call to the next.
///
/// ```
/// use qipai::doudizhu::robot::{Options, Robot};
/// use qipai::doudizhu::referee::{Deal, Game, Setup, Shuffle};
///
/// let setup = Setup { force_landlord: true, ..Setup::default() };
/// let mut game = Game::new(setup, Deal::seeded(1, Shuffle::Fair));
/// while let Some(player) = game.turn() {
///     let action = Robot::default().act(&game.question(player)?, &Options::default());
///     game.act(player, action)?;
/// }
/// assert_eq!(game.outcome().unwrap().scores.iter().sum::<i64>(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Robot<'w> {
    /// What it has learned. In another variant than theirs, it plays with the built-in weights.
    pub weights: &'w Weights,
}

/// A robot with the built-in weights of the standard game.
impl Default for Robot<'_> {
    fn default() -> Self {
        Self { weights: Weights::builtin() }
    }
}

impl Robot<'_> {
    /// A robot with the built-in weights of `variant`.
    pub fn builtin(variant: Variant) -> Self {
        Self { weights: Weights::builtin_for(variant) }
    }

    /// A legal answer to the referee's question, in any phase.
    pub fn act(&self, question: &Question, options: &Options) -> Action {
        if let Question::Play { view, showing } = question
            && !(*showing && calls::could_gain_by_showing(view))
        {
            return self.choose(view, options).into();
        }
        if let Question::Double { view, .. } = question
            && self.shows_as_peasant(view, options)
        {
            return Action::Show;
        }
        match (self.call(question, options), question) {
            (Call::Bid(bid), _) => Action::Bid(bid),
            (Call::Double(factor), _) => Action::Double(factor),
            (Call::Show(false), Question::Play { view, .. }) => self.choose(view, options).into(),
            (Call::Show(_), _) => Action::Show,
        }
    }

    /// A legal bid or double, or for a question of play, whether to show the hand first.
    pub fn call(&self, question: &Question, options: &Options) -> Call {
        self.think(question.rules(), |networks| calls::choose(question, options, networks))
    }

    /// What the legal `call` is worth, to a robot that [knows calls](Robot::knowing_calls).
    pub fn value_call(&self, question: &Question, call: Call) -> ValuedCall {
        self.think(question.rules(), |networks| calls::value(question, call, networks))
    }

    /// This robot if its bidder is trained, or else the built-in one.
    pub fn knowing_calls(&self) -> Self {
        match self.weights.has_trained_bidder() {
            true => *self,
            false => Self::builtin(self.weights.variant()),
        }
    }

    /// The seconds that a person might take before the legal `action`, within [`THINK_TIMES`](super::THINK_TIMES).
    pub fn think_time(&self, question: &Question, action: Action, options: &Options) -> f32 {
        if let Question::Play { view, .. } = question
            && view.is_puzzle()
        {
            let question = Question::Play { view: open_hands::as_in_a_deal(view), showing: false };
            return self.think_time(&question, action, options);
        }
        self.think(question.rules(), |networks| think_time(question, action, options, networks))
    }

    /// A legal bid.
    pub fn bid(&self, question: &BidQuestion, options: &Options) -> Bid {
        match self.act(&Question::Bid(question.clone()), options) {
            Action::Bid(bid) => bid,
            other => unreachable!("{other:?} is no bid"),
        }
    }

    /// One of `factors`, or 1 for no double, for the seat of a view from before the first lead.
    pub fn double(&self, view: &View, factors: DoubleFactors, options: &Options) -> u8 {
        match self.call(&Question::Double { view: view.clone(), factors }, options) {
            Call::Double(factor) => factor,
            other => unreachable!("{other:?} is no double"),
        }
    }

    /// A legal play, or a pass, for the seat to move. In a puzzle every level but `idle` plays the solver's best.
    ///
    /// ```
    /// use qipai::doudizhu::trick::{SnapshotView, View};
    /// use qipai::doudizhu::robot::{Options, Robot};
    /// use qipai::doudizhu::rules::Rules;
    ///
    /// let snapshot = SnapshotView { hand: "34567".parse()?, ..SnapshotView::default() };
    /// let view = View::from_snapshot(&Rules::TOURNAMENT, &snapshot)?;
    /// let play = Robot::default().choose(&view, &Options::default());
    /// assert_eq!(play.unwrap().to_string(), "34567");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose(&self, view: &View, options: &Options) -> Option<Play> {
        without_weights::choose(view, options).unwrap_or_else(|| {
            let knowledge = &Knowledge::of(view);
            self.think(view.rules(), |networks| choice::choose(knowledge, options, networks))
        })
    }

    /// The moves in the robot's order of preference, with a few choices of kickers for each body. The
    /// first is the one that `master` plays, or at any other level the one that `strong` plays.
    pub fn analyse(&self, view: &View, options: &Options) -> Vec<Candidate> {
        self.analyse_including(view, None, options)
    }

    /// As [`Robot::analyse`], with the legal play `also` among the moves whatever its kickers.
    pub fn analyse_including(
        &self,
        view: &View,
        also: Option<Play>,
        options: &Options,
    ) -> Vec<Candidate> {
        if view.is_puzzle() {
            return open_hands::analyse(view, also);
        }
        let knowledge = &Knowledge::of(view);
        self.think(view.rules(), |networks| analysis::analyse(knowledge, also, options, networks))
    }

    /// The moves, among those of [`Robot::analyse`], that win wherever the unseen cards are.
    pub fn sure_wins(&self, view: &View) -> Vec<Option<Play>> {
        if view.is_puzzle() {
            let candidates = open_hands::analyse(view, None).into_iter();
            return candidates.filter(|each| each.sure).map(|each| each.action).collect();
        }
        let (knowledge, mut listed) = (&Knowledge::of(view), Vec::new());
        let wins = self.think(view.rules(), |networks| {
            networks.encoding().shortlist(&knowledge.seat_view(), &mut listed);
            sure::sure_wins(knowledge, &listed, networks.encoding())
        });
        wins.into_iter().map(|(action, _)| action).collect()
    }

    /// One play for each body that `hand` can play on `last`, bombs last. The first is the
    /// network's choice against an enemy, and the rest follow by the hand that they leave.
    ///
    /// # Panics
    /// If `hand` has more cards than a landlord starts with.
    pub fn hints(&self, rules: &Rules, hand: Hand, last: Option<Group>) -> Vec<Play> {
        self.think(rules, |networks| hints::for_hand(rules, hand, last, networks))
    }

    /// One play for each body: one that goes out first, then the best, and bombs last.
    pub fn hints_for(&self, view: &View) -> Vec<Play> {
        self.hints_with(view, &Options::default())
    }

    /// As [`Robot::hints_for`], but the best is what a robot with `options` would play if it might
    /// neither pass nor bomb.
    pub fn hints_with(&self, view: &View, options: &Options) -> Vec<Play> {
        if view.is_puzzle() {
            return open_hands::hints_for(view);
        }
        self.think(view.rules(), |networks| hints::for_view(view, options, networks))
    }

    /// Counts the cards. Where the view does not name every card gone, the deal is taken as even.
    pub fn count(&self, view: &View) -> Count {
        if view.is_puzzle() {
            return open_hands::count(view);
        }
        self.think(view.rules(), |networks| hidden::count(&Knowledge::of(view), networks))
    }

    /// For each player, the chance of winning `deal` as the landlord, without bidding, if all play
    /// like `strong`. It sees every hand, so it is for a server's own use.
    ///
    /// # Panics
    /// If the deal is of another variant than the rules, is a puzzle, or has an unknown bottom.
    pub fn rate(&self, rules: &Rules, deal: &Deal) -> Vec<f32> {
        assert!(
            rules.variant() == deal.variant() && !deal.bottom().is_empty(),
            "the deal must be whole"
        );
        self.think(rules, |networks| {
            rules.deck().by_player(|landlord| chance_as_landlord(rules, deal, landlord, networks))
        })
    }

    /// A peasant's last turn before the first lead is the one to double.
    fn shows_as_peasant(&self, view: &View, options: &Options) -> bool {
        let question = || Question::Play { view: view.clone(), showing: true };
        view.seat() != Seat::Landlord
            && calls::could_gain_by_showing(view)
            && self.call(&question(), options) == Call::Show(true)
    }

    fn think<T>(&self, rules: &Rules, work: impl FnOnce(&mut Networks) -> T) -> T {
        let is_own_variant = self.weights.variant() == rules.variant();
        let robot = if is_own_variant { *self } else { Self::builtin(rules.variant()) };
        with_networks(robot.weights, work)
    }
}
