use qipai::doudizhu::endgame::{DEFAULT_BUDGET, Puzzle, solve};
use qipai::doudizhu::puzzles::{GradedPuzzle, Hardness, PuzzleError, PuzzleOrder, compose};
use qipai::doudizhu::rules::{Play, Rules};
use qipai::rng::Rng;

use crate::common::{cards, random_rules, rules};
use crate::endgame::winning_by_minimax;

fn orders(seed: u64) -> impl Iterator<Item = PuzzleOrder> {
    PuzzleOrder::PLAYERS.flat_map(move |players| {
        PuzzleOrder::DIFFICULTIES.map(move |difficulty| PuzzleOrder { seed, difficulty, players })
    })
}

/// The hands, a colon, and the line with `-` for a pass.
fn text(GradedPuzzle { hands, line, .. }: &GradedPuzzle) -> String {
    let hands: Vec<String> = hands.iter().map(ToString::to_string).collect();
    let word = |action: &Option<Play>| action.map_or("-".into(), |play| play.to_string());
    format!("{}: {}", hands.join(" "), line.iter().map(word).collect::<Vec<_>>().join(" "))
}

/// Servers store seeds in place of puzzles. If this fails, undo the change: never renew the values.
#[test]
fn a_seed_gives_the_same_puzzle_in_every_release() {
    let composed = |rules: Rules, order| text(&compose(&rules, order).unwrap());
    let of_a_day: Vec<String> =
        orders(20270101).map(|order| composed(Rules::TOURNAMENT, order)).collect();
    assert_eq!(
        of_a_day,
        [
            "77JA 688J2: J - 77 88 - 2 - 6 A",
            "799JJ 349KKA: 99 KK - 3 J - 7 A - 4 J",
            "357799 34588TQB: 77 - 99 - 3 5 - 88 - T - Q - B - 3 5",
            "5778JJ2 3347TTK2R: 77 - JJ - 5 7 8 2 - 33 - TT - R - 4 2",
            "3359TQKR 6779JQK2B: 5 K - 6 9 J Q 2 - 9 T Q K B R - 33",
            "3QQA 7QK2 TKR: QQ - - 3 7 R - - T A",
            "46TR 46Q 552: 6 Q - - 4 - T - 2 R - - 4",
            "3559JJ 44566 36682R: 55 - - JJ - - 3 5 2 - - 66 - - R - - 3 9",
            "47TJJ22 457 368KK22B: JJ - - 22 - - 4 5 6 7 - B - - KK - - 22 - - 3 T",
            "379QQA22 345 458TAA2B: QQ - - 22 - - 3 4 5 7 - 8 9 - 2 - - AA - - B - - 4 A"
        ]
    );
    let mut checksum = crc32fast::Hasher::new();
    for (seed, switches) in (0..)
        .zip(["tournament", "douzero,chain_bombs", "no_trio_single,bare_trio_last_only"].repeat(2))
    {
        orders(seed).for_each(|order| checksum.update(composed(rules(switches), order).as_bytes()));
    }
    assert_eq!(checksum.finalize(), 3_142_477_935);
}

#[test]
fn one_move_wins_at_each_turn_against_the_best_defence() {
    let mut rng = Rng::new(24);
    for order in (0..6).flat_map(orders).filter(|order| order.seed == 0 || order.difficulty <= 2) {
        let rules = random_rules(&mut rng);
        let composed = compose(&rules, order).unwrap();
        let context = format!("{} under {rules}", text(&composed));
        let mut puzzle = Puzzle { hands: composed.hands, ..Puzzle::default() };
        assert_eq!(puzzle.hands.len(), order.players);
        assert_eq!(Hardness::of(&rules, &puzzle, DEFAULT_BUDGET), Some(composed.hardness));
        let mut have_played = vec![false; order.players];
        for action in composed.line {
            let winning = if puzzle.turn == 0 { vec![action] } else { Vec::new() };
            assert_eq!(winning_by_minimax(rules, &puzzle), winning, "{context}");
            assert_eq!(solve(&rules, &puzzle, DEFAULT_BUDGET).unwrap().best, action, "{context}");
            have_played[puzzle.turn] |= action.is_some();
            puzzle.apply(action);
        }
        assert!(puzzle.hands[0].is_empty() && !have_played.contains(&false), "{context}");
    }
}

#[test]
fn each_grade_has_more_points_than_the_one_below() {
    let points = |order| compose(&Rules::TOURNAMENT, order).unwrap().hardness.points;
    let points: Vec<usize> = orders(99).map(points).collect();
    assert!(
        points.chunks(5).all(|grades| grades.is_sorted_by(|easy, hard| easy < hard)),
        "{points:?}"
    );
}

#[test]
fn hardness_counts_the_natural_moves_that_lose() {
    let hardness = |first, second, budget| {
        let puzzle = Puzzle { hands: vec![cards(first), cards(second)], ..Puzzle::default() };
        Hardness::of(&Rules::TOURNAMENT, &puzzle, budget)
    };
    assert_eq!(hardness("345R", "345B", 1000), Some(Hardness::default()));
    let level_50 = |budget| hardness("448999TJJQQAR", "336688TAA22B", budget);
    assert_eq!(level_50(DEFAULT_BUDGET), Some(Hardness { traps: 5, points: 36 }));
    assert_eq!(level_50(100), None);
    assert_eq!(hardness("34", "5", 1000), None);
}

#[test]
fn impossible_orders_name_their_fault() {
    let fault = |difficulty, players| {
        compose(&Rules::TOURNAMENT, PuzzleOrder { seed: 1, difficulty, players })
    };
    assert_eq!(fault(0, 2), Err(PuzzleError::Difficulty(0)));
    assert_eq!(fault(6, 2), Err(PuzzleError::Difficulty(6)));
    assert_eq!(fault(1, 4), Err(PuzzleError::Players(4)));
}
