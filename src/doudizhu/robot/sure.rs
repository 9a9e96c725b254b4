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
use crate::doudizhu::trick::{BombTally, Handicap, Table, Trick};

/// A hand of more plays than this is not searched for a win that gives up the lead.
const MOST_PLAYS_TO_YIELD: u8 = 4;

/// How good a sure win is; the greater the better.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Merit {
    /// What its bombs and its spring are sure to multiply the stake by.
    pub stake: f32,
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
    let mut prover = Prover::new(knowledge, listed, encoding);
    let mut wins: Vec<_> =
        listed.iter().filter_map(|&action| Some((action, prover.merit(action)?))).collect();
    let has_kickers = |play: &Play| play.group.kickers() > 0;
    let ordinary_play_may_win = prover.may_yield || !prover.threats.has_bomb();
    if ordinary_play_may_win && listed.iter().flatten().any(has_kickers) {
        let SeatView { rules, hand, table, .. } = prover.view;
        let mut best = best_win(&wins).map(|(_, merit)| merit);
        for play in prover.encoding.plays(rules, hand, table).into_iter().filter(has_kickers) {
            if Some(prover.merit_of(Some(play), prover.most_after(play, hand), Speed::KeepsLead))
                > best
                && let Some(merit) = prover.merit(Some(play)).filter(|&merit| Some(merit) > best)
            {
                best = Some(merit);
                wins.push((Some(play), merit));
            }
        }
    }
    wins
}

/// The best of some sure wins; of equals, the last.
pub fn best_win(wins: &[(Option<Play>, Merit)]) -> Option<(Option<Play>, Merit)> {
    wins.iter().copied().reduce(|best, each| if each.1 >= best.1 { each } else { best })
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
    can_go_out: bool,
    may_yield: bool,
    /// A single below this lets the partner out.
    partners_last_card: Option<Rank>,
    listings_left: usize,
    runs: FxHashMap<Remainder, Option<BombTally>>,
}

impl<'a> Prover<'a> {
    fn new(
        knowledge: &'a Knowledge,
        listed: &[Option<Play>],
        encoding: &'a mut dyn Encoding,
    ) -> Self {
        let view = knowledge.seat_view();
        // A seat that can go out waits only for a win that not even a partner can spoil.
        let can_go_out = listed.iter().any(|&action| view.table.goes_out(action));
        let threats = Threats::new(knowledge, can_go_out && view.table.deck.peasants().len() > 1);
        let partner = view.next_seat();
        let is_before_last_card = view.is_before_partners_last_card()
            && knowledge.view.is_count_known(partner)
            && !can_go_out;
        let may_be_last_card =
            view.all_hands.map_or(view.unseen() - threats.known, |hands| hands[partner]);
        Self {
            can_go_out,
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
        let SeatView { seat, hand, table, .. } = self.view;
        if table.goes_out(action) || (!self.can_go_out && self.lets_partner_out(action)) {
            return Some(self.merit_of(action, BombTally::NONE, Speed::AtOnce));
        }
        let (kept, bombs_left) = (self.view.kept(), table.handicap.bombs_left(seat));
        let (play, all) = (action?, Remainder { hand, kept, bombs_left, may_risk_one: true });
        let (later, speed) = match self.run_after(play, all) {
            Some(later) => (later, Speed::KeepsLead),
            None if !self.may_yield => return None,
            None => (self.regained_after(play, all)?, Speed::GivesUpLead),
        };
        Some(self.merit_of(action, later, speed))
    }

    /// That of a win by `action` and then by plays with the `later` bombs.
    fn merit_of(&self, action: Option<Play>, later: BombTally, speed: Speed) -> Merit {
        let (mut payout, SeatView { seat, table, .. }) = (self.knowledge.payout, self.view);
        let bombs = payout.apply(action) * payout.apply_tally(later);
        let spring = if speed == Speed::GivesUpLead { 1.0 } else { payout.of_win(table, seat) };
        Merit { stake: bombs * spring, speed }
    }

    /// The `later` bombs, and `play` if it is one.
    fn with(&self, play: Play, later: BombTally) -> BombTally {
        self.knowledge.payout.tally(play.group, later)
    }

    /// No run of `hand` has richer bombs after `play`.
    fn most_after(&self, play: Play, hand: Hand) -> BombTally {
        let (rules, rest) = (self.view.rules, hand - play.cards);
        // A chain bomb doubles the stake for each four, and again for each link between them.
        let links = rules.chain_bombs(rest).filter(|chain| chain.length == 2).count();
        let bombs = rules.deck().bombs_in(rest) + links + rest.only(rules.wild()).len();
        self.knowledge.payout.richest_tally(rules, bombs as u8)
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

    /// The later bombs of the best run of `all` that starts with `play`.
    fn run_after(&mut self, play: Play, all: Remainder) -> Option<BombTally> {
        let rest = all.after(play)?;
        let goes_out = rest.hand.len() <= rest.kept.into();
        (goes_out || self.threats.is_safe(play.group)).then(|| self.run(rest))?
    }

    /// The bombs of the best run of `all` on a lead. The order of safe plays makes no difference,
    /// so only what becomes of the lowest natural card is tried.
    fn run(&mut self, all: Remainder) -> Option<BombTally> {
        if all.hand.len() <= all.kept.into() {
            return Some(BombTally::NONE);
        }
        if let Some(&known) = self.runs.get(&all) {
            return known;
        }
        let rules = self.view.rules;
        let (naturals, wilds) = rules.naturals_and_wilds(all.hand);
        let lowest = naturals.ranks().lowest().or(wilds.ranks().lowest())?;
        let lets_partner_out = self.partners_last_card.is_some_and(|card| lowest < card);
        let mut best = (lets_partner_out && all.may_risk_one).then_some(BombTally::NONE);
        if let Some(kept) = all.kept.checked_sub(1) {
            best = self.run(Remainder { hand: all.hand - Hand::of(lowest, 1), kept, ..all });
        }
        for play in self.leads_with(lowest, all) {
            if best >= Some(self.with(play, self.most_after(play, all.hand))) {
                break;
            }
            let is_last_only = rules.allows_only_last(play.group.kind);
            let must_end = is_last_only || !self.threats.is_safe(play.group);
            let is_allowed =
                (all.may_risk_one || !must_end) && !(is_last_only && self.view.kept() > 0);
            if let Some(rest) = all.after(play).filter(|_| is_allowed) {
                let later =
                    self.run(Remainder { may_risk_one: all.may_risk_one && !must_end, ..rest });
                best = best.max(later.map(|later| self.with(play, later)));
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
        plays.sort_by_cached_key(|&play| Reverse(self.with(play, self.most_after(play, hand))));
        plays
    }

    /// The least bombs with which `all` wins after `play`. What beats the strongest answer to it
    /// beats every other.
    fn regained_after(&mut self, play: Play, all: Remainder) -> Option<BombTally> {
        let rest = all.after(play).filter(|_| !self.threats.may_go_out_on(play.group))?;
        let answer = self.threats.strongest_answer(play.group)?;
        let replies = self.list(self.view.rules, rest.hand, Some(answer)).into_iter();
        let if_answered = replies
            .filter_map(|reply| self.run_after(reply, rest).map(|later| self.with(reply, later)))
            .max()?;
        Some(if_answered.min(self.run(rest)?))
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
