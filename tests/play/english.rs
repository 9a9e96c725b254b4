//! Whole deals, wrong answers, the counter and the review, in English.

use qipai::doudizhu::cards::{Deck, Hand, Rank};
use qipai::doudizhu::referee::{Bidding, Deal, Doubling, Setup, Shuffle};
use qipai::doudizhu::rules::{Play, Rules};

use crate::session::{Session, YOU};

#[test]
fn deals_played_by_the_hints_are_legal_and_scored_as_the_referee_does() {
    let table = |bidding, doubling: bool, rules: &str| Setup {
        bidding,
        doubling: doubling.then(Doubling::default),
        rules: rules.parse::<Rules>().unwrap(),
        ..Setup::default()
    };
    for (args, setup, shuffle) in [
        ("", Setup::default(), Shuffle::Fair),
        (
            "--bidding rob --doubling --level easy",
            table(Bidding::Rob, true, "tournament"),
            Shuffle::Fair,
        ),
        (
            "--no-shuffle --rules no_four_two --level classic",
            table(Bidding::Points, false, "no_four_two"),
            Shuffle::Clumped,
        ),
    ] {
        let mut session = Session::start(&format!("--seed 1 {args}"), setup, shuffle);
        let mut totals = [0; 3];
        for another in ["y", "Yes", "y", "n"] {
            let screen = session.finish(Session::take_hint);
            let outcome = session.game.outcome().unwrap();
            let verdict = if outcome.won[YOU] { "win" } else { "lose" };
            assert!(
                screen.contains(&format!("You {verdict}. The stake is {}:", outcome.multiplier))
            );
            let rows: Vec<_> = screen.lines().filter(|line| line.contains(" total ")).collect();
            for (at, score) in outcome.scores.into_iter().enumerate() {
                totals[at] += score;
                let figures: Vec<i64> = rows[at].split(' ').flat_map(str::parse).take(2).collect();
                assert_eq!(figures, [score, totals[at]], "{screen}");
            }
            assert!(screen.contains("no costly move"), "{screen}");
            session.answer(another);
        }
        assert!(session.ends_well());
    }
}

#[test]
fn a_wrong_answer_is_explained_and_costs_no_turn() {
    let mut session = Session::start("--seed 3", Setup::default(), Shuffle::Fair);
    for line in ["4", "x", "33", "-1"] {
        assert!(session.answer(line).contains("Type the points"), "{line}");
    }
    assert!(session.answer("c").contains("The counter starts"));
    assert!(session.answer("３").contains("You are the landlord at a bid of 3"));
    let before = session.game.clone();
    let held = before.hand(YOU).ranks();
    let missing = (Hand::DECK - held).to_string();
    for (line, reply) in [
        ("p".as_bytes(), "cannot pass"),
        (b"", "Type h for a hint"),
        (b" - ", "Type cards, or p"),
        (b"x", "'x' is not a card"),
        (b"\xFF3", "is not a card"),
        (b"33333", "too many cards of rank 3"),
        (missing.as_bytes(), "does not hold"),
        (held.to_string().as_bytes(), "do not make a play"),
        (&[b'3'; 5000], "too long"),
        (b"HELP\r", "Cards, low to high"),
    ] {
        assert!(session.answer(line).contains(reply), "{}", session.screen);
        assert_eq!(session.game, before);
    }
    let lowest = held.cards().next().unwrap().to_string().to_lowercase();
    session.answer(format!("\u{FEFF} {lowest} \r"));
    assert_eq!(session.game.hand(YOU).len(), 19);
    session.answer("quit");
    assert!(session.ends_well());
}

#[test]
fn the_counter_shows_the_unseen_cards_and_shares_them_out() {
    let mut session = Session::as_landlord(1);
    session.finish(|session| {
        let screen = session.answer("count").to_string();
        let row = |label: &str| -> Vec<f32> {
            let cells = screen.lines().find_map(|line| line.strip_prefix(label)).unwrap();
            cells.split_whitespace().map(|cell| cell.parse().unwrap_or(0.0)).collect()
        };
        let [east, west] =
            [1, 2].map(|turns| session.game.hand(Deck::One.player_after(YOU, turns)).ranks());
        let unseen: Vec<_> = Rank::all().map(|rank| f32::from((east + west).count(rank))).collect();
        assert_eq!(row("Unseen"), unseen);
        for (label, hand) in [("East, likely", east), ("West, likely", west)] {
            assert!((row(label).iter().sum::<f32>() - hand.len() as f32).abs() < 0.76, "{screen}");
        }
        session.take_hint();
    });
}

#[test]
fn the_review_names_moves_that_were_made_with_the_costliest_first() {
    let mut slips = 0;
    for seed in 0..6 {
        let (mut session, mut made) = (Session::as_landlord(seed), Vec::new());
        let screen = session.finish(|session| {
            let highest = session.moves().into_iter().max_by_key(|play| play.group.rank);
            made.push((session.game.hand(YOU).ranks(), Play::cards_of(highest)));
            session.answer(highest.map_or(String::new(), |play| play.to_string()));
        });
        let costs = screen.lines().filter_map(|line| line.strip_prefix("  Holding ")).map(|line| {
            let words: Vec<_> = line.split(' ').collect();
            assert!(
                made.contains(&(words[0].parse().unwrap(), words[3].parse().unwrap())),
                "{line}"
            );
            let percent = |word: &str| word.trim_matches(['(', '%', ')']).parse::<i32>().unwrap();
            percent(words[8]) - percent(words[4])
        });
        let costs: Vec<_> = costs.collect();
        // Each figure is rounded, so a cost may be a point out either way.
        assert!(costs.len() <= 3 && costs.is_sorted_by(|a, b| a + 1 >= *b), "{screen}");
        assert!(costs.iter().all(|&cost| cost >= 2), "{screen}");
        slips += costs.len();
    }
    assert!(slips >= 6, "{slips}");
}

#[test]
fn the_review_judges_the_very_kickers_that_were_played() {
    let has_trio = |seed: &u64| {
        let hand = Deal::seeded(3 * seed, Shuffle::Fair).hand(YOU).ranks();
        hand.has_rocket() && !hand.exactly(3).is_empty()
    };
    let mut session = Session::as_landlord((0..).find(has_trio).unwrap());
    let trio = session.game.hand(YOU).ranks().at_least(3).lowest().unwrap();
    let play = format!("{}R", Hand::of(trio, 3));
    session.answer(&play);
    let screen = session.finish(Session::take_hint);
    assert!(screen.contains(&format!("on lead: {play} (")), "{screen}");
    assert!(!screen.contains("no costly move"));
}

#[test]
fn deals_differ_without_a_seed_and_the_end_of_input_leaves() {
    let [first, second] = [(); 2].map(|()| {
        let mut session = Session::start("", Setup::default(), Shuffle::Fair);
        assert!(session.ends_well());
        session.game.hand(YOU)
    });
    assert_ne!(first, second);
}
