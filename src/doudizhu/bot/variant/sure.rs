//! Wins that hold wherever the unseen cards are: plays that nobody can beat, and then a last one.

use crate::doudizhu::cards::{Hand, RankSet};
use crate::doudizhu::game::{Seat, Table};
use crate::doudizhu::neural::variant::{Planner, Sight, cheapest_plays, strongest_bomb};
use crate::doudizhu::rules::{Group, Kind, Play};

/// The most hands whose leads are listed for one turn.
const MOST_HANDS: usize = 48;

/// Looks for sure wins of one seat. It may miss one, but finds none that is not.
pub struct Prover<'a> {
    sight: Sight<'a>,
    /// The most cards that an enemy may hold.
    longest: usize,
    /// The strongest bomb that an enemy may hold.
    feared_bomb: Option<Group>,
    /// Whether the seat wins from the lead with these cards, for those tried so far.
    tried: Vec<(Hand, bool)>,
}

impl<'a> Prover<'a> {
    pub fn new(sight: Sight<'a>, longest: usize) -> Self {
        let feared_bomb = strongest_bomb(sight.rules, sight.unseen(), longest);
        Self { sight, longest, feared_bomb, tried: Vec::new() }
    }

    /// Whether `action` wins for sure, given partners who let it.
    pub fn wins(&mut self, action: Option<Play>, planner: &mut Planner) -> bool {
        match action {
            Some(play) => self.wins_with(self.sight.hand, self.sight.table, play, planner),
            None => self.partner_has_won(),
        }
    }

    fn wins_with(&mut self, hand: Hand, table: &Table, play: Play, planner: &mut Planner) -> bool {
        if table.goes_out(Some(play)) || self.lets_partner_out(play.group) {
            return true;
        }
        if !self.stands(play.group) {
            return false;
        }
        let rest = hand - play.cards;
        // Under a limit on bombs, the same cards may be left with fewer bombs to play.
        let is_repeatable = table.handicap.bombs_left(self.sight.seat).is_none();
        if let Some(&(_, wins)) =
            self.tried.iter().find(|&&(tried, _)| tried == rest && is_repeatable)
        {
            return wins;
        }
        if self.tried.len() == MOST_HANDS {
            return false;
        }
        let at = self.tried.len();
        self.tried.push((rest, false));
        let lead = Table { turn: self.sight.seat, trick: None, ..table.after(Some(play)) };
        let mut leads = cheapest_plays(self.sight.rules, rest, &lead, planner);
        leads.sort_by_key(|play| std::cmp::Reverse(play.cards.len()));
        self.tried[at].1 = leads.into_iter().any(|play| self.wins_with(rest, &lead, play, planner));
        self.tried[at].1
    }

    /// Whether no enemy can beat `group`.
    fn stands(&self, group: Group) -> bool {
        if self.feared_bomb.is_some_and(|bomb| bomb.beats(group)) {
            return false;
        }
        if group.kind.is_bomb() || group.size() > self.longest {
            return true;
        }
        let (rules, unseen) = (self.sight.rules, self.sight.unseen());
        let (naturals, wilds) = rules.naturals_and_wilds(unseen);
        // Wild cards alone show their own ranks, but with a natural kicker or card they show any.
        let can_be_shown =
            |body: Group| group.kickers() > 0 || !(body.ranks() & unseen.ranks()).is_empty();
        let mut bodies = rules.bodies_within_reach(group.kind, group.length, naturals, wilds.len());
        !bodies.any(|body| body.rank > group.rank && can_be_shown(body))
    }

    /// Whether the next seat is a partner whose last card beats `group`, whichever it is.
    fn lets_partner_out(&self, group: Group) -> bool {
        let next = self.sight.table.deck.seat_after(self.sight.seat);
        group.kind == Kind::Single
            && self.is_partner_with_one_card(next)
            && (self.sight.unseen().ranks() - RankSet::above(group.rank)).is_empty()
    }

    /// Whether a partner with one card is to lead after a pass.
    fn partner_has_won(&self) -> bool {
        let Sight { seat, table, .. } = self.sight;
        table.trick.is_some_and(|trick| {
            let mut to_answer = table.deck.others(seat).take_while(|&other| other != trick.by);
            self.is_partner_with_one_card(trick.by)
                && (to_answer.all(|other| other.sides_with(seat)) || self.stands(trick.play.group))
        })
    }

    fn is_partner_with_one_card(&self, other: Seat) -> bool {
        other.sides_with(self.sight.seat) && self.sight.table.left[other] == 1
    }
}
