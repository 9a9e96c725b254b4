//! What a simulated cheat is.

use std::cell::RefCell;

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::endgame::{Puzzle, Solution, solve};
use qipai::doudizhu::referee::{Action, Game, Player, Question};
use qipai::doudizhu::robot::{Candidate, Options, Robot};
use qipai::doudizhu::rules::{Play, Variant};
use qipai::doudizhu::trick::{VariantPosition, View};
use qipai::rng::Rng;

const SOLVER_BUDGET: u64 = 20_000;

/// One way of cheating.
#[derive(Clone, Copy)]
pub struct Method {
    pub kind: Cheating,
    pub name: &'static str,
    /// The action in a game in which the player cheats; `None` to act as usual.
    pub act: fn(&mut Turn) -> Option<Action>,
}

/// One account's cheating.
#[derive(Clone, Copy)]
pub struct Cheat {
    pub method: Method,
    /// The share of games in which it cheats. An assisted account does so in its last games, and
    /// the others in games drawn at random.
    pub share: f32,
}

/// All that a cheat may go by.
pub struct Turn<'a> {
    pub game: &'a Game,
    /// The hands that it sees. They are the game's, unless it is asked what it would do in another deal.
    pub position: Option<&'a VariantPosition>,
    pub player: Player,
    pub question: &'a Question,
    /// What the player would do in an honest game.
    pub usual: Action,
    pub accomplice: Option<Player>,
    /// The same for every turn of a game.
    pub game_seed: u64,
    pub rng: &'a mut Rng,
}

impl<'a> Turn<'a> {
    /// The view, in the play of the cards.
    pub fn view(&self) -> Option<&'a View> {
        if let Question::Play { view, .. } = self.question { Some(view) } else { None }
    }

    /// The usual play or pass, unless the usual action is a call.
    pub fn usual_move(&self) -> Option<Option<Play>> {
        move_of(self.usual)
    }

    /// What the solver finds, in the standard game and within a modest budget.
    pub fn solve(&self) -> Option<Solution> {
        let (rules, VariantPosition { hands, table }) = (self.game.rules(), self.position?);
        let puzzle = (rules.variant() == Variant::Standard).then(|| Puzzle {
            hands: hands[..table.deck.player_count()].into(),
            turn: table.turn as usize,
            last: table.trick.map(|trick| trick.play),
            last_by: table.trick.map(|trick| trick.by as usize),
        })?;
        solve(&rules, &puzzle, SOLVER_BUDGET).ok()
    }

    /// The view, while the accomplice is on the other side.
    pub fn view_against_accomplice(&self) -> Option<&'a View> {
        let (view, theirs) = (self.view()?, self.game.seat_of(self.accomplice?)?);
        (!theirs.sides_with(view.seat())).then_some(view)
    }

    /// The view, in the second half of a game. At the middle turn, a third of the cards have been played.
    pub fn view_in_second_half(&self) -> Option<&'a View> {
        let view = self.view()?;
        let (held, played) = (view.table().left.iter().sum::<u8>(), view.table().played.len());
        (2 * played >= usize::from(held)).then_some(view)
    }

    /// That view, with every hand shown.
    pub fn open_view(&self) -> Option<View> {
        let (view, position) = (self.view_in_second_half()?, self.position?);
        Some(with_hands_shown(view, position))
    }
}

/// The play or pass, unless `action` is a call.
pub fn move_of(action: Action) -> Option<Option<Play>> {
    let Action::Play { offer, declared } = action else { return None };
    Some(declared.map(|group| Play { cards: offer.ranks(), group }))
}

/// The robot's analysis, with the play `also` among its moves. The latest two are kept, since in training
/// every cheat asks about one view in several deals.
pub fn robots_moves(view: &View, also: Option<Play>) -> Vec<Candidate> {
    type Analysis = (View, Option<Play>, Vec<Candidate>);
    thread_local!(static LATEST: RefCell<Vec<Analysis>> = RefCell::default());
    LATEST.with_borrow_mut(|latest| {
        if let Some((_, _, moves)) = latest.iter().find(|each| (&each.0, each.1) == (view, also)) {
            return moves.clone();
        }
        let moves = Robot::default().analyse_including(view, also, &Options::default());
        latest.truncate(1);
        latest.insert(0, (view.clone(), also, moves.clone()));
        moves
    })
}

pub fn with_hands_shown(view: &View, position: &VariantPosition) -> View {
    let mut opening = view.opening().clone();
    for &seat in view.table().deck.seats() {
        opening.shown[seat] = Some(position.hands[seat]);
    }
    view.clone().with_opening(opening).unwrap()
}

pub fn legal_plays(view: &View) -> Vec<Play> {
    let may_bomb = view.table().handicap.may_bomb(view.seat());
    let mut plays = view.rules().moves(view.hand(), view.table().last());
    plays.retain(|play| may_bomb || !play.group.kind.is_bomb());
    plays
}

pub fn plain_plays(view: &View) -> impl Iterator<Item = Play> {
    legal_plays(view).into_iter().filter(|play| !play.group.kind.is_bomb())
}

/// Those of the first `most` moves whose chance is at most `margin` below the first's.
pub fn close_moves(moves: &[Candidate], most: usize, margin: f32) -> Vec<Candidate> {
    moves.iter().take(most).filter(|each| each.win >= moves[0].win - margin).copied().collect()
}

/// The chance after `action`, if it is among the `moves`.
pub fn chance_after(action: Option<Play>, moves: &[Candidate]) -> Option<f32> {
    moves.iter().find(|each| each.action == action).map(|each| each.win)
}
