//! Wins that are certain, wherever the unseen cards are, given partners who stay out of the way.
//!
//! A *run* is a hand whose plays no enemy can beat, all but the last. A hand also wins for sure
//! if it can give up the lead once, and take it back with a run whatever the enemies answer.
//! A peasant just before a partner with one card also wins by letting it play that card.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::knowledge::Knowledge;
use super::threats::Threats;
use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::encoding::{Encoding, SeatView};
use crate::doudizhu::rules::{Group, Play, Rules, Switch};
use crate::doudizhu::trick::{Handicap, Scoring, Table, Trick};

/// A hand of more plays than this is not searched for a win that gives up the lead.
const MOST_PLAYS_TO_YIELD: u8 = 4;

/// How good a sure win is; the greater the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    /// What its bombs and its spring are sure to multiply the stake by, in the usual room.
    pub factor: u64,
    pub speed: Speed,
}

/// How directly a sure win comes, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Speed {
    GivesUpLead,
    KeepsLead,
    /// The seat goes out with this move, or its partner does with the next.
    AtOnce,
}

/// The moves that start a sure win: all those `listed`, and any other that is better than they are.
pub fn sure_wins(
    knowledge: &Knowledge,
    listed: &[Option<Play>],
    encoding: &mut dyn Encoding,
) -> Vec<(Option<Play>, Merit)> {
    let mut prover = Prover::new(knowledge, encoding);
    let mut wins: Vec<_> =
        listed.iter().filter_map(|&action| Some((action, prover.merit(action)?))).collect();
    let has_kickers = |play: &Play| play.group.kickers() > 0;
    let ordinary_play_may_win = prover.may_yield || !prover.threats.has_bomb();
    if ordinary_play_may_win && listed.iter().flatten().any(has_kickers) {
        let SeatView { rules, hand, table, .. } = prover.view;
        let mut best = wins.iter().map(|&(_, merit)| merit).max();
        for play in prover.encoding.plays(rules, hand, table).into_iter().filter(has_kickers) {
            let factor = most_factor(rules, play, hand) * prover.spring;
            if Some(Merit { factor, speed: Speed::KeepsLead }) > best
                && let Some(merit) = prover.merit(Some(play)).filter(|&merit| Some(merit) > best)
            {
                best = Some(merit);
                wins.push((Some(play), merit));
            }
        }
    }
    wins
}

/// What a spring by the seat of `view` would multiply the stake by in the usual room.
pub fn usual_spring(view: &SeatView) -> u64 {
    if view.table.spring_for(view.seat) { Scoring::USUAL.spring } else { 1 }
}

fn usual_factor(rules: &Rules, group: Group) -> u64 {
    let bomb_factor = || Scoring::usual_in(rules.variant()).bomb_factor(group).times;
    if group.kind.is_bomb() { bomb_factor() } else { 1 }
}

/// No run of `hand` that has `play` in it pays more.
fn most_factor(rules: &Rules, play: Play, hand: Hand) -> u64 {
    let rest = hand - play.cards;
    // A chain bomb doubles the stake for each four, and again for each link between them.
    let links = rules.chain_bombs(rest).filter(|chain| chain.length == 2).count();
    let bombs = rules.deck().bombs_in(rest) + links + rest.only(rules.wild()).len();
    let richest_bomb: u64 = if rules.has_wild_cards() { 6 } else { 2 };
    richest_bomb.pow(bombs as u32) * usual_factor(rules, play.group)
}

/// What is left of a run.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Remainder {
    hand: Hand,
    /// The cards of it that need not be played (让牌).
    kept: u8,
    bombs_left: Option<u8>,
    /// Whether a play that may be beaten is still allowed. It is made last.
    may_risk_one: bool,
}

impl Remainder {
    /// `None` if the seat may play no more bombs, and `play` is one.
    fn after(self, play: Play) -> Option<Self> {
        let bombs_left = match self.bombs_left {
            Some(left) => Some(left.checked_sub(play.group.kind.is_bomb().into())?),
            None => None,
        };
        Some(Self { hand: self.hand - play.cards, bombs_left, ..self })
    }
}

struct Prover<'a> {
    knowledge: &'a Knowledge<'a>,
    view: SeatView<'a>,
    encoding: &'a mut dyn Encoding,
    threats: Threats,
    spring: u64,
    may_yield: bool,
    /// A single below this lets the partner out.
    partners_last_card: Option<Rank>,
    listings_left: usize,
    runs: FxHashMap<Remainder, Option<u64>>,
}

impl<'a> Prover<'a> {
    fn new(knowledge: &'a Knowledge, encoding: &'a mut dyn Encoding) -> Self {
        let (view, threats) = (knowledge.seat_view(), Threats::new(knowledge));
        let partner = view.next_seat();
        let is_before_last_card =
            view.is_before_partners_last_card() && knowledge.view.is_count_known(partner);
        let may_be_last_card =
            view.all_hands.map_or(view.unseen() - threats.known, |hands| hands[partner]);
        Self {
            spring: usual_spring(&view),
            may_yield: encoding.plan(view.rules, view.hand, view.kept()).plays
                <= MOST_PLAYS_TO_YIELD,
            partners_last_card: may_be_last_card.ranks().lowest().filter(|_| is_before_last_card),
            listings_left: knowledge.settings.proof_listings,
            runs: FxHashMap::default(),
            knowledge,
            view,
            encoding,
            threats,
        }
    }

