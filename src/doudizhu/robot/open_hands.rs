//! The robot in a puzzle, where the solver takes the place of the networks.

use super::analysis::Candidate;
use super::hidden::{Count, Holding};
use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::endgame::{self, DEFAULT_BUDGET, Puzzle, Solution};
use crate::doudizhu::hints::hints;
use crate::doudizhu::rules::{Kind, Play};
use crate::doudizhu::trick::{Seat, SnapshotView, View};

/// The move that wins or resists best. Where the solver's budget does not tell, it is the first hint.
pub fn choose(view: &View) -> Option<Play> {
    solve(view).map_or_else(|| unsolved_move(view), |solution| solution.best)
}

/// Every move and `also`, the robot's first and then the others that win. An unsolved one has even chances.
pub fn analyse(view: &View, also: Option<Play>) -> Vec<Candidate> {
    let (rules, last) = (view.rules(), view.table().last());
    let solution = solve(view);
    let best = solution.as_ref().map_or_else(|| unsolved_move(view), |solution| solution.best);
    let winning = solution.map(|solution| solution.plays);
    let plays = rules.moves(view.hand(), last).into_iter().chain(also).map(Some);
    let preferred = [best].into_iter().chain(winning.iter().flatten().copied());
    let mut candidates: Vec<Candidate> = Vec::new();
    for action in preferred.chain(plays).chain(last.map(|_| None)) {
        if candidates.iter().any(|each| each.action == action) {
            continue;
        }
        let wins = winning.as_ref().and_then(|winning| wins_by(view, winning, action));
        let win = wins.map_or(0.5, f32::from);
        candidates.push(Candidate {
            action,
            win,
            score: 2.0 * win - 1.0,
            sure: wins == Some(true),
            samples: 0,
        });
    }
    candidates
}

/// One play for each body, those that win first.
pub fn hints_for(view: &View) -> Vec<Play> {
    let winning = analyse(view, None).into_iter().filter(|each| each.sure);
    let others = hints(view.rules(), view.hand(), view.table().last());
    let mut plays: Vec<Play> = Vec::new();
    for play in winning.filter_map(|each| each.action).chain(others) {
        if plays.iter().all(|listed| listed.group != play.group) {
            plays.push(play);
        }
    }
    plays
}

/// The other hands, as they are.
pub fn count(view: &View) -> Count {
    let (rules, others) = (view.rules(), view.table().deck.others(view.seat()));
    let hands = others.clone().map(|seat| hand_of(view, seat));
    let is_held = |cards: Hand| hands.clone().any(|hand| hand.contains(cards));
    let unseen = hands.clone().fold(Hand::EMPTY, |all, hand| all + hand);
    let chain_bombs = || rules.chain_bombs(unseen).filter(|chain| is_held(chain.body())).collect();
    Count {
        unseen,
        bombs: unseen.exactly(4).filter(|&rank| is_held(Hand::of(rank, 4))).collect(),
        rocket: is_held(Hand::ROCKET),
        chain_bombs: rules.allows(Kind::ChainBomb).then(chain_bombs),
        seats: others.map(|seat| holding(seat, hand_of(view, seat))).collect(),
    }
}

/// The seat's hand and the play to beat as a view of a whole deal, which the networks can read.
pub fn as_in_a_deal(view: &View) -> View {
    let last = view.table().trick.map(|trick| trick.play);
    let snapshot = SnapshotView { hand: view.hand(), last, ..SnapshotView::default() };
    View::from_snapshot(view.rules(), &snapshot).expect("one deck has the hand and the play")
}

fn solve(view: &View) -> Option<Solution> {
    endgame::solve(view.rules(), &puzzle_of(view), DEFAULT_BUDGET).ok()
}

fn puzzle_of(view: &View) -> Puzzle {
    let table = view.table();
    Puzzle {
        hands: table.deck.seats().iter().map(|&seat| hand_of(view, seat)).collect(),
        turn: table.turn as usize,
        last: table.trick.map(|trick| trick.play),
        last_by: table.trick.map(|trick| trick.by as usize),
    }
}

fn hand_of(view: &View, seat: Seat) -> Hand {
    view.opening().shown[seat].unwrap_or_default()
}

fn unsolved_move(view: &View) -> Option<Play> {
    let table = view.table();
    let first = hints(view.rules(), view.hand(), table.last()).first().copied();
    first.filter(|_| table.goes_out(first) || !table.should_spare_partner_of(view.seat()))
}

/// The solver lists winning cards in one reading, so another reading of them has to be solved.
fn wins_by(view: &View, winning: &[Option<Play>], action: Option<Play>) -> Option<bool> {
    let listed = winning.iter().find(|&&each| Play::cards_of(each) == Play::cards_of(action));
    if listed.is_none_or(|&listed| listed == action) || view.table().goes_out(action) {
        return Some(listed.is_some());
    }
    let mut next = puzzle_of(view);
    next.apply(action);
    let next_wins = endgame::solve(view.rules(), &next, DEFAULT_BUDGET).ok()?.win;
    Some(next_wins == Puzzle::same_side(next.turn, view.seat() as usize))
}

fn holding(seat: Seat, hand: Hand) -> Holding {
    let certain = |index| {
        let held = Rank::from_index(index).map_or(0, |rank| hand.count(rank));
        std::array::from_fn(|count| f32::from(count == usize::from(held)))
    };
    Holding {
        seat,
        left: hand.len() as u8,
        chances: std::array::from_fn(certain),
        rocket: hand.has_rocket().into(),
    }
}
