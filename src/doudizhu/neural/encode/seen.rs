//! The inputs of the actor and the judge: one seat's view.

use super::blocks::{Block, FAMILIES, Inputs, blocks, family};
use super::history::{HistorySummary, SeatHistory};
use super::odds::Odds;
use super::quick_split::QuickSplitter;
use super::shape::{SHAPE_INPUTS, Shape, Threat};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::{Position, Seat, Table};
use crate::doudizhu::rules::{Group, Play};

// The state, after the shape of the seat's own hand.
blocks! { SHAPE_INPUTS => STATE_INPUTS;
    SITUATION: [3, 3, 2],
    UNSEEN: [15, 4],
    UNSEEN_BOMBS: [5, 2],
    BOTTOM: [15, 2],
    SPRING: [3, 2],
    TOP: [FAMILIES, 15],
    LEFT: [3, 2, 20],
    BOTH_LEFT: [3, 6, 6],
    PLAYED: [3, 15, 3],
    LAST_PLAY: [3, 5, 15],
    LAST_LEAD: [3, 6, 8],
    LET_PASS: [3, 4, 15],
    SHED: [3, 2, 15],
    JUMP: [3, 2, 7, 5],
}

blocks! { STATE_INPUTS => pub ACTOR_INPUTS;
    PLAY: [3, FAMILIES, 15],
    FORM: [2, 14, 4],
    PROGRESS: [3, 3, 6],
    EXPOSURE: [FAMILIES, 6, 5],
    AGAINST_LEFT: [3, 2, FAMILIES + 1, 6],
    REGAIN: [2, FAMILIES, 4],
    ANSWERS: [3, 7, 7],
    PASS: [3, 2, 7],
}

blocks! { STATE_INPUTS => pub JUDGE_INPUTS;
    TO_MOVE: [3, 3, 4],
    TOP_ANSWERS: [3, 3, 7],
    OWN_ANSWER: [3, 3, 4],
    CONTEST: [3, 8, 8],
}

/// What one seat knows.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub seat: Seat,
    pub hand: Hand,
    pub table: &'a Table,
    /// `None` for a snapshot.
    pub memory: Option<&'a HistorySummary>,
}

impl<'a> Sight<'a> {
    /// What the seat to move may know of `position`.
    #[inline]
    pub fn of(position: &'a Position, memory: Option<&'a HistorySummary>) -> Self {
        Self { seat: position.table.turn, hand: position.hand(), table: &position.table, memory }
    }

    #[inline]
    pub fn unseen(&self) -> Hand {
        Hand::DECK - self.hand - self.table.played
    }

    /// The bottom cards that a peasant knows the landlord still to hold.
    #[inline]
    pub fn landlord_holds(&self) -> Hand {
        if self.seat == Seat::Landlord {
            return Hand::EMPTY;
        }
        let gone = self.memory.map_or(self.table.played, |memory| memory.0[Seat::Landlord].played);
        let kept = self.table.bottom.saturating_sub(gone);
        let possible =
            self.unseen().contains(kept) && kept.len() <= self.table.left[Seat::Landlord].into();
        if possible { kept } else { Hand::EMPTY }
    }
}

/// Encodes a view once, then each move in it.
pub struct SightEncoder<'a> {
    sight: Sight<'a>,
    threat: Threat,
    shape: Shape,
    /// The next seat's hand and the previous one's.
    odds: [Odds; 2],
    /// Who owns the trick: nobody (or this seat), the next seat or the previous.
    owner: usize,
}

impl<'a> SightEncoder<'a> {
    pub fn new(sight: Sight<'a>, splitter: &mut QuickSplitter) -> Self {
        let Sight { seat, hand, table, .. } = sight;
        let enemies =
            seat.others().map(|other| if other.sides_with(seat) { 0 } else { table.left[other] });
        let threat = Threat::of(sight.unseen(), enemies[0].max(enemies[1]).into());
        let known = sight.landlord_holds();
        let odds = seat.others().map(|other| {
            let own = if other == Seat::Landlord { known } else { Hand::EMPTY };
            Odds::new(table.left[other].into(), own, sight.unseen() - known)
        });
        let owner = table.trick.map_or(0, |trick| (3 + trick.by as usize - seat as usize) % 3);
        Self { sight, threat, shape: Shape::new(hand, splitter.split(hand), &threat), odds, owner }
    }

    /// The inputs that every move shares.
    pub fn state(&self, inputs: &mut Inputs) {
        let Sight { seat, table, memory, .. } = self.sight;
        inputs.clear();
        self.shape.details(0, inputs);
        let (me, unseen) = (seat as usize, self.sight.unseen());
        let on = &mut inputs.on;
        on.push(SITUATION.at([me, self.owner, memory.is_some().into()]));
        on.extend(
            unseen
                .ranks()
                .map(|rank| UNSEEN.at([rank.index(), usize::from(unseen.count(rank)) - 1])),
        );
        on.push(UNSEEN_BOMBS.at([unseen.at_least(4).size(), unseen.has_rocket().into()]));
        let known = self.sight.landlord_holds();
        on.extend(
            known.ranks().map(|rank| BOTTOM.at([rank.index(), usize::from(known.count(rank)) - 1])),
        );
        let springs =
            [Seat::Landlord, Seat::Down].into_iter().filter(|&side| table.spring_for(side));
        on.extend(springs.map(|side| SPRING.at([me, side as usize])));
        on.extend(table.last().map(|last| TOP.at([family(last), last.rank.index()])));
        let left = self.others_left();
        on.push(BOTH_LEFT.at([me, left[0], left[1]]));
        for (place, other) in seat.others().into_iter().enumerate() {
            inputs.on.push(LEFT.at([me, place, left[place]]));
            if let Some(memory) = memory {
                encode_shown(other as usize, &memory.0[other], inputs);
            }
        }
    }

