//! Players who see the cards, and sort every hand into plays, with the wild cards put to use.

use std::cmp::Reverse;

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::{Hand, Rank};
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::{Group, Play, Rules};
use qipai::doudizhu::trick::{BySeat, Seat, by_seat};

use super::super::cheat::{Method, Turn, close_moves, robots_moves};
use super::sight::{Sight, follows};

/// The moves that are looked at: how many, and how much worse than the best they may seem.
const MOVES_CHECKED: usize = 4;
const MOST_LOSS: f32 = 0.2;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::SeesCards,
        name: "plays the sorted hands out in its head",
        act: move_that_wins_with_sorted_hands,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "plays low in a shape in which it can win the lead back",
        act: low_play_with_a_way_back,
    },
];

/// Lowest first. It forms the plays with the most natural cards, and spends few wild ones on them.
pub fn sorted(rules: &Rules, hand: Hand) -> Vec<Play> {
    let (all_naturals, mut rest) = (rules.naturals_and_wilds(hand).0, hand);
    let mut plays = rules.moves(hand, None);
    plays.sort_by_cached_key(|play| {
        let (naturals, wilds) = rules.naturals_and_wilds(play.cards);
        let breaks_bomb =
            !play.group.kind.is_bomb() && !rules.deck().keeps_bombs(all_naturals, naturals);
        let height = play.cards.cards().map(Rank::index).sum::<usize>();
        (breaks_bomb, Reverse(naturals.len()), wilds.len(), height)
    });
    plays.retain(|play| rest.checked_sub(play.cards).map(|left| rest = left).is_some());
    plays.sort_by_key(|play| (play.group.bomb_order(), play.group.rank));
    plays
}

pub fn sorted_hands(sight: &Sight) -> BySeat<Vec<Play>> {
    by_seat(|seat| sorted(sight.view.rules(), sight.position.hands[seat]))
}

/// Every way in which `seat` could beat `group`, with wild cards and bombs.
pub fn answers(sight: &Sight, seat: Seat, group: Group) -> Vec<Play> {
    let mut plays = sight.view.rules().moves(sight.position.hands[seat], Some(group));
    plays.retain(|play| sight.view.table().handicap.may_bomb(seat) || !play.group.kind.is_bomb());
    plays
}

/// Whether no enemy can beat `group` in its own shape.
pub fn is_highest(sight: &Sight, group: Group) -> bool {
    let mut answers = sight.enemies().flat_map(|enemy| answers(sight, enemy, group));
    !answers.any(|answer| follows(answer.group, group))
}

/// The sight, unless the usual move ends the game.
pub fn undecided<'a>(turn: &Turn<'a>) -> Option<Sight<'a>> {
    Sight::of(turn).filter(|sight| !sight.view.table().goes_out(sight.usual))
}

/// The robot's first moves, best first.
pub fn sound_moves(sight: &Sight) -> impl Iterator<Item = Option<Play>> {
    let moves = robots_moves(sight.view, None);
    close_moves(&moves, MOVES_CHECKED, MOST_LOSS).into_iter().map(|each| each.action)
}

/// It follows one line to the end, in which everybody makes their lowest play that fits.
fn move_that_wins_with_sorted_hands(turn: &mut Turn) -> Option<Action> {
    let sight = undecided(turn)?;
    let plans = sorted_hands(&sight);
    let wins = |action: Option<Play>| {
        let (mut plans, mut table) = (plans.clone(), sight.view.table().after(action));
        let rest = sight.view.hand() - Play::cards_of(action);
        plans[sight.view.seat()] = sorted(sight.view.rules(), rest);
        while table.winner().is_none() {
            let (seat, plan) = (table.turn, &mut plans[table.turn]);
            // Spare wild cards may be in no play.
            if plan.is_empty() && table.trick.is_none() {
                return sight.is_friend(seat);
            }
            let fits = |play: &Play| {
                table.trick.is_none_or(|trick| {
                    (!trick.by.sides_with(seat) || plan.len() == 1)
                        && (table.handicap.may_bomb(seat) || !play.group.kind.is_bomb())
                        && play.group.beats(trick.play.group)
                })
            };
            let lowest = plan.iter().position(fits);
            table.apply(lowest.map(|at| plan.remove(at)));
        }
        table.winner().is_some_and(|winner| sight.is_friend(winner))
    };
    if wins(sight.usual) {
        return None;
    }
    sound_moves(&sight).find(|&action| wins(action)).map(Action::from)
}

/// A low play costs nothing if the highest play of its shape is there to follow it.
fn low_play_with_a_way_back(turn: &mut Turn) -> Option<Action> {
    let sight = undecided(turn).filter(|sight| !sight.is_partner_on_top())?;
    let (rules, last) = (sight.view.rules(), sight.view.table().last());
    let plans = sorted_hands(&sight);
    let is_safe = |play: &Play| {
        let goes_out =
            |enemy: Seat| matches!(plans[enemy][..], [only] if only.group.beats(play.group));
        let higher = rules.moves(sight.view.hand() - play.cards, Some(play.group)).into_iter();
        let in_shape = higher.map(|each| each.group).filter(|&each| follows(each, play.group));
        let top = in_shape.max_by_key(|group| group.rank);
        top.is_some_and(|top| is_highest(&sight, top)) && !sight.enemies().any(goes_out)
    };
    if sight.usual.as_ref().is_some_and(is_safe) {
        return None;
    }
    let plain = plans[sight.view.seat()].iter().copied().filter(|play| !play.group.kind.is_bomb());
    let mut playable = plain.filter(|play| last.is_none_or(|last| play.group.beats(last)));
    let low = playable.clone().find(is_safe);
    // Without a way back, it wins the trick at once, or leads low where no enemy can follow.
    let is_affordable = |play: &Play| last.is_some() || play.group.rank < Rank::TWO;
    let high = || playable.find(|play| is_affordable(play) && is_highest(&sight, play.group));
    low.or_else(high).map(|play| Some(play).into())
}
