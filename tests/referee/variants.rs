//! Worked games and deals of the variants.

use qipai::doudizhu::cards::{Cards, Rank};
use qipai::doudizhu::referee::{DealError, Happening, SetupError, Viewer};

use super::*;

/// A room of `variant` that states nothing but its `switches`.
pub fn usual(variant: Variant, switches: &str) -> Setup {
    Setup::usual(Rules::read(variant, switches).unwrap())
}

/// The same hands with one wild rank or two. Player 1 has the sevens and nines; the bottom is `2BR`.
pub fn wild_deal(wild: &str) -> Deal {
    let hands = ["333444577779999TJ", "3455566668888TTTJ", "JJQQQQKKKKAAAA222"].map(hand);
    let ranks: Vec<_> = wild.chars().filter_map(Rank::from_letter).collect();
    let variant = [Variant::Wild, Variant::DoubleWild][ranks.len() - 1];
    Deal::from_ranks(variant, &hands, None).unwrap().with_wild(&ranks).unwrap()
}

pub fn deal_for_two() -> Deal {
    let hands = ["55556666789TJQKA2", "777888999TTTJQKA2"].map(hand);
    Deal::from_ranks(Variant::TwoPlayers, &hands, Some(hand("2BR"))).unwrap()
}

/// The bottom is `2222BBRR`.
pub fn deal_for_four() -> Deal {
    let hands = [
        "3333333344444444555555552",
        "6666666677777777888888882",
        "99999999TTTTTTTTJJJJJJJJ2",
        "QQQQQQQQKKKKKKKKAAAAAAAA2",
    ];
    Deal::from_ranks(Variant::FourPlayers, &hands.map(hand), None).unwrap()
}

fn multiplier_after(variant: Variant, deal: Deal, script: &str) -> u64 {
    let setup = Setup { bidding: Bidding::None, ..usual(variant, "tournament") };
    game_after(setup, deal, script).multiplier()
}

#[test]
fn each_bomb_has_its_usual_factor() {
    for (script, factor) in [("3337", 2), ("9999", 4), ("7777", 4), ("BR", 4), ("3337=3337", 1)] {
        assert_eq!(multiplier_after(Variant::Wild, wild_deal("7"), script), factor, "{script}");
    }
    for (script, factor) in [("3337", 2), ("3 6666", 4), ("7799", 4), ("33379", 6), ("BR", 6)] {
        let found = multiplier_after(Variant::DoubleWild, wild_deal("79"), script);
        assert_eq!(found, factor, "{script}");
    }
    for (script, factor) in [("3333", 1), ("33333", 1), ("333333", 2), ("33333333", 2), ("BBRR", 2)]
    {
        let found = multiplier_after(Variant::FourPlayers, deal_for_four(), script);
        assert_eq!(found, factor, "{script}");
    }
    assert_eq!(multiplier_after(Variant::TwoPlayers, deal_for_two(), "5555 - BR"), 4);
}

#[test]
fn bombs_that_score_nothing_use_up_no_bomb_cap() {
    let mut setup = usual(Variant::FourPlayers, "tournament");
    setup.scoring.bomb_cap = Some(1);
    let game = game_after(setup, deal_for_four(), "3 3333 66666 999999 QQQQQQQ");
    assert_eq!(game.multiplier(), 3 * 2);
}

#[test]
fn the_last_wild_rank_is_drawn_once_there_is_a_landlord() {
    let known = |variant, wild, script| {
        let game = game_after(usual(variant, "tournament"), wild_deal(wild), script);
        game.view(P2).wild.iter().map(|rank| rank.letter()).collect::<String>()
    };
    assert_eq!(["1 2", "0 0 0", "3"].map(|bids| known(Variant::Wild, "7", bids)), ["", "", "7"]);
    let of_two = ["", "0 0 0", "3"].map(|bids| known(Variant::DoubleWild, "97", bids));
    assert_eq!(of_two, ["9", "9", "97"]);
}

#[test]
fn a_declared_reading_binds_the_next_player() {
    let after = |lead| game_after(usual(Variant::Wild, "tournament"), wild_deal("7"), lead);
    assert!(after("3 3337=3337").play(P2, hand("5553"), None).is_ok());
    assert!(after("3 3337").play(P2, hand("5553"), None).is_err());
}

#[test]
fn two_players_rob_in_turn_and_each_yes_spares_the_peasant_a_card() {
    for (bids, landlord, bid, out_at) in [
        ("y n", P1, 2, 1),
        ("n y n", P2, 2, 1),
        ("y y n", P2, 4, 2),
        ("y y y n", P1, 5, 3),
        ("n y y y y", P1, 6, 4),
    ] {
        let view =
            game_after(usual(Variant::TwoPlayers, "tournament"), deal_for_two(), bids).view(P1);
        assert_eq!((view.landlord, view.bid, view.handicap.out_at), (Some(landlord), bid, out_at));
    }
    let script = "y y y n  5 J - 777888999TTT -";
    let mut game = game_after(usual(Variant::TwoPlayers, "tournament"), deal_for_two(), script);
    assert_eq!((game.hand(P2).len(), game.outcome()), (4, None));
    act(&mut game, "Q");
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.out, outcome.anti_spring, outcome.scores), (Some(P2), true, vec![-10, 10]));
}

#[test]
fn a_barred_bomb_may_still_be_split() {
    let script = "1 0 3  9 QQQQ - - -  QQQQ - 66666 - - -";
    let mut game = game_after(usual(Variant::FourPlayers, "bomb_limit"), deal_for_four(), script);
    assert_eq!(game.play(P2, hand("7777"), None).map_err(Refusal::code), Err("bomb_limit"));
    act(&mut game, "777");
}

