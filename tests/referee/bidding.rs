use qipai::doudizhu::referee::{Outcome, Refusal};

use super::*;

fn after(bidding: Bidding, script: &str) -> Game {
    game_after(Setup { bidding, ..Setup::default() }, Deal::seeded(1, Shuffle::Fair), script)
}

fn assert_contract(game: &Game, landlord: Player, bid: u64) {
    let view = game.view(P1);
    assert_eq!(
        (view.phase, view.waiting.first().copied()),
        (Phase::Playing, Some(landlord)),
        "{:?}",
        view.bids
    );
    assert_eq!((view.landlord, view.bid), (Some(landlord), bid), "{:?}", view.bids);
    assert_eq!(view.left, Player::STANDARD.map(|player| if player == landlord { 20 } else { 17 }));
}

#[test]
fn every_path_of_bidding_by_points() {
    let paths = [
        ("3", P1, 3),
        ("0 3", P2, 3),
        ("1 3", P2, 3),
        ("2 3", P2, 3),
        ("0 0 1", P3, 1),
        ("0 0 2", P3, 2),
        ("0 0 3", P3, 3),
        ("0 1 0", P2, 1),
        ("0 1 2", P3, 2),
        ("0 1 3", P3, 3),
        ("0 2 0", P2, 2),
        ("0 2 3", P3, 3),
        ("1 0 0", P1, 1),
        ("1 0 2", P3, 2),
        ("1 0 3", P3, 3),
        ("1 2 0", P2, 2),
        ("1 2 3", P3, 3),
        ("2 0 0", P1, 2),
        ("2 0 3", P3, 3),
    ];
    for (script, landlord, bid) in paths {
        assert_contract(&after(Bidding::Points, script), landlord, bid);
    }
}

#[test]
fn every_path_of_calling_and_robbing() {
    let paths = [
        ("n n y", P3, 1),
        ("n y n", P2, 1),
        ("n y y n", P3, 2),
        ("n y y y", P2, 4),
        ("y n n", P1, 1),
        ("y n y n", P3, 2),
        ("y n y y", P1, 4),
        ("y y n n", P2, 2),
        ("y y n y", P1, 4),
        ("y y y n", P3, 4),
        ("y y y y", P1, 8),
    ];
    for (script, landlord, bid) in paths {
        assert_contract(&after(Bidding::Rob, script), landlord, bid);
    }
}

#[test]
fn three_passes_void_the_deal_or_force_a_landlord() {
    for (bidding, script) in [(Bidding::Points, "0 0 0"), (Bidding::Rob, "n n n")] {
        let game = after(bidding, script);
        assert_eq!((game.phase(), game.turn()), (Phase::Over, None));
        assert_eq!(game.outcome(), Some(Outcome::void(Deck::One)));
        assert!(game.view(P1).bottom.is_empty());

        let setup = Setup { bidding, first: P2, force_landlord: true, ..Setup::default() };
        assert_contract(&game_after(setup, Deal::seeded(1, Shuffle::Fair), script), P2, 1);
    }
}

#[test]
fn any_player_can_be_first() {
    for (bidding, script, landlord, bid) in [
        (Bidding::None, "", P3, 1),
        (Bidding::Points, "1 2 0", P1, 2),
        (Bidding::Rob, "y y n y", P3, 4),
    ] {
        let setup = Setup { bidding, first: P3, ..Setup::default() };
        assert_contract(&game_after(setup, Deal::seeded(1, Shuffle::Fair), script), landlord, bid);
    }
}

#[test]
fn each_refusal_has_its_code() {
    let code = |verdict: Result<(), Refusal>| verdict.unwrap_err().code();
    let mut game = after(Bidding::Points, "2");
    assert_eq!(code(game.bid(P1, Bid::Points(3))), "not_your_turn");
    assert_eq!(code(game.bid(P2, Bid::Points(2))), "bid_too_low");
    assert_eq!(code(game.bid(P2, Bid::Points(4))), "bad_bid");
    assert_eq!(code(game.bid(P2, Bid::Call(true))), "bad_bid");
    assert_eq!(code(game.double(P2, 2)), "wrong_phase");
    assert_eq!(code(after(Bidding::Rob, "").bid(P1, Bid::Points(1))), "bad_bid");
    assert_eq!(code(after(Bidding::Rob, "n n n").bid(P1, Bid::Call(true))), "game_over");

    let cards = deal(["33334444555566667", "77788889999TTTTJJ", "JJQQQQKKKKAAAA222"]);
    let mut game = game_after(Setup::default(), cards, "0 3");
    assert_eq!(code(game.play(P2, Hand::EMPTY, None).map(drop)), "must_lead");
    act(&mut game, "2");
    for (cards, expected) in
        [("3", "not_held"), ("JQ", "not_a_group"), ("QQ", "different_shape"), ("2", "too_low")]
    {
        assert_eq!(code(game.play(P3, hand(cards), None).map(drop)), expected);
    }
    let landlords_jack = game.hand(P2).pick(hand("J")).unwrap();
    assert_eq!(code(game.play(P3, landlords_jack, None).map(drop)), "not_held");
}
