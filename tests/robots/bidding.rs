use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::referee::{
    Action, Bid, BidQuestion, DoubleFactors, Doubling, Game, Phase, Setup,
};
use qipai::doudizhu::rules::{Switch, Variant};

use super::common::cards;
use super::*;

const RICH: &str = "3456789KKAAA222BR";
const POOR: &str = "334457788TTJQ5K9J";

fn bid(hand: Hand, bidding: Bidding, earlier: &[Bid], options: &Options) -> Bid {
    robot().bid(
        &BidQuestion { hand, bidding, earlier: earlier.into(), ..BidQuestion::default() },
        options,
    )
}

fn double(hand: Hand, seat: Seat, factors: &[u8], options: &Options) -> u8 {
    let view = View::from_history(&Rules::TOURNAMENT, Some(seat), hand, cards("346"), &[]);
    robot().double(&view.unwrap(), DoubleFactors::new(factors).unwrap(), options)
}

#[test]
fn rich_hands_bid_and_double_and_poor_ones_do_not() {
    use Bid::{Call, Points};
    for options in Level::ALL.iter().copied().map(at) {
        for (hand, keen) in [(cards(RICH), options.level != Level::Idle), (cards(POOR), false)] {
            assert_eq!(bid(hand, Bidding::Points, &[], &options), Points(if keen { 3 } else { 0 }));
            assert_eq!(bid(hand, Bidding::Points, &[Points(0), Points(3)], &options), Points(0));
            for earlier in
                [&[][..], &[Call(false), Call(true)], &[Call(true), Call(true), Call(false)]]
            {
                assert_eq!(bid(hand, Bidding::Rob, earlier, &options), Call(keen));
            }
            let factor = if keen { 2 } else { 1 };
            assert_eq!(double(hand + cards("346"), Seat::Landlord, &[2], &options), factor);
            assert_eq!(double(hand, Seat::Up, &[2], &options), factor);
        }
    }
    assert_eq!(double(cards(RICH) + cards("346"), Seat::Landlord, &[2, 4], &at(Level::Strong)), 4);
}

#[test]
fn every_level_keeps_the_rules_of_a_full_room_and_showing_mostly_wins() {
    let (mut rng, mut shown, mut shown_and_won) = (Rng::new(17), 0, 0);
    for round in 0..360 {
        let doubling = Doubling {
            factors: DoubleFactors::new(&[3, 5]),
            together: round % 5 < 2,
            redouble: round % 7 < 2,
            ..Doubling::default()
        };
        let setup = Setup {
            rules: Rules::TOURNAMENT.with(Switch::ChainBombs),
            bidding: Bidding::ALL[round / 6 % Bidding::ALL.len()],
            must_bid: true,
            doubling: Some(doubling),
            showing: true,
            ..Setup::default()
        };
        let options = at(Level::ALL[round % Level::ALL.len()]);
        let shuffle = if round % 11 < 3 { Shuffle::Clumped } else { Shuffle::Fair };
        let mut game = Game::new(setup, Deal::random(&mut rng, shuffle));
        while let Some(&player) = game.waiting().last() {
            game.act(player, robot().act(&game.question(player).unwrap(), &options)).unwrap();
        }
        if let Some(landlord) = game.landlord().filter(|&landlord| game.is_shown(landlord)) {
            shown += 1;
            shown_and_won += usize::from(game.hand(landlord).is_empty());
        }
    }
    assert!(shown >= 5 && 2 * shown_and_won > shown, "{shown_and_won} of {shown}");
}

#[test]
fn learned_bidding_earns_no_less_than_classic_bidding() {
    for bidding in [Bidding::Points, Bidding::Rob] {
        let points =
            run(Match { bidding, ..contest(entrant(Level::Strong), entrant(Level::Classic), 600) })
                .points()
                .overall;
        assert!(points.mean > -3.0 * points.error, "{bidding:?}: {points:?}");
    }
}

#[test]
fn without_shuffling_few_peasants_double_a_landlord_who_chose_to_be_one() {
    for &variant in Variant::ALL {
        let (rng, mut answers) = (&mut Rng::new(1), Vec::new());
        let setup =
            Setup { doubling: Some(Doubling::default()), ..Setup::usual(Rules::of(variant)) };
        for _ in 0..300 {
            let mut game = Game::new(setup, Deal::random_in(variant, rng, Shuffle::Clumped));
            while let Some(player) = game.turn().filter(|_| game.phase() != Phase::Playing) {
                let action = robot().act(&game.question(player).unwrap(), &Options::default());
                if let Action::Double(factor) = action
                    && game.landlord() != Some(player)
                {
                    answers.push(factor > 1);
                }
                game.act(player, action).unwrap();
            }
        }
        let doubles = answers.iter().filter(|&&has_doubled| has_doubled).count();
        assert!(
            doubles > 0 && 3 * doubles < answers.len(),
            "{variant}: {doubles} of {}",
            answers.len()
        );
    }
}
