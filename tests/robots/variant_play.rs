//! How the variants' robots play: their strength, sure wins, hints, counts and estimates.

use qipai::doudizhu::arena::Fault;
use qipai::doudizhu::cards::{Hand, Rank};
use qipai::doudizhu::encoding::Weights;
use qipai::doudizhu::referee::{Action, BidQuestion, Game, Setup};
use qipai::doudizhu::robot::Goal;
use qipai::doudizhu::rules::Variant;
use qipai::doudizhu::trick::{Bid, Handicap, VariantPosition};

use super::common::{letters, random_rules_in};
use super::*;

const VARIANTS: [Variant; 4] =
    [Variant::Wild, Variant::DoubleWild, Variant::TwoPlayers, Variant::FourPlayers];

fn contest_in<'w>(variant: Variant, first: Entrant<'w>, second: Entrant<'w>, deals: u64) -> Tally {
    run(Match { rules: Rules::of(variant), ..contest(first, second, deals) })
}

/// Each turn of some games at `level` under random switches: the true position, and the mover's view.
fn turns(variant: Variant, level: Level, games: usize) -> Vec<(VariantPosition, View)> {
    let (mut rng, mut turns) = (Rng::new(variant as u64), Vec::new());
    for _ in 0..games {
        let deal = Deal::random_in(variant, &mut rng, Shuffle::Fair);
        let rules = random_rules_in(&mut rng, variant);
        let rules = rules.with_wild(deal.wild().iter().copied().collect()).unwrap();
        let yeses = std::iter::repeat_n((Seat::Down, Bid::Call(true)), rng.below(5));
        let mut position = deal.position(Player::default(), Handicap::of_bids(&rules, yeses));
        let mut history = Vec::new();
        while position.table.winner().is_none() {
            let view = position.view(&rules, Some(&history));
            let action = robot().choose(&view, &at(level));
            turns.push((position, view));
            history.push(action);
            position.apply(action);
        }
    }
    turns
}

#[test]
fn each_variant_has_weights_of_its_own_that_write_back_as_its_own() {
    for variant in VARIANTS {
        let weights = Weights::builtin_for(variant);
        assert_eq!(weights.variant(), variant);
        let written = Weights::from_bytes(&weights.to_bytes()).unwrap();
        assert_eq!((written.variant(), written.games()), (variant, weights.games()));
    }
}

#[test]
fn strong_beats_the_baseline_with_or_without_a_history_and_minds_its_manners() {
    let baseline = Entrant { baseline: true, ..entrant(Level::Strong) };
    for variant in VARIANTS {
        for snapshot in [false, true] {
            let strong = Entrant { snapshot, ..entrant(Level::Strong) };
            let tally = contest_in(variant, strong, baseline, 150);
            assert!(tally.wins().overall.mean > 0.56, "{variant}: {:?}", tally.wins());
            for fault in [Fault::Overtaking, Fault::GivingUp, Fault::WrongKicker] {
                assert_eq!(tally.faults().of(fault).made, 0, "{variant}: {fault:?}");
            }
        }
    }
}

#[test]
fn strong_beats_easy() {
    for variant in VARIANTS {
        let share = contest_in(variant, entrant(Level::Strong), entrant(Level::Easy), 150).wins();
        assert!(share.overall.mean > 0.55, "{variant}: {share:?}");
    }
}

#[test]
fn master_searches_and_plays_the_first_move_of_its_analysis() {
    for variant in VARIANTS {
        let options = Options { budget: 32, ..at(Level::Master) };
        let mut differences = 0;
        for (_, view) in turns(variant, Level::Strong, 24) {
            let (action, analysis) =
                (robot().choose(&view, &options), robot().analyse(&view, &options));
            assert_eq!(action, analysis[0].action);
            differences += usize::from(action != robot().choose(&view, &at(Level::Strong)));
        }
        assert!(differences > 0, "{variant}");
    }
}

