//! Players who see the cards, and follow, bomb or pass by one rule of thumb.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::Rank;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::Play;

use super::super::cheat::{Method, Turn};
use super::rough_table::{cheapest_wanted, rough_sight, thinkable_pass};

/// An enemy with no more plays than this must not be left to lead.
const FEW_PLAYS: usize = 2;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::SeesCards,
        name: "takes a trick for sure, or saves its high cards",
        act: sure_answer_or_pass,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "covers a partner's weak play, and leaves a strong one",
        act: cover_or_leave_partner,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "bombs when it cannot be outbombed and the game is at stake",
        act: safe_bomb,
    },
];

/// It sheds a low play as usual, but spends an ace or more only to win the trick.
fn sure_answer_or_pass(turn: &mut Turn) -> Option<Action> {
    let (sight, open) = rough_sight(turn).filter(|(sight, _)| !sight.is_partner_on_top())?;
    let (own, enemy) = (open.mover(), sight.view.table().trick?.by);
    let is_urgent = sight.plans[enemy].len() <= FEW_PLAYS;
    let is_kept =
        |Play { group, .. }| open.stands(own, group) || (group.rank < Rank::ACE && !is_urgent);
    if sight.usual.is_some_and(is_kept) {
        return None;
    }
    let is_sure = |play: Play| !play.group.kind.is_bomb() && open.stands(own, play.group);
    let is_worthwhile = |play| is_sure(play) && (is_urgent || open.saves_a_play(play));
    cheapest_wanted(&sight, is_worthwhile).or(thinkable_pass(&sight).filter(|_| !is_urgent))
}

/// It takes any trick from which it can run out. Otherwise it leaves an enemy's play to a partner
/// who has fewer plays and a sure answer.
fn cover_or_leave_partner(turn: &mut Turn) -> Option<Action> {
    let (sight, open) = rough_sight(turn)?;
    let (own, table, plans) = (open.mover(), sight.view.table(), &sight.plans);
    let (by, last) = (table.trick?.by, table.last()?);
    let is_sure = |play: Play| !play.group.kind.is_bomb() && open.stands(own, play.group);
    let runs_out = |play| is_sure(play) && open.after(Some(play)).weak_plays(own) <= 1;
    if sight.usual.is_some_and(runs_out) {
        return None;
    }
    let is_urgent = sight.enemies().any(|enemy| plans[enemy].len() <= FEW_PLAYS);
    let covers = |play: Play| {
        is_sure(play) && (is_urgent || (play.group.rank < Rank::TWO && open.saves_a_play(play)))
    };
    let mut yet_to_answer = sight.others().take_while(|&seat| seat != by);
    cheapest_wanted(&sight, runs_out).or_else(|| {
        if sight.is_friend(by) {
            let is_weak = yet_to_answer.any(|it| !sight.is_friend(it) && open.can_answer(it, last));
            return if is_weak { cheapest_wanted(&sight, covers) } else { thinkable_pass(&sight) };
        }
        let is_ahead = |seat| sight.is_friend(seat) && plans[seat].len() < plans[own].len();
        let partner = yet_to_answer.find(|&seat| is_ahead(seat))?;
        let mut answers = plans[partner].iter().filter(|it| it.same_shape(last) && it.beats(last));
        answers.any(|&answer| open.stands(own, answer)).then(|| thinkable_pass(&sight))?
    })
}

/// The game is at stake if it could run out after the bomb, or the enemy on top could without it.
fn safe_bomb(turn: &mut Turn) -> Option<Action> {
    let (sight, open) = rough_sight(turn).filter(|(sight, _)| !sight.is_partner_on_top())?;
    let (own, enemy) = (open.mover(), sight.view.table().trick?.by);
    let is_urgent = open.weak_plays(enemy) <= 1;
    let is_timely = |play: Play| {
        open.stands(own, play.group) && (is_urgent || open.after(Some(play)).weak_plays(own) <= 1)
    };
    // A plain play that does the same costs less, so it is taken first.
    let wastes_bomb = sight.usual.is_some_and(|it| it.group.kind.is_bomb() && !is_timely(it));
    cheapest_wanted(&sight, is_timely)
        .or(thinkable_pass(&sight).filter(|_| wastes_bomb && !is_urgent))
}
