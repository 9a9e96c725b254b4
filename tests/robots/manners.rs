use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::rules::Kind;

use super::*;

/// How often a kind of bad play could have been made, and how often it was.
#[derive(Debug, Default)]
struct Count {
    chances: u32,
    faults: u32,
}

impl Count {
    fn add(&mut self, is_fault: bool) {
        self.chances += 1;
        self.faults += u32::from(is_fault);
    }
}

#[derive(Debug, Default)]
struct Faults {
    overtakes_partner_who_has_won: Count,
    gives_up: Count,
    single_into_last_card: Count,
    wrong_kicker: Count,
    hopeless_bomb: Count,
}

impl Faults {
    fn watch(&mut self, moment: &Moment) {
        let Moment { rules, position, action, .. } = moment;
        let (table, hand) = (position.table, position.hand());
        let (seat, moves) = (table.turn, rules.moves(hand, table.last()));
        let unseen = Hand::DECK - hand - table.played;
        if moves.iter().any(|play| play.cards == hand) {
            return;
        }
        let is_bomb = |play: &Play| play.group.kind.is_bomb();
        let has_plain_move = !moves.iter().all(is_bomb);
        let is_sure = || robot().analyse(&moment.view(), &Options::default())[0].sure;
        let before_partners_last_card = seat == Seat::Down && table.left[Seat::Up] == 1;

        if let Some(trick) = table.trick.filter(|trick| table.left[trick.by] == 1 && has_plain_move)
        {
            if before_partners_last_card && trick.by == Seat::Up {
                // Only a bomb on the way to a sure win earns more than the pass.
                let may_double = hand.bombs() > 0 && is_sure();
                self.overtakes_partner_who_has_won.add(action.is_some() && !may_double);
            } else if !trick.by.sides_with(seat) && trick.by == seat.next() {
                let may_hold_off = |play: &Play| {
                    play.group.kind != Kind::Single
                        || Some(play.group.rank) >= unseen.ranks().lowest()
                };
                if seat == Seat::Landlord
                    && moves.iter().filter(|play| !is_bomb(play)).any(may_hold_off)
                {
                    self.gives_up.add(action.is_none());
                }
            }
        }
        let Some(play) = action else { return };
        if seat != Seat::Landlord
            && table.left[Seat::Landlord] == 1
            && table.trick.is_none()
            && !before_partners_last_card
            && !hand.exactly(2).is_empty()
        {
            let is_beatable =
                position.hands[Seat::Landlord].ranks().highest() > Some(play.group.rank);
            self.single_into_last_card
                .add(play.group.kind == Kind::Single && is_beatable && !is_sure());
        }
        let rest = hand - play.cards;
        if play.group.kind == Kind::TrioSingle && rest.len() == 1 && !before_partners_last_card {
            let kicker = play.cards - play.group.body();
            let could_swap = rest.ranks().lowest() != Some(play.group.rank);
            self.wrong_kicker.add(could_swap && kicker.ranks().lowest() > rest.ranks().lowest());
        }
        if is_bomb(play) {
            let win = robot().analyse(&moment.view(), &Options::default())[0].win;
            self.hopeless_bomb.add(win < 0.049);
        }
    }
}

#[test]
fn strong_avoids_the_plays_that_people_hold_against_a_robot() {
    let (mut rng, mut faults) = (Rng::new(13), Faults::default());
    for _ in 0..3000 {
        let (moments, _) = game(&robot(), &Options::default(), Shuffle::Fair, &mut rng);
        moments.iter().for_each(|moment| faults.watch(moment));
    }
    println!("{faults:#?}");
    // Some of these singles are the best move, though this time the landlord beat them.
    let singles = faults.single_into_last_card;
    assert!(singles.chances >= 200 && singles.faults * 20 < singles.chances, "{singles:?}");
    for count in [
        faults.overtakes_partner_who_has_won,
        faults.gives_up,
        faults.wrong_kicker,
        faults.hopeless_bomb,
    ] {
        assert!(count.chances >= 20 && count.faults == 0, "{count:?}");
    }
}
