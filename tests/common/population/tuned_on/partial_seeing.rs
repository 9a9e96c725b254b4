//! Players who weigh the robot's moves in the second half, by a part of what the other hands would tell.

use std::cmp::Reverse;

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::{Hand, Rank, RankSet};
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Candidate, Options, Robot};
use qipai::doudizhu::rules::{Play, Rules};
use qipai::doudizhu::trick::{Seat, VariantPosition, View};
use qipai::rng::Rng;

use super::super::cheat::{
    Method, Turn, chance_after, close_moves, robots_moves, with_hands_shown,
};

/// The cards above this rank are marked, and so are the wild cards.
const HIGHEST_UNMARKED: Rank = Rank::TEN;
/// The ways in which the unmarked cards are imagined to lie.
const IMAGINED_DEALS: usize = 3;
/// The moves that a player weighs unaided: how many, and how much worse than the best they may seem.
const WEIGHED_MOVES: usize = 5;
const WEIGHED_LOSS: f32 = 0.35;
/// The chance that it seems worth to let a player shed their last play. With more plays left, it is far less.
const WORTH_OF_LAST_PLAY: f32 = 0.5;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::SeesCards,
        name: "knows only where the high cards are",
        act: move_by_marked_cards,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "starves the enemies of their shapes, and serves its partner's",
        act: move_by_shapes_held,
    },
];

/// It can tell the cards that decide who gets the lead, and has to guess at the small ones.
fn move_by_marked_cards(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_in_second_half().filter(|view| !view.is_forced())?;
    let (robot, options) = (Robot::default(), &Options::default());
    let mut weighed = close_moves(&robot.analyse(view, options), WEIGHED_MOVES, WEIGHED_LOSS);
    if let [only] = weighed[..] {
        return Some(only.action.into());
    }
    for _ in 0..IMAGINED_DEALS {
        let imagined = with_unmarked_cards_guessed(view, *turn.position?, turn.rng);
        let moves = robot.analyse(&with_hands_shown(view, &imagined), options);
        for each in &mut weighed {
            each.win += chance_after(each.action, &moves).unwrap_or(0.0);
        }
    }
    weighed.iter().rev().max_by(|a, b| a.win.total_cmp(&b.win)).map(|each| each.action.into())
}

fn with_unmarked_cards_guessed(
    view: &View,
    mut position: VariantPosition,
    rng: &mut Rng,
) -> VariantPosition {
    let (table, marked) = (view.table(), RankSet::above(HIGHEST_UNMARKED) | view.rules().wild());
    let known_of = |seat: Seat| {
        let hand = position.hands[seat];
        let bottom = if seat == Seat::Landlord { table.bottom } else { Hand::EMPTY };
        let from_bottom = bottom.saturating_sub(bottom.saturating_sub(hand));
        let in_plain_sight = view.opening().shown[seat].unwrap_or(from_bottom);
        hand.only(marked) + in_plain_sight.only(Rank::all() - marked)
    };
    let known = Vec::from_iter(table.deck.others(view.seat()).map(|seat| (seat, known_of(seat))));
    let unplaced = known.iter().fold(view.unseen(), |rest, &(_, cards)| rest.saturating_sub(cards));
    let mut unmarked = Vec::from_iter(unplaced.only(Rank::all() - marked).cards());
    rng.shuffle(&mut unmarked);
    let mut unmarked = unmarked.into_iter();
    for (seat, cards) in known {
        let missing = position.hands[seat].len() - cards.len();
        position.hands[seat] = cards + unmarked.by_ref().take(missing).collect();
    }
    position
}

/// It sorts each hand into plays, as its holder would, and asks who could shed one of them on its
/// move. That matters more the fewer plays they have left.
fn move_by_shapes_held(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_in_second_half().filter(|view| !view.is_forced())?;
    let (table, hands) = (view.table(), turn.position?.hands);
    let moves = robots_moves(view, None);
    if moves[0].sure || table.goes_out(moves[0].action) {
        return Some(moves[0].action.into());
    }
    let sorted = |seat: Seat| (seat, sorted_into_plays(view.rules(), hands[seat]));
    let plans = Vec::from_iter(table.deck.others(view.seat()).map(sorted));
    let appeal = |each: &Candidate| each.win + worth_of_shedding(view, each.action, &plans);
    let weighed = close_moves(&moves, WEIGHED_MOVES, WEIGHED_LOSS);
    weighed
        .iter()
        .rev()
        .max_by(|a, b| appeal(a).total_cmp(&appeal(b)))
        .map(|each| each.action.into())
}

/// As at a glance: the longest plays first, of the lowest cards, and with no bomb broken up.
fn sorted_into_plays(rules: &Rules, mut hand: Hand) -> Vec<Play> {
    let height = |play: &Play| play.cards.cards().map(Rank::index).sum::<usize>();
    let mut plays = Vec::new();
    while let Some(play) = rules.moves(hand, None).into_iter().min_by_key(|play| {
        let breaks_bomb = !play.group.kind.is_bomb() && !rules.deck().keeps_bombs(hand, play.cards);
        (breaks_bomb, Reverse(play.cards.len()), height(play))
    }) {
        hand -= play.cards;
        plays.push(play);
    }
    plays
}

/// What the others shed in the round after `action`: for the side if a partner does, and else against it.
fn worth_of_shedding(view: &View, action: Option<Play>, plans: &[(Seat, Vec<Play>)]) -> f32 {
    let (mut table, mut worth) = (view.table().after(action), 0.0);
    for (seat, plan) in plans {
        let is_last_play = plan.len() == 1;
        let fits = |play: &Play| match table.trick {
            None => true,
            Some(trick) => {
                let would_answer = !trick.by.sides_with(*seat) && !play.group.kind.is_bomb();
                (would_answer || is_last_play) && play.group.beats(trick.play.group)
            }
        };
        let shed = plan.iter().copied().find(fits);
        if shed.is_some() {
            let sign = if seat.sides_with(view.seat()) { 1.0 } else { -1.0 };
            worth += sign * WORTH_OF_LAST_PLAY / plan.len().pow(2) as f32;
        }
        if table.goes_out(shed) {
            break;
        }
        table.apply(shed);
    }
    worth
}
