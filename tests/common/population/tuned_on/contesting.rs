//! Players who see the cards, and judge from them who should be left to win a trick.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::Rank;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::Seat;

use super::super::cheat::{Method, Turn, legal_plays, plain_plays};
use super::sight::{Sight, follows};
use super::sorting::{answers, is_highest, sorted, sorted_hands, undecided};

/// An enemy with no more plays than this must not be left to lead.
const FEW_PLAYS: usize = 2;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::SeesCards,
        name: "contests a trick by what the enemy would lead next",
        act: contest_by_next_lead,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "spends bombs and top cards by a count of each hand's weak plays",
        act: contest_by_weak_plays,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "helps or hinders the peasant with the fewest plays",
        act: move_for_leading_peasant,
    },
];

/// The plain play that spoils the own hand least, among those that are `wanted`.
fn cheapest(sight: &Sight, wanted: impl Fn(&Play) -> bool) -> Option<Play> {
    let wilds = |play: &Play| sight.view.rules().naturals_and_wilds(play.cards).1.len();
    let cost = |play: &Play| (wilds(play) + sight.plan_after(Some(*play)).len(), play.group.rank);
    plain_plays(sight.view).filter(wanted).min_by_key(cost)
}

/// It lets an enemy lead if that will let it shed a low play, and fights if it could not follow.
fn contest_by_next_lead(turn: &mut Turn) -> Option<Action> {
    let sight = undecided(turn).filter(|sight| !sight.is_partner_on_top())?;
    let (enemy, plans) = (sight.view.table().trick?.by, sorted_hands(&sight));
    let next_lead = plans[enemy].first()?.group;
    let reply = plans[sight.view.seat()].iter().find(|play| follows(play.group, next_lead));
    match (sight.usual, reply) {
        (None, None) => cheapest(&sight, |_| true).map(|play| Some(play).into()),
        (Some(usual), Some(reply)) => {
            let can_wait = plans[enemy].len() > FEW_PLAYS;
            (can_wait && reply.group.rank < usual.group.rank).then(|| None.into())
        }
        _ => None,
    }
}

/// The lead is worth a bomb when either side could run out with it, and no top card when neither could.
fn contest_by_weak_plays(turn: &mut Turn) -> Option<Action> {
    let sight = undecided(turn).filter(|sight| !sight.is_partner_on_top())?;
    let (rules, enemy) = (sight.view.rules(), sight.view.table().trick?.by);
    let weak_plays = |seat: Seat, spent: Option<Play>| {
        let rivals = rules.deck().others(seat).filter(|rival| !rival.sides_with(seat));
        let is_weak = |play: &&Play| {
            let mut replies = rivals.clone().flat_map(|rival| answers(&sight, rival, play.group));
            replies.any(|reply| follows(reply.group, play.group))
        };
        let hand = sight.position.hands[seat] - Play::cards_of(spent);
        sorted(rules, hand).iter().filter(is_weak).count()
    };
    let stands =
        |play: &Play| sight.enemies().all(|seat| answers(&sight, seat, play.group).is_empty());
    let wilds = |play: &Play| rules.naturals_and_wilds(play.cards).1.len();
    let standing = legal_plays(sight.view).into_iter().filter(stands);
    let winner =
        standing.min_by_key(|play| (play.group.bomb_order(), wilds(play), play.group.rank));
    // One weak play does no harm, since it can be made last.
    let is_urgent = weak_plays(enemy, None) <= 1;
    if let Some(play) =
        winner.filter(|&play| is_urgent || weak_plays(sight.view.seat(), Some(play)) <= 1)
    {
        return (!sight.usual.as_ref().is_some_and(stands)).then(|| Some(play).into());
    }
    let usual = sight.usual?;
    let is_costly = usual.group.kind.is_bomb() || usual.group.rank >= Rank::TWO;
    (is_costly && !is_urgent && weak_plays(sight.view.seat(), Some(usual)) > 1).then(|| None.into())
}

/// The peasant with the fewest plays decides the game. The landlord plays what they cannot follow,
/// and a partner leads what they can, leaves them the trick, or takes it over if that peasant is itself.
fn move_for_leading_peasant(turn: &mut Turn) -> Option<Action> {
    let sight = undecided(turn)?;
    let (own, table, plans) = (sight.view.seat(), sight.view.table(), sorted_hands(&sight));
    let leader =
        *table.deck.peasants().iter().min_by_key(|&&seat| (plans[seat].len(), seat == own))?;
    let can_follow = |play: &Play| plans[leader].iter().any(|each| follows(each.group, play.group));
    let action = match table.trick {
        None if leader != own => {
            let suits = |play: &Play| can_follow(play) == sight.is_friend(leader);
            let mut plain = plans[own].iter().copied().filter(|play| !play.group.kind.is_bomb());
            sight.usual.filter(|usual| !suits(usual))?;
            Some(plain.find(|play| suits(play) && play.group.rank < Rank::TWO)?)
        }
        Some(trick) if sight.is_friend(trick.by) && leader == own && sight.usual.is_none() => {
            Some(cheapest(&sight, |play| {
                can_follow(&trick.play) && is_highest(&sight, play.group)
            })?)
        }
        Some(trick) if sight.is_friend(leader) && leader != own => {
            let is_theirs = match sight.is_friend(trick.by) {
                true => is_highest(&sight, trick.play.group),
                false => table.deck.seat_after(own) == leader && can_follow(&trick.play),
            };
            is_theirs.then_some(None)?
        }
        Some(_) if !sight.is_friend(leader) && sight.usual.as_ref().is_none_or(can_follow) => {
            let is_near = plans[leader].len() <= plans[own].len();
            Some(cheapest(&sight, |play| is_near && !can_follow(play))?)
        }
        _ => return None,
    };
    Some(action.into())
}
