//! The inputs that the actor and the judge share: one seat's view.

use super::bombs::strongest_bomb;
use super::plan::Planner;
use super::shape::{PlannedHand, PlannedShape, Reach, SHAPE_INPUTS};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::encoding::blocks::{Axis, Block, FAMILIES, blocks, family};
use crate::doudizhu::encoding::history::SeatHistory;
use crate::doudizhu::encoding::opening::BidHeight;
use crate::doudizhu::encoding::seat_view::SeatView;
use crate::doudizhu::net::Inputs;
use crate::doudizhu::rules::Group;
use crate::doudizhu::trick::Seat;

// After the shape of the seat's own hand. A `place` counts the other seats from the next; a
// `trick_owner` is 0 for nobody, or one more than its place.
blocks! { SHAPE_INPUTS => pub VIEW_INPUTS;
    SITUATION: [seat: exact 4, trick_owner: exact 4, has_history: exact 2],
    HANDICAP: [is_landlord: exact 2, out_at: capped 5, bombs_left_or_any: capped 4],
    WILD_RANK: [rank: exact 13],
    UNSEEN: [rank: exact 15, count: exact 8],
    UNSEEN_WILDS: [count: exact 9, third_of_enemy_cards: capped 5],
    UNSEEN_BOMBS: [fours: capped 7, has_rocket: exact 2, beats_own_best: exact 2],
    BOTTOM: [rank_or_wild: exact 16],
    SPRING: [is_landlord: exact 2, side: exact 2],
    TOP: [family: exact FAMILIES, rank: exact 15],
    LEFT: [seat: exact 4, place: exact 3, to_shed: capped 26],
    NEAREST: [seat: exact 4, enemy_to_shed: capped 8, partner_to_shed: capped 7],
    SAID: [other: exact 4, height: exact BidHeight::COUNT],
    PLAYED: [other: exact 4, rank: exact 15, count: capped 4],
    WILDS_PLAYED: [other: exact 4, count: capped 4],
    LAST_PLAY: [other: exact 4, family: capped 5, half_rank: exact 8],
    LAST_LEAD: [other: exact 4, family: capped 6, third_of_rank: exact 5],
    LET_PASS: [other: exact 4, family: exact 4, rank: exact 15],
    SHED: [other: exact 4, family: exact 2, rank: exact 15],
}

/// A view, with what the actor and the judge both work out from it.
pub struct PlannedView<'a> {
    pub view: SeatView<'a>,
    pub hand: PlannedHand,
    pub reach: Reach,
    pub shape: PlannedShape,
    /// The strongest bomb that an enemy could hold.
    pub feared_bomb: Option<Group>,
    /// 0 for nobody, or how many turns after this seat the trick's owner plays.
    pub owner: usize,
    /// The fewest cards that an enemy, and a partner, must still play. No partner counts as 0.
    pub nearest: [usize; 2],
}

impl<'a> PlannedView<'a> {
    pub fn new(view: SeatView<'a>, planner: &mut Planner) -> Self {
        let SeatView { rules, seat, table, .. } = view;
        let plan = planner.plan(rules, view.hand, view.kept());
        let hand = PlannedHand::new(rules, view.hand, view.kept(), plan);
        let reach = Reach::of(view.unseen(), view.longest_enemy_hand());
        let nearest = [false, true].map(|is_partner| {
            let side = view.others().filter(|other| other.sides_with(seat) == is_partner);
            side.map(|other| usize::from(table.to_shed(other))).min().unwrap_or(0)
        });
        Self {
            view,
            hand,
            reach,
            shape: PlannedShape::new(&hand, &reach),
            feared_bomb: strongest_bomb(rules, view.unseen(), view.longest_enemy_hand()),
            owner: table.trick.map_or(0, |trick| table.deck.turns_between(seat, trick.by)),
            nearest,
        }
    }

    /// Switches on the inputs of the view.
    pub fn write(&self, inputs: &mut Inputs) {
        let SeatView { rules, seat, table, history, opening, .. } = self.view;
        let (me, is_landlord) = (seat as usize, usize::from(seat == Seat::Landlord));
        self.shape.write(0, inputs);
        self.write_unseen(inputs);
        let bombs_left = table.handicap.bombs_left(seat).map_or(usize::MAX, usize::from);
        inputs.on.extend([
            SITUATION.at([me, self.owner, history.is_some().into()]),
            HANDICAP.at([is_landlord, table.handicap.out_at.into(), bombs_left]),
            NEAREST.at([me, self.nearest[0], self.nearest[1]]),
        ]);
        inputs.on.extend(rules.wild().map(|rank| WILD_RANK.at([rank.index()])));
        let springs =
            [Seat::Landlord, Seat::Down].into_iter().filter(|&side| table.spring_for(side));
        inputs.on.extend(springs.map(|side| SPRING.at([is_landlord, side as usize])));
        inputs.on.extend(table.last().map(|last| TOP.at([family(last), last.rank.index()])));
        for (place, other) in self.view.others().enumerate() {
            inputs.on.push(LEFT.at([me, place, table.to_shed(other).into()]));
            inputs.on.push(SAID.at([other as usize, opening.bid_heights[other] as usize]));
            if let Some(history) = history {
                self.write_history(other as usize, &history.by_seat[other], inputs);
            }
        }
    }

    fn write_unseen(&self, inputs: &mut Inputs) {
        let rules = self.view.rules;
        let (naturals, wilds) = rules.naturals_and_wilds(self.view.unseen());
        inputs.on.extend(
            naturals
                .ranks()
                .map(|rank| UNSEEN.at([rank.index(), usize::from(naturals.count(rank)) - 1])),
        );
        let order = |bomb: Option<Group>| bomb.and_then(Group::bomb_order);
        inputs.on.extend([
            UNSEEN_WILDS.at([wilds.len(), self.view.longest_enemy_hand() / 3]),
            UNSEEN_BOMBS.at([
                naturals.at_least(4).size(),
                naturals.contains(rules.deck().rocket()).into(),
                (order(self.feared_bomb) > order(self.hand.best_bomb)).into(),
            ]),
        ]);
        let (naturals, wilds) = rules.naturals_and_wilds(self.view.landlord_holds());
        let known =
            naturals.ranks().map(|rank| rank.index()).chain((wilds != Hand::EMPTY).then_some(15));
        inputs.on.extend(known.map(|index| BOTTOM.at([index])));
    }

    fn write_history(&self, other: usize, history: &SeatHistory, inputs: &mut Inputs) {
        let (on, (played, wilds)) =
            (&mut inputs.on, self.view.rules.naturals_and_wilds(history.played));
        on.extend(
            played
                .ranks()
                .map(|rank| PLAYED.at([other, rank.index(), usize::from(played.count(rank)) - 1])),
        );
        on.push(WILDS_PLAYED.at([other, wilds.len()]));
        on.extend(
            history
                .last_play
                .map(|group| LAST_PLAY.at([other, family(group), group.rank.index() / 2])),
        );
        on.extend(
            history
                .last_lead
                .map(|group| LAST_LEAD.at([other, family(group), group.rank.index() / 3])),
        );
        for (family, rank) in history.let_pass.into_iter().enumerate() {
            on.extend(rank.map(|rank| LET_PASS.at([other, family, rank.index()])));
        }
        for (family, rank) in history.shed.into_iter().enumerate() {
            on.extend(rank.map(|rank| SHED.at([other, family, rank.index()])));
        }
    }
}
