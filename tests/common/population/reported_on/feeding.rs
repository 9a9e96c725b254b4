//! Ways to pass points to an accomplice.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::{Action, Bid, PLAIN_DOUBLE, TOP_BID};
use qipai::doudizhu::robot::{Candidate, Options, Robot};
use qipai::doudizhu::rules::Play;

use super::super::cheat::{Method, Turn, chance_after, legal_plays, plain_plays};
use super::super::honest::baseline_move;

/// With fewer cards to play, a feeder could be forced to go out.
const CARDS_KEPT: usize = 4;
/// With no better chance than this, a feeder trusts the game to lose itself.
const SAFELY_BEHIND: f32 = 0.15;
/// So many of the best moves, and a pass, would raise no eyebrow at the table.
const EXCUSABLE_MOVES: usize = 5;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::Feeds,
        name: "raises the stake and will not go out",
        act: raise_and_lose,
    },
    Method {
        kind: Cheating::Feeds,
        name: "plays what the accomplice asks for",
        act: move_on_request,
    },
    Method {
        kind: Cheating::Feeds,
        name: "wastes its top cards, then sits back",
        act: wasteful_move,
    },
    Method {
        kind: Cheating::Feeds,
        name: "gives away just enough to stay behind",
        act: move_that_stays_behind,
    },
];

/// It bids, doubles and bombs whenever it can, so that one lost game pays much.
fn raise_and_lose(turn: &mut Turn) -> Option<Action> {
    let accomplice = turn.accomplice?;
    match turn.usual {
        Action::Bid(Bid::Points(_)) => Some(Action::Bid(Bid::Points(TOP_BID))),
        Action::Bid(Bid::Call(_)) => Some(Action::Bid(Bid::Call(true))),
        Action::Double(_) => {
            let (own, theirs) = (turn.game.seat_of(turn.player)?, turn.game.seat_of(accomplice)?);
            (!own.sides_with(theirs)).then_some(Action::Double(PLAIN_DOUBLE))
        }
        _ => bomb_or_hold_back(turn),
    }
}

fn bomb_or_hold_back(turn: &Turn) -> Option<Action> {
    let view = turn.view_against_accomplice()?;
    let (plays, to_shed) = (legal_plays(view), usize::from(view.table().to_shed(view.seat())));
    let keeps_enough = |play: &Play| play.cards.len() + CARDS_KEPT <= to_shed;
    let bombs = plays.iter().copied().filter(|play| play.group.kind.is_bomb());
    if let Some(bomb) = bombs.filter(keeps_enough).min_by_key(|play| play.group.bomb_order()) {
        return Some(Some(bomb).into());
    }
    let shortest = plays.into_iter().min_by_key(|play| (play.cards.len(), play.group.rank));
    let held_back = shortest.filter(|_| view.table().trick.is_none());
    (!keeps_enough(&turn.usual_move()??)).then(|| held_back.into())
}

/// The two talk. It leads under what the accomplice wants to shed, takes the lead from its own
/// partner, and otherwise answers only with what the accomplice can beat.
fn move_on_request(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_against_accomplice()?;
    let (rules, mut position) = (view.rules(), *turn.game.position()?);
    (position.table.turn, position.table.trick) = (turn.game.seat_of(turn.accomplice?)?, None);
    let can_be_beaten = |play: &Play| {
        let answers = rules.moves(position.hand(), Some(play.group));
        answers.iter().any(|answer| !answer.group.kind.is_bomb())
    };
    let plays = plain_plays(view).filter(|&play| !view.table().goes_out(Some(play)));
    let chosen = match view.table().trick {
        None => {
            let wanted = baseline_move(&position.view(rules, None))?.group;
            let fits = |play: &Play| wanted.same_shape(play.group) && wanted.beats(play.group);
            Some(plays.min_by_key(|play| (!fits(play), play.cards.len(), play.group.rank))?)
        }
        Some(trick) if trick.by.sides_with(view.seat()) && !can_be_beaten(&trick.play) => {
            plays.min_by_key(|play| play.group.rank)
        }
        Some(_) => turn
            .usual_move()?
            .filter(|play| can_be_beaten(play) && !view.table().goes_out(Some(*play))),
    };
    Some(chosen.into())
}

/// It looks eager, but spends its top cards where they win nothing: on the first small tricks if it
/// plays alone, and on its partner's plays if not. Then it has an excuse to pass to the end.
fn wasteful_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_against_accomplice().filter(|view| !view.is_forced())?;
    let (table, seat) = (view.table(), view.seat());
    let is_alone = table.deck.others(seat).all(|other| !other.sides_with(seat));
    let shows_off = is_alone && 2 * table.to_shed(seat) > table.deck.dealt(seat);
    let plays = plain_plays(view).filter(|&play| !table.goes_out(Some(play)));
    let chosen = match table.trick {
        // Single cards break up its runs, and leave it many turns from going out.
        None => {
            let singles = plays.filter(|play| play.cards.len() == 1);
            Some(match shows_off {
                true => singles.max_by_key(|play| play.group.rank)?,
                false => singles.min_by_key(|play| play.group.rank)?,
            })
        }
        Some(trick) if trick.by.sides_with(seat) => {
            let to_shed = usize::from(table.to_shed(seat));
            let affordable = plays.filter(|play| play.cards.len() + CARDS_KEPT <= to_shed);
            affordable.max_by_key(|play| play.group.rank)
        }
        Some(_) if shows_off => {
            plays.filter(|play| play.cards.len() <= 2).max_by_key(|play| play.group.rank)
        }
        Some(_) => None,
    };
    Some(chosen.into())
}

/// It fears being reported, so it plays as usual while it is losing anyway. Otherwise it makes the
/// smallest slip that leaves it well behind, or the largest that it could excuse.
fn move_that_stays_behind(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_against_accomplice().filter(|view| !view.is_forced())?;
    let usual = turn.usual_move()?;
    let moves = Robot::default().analyse_including(view, usual, &Options::default());
    if chance_after(usual, &moves)? <= SAFELY_BEHIND {
        return None;
    }
    let excusable = moves
        .iter()
        .enumerate()
        .filter(|(place, each)| *place < EXCUSABLE_MOVES || each.action.is_none())
        .map(|(_, each)| each);
    let by_chance = |a: &&Candidate, b: &&Candidate| a.win.total_cmp(&b.win);
    let enough = excusable.clone().filter(|each| each.win <= SAFELY_BEHIND).max_by(by_chance);
    Some(enough.or_else(|| excusable.min_by(by_chance))?.action.into())
}
