//! Helper apps that add something of their own to the robot.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Candidate, Goal, Options, Robot};
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::{Seat, View};
use qipai::rng::Rng;

use super::super::cheat::{Method, Turn, close_moves};

/// The moves that are put to a vote: how many, and how much worse than the best they may seem.
const TRIED_MOVES: usize = 3;
const TRIED_LOSS: f32 = 0.03;
const GUESSED_DEALS: usize = 4;
/// A bomb raises the stake, so a script holds it back below this chance.
const CHANCE_TO_BOMB: f32 = 0.5;
/// An enemy with so few cards to play must be stopped at any cost.
const ENEMY_NEARLY_OUT: u8 = 4;
/// What a script's rule may cost, in present stakes, where it only makes the play look better.
const COST_OF_LOOKS: f32 = 0.05;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::Assisted,
        name: "copies an app that guesses the hidden hands",
        act: copy_over_guessed_deals,
    },
    Method {
        kind: Cheating::Assisted,
        name: "runs a script with its seller's own rules",
        act: run_script,
    },
];

/// The app plays to win. It settles close choices by dealing the unseen cards a few times, and
/// taking the move that is most often best with every hand open. The player makes the calls.
fn copy_over_guessed_deals(turn: &mut Turn) -> Option<Action> {
    let view = turn.view().filter(|view| !view.is_forced())?;
    let (robot, options) = (Robot::default(), &Options::default());
    let tried = close_moves(&robot.analyse(view, options), TRIED_MOVES, TRIED_LOSS);
    if tried.len() == 1 || tried[0].sure {
        return Some(tried[0].action.into());
    }
    let guess = |_| robot.choose(&with_hands_guessed(view, turn.rng), options);
    // So few deals are noisy, so the first estimate has a vote too, and settles a tie.
    let votes = Vec::from_iter((0..GUESSED_DEALS).map(guess).chain([tried[0].action]));
    let votes_for = |action: &Option<Play>| votes.iter().filter(|&vote| vote == action).count();
    tried.iter().rev().map(|each| each.action).max_by_key(votes_for).map(Action::from)
}

/// The view, with the cards that it cannot place dealt at random and shown.
fn with_hands_guessed(view: &View, rng: &mut Rng) -> View {
    let (table, mut opening) = (view.table(), view.opening().clone());
    let others = table.deck.others(view.seat());
    let known = Vec::from_iter(others.map(|seat| (seat, known_cards_of(seat, view))));
    let unplaced = known.iter().fold(view.unseen(), |rest, &(_, cards)| rest - cards);
    let mut pile = Vec::from_iter(unplaced.cards());
    rng.shuffle(&mut pile);
    for (seat, cards) in known {
        let missing = usize::from(table.left[seat]) - cards.len();
        opening.shown[seat] = Some(cards + pile.drain(..missing).collect());
    }
    view.clone().with_opening(opening).unwrap()
}

/// A shown hand, or what the landlord must still hold of the bottom.
fn known_cards_of(seat: Seat, view: &View) -> Hand {
    let table = view.table();
    let bottom = if seat == Seat::Landlord { table.bottom } else { Hand::EMPTY };
    let turns = view.history().into_iter().flatten().zip(table.deck.seats().iter().cycle());
    let played = turns.filter(|&(_, &by)| by == seat).map(|(&action, _)| Play::cards_of(action));
    view.opening().shown[seat].unwrap_or_else(|| played.fold(bottom, Hand::saturating_sub))
}

/// The script taps the screen itself and plays for points, calls included. Its seller has put
/// rules over a ready-made network, against the moves that buyers complain of.
fn run_script(turn: &mut Turn) -> Option<Action> {
    let (robot, options) = (Robot::default(), &Options { goal: Goal::Score, ..Options::default() });
    let Some(view) = turn.view().filter(|view| !view.is_forced()) else {
        return Some(robot.act(turn.question, options));
    };
    let moves = robot.analyse(view, options);
    let best = &moves[0];
    if best.sure {
        return Some(best.action.into());
    }
    let allowed = Vec::from_iter(moves.iter().filter(|each| !is_rash_bomb(each, view)));
    let first = allowed.first().copied().unwrap_or(best);
    let mut cheap =
        allowed.iter().copied().filter(|each| first.score - each.score <= COST_OF_LOOKS);
    Some(cheap.find(|each| !looks_foolish(each.action, view)).unwrap_or(first).action.into())
}

fn is_rash_bomb(candidate: &Candidate, view: &View) -> bool {
    candidate.action.is_some_and(|play| play.group.kind.is_bomb())
        && candidate.win < CHANCE_TO_BOMB
        && view.table().nearest_enemy(view.seat()) > ENEMY_NEARLY_OUT
}

/// Whether it passes an enemy's play, beats a partner's, or breaks up a bomb.
fn looks_foolish(action: Option<Play>, view: &View) -> bool {
    let table = view.table();
    let Some(play) = action else {
        return table.trick.is_some_and(|trick| !trick.by.sides_with(view.seat()));
    };
    let breaks_bomb =
        !play.group.kind.is_bomb() && !table.deck.keeps_bombs(view.hand(), play.cards);
    breaks_bomb || table.should_spare_partner_of(view.seat())
}
