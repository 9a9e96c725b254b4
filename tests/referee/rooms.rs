//! Worked examples of the options before the first lead.

use qipai::doudizhu::referee::Viewer;

use super::*;

/// Player 2 has both jokers, and player 3 the four twos.
const HANDS: [&str; 3] = ["33344455566677788", "34567899TTJJQQKBR", "899TTJJQQKKKA2222"];

fn game_with(setup: Setup, script: &str) -> Game {
    game_after(setup, deal(HANDS), script)
}

fn doubling(together: bool, redouble: bool) -> Setup {
    let doubling = Doubling {
        factors: DoubleFactors::new(&[2, 4]),
        together,
        redouble,
        ..Doubling::default()
    };
    Setup { bidding: Bidding::None, doubling: Some(doubling), ..Setup::default() }
}

#[test]
fn the_first_call_ends_call_only_bidding() {
    let game = game_with(Setup { bidding: Bidding::Call, ..Setup::default() }, "n y");
    assert_eq!((game.landlord(), game.phase(), game.multiplier()), (Some(P2), Phase::Playing, 1));
}

#[test]
fn a_strong_hand_must_bid_only_while_nobody_has() {
    let setup = Setup { must_bid: true, ..Setup::default() };
    assert_eq!(game_with(setup, "0").bid(P2, Bid::Points(0)), Err(Refusal::MustBid));
    assert_eq!(
        game_with(Setup { first: P3, ..setup }, "").bid(P3, Bid::Points(0)),
        Err(Refusal::MustBid)
    );
    assert_eq!(game_with(setup, "1 0 0").landlord(), Some(P1));
}

#[test]
fn who_showed_before_the_deal_bids_first_and_is_the_landlord_if_all_pass() {
    let setup = Setup { shown: [false, false, true, false], ..Setup::default() };
    assert_eq!(game_with(setup, "").turn(), Some(P3));
    let game = game_with(setup, "0 0 0");
    assert_eq!((game.landlord(), game.multiplier()), (Some(P3), 5));
    assert_eq!(game.view(Viewer::Spectator).shown, [None, None, Some(game.hand(P3))]);
}

#[test]
fn only_the_landlord_shows_once_and_before_the_lead() {
    let setup = Setup { bidding: Bidding::None, showing: true, ..Setup::default() };
    let mut game = game_with(setup, "");
    assert_eq!(game.act(P2, Action::Show), Err(Refusal::CannotShow));
    game.act(P1, Action::Show).unwrap();
    assert_eq!((game.turn(), game.multiplier()), (Some(P1), 2));
    for mut game in [game, game_with(setup, "3"), game_with(Setup { showing: false, ..setup }, "")]
    {
        assert_eq!(game.act(P1, Action::Show), Err(Refusal::CannotShow));
    }
}

#[test]
fn doubles_made_together_come_in_any_order_and_stay_hidden_until_the_last() {
    let mut game = game_with(doubling(true, false), "");
    game.double(P1, 4).unwrap();
    assert_eq!(game.double(P1, 2), Err(Refusal::NotYourTurn(P2)));
    assert_eq!(game.double(P3, 3).map_err(Refusal::code), Err("bad_double"));
    game.double(P3, 1).unwrap();
    assert_eq!((game.turn(), game.view(P3).doubles), (Some(P2), vec![None, None, Some(1)]));
    game.double(P2, 2).unwrap();
    assert_eq!(game.view(Viewer::Spectator).doubles, [Some(4), Some(2), Some(1)]);
}

#[test]
fn the_landlord_is_asked_to_redouble_only_after_a_peasant_doubled() {
    for together in [false, true] {
        assert_eq!(game_with(doubling(together, true), "n n").phase(), Phase::Playing);
        assert_eq!(game_with(doubling(together, true), "y").waiting()[..], [P3]);
        let game = game_with(doubling(together, true), "y n");
        assert_eq!((game.phase(), game.turn()), (Phase::Doubling, Some(P1)));
        assert_eq!(game.view(P1).doubles, [None, Some(2), Some(1)]);
    }
}
