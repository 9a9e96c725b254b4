//! Wins that are certain, wherever the unseen cards are.
//!
//! A *run* is a hand whose plays no enemy can beat, all but the last. A hand also wins for sure
//! if it can give up the lead once, and take it back with a run whatever the enemies answer.
//! A peasant just before a partner with one card also wins by letting it play that card.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::game::Seat;
use crate::doudizhu::neural::encode::Sight;
use crate::doudizhu::rules::{Group, Kind, Play, Rules, Switch};

/// A hand of more plays than this is not searched for a win that gives up the lead.
const MOST_PLAYS_TO_YIELD: u8 = 4;

/// How good a sure win is; the greater the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    /// How many bombs and springs it is sure to score.
    pub doublings: u8,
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
/// `plays` is roughly how many the hand needs.
pub fn sure_wins(
    rules: &Rules,
    sight: Sight,
    listed: &[Option<Play>],
    plays: u8,
) -> Vec<(Option<Play>, Merit)> {
    let (mut prover, hand) = (Prover::new(rules, sight), sight.hand);
    let spring = u8::from(sight.table.spring_for(sight.seat));
    let mut merit_of = |action: Option<Play>| {
        if Play::cards_of(action) == hand || lets_partner_out(sight, action) {
            let doublings = action.map_or(0, |play| doublings(play.group)) + spring;
            return Some(Merit { doublings, speed: Speed::AtOnce });
        }
        match prover.run_from(action?, hand) {
            Some(run) => Some(Merit { doublings: run + spring, speed: Speed::KeepsLead }),
            None if plays > MOST_PLAYS_TO_YIELD => None,
            None => prover
                .regained_after(action?, hand)
                .map(|doublings| Merit { doublings, speed: Speed::GivesUpLead }),
        }
    };
    let mut wins: Vec<_> =
        listed.iter().filter_map(|&action| Some((action, merit_of(action)?))).collect();
    let mut best = wins.iter().map(|&(_, merit)| merit).max();
    if listed.iter().flatten().any(|play| play.group.kickers() > 0) {
        rules.for_each_move(hand, sight.table.last(), |play| {
            let at_best = || Merit {
                doublings: most_doublings(rules, play, hand) + spring,
                speed: Speed::KeepsLead,
            };
            if play.group.kickers() > 0
                && Some(at_best()) > best
                && let Some(merit) = merit_of(Some(play)).filter(|&merit| Some(merit) > best)
            {
                best = Some(merit);
                wins.push((Some(play), merit));
            }
        });
    }
    wins
}

/// The lowest that the partner's card can be, if the partner has just one and moves next.
fn partners_last_card(sight: Sight) -> Option<Rank> {
    if sight.seat != Seat::Down || sight.table.left[Seat::Up] != 1 {
        return None;
    }
    sight.all_hands.map_or(sight.pool(), |hands| hands[Seat::Up]).ranks().lowest()
}

/// Whether the partner can certainly play its last card straight after `action`.
fn lets_partner_out(sight: Sight, action: Option<Play>) -> bool {
    partners_last_card(sight).is_some_and(|lowest| sight.table.after(action).admits_single(lowest))
}

/// How often `group` doubles the stake at the usual factors. A chain bomb doubles it for each four
/// and again for each link between them.
fn doublings(group: Group) -> u8 {
    match group.kind {
        Kind::ChainBomb => 2 * group.length - 1,
        kind => kind.is_bomb().into(),
    }
}

/// The doublings of `play` and of every bomb that it leaves in `hand`.
fn most_doublings(rules: &Rules, play: Play, hand: Hand) -> u8 {
    let rest = hand - play.cards;
    let links = rules.chain_bombs(rest).filter(|chain| chain.length == 2).count();
    (rest.bombs() + links) as u8 + doublings(play.group)
}

struct Prover {
    rules: Rules,
    unseen: Hand,
    /// The cards that each enemy holds, by count; a peasant has one enemy, named twice.
    enemies: [usize; 2],
    /// Cards that the enemy is known to hold.
    known: Hand,
    /// A single below this lets the partner out.
    partners_last_card: Option<Rank>,
    /// By hand and by whether a beatable play is still allowed.
    runs: FxHashMap<(Hand, bool), Option<u8>>,
}

