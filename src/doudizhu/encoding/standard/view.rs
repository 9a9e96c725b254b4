//! The inputs of the actor and the judge: one seat's view.

use super::odds::Odds;
use super::quick_split::{QuickSplit, QuickSplitter};
use super::shape::{EnemyReach, SHAPE_INPUTS, SplitShape};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::encoding::blocks::{Axis, Block, FAMILIES, blocks, family};
use crate::doudizhu::encoding::history::{Jump, SeatHistory};
use crate::doudizhu::encoding::seat_view::SeatView;
use crate::doudizhu::net::Inputs;
use crate::doudizhu::rules::{Group, Play};
use crate::doudizhu::trick::Seat;

// The state, after the shape of the seat's own hand. A `place` is 0 for the next seat and 1 for the
// previous; a `trick_owner` is 0 for nobody, or one more than its place.
blocks! { SHAPE_INPUTS => STATE_INPUTS;
    SITUATION: [seat: exact 3, trick_owner: exact 3, has_history: exact 2],
    UNSEEN: [rank: exact 15, count: exact 4],
    UNSEEN_BOMBS: [fours: capped 5, has_rocket: exact 2],
    BOTTOM: [rank: exact 15, count: capped 2],
    SPRING: [seat: exact 3, side: exact 2],
    TOP: [family: exact FAMILIES, rank: exact 15],
    LEFT: [seat: exact 3, place: exact 2, cards: exact 20],
    BOTH_LEFT: [seat: exact 3, next: capped 6, previous: capped 6],
    PLAYED: [other: exact 3, rank: exact 15, count: capped 3],
    LAST_PLAY: [other: exact 3, family: capped 5, rank: exact 15],
    LAST_LEAD: [other: exact 3, family: capped 6, half_rank: exact 8],
    LET_PASS: [other: exact 3, family: exact 4, rank: exact 15],
    SHED: [other: exact 3, family: exact 2, rank: exact 15],
    JUMP: [other: exact 3, family: exact 2, half_from: capped 7, half_gap: capped 5],
}

blocks! { STATE_INPUTS => pub MOVE_INPUTS;
    PLAY: [seat: exact 3, family: exact FAMILIES, rank: exact 15],
    /// A chain bomb, the one kind after the rocket, has the rocket's form.
    FORM: [follows: exact 2, kind: capped 14, extra_length: capped 4],
    PROGRESS: [seat: exact 3, trick_owner: exact 3, change_in_plays: capped 6],
    EXPOSURE: [family: exact FAMILIES, higher_bodies: capped 6, plays_left: capped 5],
    AGAINST_LEFT: [seat: exact 3, place: exact 2, family_or_pass: exact FAMILIES + 1, cards: capped 6],
    REGAIN: [follows: exact 2, family: exact FAMILIES, answer: exact 4],
    ANSWERS: [seat: exact 3, next_odds: exact 7, previous_odds: exact 7],
    PASS: [seat: exact 3, owner_place: exact 2, next_odds: exact 7],
}

blocks! { STATE_INPUTS => pub OUTLOOK_INPUTS;
    TO_MOVE: [seat: exact 3, turn: exact 3, owner_or_none: exact 4],
    TOP_ANSWERS: [other: exact 3, owner: exact 3, odds: exact 7],
    OWN_ANSWER: [seat: exact 3, owner: exact 3, answer: exact 4],
    CONTEST: [seat: exact 3, plays: capped 8, half_enemy_cards: capped 8],
}

/// Encodes a view once, then each move in it.
pub struct ViewEncoder<'a> {
    pub view: SeatView<'a>,
    reach: EnemyReach,
    shape: SplitShape,
    /// The next seat's hand and the previous one's.
    pub odds: [Odds; 2],
    /// Who owns the trick: nobody (or this seat), the next seat or the previous.
    owner: usize,
}

