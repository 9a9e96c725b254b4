//! Counting the plays that people hold against a robot, from what its seat could see.

use std::cell::LazyCell;

use strum::{IntoStaticStr, VariantArray};

use crate::doudizhu::cards::Hand;
use crate::doudizhu::robot::{Candidate, Options, Robot};
use crate::doudizhu::rules::{Kind, Play};
use crate::doudizhu::trick::{Seat, View};

/// Below this chance of winning, by the robot's own estimate, a bomb is hopeless.
const HOPELESS: f32 = 0.05;

/// From this chance, a bomb is worth trying against a certain loss.
const FAIR_CHANCE: f32 = 0.25;

/// A kind of play that looks stupid. A move that wins for sure is never one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Fault {
    /// Beating a partner who would go out after a pass.
    #[strum(serialize = "overtakes a partner who has won")]
    Overtaking,
    /// Passing an enemy who then leads its last card, with a play that might have stopped it.
    #[strum(serialize = "gives up")]
    GivingUp,
    /// As a peasant with a pair, leading a single that the landlord's last card may beat.
    #[strum(serialize = "single into the last card")]
    SingleIntoLastCard,
    /// Spending the higher of two singles as a trio's kicker, and keeping the lower for last.
    #[strum(serialize = "wrong kicker")]
    WrongKicker,
    /// Bombing in a game that is all but lost.
    #[strum(serialize = "hopeless bomb")]
    HopelessBomb,
    /// Not going out.
    #[strum(serialize = "does not go out")]
    NotGoingOut,
    /// As a peasant with a sure win, making another move.
    #[strum(serialize = "a peasant risks a sure win")]
    RiskingSureWin,
    /// Losing after a bomb on a partner's play, made while the landlord had more than two cards.
    /// Here even a sure win counts.
    #[strum(serialize = "bombs a partner and loses")]
    BombingPartner,
    /// Passing into a certain loss, with a bomb that leaves a fair chance.
    #[strum(serialize = "keeps a bomb and loses")]
    KeepingBomb,
}

/// How often a fault could have been made, and how often it was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FaultCount {
    /// The turns at which it was possible; for a hopeless bomb, the bombs played, and for bombing a
    /// partner, the games in which that was done.
    pub chances: u64,
    /// The turns at which it was made.
    pub made: u64,
}

/// The count of each fault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faults([FaultCount; Fault::VARIANTS.len()]);

impl Faults {
    /// The count of one.
    pub fn of(&self, fault: Fault) -> FaultCount {
        self.0[fault as usize]
    }

    fn count(&mut self, fault: Fault, is_made: bool) {
        self.0[fault as usize].chances += 1;
        self.0[fault as usize].made += u64::from(is_made);
    }

    pub(super) fn plus(mut self, other: Self) -> Self {
        for (count, more) in self.0.iter_mut().zip(other.0) {
            count.chances += more.chances;
            count.made += more.made;
        }
        self
    }
}

/// Counts the faults of one side in one game.
pub struct Watcher<'a> {
    faults: &'a mut Faults,
    has_bombed_partner: bool,
}

impl<'a> Watcher<'a> {
    /// It adds to `faults`.
    pub fn new(faults: &'a mut Faults) -> Self {
        Self { faults, has_bombed_partner: false }
    }

    /// Counts the turn at which `robot` answered `view` with `action`.
    pub fn watch(&mut self, robot: &Robot, view: &View, action: Option<Play>) {
        let is_bomb = action.is_some_and(|play| play.group.kind.is_bomb());
        self.has_bombed_partner |= is_bomb && view.table().should_spare_partner_of(view.seat());
        if view.table().goes_out(action) {
            return self.faults.count(Fault::NotGoingOut, false);
        }
        if view.is_forced() {
            return;
        }
        let analysis = LazyCell::new(|| robot.analyse_including(view, action, &Options::default()));
        let is_sure = || analysis.iter().any(|each| each.action == action && each.sure);
        let sure_wins = robot.sure_wins(view);
        for &fault in Fault::VARIANTS {
            let verdict = match fault {
                Fault::Overtaking => overtakes(view, action),
                Fault::GivingUp => gives_up(view, action),
                Fault::SingleIntoLastCard => leads_into_last_card(view, action),
                Fault::WrongKicker => keeps_lower_card(view, action),
                Fault::HopelessBomb => {
                    is_bomb.then(|| analysis.iter().all(|each| each.win < HOPELESS))
                }
                Fault::NotGoingOut => {
                    sure_wins.iter().any(|&win| view.table().goes_out(win)).then_some(true)
                }
                Fault::RiskingSureWin => {
                    (view.seat() != Seat::Landlord && !sure_wins.is_empty()).then_some(true)
                }
                Fault::BombingPartner => None,
                Fault::KeepingBomb => (view.table().nearest_enemy(view.seat()) == 1)
                    .then(|| keeps_bomb(&analysis, action))
                    .flatten(),
            };
            if let Some(is_made) = verdict {
                self.faults.count(fault, is_made && !is_sure());
            }
        }
    }