#[test]
fn a_hidden_bottom_is_seen_when_it_joins_a_shown_hand() {
    let bottom_seen = |shown| {
        let setup = Setup { shown, ..usual(Variant::FourPlayers, "tournament") };
        let events = game_after(setup, deal_for_four(), "3").events(Some(Viewer::Spectator));
        let Happening::Landlord { bottom, .. } = events[2].happening else { panic!("{events:?}") };
        bottom.map(Cards::ranks)
    };
    assert_eq!(bottom_seen([false; 4]), None);
    assert_eq!(bottom_seen([true, false, false, false]), Some(hand("2222BBRR")));
}

#[test]
fn an_option_that_a_variant_has_no_use_for_is_an_error() {
    let (two, four) =
        (usual(Variant::TwoPlayers, "tournament"), usual(Variant::FourPlayers, "bomb_limit"));
    let with_bonus = Scoring { bottom: BottomBonus::USUAL, ..four.scoring };
    for (setup, error) in [
        (Setup { bidding: Bidding::Points, ..two }, SetupError::PointsForTwo),
        (Setup { scoring: Scoring { rob: 3, ..two.scoring }, ..two }, SetupError::CallFactorForTwo),
        (Setup { first: P3, ..two }, SetupError::NoSuchPlayer("first")),
        (Setup { shown: [false, false, true, false], ..two }, SetupError::NoSuchPlayer("shown")),
        (Setup { scoring: with_bonus, ..four }, SetupError::HiddenBottom),
        (Setup { bidding: Bidding::Rob, ..four }, SetupError::BombLimitWithoutPoints),
    ] {
        assert_eq!(setup.checked(), Err(error));
    }
}

#[test]
fn a_given_deal_may_name_the_bottom_or_hold_it_in_any_form() {
    for variant in [Variant::TwoPlayers, Variant::FourPlayers] {
        let dealt = Deal::random_in(variant, &mut Rng::new(3), Shuffle::Fair).with_shuffle(None);
        let by_rank = |deal: Deal| deal.position(P2, Default::default());
        let (mut hands, bottom) =
            (variant.deck().by_player(|each| dealt.hand(each)), dealt.bottom());
        for held in [Cards::EMPTY, bottom] {
            hands[P2] = hands[P2] | held;
            let ranks: Vec<_> = hands.iter().map(|hand| hand.ranks()).collect();
            assert_eq!(Deal::from_cards(variant, &hands, Some(bottom)), Ok(dealt));
            for given in [
                Deal::from_alike(variant, &hands, Some(bottom)),
                Deal::from_ranks(variant, &ranks, Some(bottom.ranks())),
            ] {
                assert_eq!(given.map(by_rank), Ok(by_rank(dealt)));
            }
        }
    }
}

#[test]
fn a_deal_for_two_needs_its_bottom_and_has_no_threes_or_fours() {
    let hands = ["55556666789TJQKA2", "777888999TTTJQKA2"].map(hand);
    let error =
        |bottom: Option<&str>| Deal::from_ranks(Variant::TwoPlayers, &hands, bottom.map(hand));
    assert_eq!(error(None), Err(DealError::NoBottom));
    assert_eq!(error(Some("34R")), Err(DealError::NotInDeck(hand("34"))));
    assert_eq!(error(Some("5BR")), Err(DealError::Repeated(hand("5"))));
}

#[test]
fn a_seed_gives_the_same_deal_in_every_release() {
    let dealt = |variant| Deal::random_in(variant, &mut Rng::new(7), Shuffle::Fair);
    let first_hand = |variant| dealt(variant).hand(P1).ranks().to_string();
    let wild = |variant| dealt(variant).wild().iter().map(|rank| rank.letter()).collect::<String>();
    assert_eq!(dealt(Variant::DoubleWild).seated(P1), Deal::seeded(7, Shuffle::Fair).seated(P1));
    assert_eq!(
        [
            wild(Variant::Wild),
            wild(Variant::DoubleWild),
            first_hand(Variant::TwoPlayers),
            first_hand(Variant::FourPlayers)
        ],
        ["K", "KQ", "55668TJQQQKAA222R", "3336666788999TJQQKAA222RR"]
    );
}

#[test]
fn every_two_different_ranks_are_wild_equally_often() {
    const EACH: usize = 100;
    let (mut rng, mut counts) = (Rng::new(1), std::collections::BTreeMap::new());
    for _ in 0..13 * 12 * EACH {
        let deal = Deal::random_in(Variant::DoubleWild, &mut rng, Shuffle::Clumped);
        *counts.entry(deal.wild().to_vec()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 13 * 12);
    assert!(counts.iter().all(|(wild, count)| wild[0] != wild[1] && EACH.abs_diff(*count) < 40));
}

#[test]
fn no_shuffle_deals_of_the_other_decks_are_rich_in_bombs_for_every_player_alike() {
    const DEALS: u64 = 5000;
    for (variant, shuffle, expected) in [
        (Variant::TwoPlayers, Shuffle::Fair, 0.17),
        (Variant::TwoPlayers, Shuffle::Clumped, 1.69),
        (Variant::FourPlayers, Shuffle::Fair, 1.07),
        (Variant::FourPlayers, Shuffle::Clumped, 2.8),
    ] {
        for &player in variant.deck().players() {
            let hand = |seed| Deal::random_in(variant, &mut Rng::new(seed), shuffle).hand(player);
            let bombs: usize = (0..DEALS).map(|seed| hand(seed).ranks().at_least(4).size()).sum();
            let mean = bombs as f64 / DEALS as f64;
            assert!((mean - expected).abs() < 0.05, "{variant}, {shuffle:?}, {player}: {mean}");
        }
    }
}
