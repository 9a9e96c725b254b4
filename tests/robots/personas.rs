//! Personas, the boldness of each kind of call, and thinking time.

use qipai::doudizhu::referee::{Accepted, Action, Question};
use qipai::doudizhu::robot::{Boldness, THINK_TIMES};
use qipai::doudizhu::rules::Variant;

use super::common::games::{dealt, play_out};
use super::common::personas::{habits, room_with_every_call};
use super::*;

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

#[test]
fn personas_seldom_show_or_super_double_and_have_moves_of_their_own() {
    for &variant in Variant::ALL {
        let found = habits(variant, Shuffle::Fair, 50);
        assert!(found.shows < 0.12 && found.landlord_super_doubles < 0.3, "{variant} {found:?}");
        assert!(found.peasant_doubles > 0.0 && found.departs > 0.025, "{variant} {found:?}");
    }
}

#[test]
fn a_persona_keeps_its_habits_from_game_to_game() {
    // How much more often than plain `strong` each persona passes, in two lots of games.
    let lots = [60, 61].map(|seed| {
        let moments = moments(Level::Strong, 60, seed);
        let extra_passes = |persona| {
            let options = Options { persona: Some(persona), ..Options::default() };
            let answers =
                moments.iter().filter(|(moment, _)| moment.position.table.trick.is_some());
            let extra = |(moment, _): &(Moment, bool)| {
                let passes = robot().choose(&moment.view(), &options).is_none();
                i32::from(passes) - i32::from(moment.action.is_none())
            };
            answers.map(extra).sum::<i32>().signum()
        };
        (1..=10).map(extra_passes).collect::<Vec<_>>()
    });
    assert_eq!(lots[0], lots[1]);
    assert!(lots[0].contains(&1) && lots[0].contains(&-1), "{lots:?}");
}

#[test]
fn each_kind_of_call_can_be_ruled_out_alone() {
    for &variant in Variant::ALL {
        for (never, persona) in
            [(0, None), (1, None), (2, None), (0, Some(3)), (1, Some(3)), (2, Some(3))]
        {
            let boldness =
                Boldness::by_call([0, 1, 2].map(|call| if call == never { -1.0 } else { 1.0 }));
            let (options, mut rng) =
                (Options { boldness, persona, ..Options::default() }, Rng::new(62));
            let mut made = [false; 3];
            for _ in 0..25 {
                let mut game = dealt(room_with_every_call(variant), Shuffle::Fair, &mut rng);
                while let Some(player) = game.turn() {
                    let action = robot().act(&game.question(player).unwrap(), &options);
                    match game.act(player, action).unwrap() {
                        Accepted::Bid(bid) => made[0] |= !bid.is_pass(),
                        Accepted::Double(factor) => made[1] |= factor > 1,
                        Accepted::Show => made[2] = true,
                        Accepted::Play(_) => break,
                    }
                }
            }
            assert!(!made[never] && made[usize::from(never == 0)], "{variant} {never} {made:?}");
        }
    }
}

#[test]
fn thinking_time_is_longer_for_a_choice_of_plays_and_tells_nothing_of_a_pass() {
    let (mut rng, options) = (Rng::new(63), Options { persona: Some(7), ..Options::default() });
    let [mut forced_passes, mut chosen_passes, mut last_plays, mut other_plays] =
        [const { Vec::new() }; 4];
    for &variant in Variant::ALL {
        for _ in 0..30 {
            let start = dealt(room_with_every_call(variant), Shuffle::Fair, &mut rng);
            play_out(start, &options, |_, _, question, action| {
                let seconds = robot().think_time(question, action, &options);
                assert!(THINK_TIMES.contains(&seconds));
                let (Question::Play { view, .. }, Action::Play { offer, .. }) = (question, action)
                else {
                    return;
                };
                match (offer.ranks().len(), view.is_forced()) {
                    (0, true) => forced_passes.push(seconds),
                    (0, false) => chosen_passes.push(seconds),
                    (1, _) if view.hand().len() == 1 => last_plays.push(seconds),
                    (1, _) => other_plays.push(seconds),
                    _ => {}
                }
            });
        }
    }
    let [forced, chosen, last, other] =
        [forced_passes, chosen_passes, last_plays, other_plays].map(|times| mean(&times));
    assert!((forced / chosen - 1.0).abs() < 0.1, "{forced} {chosen}");
    assert!(other > 1.15 * last, "{other} {last}");
}