impl Prover {
    fn new(rules: &Rules, sight: Sight) -> Self {
        let enemies =
            if sight.seat == Seat::Landlord { [Seat::Down, Seat::Up] } else { [Seat::Landlord; 2] };
        Self {
            rules: *rules,
            unseen: sight.unseen(),
            enemies: enemies.map(|enemy| sight.table.left[enemy].into()),
            known: sight.landlord_holds(),
            partners_last_card: partners_last_card(sight),
            runs: FxHashMap::default(),
        }
    }

    /// Every group that an enemy might play on `last`.
    fn answers(&self, last: Group) -> impl Iterator<Item = Group> {
        let shapes = [(last.kind, last.length), (Kind::Bomb, 1), (Kind::Rocket, 2)];
        let shapes = shapes.into_iter().filter(|&(kind, _)| kind != Kind::ChainBomb);
        let groups = shapes.flat_map(|(kind, length)| {
            Group::tops(kind, length, self.unseen).map(move |rank| Group::of(kind, rank, length))
        });
        let groups = groups.chain(self.rules.chain_bombs(self.unseen));
        groups.filter(move |&group| group.beats(last) && self.enemy_may_hold(group))
    }

    fn enemy_may_hold(&self, group: Group) -> bool {
        let (body, most) = (group.body(), self.enemies[0].max(self.enemies[1]));
        let kickers = self.rules.kicker_pool(group, self.unseen - body).len();
        group.size() <= most
            && body.saturating_sub(self.known).len() + self.known.len() <= most
            && body.len() + kickers >= group.size()
    }

    fn is_safe(&self, group: Group) -> bool {
        self.answers(group).next().is_none()
    }

    /// The doublings of the best run of `hand` that starts with `play`.
    fn run_from(&mut self, play: Play, hand: Hand) -> Option<u8> {
        let later = (play.cards == hand || self.is_safe(play.group))
            .then(|| self.run(hand - play.cards, true));
        Some(later?? + doublings(play.group))
    }

    /// The doublings of the best run of `hand` on a lead. The order of safe plays makes no
    /// difference, so only the plays that use the lowest rank are tried.
    fn run(&mut self, hand: Hand, may_risk_one: bool) -> Option<u8> {
        let Some(lowest) = hand.ranks().lowest() else { return Some(0) };
        if let Some(&known) = self.runs.get(&(hand, may_risk_one)) {
            return known;
        }
        let any_order = self.rules.without(Switch::BareTrioLastOnly);
        let mut plays = Vec::new();
        any_order.for_each_move(hand, None, |play| {
            plays.extend((play.cards.count(lowest) > 0).then_some(play))
        });
        plays.sort_by_cached_key(|&play| Reverse(most_doublings(&self.rules, play, hand)));
        let can_let_partner_out = self.partners_last_card.is_some_and(|card| lowest < card);
        let mut best = (can_let_partner_out && may_risk_one).then_some(0);
        for play @ Play { cards, group } in plays {
            if best >= Some(most_doublings(&self.rules, play, hand)) {
                break;
            }
            let must_end = self.rules.allows_only_last(group.kind) || !self.is_safe(group);
            if may_risk_one || !must_end {
                let later = self.run(hand - cards, may_risk_one && !must_end);
                best = best.max(later.map(|later| later + doublings(group)));
            }
        }
        self.runs.insert((hand, may_risk_one), best);
        best
    }

    /// The fewest doublings with which `hand` wins after `play`, over every answer to it.
    fn regained_after(&mut self, play: Play, hand: Hand) -> Option<u8> {
        let (rest, rules) = (hand - play.cards, self.rules);
        let answers: Vec<Group> = self.answers(play.group).collect();
        if answers.iter().any(|answer| self.enemies.contains(&answer.size())) {
            return None;
        }
        let mut fewest = u8::MAX;
        for answer in answers {
            let mut best = None;
            rules.for_each_move(rest, Some(answer), |reply| {
                best = best.max(self.run_from(reply, rest))
            });
            fewest = fewest.min(best?);
        }
        Some(fewest.min(self.run(rest, true)?) + doublings(play.group))
    }
}