    /// The actor's further inputs for one move.
    #[inline]
    pub fn action(&self, action: Option<Play>, splitter: &mut QuickSplitter, inputs: &mut Inputs) {
        let Sight { seat, hand, table, .. } = self.sight;
        let (me, left) = (seat as usize, self.others_left());
        inputs.clear();
        let Some(Play { cards, group }) = action else {
            self.shape.summary(0, inputs);
            let next_beats = table.last().map_or(0, |last| self.odds[0].of_beating(last));
            inputs.on.push(PASS.at([me, self.owner.saturating_sub(1), next_beats]));
            inputs
                .on
                .extend([0, 1].map(|place| AGAINST_LEFT.at([me, place, FAMILIES, left[place]])));
            return;
        };
        let rest = hand - cards;
        let shape = Shape::new(rest, splitter.split(rest), &self.threat);
        shape.changed_details(&self.shape, 0, inputs);
        shape.summary(0, inputs);
        let (family, follows) = (family(group), usize::from(self.owner > 0));
        let progress =
            (usize::from(shape.split.plays) + 2).saturating_sub(self.shape.split.plays.into());
        inputs.on.extend([
            PLAY.at([me, family, group.rank.index()]),
            FORM.at([
                follows,
                group.kind as usize,
                (group.length - group.kind.lengths().start()).into(),
            ]),
            PROGRESS.at([me, self.owner, progress]),
            EXPOSURE.at([family, self.threat.over(group), shape.split.plays.into()]),
            AGAINST_LEFT.at([me, 0, family, left[0]]),
            AGAINST_LEFT.at([me, 1, family, left[1]]),
            REGAIN.at([follows, family, self.answer(group, rest, shape.split.loose)]),
            ANSWERS.at([me, self.odds[0].of_beating(group), self.odds[1].of_beating(group)]),
        ]);
    }

    /// The judge's inputs. It may be any seat's turn.
    pub fn outlook(&self, inputs: &mut Inputs) {
        let Sight { seat, hand, table, .. } = self.sight;
        self.state(inputs);
        self.shape.summary(0, inputs);
        let (me, owner) = (seat as usize, table.trick.map_or(3, |trick| trick.by as usize));
        inputs.on.push(TO_MOVE.at([me, table.turn as usize, owner]));
        let nearest = seat.others().into_iter().filter(|other| !other.sides_with(seat));
        let nearest = nearest.map(|enemy| table.left[enemy]).min().unwrap_or(0);
        inputs.on.push(CONTEST.at([me, self.shape.split.plays.into(), usize::from(nearest) / 2]));
        if let Some(last) = table.last() {
            inputs.on.push(OWN_ANSWER.at([
                me,
                owner,
                self.answer(last, hand, self.shape.split.loose),
            ]));
            for (other, odds) in seat.others().into_iter().zip(&self.odds) {
                inputs.on.push(TOP_ANSWERS.at([other as usize, owner, odds.of_beating(last)]));
            }
        }
    }

    /// Whether `hand` can beat `group` in its shape: no, at some cost, with loose cards, or for good.
    #[inline]
    fn answer(&self, group: Group, hand: Hand, loose: Hand) -> usize {
        let higher = |cards| group.higher_bodies(cards);
        match higher(hand).highest() {
            None => 0,
            Some(rank) if self.threat.over(Group { rank, ..group }) == 0 => 3,
            Some(_) => {
                1 + usize::from(!higher(loose.only(loose.exactly(group.kind.width()))).is_empty())
            }
        }
    }

    #[inline]
    fn others_left(&self) -> [usize; 2] {
        self.sight
            .seat
            .others()
            .map(|other| usize::from(self.sight.table.left[other]).saturating_sub(1))
    }
}

fn encode_shown(seat: usize, shown: &SeatHistory, inputs: &mut Inputs) {
    let (on, played) = (&mut inputs.on, shown.played);
    on.extend(
        played
            .ranks()
            .map(|rank| PLAYED.at([seat, rank.index(), usize::from(played.count(rank)) - 1])),
    );
    on.extend(shown.last_play.map(|group| LAST_PLAY.at([seat, family(group), group.rank.index()])));
    on.extend(
        shown.last_lead.map(|group| LAST_LEAD.at([seat, family(group), group.rank.index() / 2])),
    );
    for (family, rank) in shown.let_pass.into_iter().enumerate() {
        on.extend(rank.map(|rank| LET_PASS.at([seat, family, rank.index()])));
    }
    for family in 0..2 {
        on.extend(shown.shed[family].map(|rank| SHED.at([seat, family, rank.index()])));
        let jump = shown.jump[family].map(|(from, to)| (from.index(), to.index() - from.index()));
        on.extend(jump.map(|(from, gap)| JUMP.at([seat, family, from / 2, gap / 2])));
    }
}
