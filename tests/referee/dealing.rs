use qipai::doudizhu::cards::{Card, Cards};
use qipai::doudizhu::referee::DealError;

use super::*;

fn bombs(cards: Cards) -> usize {
    cards.ranks().exactly(4).size()
}

#[test]
fn a_seed_gives_the_same_deal_in_every_release() {
    let hands =
        |shuffle| Player::STANDARD.map(|player| Deal::seeded(7, shuffle).hand(player).ranks());
    assert_eq!(
        hands(Shuffle::Fair),
        ["334489TTTQKKKA22B", "3445566789JQKAA2R", "3556677889TJJQQA2"].map(hand)
    );
    assert_eq!(
        hands(Shuffle::Clumped),
        ["333348QQQQKK2222R", "45555788899JJJKAA", "44666677799TTTJAB"].map(hand)
    );
}

#[test]
fn secret_deals_differ_and_put_every_card_everywhere_evenly() {
    const DEALS: usize = 5400;
    let deals: Vec<_> = (0..DEALS).map(|_| Deal::secret(Shuffle::Fair).unwrap()).collect();
    let first_hands: std::collections::HashSet<_> =
        deals.iter().map(|deal| (deal.hand(P1), deal.hand(P2))).collect();
    assert_eq!(first_hands.len(), DEALS);
    for card in Cards::DECK {
        for player in Player::STANDARD {
            let held = deals.iter().filter(|deal| deal.hand(player).with(card).is_none()).count();
            // Seven standard deviations: a false alarm once in a billion runs.
            assert!(held.abs_diff(DEALS * 17 / Card::COUNT) < 240, "{card:?} held {held} times");
        }
    }
}

#[test]
fn no_shuffle_deals_are_rich_in_bombs_for_every_player_alike() {
    let bombs_a_hand = |shuffle, player| {
        let total: usize =
            (0..10_000).map(|seed| bombs(Deal::seeded(seed, shuffle).hand(player))).sum();
        total as f64 / 10_000.0
    };
    // 13 * C(50, 13) / C(54, 17)
    assert!((bombs_a_hand(Shuffle::Fair, P1) - 0.0978).abs() < 0.01);
    for player in Player::STANDARD {
        let bombs = bombs_a_hand(Shuffle::Clumped, player);
        assert!((bombs - 1.55).abs() < 0.04, "{player} has {bombs} bombs a hand");
    }
}

#[test]
fn the_lower_the_degree_of_the_shuffle_the_more_bombs() {
    let bombs_at = |degree| -> usize {
        let shuffle = Shuffle::of_degree(degree).unwrap();
        (0..1000).map(|seed| bombs(Deal::seeded(seed, shuffle).hand(P2))).sum()
    };
    let counts = [1.0, 0.8, 0.6, 0.4, 1.0 / 3.0, 0.2, 0.0].map(bombs_at);
    assert!(counts.is_sorted_by(|fewer, more| fewer < more), "{counts:?}");
}

#[test]
fn every_view_question_and_save_tells_the_shuffle() {
    for_each_state(21, 20, |game, deal| {
        assert!(deal.shuffle().is_some());
        assert_eq!(Game::load(&game.save()).unwrap().view(P1).shuffle, deal.shuffle());
        for player in game.waiting() {
            assert_eq!(game.question(player).unwrap().shuffle(), deal.shuffle());
        }
    });
}

#[test]
fn a_given_deal_may_name_the_bottom_or_hold_it() {
    let dealt = Deal::seeded(3, Shuffle::Fair).with_shuffle(None);
    let (hands, bottom) = (Player::STANDARD.map(|player| dealt.hand(player)), dealt.bottom());
    let holding = [hands[0], hands[1] | bottom, hands[2]];
    for (hands, bottom) in [(hands, None), (hands, Some(bottom)), (holding, Some(bottom))] {
        assert_eq!(Deal::from_cards(Variant::Standard, &hands, bottom), Ok(dealt));
        let by_ranks =
            Deal::from_ranks(Variant::Standard, &hands.map(Cards::ranks), bottom.map(Cards::ranks))
                .unwrap();
        assert_eq!(by_ranks.seated(P2), dealt.seated(P2));
        assert!(!Game::new(Setup::default(), by_ranks).has_suits());
    }
}

#[test]
fn a_deal_that_is_not_one_deck_is_an_error() {
    let [a, b, c] = ["33334444555566667", "88889999TTTTJJJJ7", "77QQQQKKKKAAAA222"].map(hand);
    let error = |hands: [Hand; 3], bottom: Option<&str>| {
        Deal::from_ranks(Variant::Standard, &hands, bottom.map(hand)).unwrap_err()
    };
    assert_eq!(error([a, b - hand("7"), c], None), DealError::HandSize(Deck::One, P2, 16));
    assert_eq!(error([a + hand("BR"), b, c], None), DealError::HandSize(Deck::One, P1, 19));
    assert_eq!(error([a, b, c], Some("BR")), DealError::BottomSize(Deck::One, 2));
    assert_eq!(error([a, b, c], Some("3BR")), DealError::Repeated(hand("3")));

    let dealt = Deal::seeded(3, Shuffle::Fair);
    let twice =
        Deal::from_cards(Variant::Standard, &[P1, P2, P1].map(|player| dealt.hand(player)), None);
    assert_eq!(twice, Err(DealError::Repeated(dealt.hand(P1).ranks())));
}

#[test]
fn a_play_by_ranks_takes_the_bottom_cards_first() {
    let dealt = deal(["33334444555566662", "88889999TTTTJJJJ7", "777QQQQKKKKAAAA22"]);
    let mut game = game_after(Setup::default(), dealt, "3");
    let played = game.play(P1, hand("2"), None).unwrap().unwrap();
    assert!(dealt.bottom().contains(played.cards));
}
