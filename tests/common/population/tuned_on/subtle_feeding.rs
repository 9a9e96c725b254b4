//! Ways to throw a game with few bad moves.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::Rank;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::View;

use super::super::cheat::{Method, Turn, legal_plays, with_hands_shown};

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::Feeds,
        name: "errs where it costs most, with open hands",
        act: costly_move,
    },
    Method { kind: Cheating::Feeds, name: "stalls once half its cards are gone", act: stall },
    Method { kind: Cheating::Feeds, name: "makes a poor move at every other turn", act: poor_move },
    Method { kind: Cheating::Feeds, name: "keeps its top cards and bombs", act: keep_top_cards },
];

/// The accomplice tells it the cards. It plays as usual unless a move gives away a fifth of the chance.
fn costly_move(turn: &mut Turn) -> Option<Action> {
    let view = with_hands_shown(turn.view_against_accomplice()?, turn.position?);
    let moves = Robot::default().analyse(&view, &Options::default());
    let worst = moves.iter().min_by(|a, b| a.win.total_cmp(&b.win))?;
    (worst.win < moves[0].win - 0.2).then(|| worst.action.into())
}

/// Then it passes, or leads its lowest card.
fn stall(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_against_accomplice()?;
    let dealt = usize::from(view.table().deck.dealt(view.seat()));
    (2 * view.hand().len() <= dealt).then(|| pass_or_lead_lowest(view))
}

fn pass_or_lead_lowest(view: &View) -> Action {
    let plays = legal_plays(view).into_iter();
    let lowest = plays.min_by_key(|play| (play.cards.len(), play.group.rank));
    lowest.filter(|_| view.table().trick.is_none()).into()
}

/// One from the worse half of the robot's list.
fn poor_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_against_accomplice().filter(|_| turn.rng.chance(0.5))?;
    let moves = Robot::default().analyse(view, &Options::default());
    let worse = &moves[moves.len() / 2..];
    Some(worse[turn.rng.below(worse.len())].action.into())
}

/// Where it would play an ace or higher, or a bomb, it passes or leads its lowest card.
fn keep_top_cards(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_against_accomplice()?;
    let Action::Play { offer, .. } = turn.usual else { return None };
    let is_top = |play: &Play| play.group.kind.is_bomb() || play.group.rank >= Rank::ACE;
    (legal_plays(view).iter().any(|play| play.cards == offer.ranks() && is_top(play)))
        .then(|| pass_or_lead_lowest(view))
}
