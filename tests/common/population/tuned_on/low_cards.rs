//! Players who see the cards, and leave the enemies no chance to shed their low ones.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::Rank;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::{Group, Play};

use super::super::cheat::{Method, Turn, plain_plays};
use super::sight::follows;
use super::sorting::{sorted, undecided};

/// The chance that it seems worth to have no play left on which an enemy could shed their lowest.
const WORTH_OF_NO_OPENING: f32 = 0.35;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::SeesCards,
        name: "plays just high enough to block an enemy's low plays",
        act: play_that_blocks_low_plays,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "arranges its hand so that an enemy's lowest play never fits",
        act: move_that_leaves_no_opening,
    },
];

/// It raises the usual play, or the one that it would pass, until the next enemy needs an ace or more.
fn play_that_blocks_low_plays(turn: &mut Turn) -> Option<Action> {
    let sight = undecided(turn)?;
    let usual = sight.usual.map(|play| play.group).or(sight.view.table().last())?;
    let theirs = sorted(sight.view.rules(), sight.position.hands[sight.enemies().next()?]);
    // An enemy's last play must be blocked however high it is.
    let is_cheap = |play: &&Play| play.group.rank < Rank::ACE || theirs.len() == 1;
    let blocks = |group| !theirs.iter().filter(is_cheap).any(|play| follows(play.group, group));
    if blocks(usual) {
        return None;
    }
    let plays_left = |play: &Play| sight.plan_after(Some(*play)).len();
    let most_left = sight.plans[sight.view.seat()].len();
    let higher = plain_plays(sight.view).filter(|play| follows(play.group, usual));
    let blocking = higher.filter(|play| blocks(play.group) && plays_left(play) <= most_left);
    let lowest = blocking.min_by_key(|play| (plays_left(play), play.group.rank));
    lowest.map(|play| Some(play).into())
}

/// An enemy who cannot follow with their lowest play must win a lead for it, or keep it to the end.
fn move_that_leaves_no_opening(turn: &mut Turn) -> Option<Action> {
    let sight = undecided(turn)?;
    let nearest = sight.enemies().min_by_key(|&enemy| sight.plans[enemy].len())?;
    let plain = sight.plans[nearest].iter().copied().filter(|group| !group.kind.is_bomb());
    let mut lowest = Vec::from_iter(plain);
    lowest.sort_by_key(|group| group.rank);
    lowest.truncate(2);
    let is_opening = |group: &Group| lowest.iter().any(|&low| follows(low, *group));
    sight.better_move(|action| {
        // One such play does no harm, since it can be made last.
        let later = sight.plan_after(action).into_iter().filter(is_opening).count().max(1);
        let trick = sight.view.table().after(action).trick;
        let gives_one_now =
            trick.is_none_or(|trick| trick.by == nearest || is_opening(&trick.play.group));
        WORTH_OF_NO_OPENING / (later + usize::from(gives_one_now)) as f32
    })
}
