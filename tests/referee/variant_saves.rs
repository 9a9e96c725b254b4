//! Saved games of the variants.

use qipai::doudizhu::referee::LoadError;

use super::saving::{forged_from, try_forgeries_of};
use super::variants::{deal_for_four, deal_for_two, usual, wild_deal};
use super::*;

/// A game in mid-play that uses what `variant` adds to the format.
fn game_of_the_fixture(variant: Variant) -> Game {
    let (switches, deal, script) = match variant {
        Variant::Wild => {
            ("long_bombs,rocket_limit=4", wild_deal("7"), "3 3337=3337 5553 - BR - - 44477")
        }
        Variant::DoubleWild => ("tournament", wild_deal("97"), "1 0 0 79 TT - 7799 - -"),
        Variant::TwoPlayers => ("chain_bombs", deal_for_two(), "y y y n 789TJ 9TJQK 55556666 -"),
        _ => ("bomb_limit,rocket_limit=7", deal_for_four(), "3 333444555 666777888 9999 - BBRR"),
    };
    let mut setup = usual(variant, switches);
    setup.scoring.long_bomb = (variant != Variant::TwoPlayers).then_some(3);
    setup.purses[*variant.deck().players().last().unwrap()].loss = Some(500);
    game_after(setup, deal, script)
}

