//! Players who see the cards, and choose a lead or stop a short hand by one rule of thumb.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::Rank;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::{Group, Play};

use super::super::cheat::{Method, Turn};
use super::rough_table::{cheapest_wanted, rough_sight};
use super::sight::follows;

/// An enemy with no more cards than this to play is blocked.
const SHORT_HAND: u8 = 6;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::SeesCards,
        name: "leads what no enemy can follow, and its weak play last",
        act: unanswerable_lead,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "leads what its partner can shed on and the enemies cannot",
        act: lead_by_who_sheds,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "plays what a short hand cannot answer",
        act: block_short_hand,
    },
];

/// It saves twos, jokers and bombs until they leave it at most one weak play.
fn unanswerable_lead(turn: &mut Turn) -> Option<Action> {
    let (sight, open) =
        rough_sight(turn).filter(|(sight, _)| sight.view.table().trick.is_none())?;
    let own = open.mover();
    cheapest_wanted(&sight, |play| {
        let is_cheap = play.group.rank < Rank::TWO && !play.group.kind.is_bomb();
        open.stands(own, play.group)
            && (open.after(Some(play)).weak_plays(own) <= 1
                || (is_cheap && open.saves_a_play(play)))
    })
}

/// It serves a partner who is nearer to going out than itself. Otherwise it denies the enemies.
fn lead_by_who_sheds(turn: &mut Turn) -> Option<Action> {
    let (sight, open) =
        rough_sight(turn).filter(|(sight, _)| sight.view.table().trick.is_none())?;
    let (own, plans) = (open.mover(), &sight.plans);
    let partners = sight.others().filter(|&seat| sight.is_friend(seat));
    let served = partners.filter(|&seat| plans[seat].len() < plans[own].len());
    let served = served.min_by_key(|&seat| plans[seat].len());
    let sheds = |plan: &[Group], lead| {
        plan.iter().any(|&it| follows(it, lead) && (it.rank < Rank::ACE || plan.len() <= 2))
    };
    cheapest_wanted(&sight, |play @ Play { group, .. }| match served {
        _ if group.kind.is_bomb() || open.lets_enemy_out(own, group) => false,
        Some(partner) => sheds(&plans[partner], group),
        None => {
            group.rank < Rank::TWO
                && open.saves_a_play(play)
                && !sight.enemies().any(|it| sheds(&plans[it], group))
        }
    })
}

/// It overtakes a partner too, if the short hand could answer them.
fn block_short_hand(turn: &mut Turn) -> Option<Action> {
    let (sight, open) = rough_sight(turn)?;
    let table = sight.view.table();
    let short = sight.enemies().filter(|&enemy| table.to_shed(enemy) <= SHORT_HAND);
    let short = short.min_by_key(|&enemy| sight.plans[enemy].len())?;
    if sight.is_partner_on_top() && !open.can_answer(short, table.last()?) {
        return None;
    }
    let may_bomb = table.trick.is_some() && sight.plans[short].len() == 1;
    cheapest_wanted(&sight, |Play { group, .. }| {
        (may_bomb || !group.kind.is_bomb()) && !open.can_answer(short, group)
    })
}