impl<'a> ViewEncoder<'a> {
    pub fn new(view: SeatView<'a>, splitter: &mut QuickSplitter) -> Self {
        let SeatView { seat, hand, table, .. } = view;
        let enemies =
            seat.others().map(|other| if other.sides_with(seat) { 0 } else { table.left[other] });
        let reach = EnemyReach::of(view.unseen(), enemies[0].max(enemies[1]).into());
        let known = view.landlord_holds();
        let odds = seat.others().map(|other| {
            let own = if other == Seat::Landlord { known } else { Hand::EMPTY };
            Odds::new(table.left[other].into(), own, view.unseen() - known)
        });
        let owner = table.trick.map_or(0, |trick| (3 + trick.by as usize - seat as usize) % 3);
        Self {
            view,
            reach,
            shape: SplitShape::new(hand, splitter.split(hand), &reach),
            odds,
            owner,
        }
    }

    /// The inputs that every move shares.
    pub fn state(&self, inputs: &mut Inputs) {
        let SeatView { seat, table, history, .. } = self.view;
        self.shape.details(0, inputs);
        let (me, unseen) = (seat as usize, self.view.unseen());
        let on = &mut inputs.on;
        on.push(SITUATION.at([me, self.owner, history.is_some().into()]));
        on.extend(
            unseen
                .ranks()
                .map(|rank| UNSEEN.at([rank.index(), usize::from(unseen.count(rank)) - 1])),
        );
        on.push(UNSEEN_BOMBS.at([unseen.at_least(4).size(), unseen.has_rocket().into()]));
        let known = self.view.landlord_holds();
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
            if let Some(history) = history {
                encode_history(other as usize, &history.by_seat[other], inputs);
            }
        }
    }

    /// The actor's further inputs for one move. `split` is that of the cards that it leaves.
    #[inline]
    pub fn action(&self, action: Option<Play>, split: QuickSplit, inputs: &mut Inputs) {
        let SeatView { seat, hand, table, .. } = self.view;
        let (me, left) = (seat as usize, self.others_left());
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
        let shape = SplitShape::new(rest, split, &self.reach);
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
            EXPOSURE.at([family, self.reach.over(group), shape.split.plays.into()]),
            AGAINST_LEFT.at([me, 0, family, left[0]]),
            AGAINST_LEFT.at([me, 1, family, left[1]]),
            REGAIN.at([follows, family, self.answer(group, rest, shape.split.loose)]),
            ANSWERS.at([me, self.odds[0].of_beating(group), self.odds[1].of_beating(group)]),
        ]);
    }

    /// The judge's inputs. It may be any seat's turn.
    pub fn outlook(&self, inputs: &mut Inputs) {
        let SeatView { seat, hand, table, .. } = self.view;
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
            Some(rank) if self.reach.over(Group { rank, ..group }) == 0 => 3,
            Some(_) => {
                1 + usize::from(!higher(loose.only(loose.exactly(group.kind.width()))).is_empty())
            }
        }
    }

    #[inline]
    fn others_left(&self) -> [usize; 2] {
        self.view
            .seat
            .others()
            .map(|other| usize::from(self.view.table.left[other]).saturating_sub(1))
    }
}

fn encode_history(seat: usize, history: &SeatHistory, inputs: &mut Inputs) {
    let (on, played) = (&mut inputs.on, history.played);
    on.extend(
        played
            .ranks()
            .map(|rank| PLAYED.at([seat, rank.index(), usize::from(played.count(rank)) - 1])),
    );
    on.extend(
        history.last_play.map(|group| LAST_PLAY.at([seat, family(group), group.rank.index()])),
    );
    on.extend(
        history.last_lead.map(|group| LAST_LEAD.at([seat, family(group), group.rank.index() / 2])),
    );
    for (family, rank) in history.let_pass.into_iter().enumerate() {
        on.extend(rank.map(|rank| LET_PASS.at([seat, family, rank.index()])));
    }
    for family in 0..2 {
        on.extend(history.shed[family].map(|rank| SHED.at([seat, family, rank.index()])));
        let jump = history.jump[family].map(|Jump { from, to }| {
            JUMP.at([seat, family, from.index() / 2, (to.index() - from.index()) / 2])
        });
        on.extend(jump);
    }
}
