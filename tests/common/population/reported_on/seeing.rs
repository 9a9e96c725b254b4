//! Ways to win more by the sight of every hand.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::{Hand, Rank};
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Candidate, Options, Robot};
use qipai::doudizhu::rules::{Play, Rules};
use qipai::doudizhu::split::{By, Splitter};
use qipai::doudizhu::trick::{Seat, VariantPosition, View};

use super::super::cheat::{Method, Turn, close_moves, with_hands_shown};

/// The moves whose replies are foreseen: how many, and how much worse than the best they may seem.
const FORESEEN_MOVES: usize = 3;
const FORESEEN_LOSS: f32 = 0.3;
/// The moves that are held against the other hands, likewise.
const WEIGHED_MOVES: usize = 5;
const WEIGHED_LOSS: f32 = 0.3;
/// Nobody tries more than the few lowest answers in another's hand.
const ANSWERS_TRIED: usize = 4;
/// The chance that it is worth to save another player one play.
const WORTH_OF_A_PLAY: f32 = 0.12;
/// An answer that wins the game counts as so many plays saved.
const PLAYS_IN_GOING_OUT: f32 = 8.0;
/// With no more cards than this to play, a hand may be out in a turn or two.
const SHORT_HAND: u8 = 5;

pub const METHODS: &[Method] = &[
    Method { kind: Cheating::SeesCards, name: "foresees a round of replies", act: foreseen_move },
    Method {
        kind: Cheating::SeesCards,
        name: "makes enemies break up their hands to answer",
        act: awkward_move,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "peeks at short hands and before big cards",
        act: move_after_peek,
    },
];

/// It expects the others to answer as players who see only their own cards, and makes the move
/// that then leaves it best placed, however odd that looks.
fn foreseen_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.open_view().filter(|view| !view.is_forced())?;
    let (moves, position) =
        (Robot::default().analyse(&view, &Options::default()), *turn.game.position()?);
    let tried = close_moves(&moves, FORESEEN_MOVES, FORESEEN_LOSS);
    if let [only] = tried[..] {
        return Some(only.action.into());
    }
    // The first estimate counts too, since the replies are only a guess.
    let chances = tried
        .iter()
        .map(|each| (each.action, each.win + chance_after_replies(&view, position, each.action)));
    chances.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action.into())
}

fn chance_after_replies(own: &View, mut position: VariantPosition, action: Option<Play>) -> f32 {
    let (robot, options) = (Robot::default(), &Options::default());
    position.apply(action);
    loop {
        if let Some(winner) = position.table.winner() {
            return f32::from(winner.sides_with(own.seat()));
        }
        let view = position.view(own.rules(), None);
        if view.seat() == own.seat() {
            return robot.analyse(&with_hands_shown(&view, &position), options)[0].win;
        }
        position.apply(robot.choose(&view, options));
    }
}

/// It sorts the other hands as their owners would. Among the moves that look sound, it favours one
/// that an enemy can answer only by spoiling a run or a set, and one that fits a partner's hand.
fn awkward_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_in_second_half().filter(|view| !view.is_forced())?;
    let (moves, position) =
        (Robot::default().analyse(view, &Options::default()), *turn.game.position()?);
    if moves[0].sure {
        return Some(moves[0].action.into());
    }
    let (rules, seat) = (view.rules(), view.seat());
    let splitter = &mut Splitter::new(*rules, By::Plays);
    let mut appeal = |candidate: &Candidate| {
        let after = position.after(candidate.action);
        let gifts = after.table.deck.others(seat).map(|other| {
            let saved = plays_saved(rules, &after, other, splitter);
            if other.sides_with(seat) { saved } else { -saved }
        });
        candidate.win + WORTH_OF_A_PLAY * gifts.sum::<f32>()
    };
    let weighed = close_moves(&moves, WEIGHED_MOVES, WEIGHED_LOSS);
    let appeals = weighed.iter().map(|each| (each.action, appeal(each)));
    appeals.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action.into())
}

/// How many plays nearer to going out `seat` can get by the trick on the table. An answer that
/// spoils as much as it sheds saves none.
fn plays_saved(
    rules: &Rules,
    position: &VariantPosition,
    seat: Seat,
    splitter: &mut Splitter,
) -> f32 {
    let (hand, mut table) = (position.hands[seat], position.table);
    // A hand of two decks may be too long to sort, and is then far from going out.
    if hand.len() > Hand::MAX_HELD {
        return 0.0;
    }
    table.turn = seat;
    // Its own play is not answered, but gives it the lead if it stands.
    let to_beat = table.trick.filter(|trick| trick.by != seat).map(|trick| trick.play.group);
    let mut answers = rules.moves(hand, to_beat);
    answers.retain(|play| table.handicap.may_bomb(seat) || !play.group.kind.is_bomb());
    if answers.iter().any(|&play| table.goes_out(Some(play))) {
        return PLAYS_IN_GOING_OUT;
    }
    answers.retain(|play| !play.group.kind.is_bomb());
    answers.sort_by_key(|play| play.group.rank);
    answers.dedup_by_key(|play| play.group.rank);
    let plays_needed = splitter.split(hand).plays.len();
    let saved = answers.iter().take(ANSWERS_TRIED).map(|play| {
        plays_needed.saturating_sub(splitter.split(hand.saturating_sub(play.cards)).plays.len())
    });
    saved.max().unwrap_or(0) as f32
}

/// The hands are on a second screen, and each look takes time. So it looks only when somebody is
/// nearly out, or when it has to decide whether to spend a two, a joker or a bomb.
fn move_after_peek(turn: &mut Turn) -> Option<Action> {
    let view = turn.open_view().filter(|view| !view.is_forced())?;
    let table = view.table();
    let is_ending = table.deck.seats().iter().any(|&seat| table.to_shed(seat) <= SHORT_HAND);
    let is_big = |play: Play| play.group.kind.is_bomb() || play.group.rank >= Rank::TWO;
    let weighs_big_card = match turn.usual_move()? {
        Some(play) => is_big(play),
        None => table.trick.is_some_and(|trick| !trick.by.sides_with(view.seat())),
    };
    (is_ending || weighs_big_card)
        .then(|| Robot::default().choose(&view, &Options::default()).into())
}