#[test]
fn master_plays_no_hopeless_bomb() {
    let master =
        Entrant { options: Options { budget: 32, ..at(Level::Master) }, ..entrant(Level::Master) };
    let faults = contest_in(Variant::DoubleWild, master, entrant(Level::Strong), 200).faults();
    let bombs = faults.of(Fault::HopelessBomb);
    assert!(bombs.chances > 200 && bombs.made == 0, "{bombs:?}");
}

#[test]
fn the_seed_does_not_change_strongs_move() {
    for variant in VARIANTS {
        for (_, view) in turns(variant, Level::Strong, 10) {
            let under = |seed| robot().choose(&view, &Options { seed, ..at(Level::Strong) });
            assert_eq!(under(1), under(2));
        }
    }
}

/// Whether the side of `seat` wins with every hand open and the best play.
fn side_wins(rules: &Rules, position: VariantPosition, seat: Seat) -> bool {
    if let Some(winner) = position.table.winner() {
        return winner.sides_with(seat);
    }
    let (table, last) = (position.table, position.table.last());
    let is_allowed =
        |play: &Play| table.handicap.may_bomb(table.turn) || !play.group.kind.is_bomb();
    let plays = rules.moves(position.hand(), last).into_iter().filter(is_allowed).map(Some);
    let mut results = plays.rev().chain(last.map(|_| None)).map(|action| {
        let mut after = position;
        after.apply(action);
        side_wins(rules, after, seat)
    });
    if table.turn.sides_with(seat) { results.any(|wins| wins) } else { results.all(|wins| wins) }
}

#[test]
fn a_sure_win_holds_against_the_best_defence_and_is_taken() {
    for variant in VARIANTS {
        let mut checked = 0;
        // Few games of four players come down to so few cards.
        let games = if variant == Variant::FourPlayers { 500 } else { 150 };
        for (position, view) in turns(variant, Level::Easy, games) {
            let cards: usize = position.hands.iter().map(|hand| hand.len()).sum();
            if cards > 8 + 3 * variant.deck().peasants().len() {
                continue;
            }
            let analysis = robot().analyse(&view, &Options::default());
            for sure in
                analysis.iter().filter(|each| each.sure && !view.table().goes_out(each.action))
            {
                let mut after = position;
                after.apply(sure.action);
                assert!(side_wins(view.rules(), after, view.seat()), "{position:?} {sure:?}");
                assert!(analysis[0].sure);
                checked += 1;
            }
        }
        assert!(checked > 3, "{variant}: {checked}");
    }
}

#[test]
fn hints_cover_every_shape_of_answer_and_spend_no_wild_card_needlessly() {
    for variant in VARIANTS {
        for (_, view) in turns(variant, Level::Easy, 12) {
            let (rules, table) = (view.rules(), view.table());
            let is_allowed =
                |play: &Play| table.handicap.may_bomb(table.turn) || !play.group.kind.is_bomb();
            let moves: Vec<_> =
                rules.moves(view.hand(), table.last()).into_iter().filter(is_allowed).collect();
            let hints = robot().hints_for(&view);
            let spent = |play: &Play| play.cards.only(rules.wild()).len();
            assert_eq!(hints.is_empty(), moves.is_empty(), "{view:?}");
            for hint in &hints {
                assert!(moves.contains(hint), "{hint} in {view:?}");
                let alike = moves.iter().filter(|play| play.group == hint.group);
                assert_eq!(alike.map(spent).min(), Some(spent(hint)), "{hint} in {view:?}");
            }
            if moves.iter().any(|&play| table.goes_out(Some(play))) {
                assert!(table.goes_out(Some(hints[0])), "{view:?}");
            }
        }
    }
}