    /// Counts what only the result tells.
    pub fn finish(self, has_won: bool) {
        if self.has_bombed_partner {
            self.faults.count(Fault::BombingPartner, !has_won);
        }
    }
}

// Each of these gives `None` where its fault is not possible.

fn overtakes(view: &View, action: Option<Play>) -> Option<bool> {
    let has_won = view.table().trick?.by == next_seat(view) && is_before_partners_last_card(view);
    (has_won && plain_plays(view).next().is_some()).then_some(action.is_some())
}

fn gives_up(view: &View, action: Option<Play>) -> Option<bool> {
    let enemy = view.table().trick?.by;
    let leads_next = enemy == next_seat(view) && !enemy.sides_with(view.seat());
    let may_stop_it = |play: Play| {
        play.group.kind != Kind::Single || Some(play.group.rank) >= view.unseen().ranks().lowest()
    };
    (leads_next && view.table().to_shed(enemy) == 1 && plain_plays(view).any(may_stop_it))
        .then_some(action.is_none())
}

fn keeps_bomb(analysis: &[Candidate], action: Option<Play>) -> Option<bool> {
    let pass_loses = analysis.iter().any(|each| each.action.is_none() && each.win == 0.0);
    let is_fair_bomb = |each: &Candidate| {
        each.action.is_some_and(|play| play.group.kind.is_bomb()) && each.win >= FAIR_CHANCE
    };
    (pass_loses && analysis.iter().any(is_fair_bomb)).then_some(action.is_none())
}

fn leads_into_last_card(view: &View, action: Option<Play>) -> Option<bool> {
    let (table, group) = (view.table(), action?.group);
    let is_chance = view.seat() != Seat::Landlord
        && table.left[Seat::Landlord] == 1
        && table.trick.is_none()
        && !view.hand().exactly(2).is_empty()
        && !is_before_partners_last_card(view);
    is_chance.then(|| {
        group.kind == Kind::Single && landlords_last_card(view).ranks().highest() > Some(group.rank)
    })
}

fn keeps_lower_card(view: &View, action: Option<Play>) -> Option<bool> {
    let play = action.filter(|play| play.group.kind == Kind::TrioSingle)?;
    let (kicker, kept) = (play.cards.checked_sub(play.group.body())?, view.hand() - play.cards);
    let could_swap = kept.len() == 1 && kept.count(play.group.rank) == 0;
    (could_swap && !is_before_partners_last_card(view))
        .then(|| kicker.ranks().lowest() > kept.ranks().lowest())
}

/// There a low single is worth more than a high one.
fn is_before_partners_last_card(view: &View) -> bool {
    next_seat(view).sides_with(view.seat()) && view.table().left[next_seat(view)] == 1
}

fn next_seat(view: &View) -> Seat {
    view.table().deck.seat_after(view.seat())
}

/// The plays open to the seat, bombs aside.
fn plain_plays(view: &View) -> impl Iterator<Item = Play> {
    let plays = view.rules().moves(view.hand(), view.table().last());
    plays.into_iter().filter(|play| !play.group.kind.is_bomb())
}

/// What the landlord's last card may be: a bottom card that it has not played, or else any unseen.
fn landlords_last_card(view: &View) -> Hand {
    let played = view.history().map_or(view.table().played, |history| {
        let own = history.iter().step_by(view.table().deck.player_count());
        own.fold(Hand::EMPTY, |cards, &action| cards + Play::cards_of(action))
    });
    let kept = view.table().bottom.saturating_sub(played);
    if kept.is_empty() { view.unseen() } else { kept }
}
