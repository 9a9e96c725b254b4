//! Who can run out, as a person who sees every hand would count it.
//!
//! A seat runs out if it sheds its cards without a pass, whatever its enemies do. Its partners stay out of the way.

use crate::doudizhu::encoding::Encoding;
use crate::doudizhu::rules::{Play, Rules};
use crate::doudizhu::trick::{Seat, VariantPosition};

/// How far a run is looked for.
#[derive(Clone, Copy)]
struct RunLimits {
    /// The most in the runner's plan, bombs aside.
    plays: u8,
    cards: u8,
    /// The most hands whose plays are listed.
    listings: u32,
}

/// People count differently. So a run is taken as seen only if it is plain, and as absent only after a longer look.
const PLAIN: RunLimits = RunLimits { plays: 4, cards: 12, listings: 20 };
const THOROUGH: RunLimits = RunLimits { plays: 5, cards: u8::MAX, listings: 100 };

/// Whether the move `made` in `deal` lets an enemy run out or gives up a run of its own, while one of the `others` does not.
pub fn overlooks_a_run(
    rules: &Rules,
    deal: &VariantPosition,
    made: Option<Play>,
    others: &[Option<Play>],
    encoding: &mut dyn Encoding,
) -> bool {
    let own = deal.table.turn;
    let mut first = |action, limits| first_to_run_out(rules, deal, action, limits, encoding);
    let is_friend = |runner: Option<Seat>| runner.is_some_and(|seat| seat.sides_with(own));
    let is_enemy = |runner: Option<Seat>| runner.is_some_and(|seat| !seat.sides_with(own));
    match first(made, PLAIN) {
        runner if is_friend(runner) => false,
        runner if is_enemy(runner) => {
            others.iter().any(|&other| !is_enemy(first(other, THOROUGH)))
                && is_enemy(first(made, THOROUGH))
        }
        _ => {
            others.iter().any(|&other| first(other, PLAIN) == Some(own))
                && !is_friend(first(made, THOROUGH))
        }
    }
}

/// The seat that plainly runs out first after `action`.
pub fn plain_runner(
    rules: &Rules,
    deal: &VariantPosition,
    action: Option<Play>,
    encoding: &mut dyn Encoding,
) -> Option<Seat> {
    first_to_run_out(rules, deal, action, PLAIN, encoding)
}

/// The seat to move if it runs out by `action`, or else the first that does so after it and the passes of those between.
fn first_to_run_out(
    rules: &Rules,
    deal: &VariantPosition,
    action: Option<Play>,
    limits: RunLimits,
    encoding: &mut dyn Encoding,
) -> Option<Seat> {
    let mut runs_out =
        |runner, position| RunSearch { rules, runner, limits, encoding }.finds(position);
    let (own, mut position) = (deal.table.turn, deal.after(action));
    if action.is_some() && runs_out(own, position) {
        return Some(own);
    }
    while position.table.turn != own {
        if runs_out(position.table.turn, position) {
            return Some(position.table.turn);
        }
        // The seat that leads cannot pass.
        position.table.trick?;
        position.apply(None);
    }
    None
}

struct RunSearch<'a> {
    rules: &'a Rules,
    runner: Seat,
    /// What is left of it.
    limits: RunLimits,
    encoding: &'a mut dyn Encoding,
}

impl RunSearch<'_> {
    fn finds(&mut self, position: VariantPosition) -> bool {
        let (table, runner) = (position.table, self.runner);
        if let Some(winner) = table.winner() {
            return winner == runner;
        }
        if table.turn != runner && table.turn.sides_with(runner) {
            return self.finds(position.after(None));
        }
        // A runner who cannot answer a bomb must go out at once.
        let is_last_turn = table.turn == runner && self.faces_an_unanswerable_bomb(&position);
        let most_plays = if is_last_turn { 1 } else { self.limits.plays };
        if self.limits.listings == 0
            || table.to_shed(runner) > self.limits.cards
            || self.plays_needed(&position) > most_plays
        {
            return false;
        }
        self.limits.listings -= 1;
        let mut plays = self.encoding.plays(self.rules, position.hand(), &table);
        plays.retain(|play| !play.group.kind.is_bomb() || table.handicap.may_bomb(table.turn));
        if table.turn == runner {
            plays.sort_by_cached_key(|&play| self.plays_needed(&position.after(Some(play))));
            plays.into_iter().any(|play| self.finds(position.after(Some(play))))
        } else {
            // The highest answer is the likeliest to end the run.
            let mut answers = plays.into_iter().rev().map(Some).chain([None]);
            answers.all(|answer| self.finds(position.after(answer)))
        }
    }

    fn faces_an_unanswerable_bomb(
        &self,
        VariantPosition { hands, table }: &VariantPosition,
    ) -> bool {
        let has_bomb =
            |seat: Seat| table.deck.bombs_in(hands[seat]) > 0 && table.handicap.may_bomb(seat);
        let mut enemies =
            table.deck.others(self.runner).filter(|seat| !seat.sides_with(self.runner));
        hands[self.runner].only(self.rules.wild()).is_empty()
            && !has_bomb(self.runner)
            && enemies.any(has_bomb)
    }

    fn plays_needed(&mut self, position: &VariantPosition) -> u8 {
        let kept = position.table.handicap.kept_by(self.runner);
        self.encoding.plan(self.rules, position.hands[self.runner], kept).plays
    }
}

#[cfg(test)]
mod tests {
    use super::super::answers::tests::led_by;
    use super::*;
    use crate::doudizhu::encoding::encoding_of;
    use crate::doudizhu::rules::Variant;

    /// The landlord leads `made` and not `other`.
    fn overlooks(hands: [&str; 3], made: &str, other: &str) -> bool {
        let ((deal, made), (_, other)) =
            (led_by(Seat::Landlord, hands, made), led_by(Seat::Landlord, hands, other));
        overlooks_a_run(
            &Rules::TOURNAMENT,
            &deal,
            made,
            &[other],
            &mut *encoding_of(Variant::Standard),
        )
    }

    #[test]
    fn a_run_of_ones_own_is_overlooked_only_where_the_other_hands_allow_it() {
        assert!(overlooks(["3KK", "4578AQ", "4579JQ"], "3", "KK"));
        assert!(!overlooks(["3KK", "4578AQ", "4579JQ"], "KK", "3"));
        assert!(!overlooks(["3KK", "4578AA", "4579JQ"], "3", "KK"));
    }

    #[test]
    fn an_enemys_bomb_stops_a_run_unless_the_runner_has_a_higher_one() {
        let runner_with = |landlord| {
            let (deal, play) = led_by(Seat::Landlord, [landlord, "44445A", "6789JQ"], "KK");
            plain_runner(&Rules::TOURNAMENT, &deal, play, &mut *encoding_of(Variant::Standard))
        };
        assert_ne!(runner_with("3KKAA"), Some(Seat::Landlord));
        assert_eq!(runner_with("KK2222"), Some(Seat::Landlord));
    }

    #[test]
    fn an_enemys_run_is_overlooked_only_if_another_move_stops_it() {
        assert!(overlooks(["3355679", "48TQK2", "J"], "6", "33"));
        assert!(!overlooks(["3355679", "48TQK2", "J"], "33", "6"));
        assert!(!overlooks(["3355679", "48TQK2", "J"], "6", "7"));
    }
}