#[test]
fn a_count_adds_up_and_rules_out_nothing_that_is_true() {
    for variant in VARIANTS {
        for (position, view) in turns(variant, Level::Strong, 3) {
            let count = robot().count(&view);
            assert_eq!(count.seats.len() + 1, variant.deck().player_count());
            for holding in &count.seats {
                let (hand, mut expected) = (position.hands[holding.seat], 0.0);
                for (rank, chances) in Rank::all().zip(holding.chances) {
                    assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-3);
                    assert!(chances[usize::from(hand.count(rank))] > 0.0);
                    expected += (0u8..)
                        .zip(chances)
                        .map(|(held, chance)| f32::from(held) * chance)
                        .sum::<f32>();
                }
                assert!((expected - hand.len() as f32).abs() < 1e-2);
                assert!(hand.at_least(4).all(|rank| count.bombs.contains(&rank)));
                assert!(
                    !hand.contains(variant.deck().rocket())
                        || (count.rocket && holding.rocket > 0.0)
                );
            }
        }
    }
}

#[test]
fn a_fine_hand_bids_and_a_poor_one_passes() {
    let hands = [
        (Variant::Wild, "QQQKKKAAAA2222BRJ", "3345667889TTJJQ45"),
        (Variant::DoubleWild, "QQQKKKAAAA2222BRJ", "33445588TTJJQ9966"),
        (Variant::TwoPlayers, "QQQKKKAAAA2222BRJ", "55667799TTQQ8J5K9"),
        (Variant::FourPlayers, "KKKKKKKAAAAAAA2222222BBRR", "3334455566778899TTJJQQK4T"),
    ];
    for (variant, fine, poor) in hands {
        let known = if variant == Variant::DoubleWild { letters("2") } else { Hand::EMPTY };
        let Setup { rules, bidding, scoring, .. } =
            Setup::usual(Rules::of(variant).with_wild(known).unwrap());
        let passes = |hand| {
            let question = BidQuestion {
                rules,
                hand: letters(hand),
                bidding,
                scoring,
                ..BidQuestion::default()
            };
            robot().bid(&question, &Options { goal: Goal::Score, ..Options::default() }).is_pass()
        };
        assert_eq!((passes(fine), passes(poor)), (false, true), "{variant}");
    }
}

#[test]
fn weights_whose_bidder_has_hardly_learned_bid_by_their_judge() {
    for variant in VARIANTS {
        // The shipped file, but for a header that says so.
        let mut bytes = Weights::builtin_for(variant).to_bytes();
        let count = bytes.windows(13).position(|field| field == b"bidder_games=").unwrap() + 13;
        bytes[count..count + 6].fill(b'0');
        let checksum = crc32fast::hash(&bytes[16..]);
        bytes[12..16].copy_from_slice(&checksum.to_le_bytes());
        let weights = Weights::from_bytes(&bytes).unwrap();

        let (mut rng, mut agreements) = (Rng::new(3), 0);
        for _ in 0..200 {
            let deal = Deal::random_in(variant, &mut rng, Shuffle::Fair);
            let game = Game::new(Setup::usual(Rules::of(variant)), deal);
            let question = game.question(game.turn().unwrap()).unwrap();
            let passes = |robot: Robot| matches!(robot.act(&question, &Options::default()), Action::Bid(bid) if bid.is_pass());
            agreements += usize::from(passes(Robot { weights: &weights }) == passes(robot()));
        }
        assert!((110..200).contains(&agreements), "{variant}: {agreements}");
    }
}

#[test]
fn with_wild_cards_robots_throw_in_few_deals() {
    for variant in [Variant::Wild, Variant::DoubleWild] {
        let rng = &mut Rng::new(1);
        let is_thrown_in = |_: &u32| {
            let deal = Deal::random_in(variant, rng, Shuffle::Fair);
            let mut game = Game::new(Setup::usual(Rules::of(variant)), deal);
            while let Some(player) = game.turn().filter(|_| game.landlord().is_none()) {
                let question = game.question(player).unwrap();
                game.act(player, Robot::default().act(&question, &Options::default())).unwrap();
            }
            game.landlord().is_none()
        };
        let thrown_in = (0..500).filter(is_thrown_in).count();
        assert!(thrown_in < 75, "{variant}: {thrown_in}");
    }
}