fn fixture(variant: Variant) -> String {
    let name = variant.name().replace('_', "-");
    let path = format!("{}/tests/data/saved-game-{name}.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

#[test]
fn a_saved_game_of_each_variant_stays_readable() {
    for &variant in &Variant::ALL[1..] {
        let (game, saved) = (game_of_the_fixture(variant), fixture(variant));
        assert_eq!(game.save(), saved.trim());
        assert_eq!(Game::load(&saved), Ok(game));
        try_forgeries_of(&saved);
    }
}

#[test]
fn what_a_variant_cannot_have_is_malformed() {
    for (variant, from, to, part) in [
        (Variant::Wild, "variant=wild", "variant=tame", "setup"),
        (Variant::Wild, "long_bombs", "chain_bombs", "setup"),
        (Variant::Wild, "long_bombs", "rocket_limit%3D5", "setup"),
        (Variant::Wild, "&wild=7", "", "deal"),
        (Variant::Wild, "wild=7", "wild=16", "deal"),
        (Variant::DoubleWild, "wild=9-7", "wild=7-7", "deal"),
        (Variant::TwoPlayers, "first=1", "first=3", "setup"),
        (Variant::TwoPlayers, "loss2", "loss3", "setup"),
        (Variant::TwoPlayers, "bidding=rob", "bidding=points", "setup"),
        (Variant::FourPlayers, "_A", "A", "deal"),
    ] {
        let forged = forged_from(&fixture(variant), from, to);
        assert_eq!(Game::load(&forged), Err(LoadError::Malformed(part)), "{forged}");
    }
}

/// Every option that the variant takes, at its longest.
fn wordiest_room(variant: Variant) -> Setup {
    let switches = Switch::ALL.iter().copied().filter(|switch| switch.fits(variant));
    let rules = switches.fold(Rules::of(variant), Rules::with);
    let (amount, most) = (Scoring::MAX_AMOUNT, Scoring::MAX_FACTOR);
    let is_for_two = variant == Variant::TwoPlayers;
    let [rocket, joker, trio, run, flush, pair, high, low] =
        [if variant == Variant::FourPlayers { 1 } else { most }; 8];
    let [soft_bomb, mixed_bomb, pure_bomb, long_bomb] = [Some(most); 4];
    let [bomb, chain_bomb, longer_chain, spring, anti_spring, show, shown] = [most; 7];
    let factors = DoubleFactors::new(&Vec::from_iter(2..=DoubleFactors::MAX));
    let mut setup = Setup {
        must_bid: true,
        force_landlord: true,
        doubling: Some(Doubling {
            factors,
            together: true,
            redouble: true,
            only_doublers: true,
            before_bottom: true,
        }),
        showing: true,
        anyone_shows: true,
        scoring: Scoring {
            base: amount,
            cap: Some(amount),
            bomb_cap: Some(amount),
            call: if is_for_two { 1 } else { most },
            rob: if is_for_two { 2 } else { most },
            bomb,
            soft_bomb,
            mixed_bomb,
            pure_bomb,
            long_bomb,
            rocket: most,
            chain_bomb,
            longer_chain,
            spring,
            anti_spring,
            show,
            shown,
            combine: Combine::Multiply,
            bottom: BottomBonus { rocket, joker, trio, run, flush, pair, high, low },
        },
        ..Setup::usual(rules.with_rocket_limit(Some(12)).unwrap().checked().unwrap_or(rules))
    };
    for &player in variant.deck().players() {
        setup.shown[player] = true;
        setup.purses[player] = Purse { loss: Some(Purse::MAX), win: Some(Purse::MAX) };
    }
    setup.checked().unwrap()
}

/// Each leads single cards, which the others pass unless one must take over before the leader goes out.
fn slowest_action(game: &Game) -> Action {
    let Some(view) = game.robot_view() else {
        return match game.setup().bidding {
            _ if game.phase() == Phase::Doubling => {
                Action::Double(game.setup().doubling.unwrap().offered().iter().last().unwrap())
            }
            Bidding::Points => Action::Bid(Bid::Points(bids(game).len().min(2) as u8 + 1)),
            _ => Action::Bid(Bid::Call(true)),
        };
    };
    let table = view.table();
    let must_play = |by| table.to_shed(by) == 1 && table.to_shed(view.seat()) > 1;
    let single = match table.trick {
        // The highest first, so that the last ones led are easily beaten.
        None => view.hand().ranks().highest(),
        Some(trick) => {
            view.hand().ranks().find(|&rank| must_play(trick.by) && table.admits_single(rank))
        }
    };
    Action::Play { offer: Hand::from_iter(single).into(), declared: None }
}

#[test]
fn the_longest_plain_game_is_saved_in_1024_bytes() {
    let kickers = Switch::ALL
        .iter()
        .copied()
        .filter(|&switch| switch.fits(Variant::FourPlayers) && switch.fits(Variant::Standard));
    let setup = Setup {
        rules: kickers.fold(Rules::TOURNAMENT, Rules::with),
        bidding: Bidding::Rob,
        force_landlord: true,
        doubling: Some(Doubling::default()),
        ..Setup::default()
    };
    let longest_degree = Shuffle::of_degree(1.0 / 3000.0);
    let mut game = Game::new(setup, Deal::seeded(1, Shuffle::Fair).with_shuffle(longest_degree));
    while let Some(player) = game.turn() {
        game.act(player, slowest_action(&game)).unwrap();
    }
    // A play with a choice of readings takes at most 18 bytes for that, but saves more in turns.
    assert!(game.entries().count() > 140 && game.save().len() <= 1024, "{}", game.save());
}

#[test]
fn the_longest_games_in_the_wordiest_rooms_are_recorded_and_saved() {
    for &variant in Variant::ALL {
        let deal = Deal::random_in(variant, &mut Rng::new(1), Shuffle::Fair);
        let mut game = Game::new(wordiest_room(variant), deal);
        while let Some(player) = game.turn() {
            game.auto(player, slowest_action(&game)).unwrap();
        }
        let deck = variant.deck();
        let kept = deck.by_player(|player| game.hand(player).len()).iter().sum::<usize>();
        assert!(kept <= deck.player_count() + 4, "{variant}: {kept} cards kept");
        let saved = game.save();
        // A reading takes at most 19 bytes, and only a play of four cards or more has a choice.
        assert!(saved.len() + 19 * deck.ranks().len() / 4 <= Game::MAX_SAVED, "{saved}");
        assert_eq!(Game::load(&saved), Ok(game));
    }
}
