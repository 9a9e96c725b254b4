use qipai::doudizhu::referee::Outcome;
use qipai::doudizhu::trick::{Factor, Reason};

use super::*;

/// Player 1 with the bottom, 2BR, has three plays and the rocket.
const RUNS: [&str; 3] = ["3456789TJQKA33344", "455566677788899TT", "9TJJJQQQKKKAAA222"];
/// Player 1 has four bombs and player 2 four higher ones; the bottom is 2BR.
const BOMBS: [&str; 3] = ["33334444555566667", "88889999TTTTJJJJ7", "77QQQQKKKKAAAA222"];

fn outcome(setup: Setup, hands: [&str; 3], script: &str) -> Outcome {
    game_after(setup, deal(hands), script).outcome().expect("the game is over")
}

#[test]
fn a_plain_win_pays_the_bid() {
    let script = "2 0 0  3456789TJQKA - - 33344 - JJJQQ - - 9 2 - - B - - R";
    let expected = Outcome {
        landlord: Some(P1),
        out: Some(P1),
        won: vec![true, false, false],
        bid: 2,
        factors: vec![Factor { reason: Reason::Bid, times: 2 }],
        multiplier: 2,
        scores: vec![4, -2, -2],
        ..Outcome::void(Deck::One)
    };
    assert_eq!(outcome(Setup::default(), RUNS, script), expected);
}

#[test]
fn the_rocket_and_a_spring_each_double() {
    let result = outcome(Setup::default(), RUNS, "3  3456789TJQKA - - 33344 - - BR - - 2");
    assert_eq!(
        (result.bombs, result.rocket, result.spring, result.anti_spring),
        (0, true, true, false)
    );
    assert_eq!((result.multiplier, result.scores), (12, vec![24, -12, -12]));
}

#[test]
fn a_peasant_wins_when_the_partner_goes_out() {
    let result = outcome(Setup::default(), BOMBS, "1 0 0  7 8888 - - 9999 - - TTTT - - JJJJ - - 7");
    assert_eq!((result.out, result.won), (Some(P2), vec![false, true, true]));
    assert_eq!((result.bombs, result.spring, result.anti_spring), (4, false, true));
    assert_eq!((result.multiplier, result.scores), (32, vec![-64, 32, 32]));
}

#[test]
fn a_second_play_by_the_landlord_ends_the_anti_spring() {
    let script = "1 0 0  7 - - 2 8888 - - 9999 - - TTTT - - JJJJ - - 7";
    let result = outcome(Setup::default(), BOMBS, script);
    assert_eq!((result.anti_spring, result.multiplier), (false, 16));
}

#[test]
fn four_with_kickers_is_no_bomb() {
    let result = outcome(Setup::default(), BOMBS, "1 0 0  33337B - - 44442R - - 5555 - - 6666");
    assert_eq!(
        (result.bombs, result.rocket, result.spring, result.multiplier),
        (2, false, true, 8)
    );
}

#[test]
fn both_jokers_as_kickers_are_no_rocket() {
    let setup = Setup { rules: Rules::DOUZERO, ..Setup::default() };
    let result = outcome(setup, BOMBS, "1 0 0  3333BR - - 444472 - - 5555 - - 6666");
    assert_eq!((result.bombs, result.rocket, result.multiplier), (2, false, 8));
}

#[test]
fn one_play_by_either_peasant_ends_the_spring() {
    for opening in ["7 8 - 2", "7 - Q 2"] {
        let script = format!("1 0 0  {opening} - - BR - - 3333 - - 4444 - - 5555 - - 6666");
        let result = outcome(Setup::default(), BOMBS, &script);
        assert_eq!(
            (result.spring, result.multiplier, result.scores),
            (false, 32, vec![64, -32, -32])
        );
    }
}

#[test]
fn the_score_follows_the_landlord_to_any_place() {
    let setup = Setup { doubling: Some(Doubling::default()), ..Setup::default() };
    let hands = [BOMBS[2], BOMBS[1], BOMBS[0]];
    // Player 1 sits down from the landlord and doubles; player 2 sits up and goes out.
    let script = "0 0 2  y n n  7 - 8888 - - 9999 - - TTTT - - JJJJ - - 7";
    let result = outcome(setup, hands, script);
    assert_eq!(
        (result.landlord, result.out, result.won),
        (Some(P3), Some(P2), vec![true, true, false])
    );
    assert_eq!(
        (result.anti_spring, result.multiplier, result.scores),
        (true, 64, vec![128, 64, -192])
    );
}

#[test]
fn a_double_counts_between_that_player_and_the_other_side() {
    let setup = Setup { doubling: Some(Doubling::default()), ..Setup::default() };
    let play = "3456789TJQKA - - 33344 - JJJQQ - - 9 2 - - B - - R";
    for (choices, doubled, scores) in [
        ("n n n", [false, false, false], [6, -3, -3]),
        ("y n n", [false, true, false], [9, -6, -3]),
        ("n y n", [false, false, true], [9, -3, -6]),
        ("n n y", [true, false, false], [12, -6, -6]),
        ("y n y", [true, true, false], [18, -12, -6]),
        ("y y y", [true, true, true], [24, -12, -12]),
    ] {
        let result = outcome(setup, RUNS, &format!("3 {choices} {play}"));
        assert_eq!(
            (
                Player::STANDARD.map(|each| result.doubled[each] == Some(2)),
                result.multiplier,
                Player::STANDARD.map(|each| result.scores[each])
            ),
            (doubled, 3, scores)
        );
    }
}

#[test]
fn every_factor_at_once() {
    let setup =
        Setup { bidding: Bidding::Rob, doubling: Some(Doubling::default()), ..Setup::default() };
    let script = "y y y y  y y y  3333 8888 QQQQ - - KKKK - - AAAA BR - - 4444 9999 - - TTTT - - \
                  7 - 2 - - 5555 JJJJ";
    let result = outcome(setup, BOMBS, script);
    assert_eq!((result.bid, result.robs, result.bombs, result.rocket), (8, 3, 10, true));
    assert_eq!((result.multiplier, result.scores), (16_384, vec![-131_072, 65_536, 65_536]));
}
