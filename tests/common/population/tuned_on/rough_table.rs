//! What the rough plays of the open hands tell about a table.

use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::{Group, Play};
use qipai::doudizhu::trick::{Seat, by_seat};

use super::super::cheat::{Turn, close_moves, robots_moves};
use super::open_table::OpenTable;
use super::rough_plays::{bombs, plain_answers, plan};
use super::sight::Sight;

/// The moves that a rule of thumb picks from: how many, and how much worse than the best they may seem.
const THINKABLE_MOVES: usize = 10;
const MOST_LOSS: f32 = 0.15;
/// A pass sheds nothing, so a rule that passes as freely loses games.
const MOST_LOSS_BY_PASS: f32 = 0.04;

/// A turn with a choice, at which the usual move does not end the game. The plans are the rough ones.
pub fn rough_sight<'a>(turn: &Turn<'a>) -> Option<(Sight<'a>, OpenTable)> {
    let (view, usual) = (turn.view_in_second_half()?, turn.usual_move()?);
    // `View::is_forced` would list every play, which is slow with wild cards.
    if view.table().goes_out(usual) || robots_moves(view, usual).len() < 2 {
        return None;
    }
    let open = OpenTable { rules: *view.rules(), position: *turn.position? };
    let plans = by_seat(|seat| open.plan(seat).iter().map(|play| play.group).collect());
    Some((Sight { view, position: open.position, usual, plans }, open))
}

/// Unless the usual move is `wanted`, the wanted play that leaves the fewest plays, and then the lowest.
pub fn cheapest_wanted(sight: &Sight, wanted: impl Fn(Play) -> bool) -> Option<Action> {
    if sight.usual.is_some_and(&wanted) {
        return None;
    }
    let (rules, hand) = (sight.view.rules(), sight.view.hand());
    let plays = thinkable_moves(sight, MOST_LOSS).flatten().filter(|&play| wanted(play));
    let cost = |Play { cards, group }: &Play| {
        let wilds = cards.only(rules.wild()).len();
        (group.bomb_order(), plan(rules, hand - *cards).len() + wilds, group.rank)
    };
    plays.min_by_key(cost).map(|play| Some(play).into())
}

/// The pass, unless it is plainly bad.
pub fn thinkable_pass(sight: &Sight) -> Option<Action> {
    thinkable_moves(sight, MOST_LOSS_BY_PASS).find(Option::is_none).map(Action::from)
}

fn thinkable_moves(sight: &Sight, most_loss: f32) -> impl Iterator<Item = Option<Play>> {
    let moves = robots_moves(sight.view, sight.usual);
    close_moves(&moves, THINKABLE_MOVES, most_loss).into_iter().map(|each| each.action)
}

impl OpenTable {
    pub fn plan(&self, seat: Seat) -> Vec<Play> {
        plan(&self.rules, self.position.hands[seat])
    }

    pub fn enemies_of(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        self.position.table.deck.others(seat).filter(move |other| !other.sides_with(seat))
    }

    pub fn plain_answers(&self, seat: Seat, last: Group) -> impl DoubleEndedIterator<Item = Play> {
        plain_answers(&self.rules, self.position.hands[seat], last)
    }

    pub fn weakest_bomb_over(&self, seat: Seat, last: Group) -> Option<Play> {
        self.position.table.handicap.may_bomb(seat).then_some(())?;
        bombs(&self.rules, self.position.hands[seat]).into_iter().find(|it| it.group.beats(last))
    }

    /// A bomb counts only as an answer to another bomb.
    pub fn can_answer(&self, seat: Seat, last: Group) -> bool {
        match last.kind.is_bomb() {
            true => self.weakest_bomb_over(seat, last).is_some(),
            false => self.plain_answers(seat, last).next().is_some(),
        }
    }

    /// Whether no enemy of `seat` can answer `group`.
    pub fn stands(&self, seat: Seat, group: Group) -> bool {
        !self.enemies_of(seat).any(|enemy| self.can_answer(enemy, group))
    }

    /// Whether an enemy of `seat` could go out by answering `group`.
    pub fn lets_enemy_out(&self, seat: Seat, group: Group) -> bool {
        self.enemies_of(seat).any(|enemy| {
            group.size() >= self.position.table.to_shed(enemy).into()
                && self.can_answer(enemy, group)
        })
    }

    /// Whether `play` brings the seat to move a play nearer to going out.
    pub fn saves_a_play(&self, play: Play) -> bool {
        self.after(Some(play)).plan(self.mover()).len() < self.plan(self.mover()).len()
    }

    /// How many of its planned plays the enemies of `seat` can answer.
    pub fn weak_plays(&self, seat: Seat) -> usize {
        self.plan(seat).iter().filter(|play| !self.stands(seat, play.group)).count()
    }

    /// The least `count` among the enemies of `seat`, less the least on its side.
    pub fn advantage(&self, seat: Seat, count: impl Fn(Seat) -> i32) -> i32 {
        let seats = self.position.table.deck.seats().iter().copied();
        let least = |is_friend| {
            let side = seats.clone().filter(|other| other.sides_with(seat) == is_friend);
            side.map(&count).min().expect("each side has a seat")
        };
        least(false) - least(true)
    }
}
