//! The options of a room: call-only bidding, 必叫, larger doubles, 明牌 and chain bombs.

use qipai::doudizhu::referee::{Bidding, Deal, DoubleFactors, Doubling, Setup, Shuffle};
use qipai::doudizhu::rules::Kind;

use crate::session::{Session, YOU, command, transcript};

/// The first deal that the person starts, and that is `wanted`.
fn seed_where(shuffle: Shuffle, wanted: impl Fn(Deal) -> bool) -> u64 {
    (0..).step_by(3).find(|&seed| wanted(Deal::seeded(seed, shuffle))).unwrap()
}

#[test]
fn a_room_with_every_option_is_scored_as_the_referee_does() {
    let setup = Setup {
        rules: "chain_bombs".parse().unwrap(),
        bidding: Bidding::Call,
        must_bid: true,
        doubling: Some(Doubling { factors: DoubleFactors::new(&[2, 4]), ..Doubling::default() }),
        showing: true,
        ..Setup::default()
    };
    let args = "--seed 1 --no-shuffle --rules chain_bombs --bidding call --must-bid --factors 2,4 --showing";
    let mut session = Session::start(args, setup, Shuffle::Clumped);
    for _ in 0..6 {
        let screen = session.finish(Session::take_hint);
        let outcome = session.game.outcome().unwrap();
        let (_, receipt) = screen.split_once("The stake is ").unwrap();
        let (stake, items) = receipt.lines().next().unwrap().split_once(':').unwrap();
        let factor = |item: &str| item.rsplit([' ', 'x']).next().unwrap().parse::<u64>().unwrap();
        let product: u64 = items.trim_end_matches('.').split(',').map(factor).product();
        assert_eq!([stake.parse().unwrap(), product], [outcome.multiplier; 2], "{screen}");
        assert!(receipt.contains(&format!("{:+}   total", outcome.scores[YOU])), "{screen}");
        session.answer("y");
    }
}

#[test]
fn a_hand_that_must_bid_cannot_pass() {
    let seed = seed_where(Shuffle::Fair, |deal| deal.hand(YOU).ranks().has_rocket());
    let args = format!("--seed {seed} --bidding call --must-bid");
    let screen = transcript(&args, "n\ny\n");
    assert!(screen.contains("four twos must bid") && screen.contains("You are the landlord"));
    assert!(transcript(&format!("{args} --language zh"), "不叫\n").contains("必须叫地主"));
}

#[test]
fn a_double_is_by_one_of_the_rooms_factors() {
    let screen = transcript("--seed 0 --bidding none --level idle --factors 2,4", "3\nx\n4\n");
    for text in ["Double? 2, 4 or n", "must be by 2 or 4", "Type the factor", "   double x4\n"] {
        assert!(screen.contains(text), "{text}: {screen}");
    }
    for factors in ["1", "2,2", "65", "two", "2,"] {
        let mut command = command(&format!("--factors {factors}"));
        let output = command.stderr(std::process::Stdio::piped()).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("from 2 to 64"), "{factors}");
    }
}

#[test]
fn the_landlord_may_show_once_and_then_leads() {
    let screen = transcript("--seed 0 --bidding none --showing", "show\nshow\n");
    let (before, after) = screen.split_once("You (landlord)   show\n").unwrap();
    assert!(before.contains("Your lead, or show >"), "{screen}");
    assert!(after.contains("Your lead >") && after.contains("only the landlord may show, once"));
    assert!(transcript("--seed 0 --bidding none", "show\n").contains("Not allowed"));
}

#[test]
fn a_robots_shown_hand_is_displayed_at_each_turn() {
    let setup = Setup { bidding: Bidding::None, showing: true, ..Setup::default() };
    let args = "--seed 1 --bidding none --showing --no-shuffle";
    let mut session = Session::start(args, setup, Shuffle::Clumped);
    let mut displays = 0;
    for _ in 0..40 {
        session.finish(|session| {
            let landlord = session.game.landlord().unwrap();
            let is_shown = landlord != YOU && session.game.is_shown(landlord);
            assert_eq!(session.screen.contains(" shows: "), is_shown, "{}", session.screen);
            displays += usize::from(is_shown);
            session.take_hint();
        });
        if displays > 0 {
            return;
        }
        session.answer("y");
    }
    panic!("no robot showed its hand");
}

#[test]
fn the_receipt_has_a_chain_bombs_own_factor() {
    let rules = "chain_bombs".parse().unwrap();
    let setup = Setup { rules, bidding: Bidding::None, ..Setup::default() };
    let chain_in = |deal: Deal| {
        let mut moves = setup.rules.moves(deal.hand(YOU).ranks(), None).into_iter();
        moves.find(|play| play.group.kind == Kind::ChainBomb && play.group.length == 2)
    };
    let seed = seed_where(Shuffle::Clumped, |deal| chain_in(deal).is_some());
    let args =
        format!("--seed {seed} --bidding none --no-shuffle --rules chain_bombs --level idle");
    let mut session = Session::start(&args, setup, Shuffle::Clumped);
    let chain = chain_in(Deal::seeded(seed, Shuffle::Clumped)).unwrap();
    assert!(session.answer(chain.to_string()).contains("12 left, chain bomb!"));
    let screen = session.finish(|session| {
        let lowest = session.game.hand(YOU).ranks().ranks().lowest().unwrap();
        session.answer(lowest.to_string());
    });
    assert!(screen.contains("The stake is 16: bid 1, chain bomb x8, spring x2."), "{screen}");
}

#[test]
fn a_match_room_doubles_before_the_bottom_and_lets_a_peasant_show() {
    let args =
        "--seed 1 --bidding none --level idle --redouble doublers --before-bottom --showing anyone";
    let screen = transcript(args, "help\ny\nmaybe\ny\n");
    let in_order = [
        "East won the bidding. All double before",
        "only against the peasants who doubled",
        "East (landlord)  no double",
        "and the bottom cards are",
        "Show your hand before the first lead?",
        "Type y or n",
        "You (peasant)    show",
    ];
    let places =
        in_order.map(|text| screen.find(text).unwrap_or_else(|| panic!("{text}: {screen}")));
    assert!(places.is_sorted(), "{screen}");
}

#[test]
fn the_degree_of_the_shuffle_decides_the_deal() {
    let (setup, shuffle) = (Setup::default(), Shuffle::of_degree(0.1).unwrap());
    let session = Session::start("--seed 3 --shuffle 0.1", setup, shuffle);
    assert!(session.screen.contains("Your cards: ") && session.game.hand(YOU).ranks().bombs() > 1);
}