    /// `None` unless `action` wins for sure.
    fn merit(&mut self, action: Option<Play>) -> Option<Merit> {
        let SeatView { rules, seat, hand, table, .. } = self.view;
        if table.goes_out(action) || self.lets_partner_out(action) {
            let factor = action.map_or(1, |play| usual_factor(rules, play.group)) * self.spring;
            return Some(Merit { factor, speed: Speed::AtOnce });
        }
        let (kept, bombs_left) = (self.view.kept(), table.handicap.bombs_left(seat));
        let (play, all) = (action?, Remainder { hand, kept, bombs_left, may_risk_one: true });
        match self.run_from(play, all) {
            Some(factor) => Some(Merit { factor: factor * self.spring, speed: Speed::KeepsLead }),
            None if !self.may_yield => None,
            None => {
                Some(Merit { factor: self.regained_after(play, all)?, speed: Speed::GivesUpLead })
            }
        }
    }

    /// Whether a partner can certainly play its last card after `action`.
    fn lets_partner_out(&self, action: Option<Play>) -> bool {
        let SeatView { seat, table, .. } = self.view;
        let leads_after_a_pass = |Trick { play, by }| {
            let mut to_answer = self.view.others().take_while(|&other| other != by);
            let stands = self.knowledge.settings.proves_partners_last_lead
                && self.threats.is_safe(play.group);
            let has_one_card = table.left[by] == 1 && self.knowledge.view.is_count_known(by);
            by.sides_with(seat)
                && has_one_card
                && (stands || to_answer.all(|other| other.sides_with(seat)))
        };
        self.partners_last_card.is_some_and(|lowest| table.after(action).admits_single(lowest))
            || (action.is_none() && table.trick.is_some_and(leads_after_a_pass))
    }

    /// The factor of the best run of `all` that starts with `play`.
    fn run_from(&mut self, play: Play, all: Remainder) -> Option<u64> {
        let rest = all.after(play)?;
        let goes_out = rest.hand.len() <= rest.kept.into();
        let later = (goes_out || self.threats.is_safe(play.group)).then(|| self.run(rest))?;
        Some(later? * usual_factor(self.view.rules, play.group))
    }

    /// The factor of the best run of `all` on a lead. The order of safe plays makes no difference,
    /// so only what becomes of the lowest natural card is tried.
    fn run(&mut self, all: Remainder) -> Option<u64> {
        if all.hand.len() <= all.kept.into() {
            return Some(1);
        }
        if let Some(&known) = self.runs.get(&all) {
            return known;
        }
        let rules = self.view.rules;
        let (naturals, wilds) = rules.naturals_and_wilds(all.hand);
        let lowest = naturals.ranks().lowest().or(wilds.ranks().lowest())?;
        let lets_partner_out = self.partners_last_card.is_some_and(|card| lowest < card);
        let mut best = (lets_partner_out && all.may_risk_one).then_some(1);
        if let Some(kept) = all.kept.checked_sub(1) {
            best = self.run(Remainder { hand: all.hand - Hand::of(lowest, 1), kept, ..all });
        }
        for play in self.leads_with(lowest, all) {
            if best >= Some(most_factor(rules, play, all.hand)) {
                break;
            }
            let is_last_only = rules.allows_only_last(play.group.kind);
            let must_end = is_last_only || !self.threats.is_safe(play.group);
            let is_allowed =
                (all.may_risk_one || !must_end) && !(is_last_only && self.view.kept() > 0);
            if let Some(rest) = all.after(play).filter(|_| is_allowed) {
                let later =
                    self.run(Remainder { may_risk_one: all.may_risk_one && !must_end, ..rest });
                best = best.max(later.map(|later| later * usual_factor(rules, play.group)));
            }
        }
        self.runs.insert(all, best);
        best
    }

    /// The leads of `all` that have a card of `rank` and may be part of a run, the richest first.
    fn leads_with(&mut self, rank: Rank, all: Remainder) -> Vec<Play> {
        let (rules, hand) = (self.view.rules, all.hand);
        let alike = hand.only(rules.wild() | RankSet::of(rank)).len();
        let could_bomb = alike >= 4 || RankSet::JOKERS.contains(rank);
        if !could_bomb && !all.may_risk_one && self.threats.has_bomb() {
            return Vec::new();
        }
        let mut plays = self.list(&rules.without(Switch::BareTrioLastOnly), hand, None);
        plays.retain(|play| play.cards.count(rank) > 0);
        plays.sort_by_cached_key(|&play| Reverse(most_factor(rules, play, hand)));
        plays
    }

    /// The least factor with which `all` wins after `play`. What beats the strongest answer to it
    /// beats every other.
    fn regained_after(&mut self, play: Play, all: Remainder) -> Option<u64> {
        let rest = all.after(play).filter(|_| !self.threats.may_go_out_on(play.group))?;
        let answer = self.threats.strongest_answer(play.group)?;
        let replies = self.list(self.view.rules, rest.hand, Some(answer)).into_iter();
        let if_answered = replies.filter_map(|reply| self.run_from(reply, rest)).max()?;
        Some(if_answered.min(self.run(rest)?) * usual_factor(self.view.rules, play.group))
    }

    /// The plays of `hand` on `last`, or none once the proof has taken too long.
    fn list(&mut self, rules: &Rules, hand: Hand, last: Option<Group>) -> Vec<Play> {
        let Some(left) = self.listings_left.checked_sub(1) else { return Vec::new() };
        self.listings_left = left;
        let trick = last.map(|last| Trick { play: Play::body_of(last), by: self.view.next_seat() });
        let table = Table { trick, handicap: Handicap::NONE, ..*self.view.table };
        self.encoding.plays(rules, hand, &table)
    }
}
