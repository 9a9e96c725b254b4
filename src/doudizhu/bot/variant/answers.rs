//! The move that a robot makes, and the hint button.

use super::knowledge::{Knowledge, Scratch, think, with_workspace};
use super::ranking::rank;
use super::search::search;
use crate::doudizhu::bot::mistakes::choose_with_skill;
use crate::doudizhu::bot::ranking::Ranked;
use crate::doudizhu::bot::{Level, Options, Robot};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::{Handicap, Seat, Snapshot, Table, Trick, View};
use crate::doudizhu::neural::variant::cheapest_plays;
use crate::doudizhu::rules::{Group, Play, Rules};

impl Robot<'_> {
    /// [`Robot::choose`] at a level with a network.
    pub(in crate::doudizhu::bot) fn choose_in_variant(
        &self,
        view: &View,
        options: &Options,
    ) -> Option<Play> {
        think(self.weights, view, options.seed, |knowledge, scratch| {
            pick(knowledge, &rank(knowledge, options.goal, None, scratch), options, scratch)
        })
    }

    /// [`Robot::hints_with`].
    pub(in crate::doudizhu::bot) fn hints_in_variant(
        &self,
        view: &View,
        options: &Options,
    ) -> Vec<Play> {
        let preferred = think(self.weights, view, options.seed, |knowledge, scratch| {
            let mut ranked = rank(knowledge, options.goal, None, scratch);
            let all: Vec<Play> = ranked.iter().filter_map(|each| each.action).collect();
            ranked.retain(|each| each.action.is_some_and(|play| !play.group.kind.is_bomb()));
            let own = (!ranked.is_empty()).then(|| pick(knowledge, &ranked, options, scratch));
            own.flatten().into_iter().chain(all).collect()
        });
        as_hints(view.rules(), view.hand(), view.table(), preferred)
    }

    /// [`Robot::hints`].
    pub(in crate::doudizhu::bot) fn bare_hints_in_variant(
        &self,
        rules: &Rules,
        hand: Hand,
        last: Option<Group>,
    ) -> Vec<Play> {
        let (deck, last) = (rules.deck(), last.map(Play::body_of));
        if let Ok(view) =
            View::from_snapshot(rules, &Snapshot { hand, last, ..Snapshot::default() })
        {
            return self.hints_in_variant(&view, &Options::default());
        }
        // The play to beat may show cards that the deck lacks beside this hand.
        let mut table = Table::with_deck(deck, Hand::EMPTY, Handicap::NONE);
        table.trick = last.map(|play| Trick { play, by: Seat::Down });
        table.left[Seat::Landlord] = hand.len() as u8;
        as_hints(rules, hand, &table, Vec::new())
    }
}

fn pick(
    knowledge: &Knowledge,
    ranked: &[Ranked],
    options: &Options,
    scratch: &mut Scratch,
) -> Option<Play> {
    if options.level_in_force() == Level::Master {
        let findings = search(knowledge, ranked, options, scratch);
        return ranked[findings.first().map_or(0, |best| best.index)].action;
    }
    choose_with_skill(knowledge.view, ranked, options.skill_in_force(), &mut scratch.rng)
}

/// One play for each body, with the fewest wild cards: one that goes out, the `preferred` ones, the
/// rest by the hand that they leave, and bombs last. An answer without wild cards comes before any with.
fn as_hints(rules: &Rules, hand: Hand, table: &Table, preferred: Vec<Play>) -> Vec<Play> {
    let others = with_workspace(|workspace| {
        let (planner, kept) = (&mut workspace.planner, table.handicap.kept_by(table.turn));
        let mut plays = cheapest_plays(rules, hand, table, planner);
        plays.sort_by_cached_key(|play| {
            (planner.plan(rules, hand - play.cards, kept).cost, play.group.rank)
        });
        plays
    });
    // A hint is cards alone, so it counts in the reading that they get undeclared.
    let as_read = |play: Play| rules.check(hand, play.cards, table.last()).ok().flatten();
    let spent = |play: &Play| play.cards.only(rules.wild()).len();
    let is_cheapest = |hint: &Play| {
        others.iter().all(|other| other.group != hint.group || spent(other) >= spent(hint))
    };
    let mut hints: Vec<Play> = Vec::new();
    for play in preferred.iter().chain(&others).copied().filter_map(as_read).filter(is_cheapest) {
        if hints.iter().all(|hint| hint.group != play.group) {
            hints.push(play);
        }
    }
    hints.sort_by_key(|play| {
        let spent_on_an_answer = if table.trick.is_some() { spent(play) } else { 0 };
        (!table.goes_out(Some(*play)), play.group.bomb_order(), spent_on_an_answer)
    });
    hints
}
