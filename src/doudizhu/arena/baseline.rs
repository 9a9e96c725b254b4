//! A rule-based player for every variant, to measure the networks against.
//!
//! It keeps its hand in few plays, sheds low cards first, leaves a partner's good play alone,
//! guards against an enemy's last cards, and bombs when an enemy or it is nearly out.

use crate::doudizhu::cards::Rank;
use crate::doudizhu::encoding::variants::plan::Planner;
use crate::doudizhu::encoding::variants::shortlist::cheapest_plays;
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::View;

/// An enemy with so few cards to play must be stopped at any cost.
const ENEMY_NEARLY_OUT: u8 = 4;
/// A bomb pays once the rest of the hand takes so few plays.
const FEW_PLAYS: u8 = 2;
/// How much worse an answer may leave the hand, in the planner's cost, and how much more when
/// an enemy is halfway out.
const TOLERATED_DAMAGE: i16 = 6;
const LATE_DAMAGE: i16 = 16;
const ENEMY_HALFWAY_OUT: u8 = 9;

/// A play, and what it does to the hand.
#[derive(Clone, Copy)]
struct Weighed {
    play: Play,
    /// How much the planner's cost rises; a play that simply leaves the hand lowers it by about 10.
    damage: i16,
    plays_left: u8,
}

impl Weighed {
    /// The lower, the sooner it is played.
    fn reluctance(&self) -> i16 {
        2 * self.damage + 2 * self.play.group.rank.index() as i16 - self.play.cards.len() as i16
    }
}

/// The player, with its working memory.
#[derive(Default)]
pub struct Baseline {
    planner: Planner,
}

impl Baseline {
    /// Its play, or pass, for the seat to move.
    pub fn choose(&mut self, view: &View) -> Option<Play> {
        let planner = &mut self.planner;
        let (rules, hand, seat, table) = (view.rules(), view.hand(), view.seat(), view.table());
        let plays = cheapest_plays(rules, hand, table, planner);
        if let Some(&out) = plays.iter().find(|&&play| table.goes_out(Some(play))) {
            return Some(out);
        }
        let kept = table.handicap.kept_by(seat);
        let cost = planner.plan(rules, hand, kept).cost;
        let weigh = |play: Play| {
            let rest = planner.plan(rules, hand - play.cards, kept);
            Weighed { play, damage: rest.cost - cost, plays_left: rest.plays }
        };
        let (bombs, plain): (Vec<_>, Vec<_>) =
            plays.into_iter().map(weigh).partition(|each| each.play.group.kind.is_bomb());
        let nearest = table.nearest_enemy(seat);
        let bomb = bombs.into_iter().min_by_key(|each| (each.damage, each.play.group.bomb_order()));
        let chosen = match table.trick {
            None => lead(view, &plain, nearest).or(bomb),
            Some(trick) if trick.by.sides_with(seat) => over_partner(view, &plain, nearest),
            Some(_) => {
                over_enemy(&plain, nearest)
                    .or(bomb
                        .filter(|bomb| nearest <= ENEMY_NEARLY_OUT || bomb.plays_left <= FEW_PLAYS))
            }
        };
        chosen.map(|each| each.play)
    }
}

fn lead(view: &View, plays: &[Weighed], nearest: u8) -> Option<Weighed> {
    let (table, all) = (view.table(), || plays.iter().copied());
    let next = table.deck.seat_after(view.seat());
    if next.sides_with(view.seat()) && table.left[next] == 1 {
        let singles = all().filter(|each| each.play.cards.len() == 1);
        return singles.min_by_key(|each| each.play.group.rank);
    }
    let may_let_enemy_out =
        |each: &Weighed| nearest <= 2 && each.play.cards.len() == nearest.into();
    let safe = all()
        .filter(|each| !may_let_enemy_out(each) && each.damage < 0)
        .min_by_key(Weighed::reluctance);
    let highest = || all().filter(may_let_enemy_out).max_by_key(|each| each.play.group.rank);
    safe.or_else(highest).or_else(|| all().min_by_key(Weighed::reluctance))
}

/// Sheds a low card on a partner's low play, and covers it before an enemy's last card.
fn over_partner(view: &View, plays: &[Weighed], nearest: u8) -> Option<Weighed> {
    let (table, all) = (view.table(), plays.iter().copied());
    let trick = table.trick?;
    let is_enemy_next = !table.deck.seat_after(view.seat()).sides_with(view.seat());
    if is_enemy_next
        && trick.play.cards.len() == nearest.into()
        && trick.play.group.rank < Rank::ACE
    {
        return all.max_by_key(|each| each.play.group.rank);
    }
    let is_cheap = |each: &Weighed| {
        each.damage < 0 && each.play.group.rank < Rank::ACE && each.play.cards.len() <= 2
    };
    all.filter(is_cheap).min_by_key(Weighed::reluctance).filter(|_| table.left[trick.by] > 2)
}

fn over_enemy(plays: &[Weighed], nearest: u8) -> Option<Weighed> {
    let all = plays.iter().copied();
    if plays.first()?.play.cards.len() == nearest.into() {
        return all.max_by_key(|each| each.play.group.rank);
    }
    let most_damage = match nearest {
        ..=ENEMY_NEARLY_OUT => i16::MAX,
        _ if nearest <= ENEMY_HALFWAY_OUT => LATE_DAMAGE,
        _ => TOLERATED_DAMAGE,
    };
    all.filter(|each| each.damage <= most_damage).min_by_key(Weighed::reluctance)
}
