use std::collections::HashMap;

use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::classic;
use qipai::doudizhu::endgame::{
    DEFAULT_BUDGET, MAX_BUDGET, Puzzle, Solution, SolveError, Solver, solve,
};
use qipai::doudizhu::rules::{Group, Kind, Play, Rules, Switch};
use qipai::doudizhu::trick::{Position, Seat, SeatedDeal};
use qipai::rng::Rng;

use crate::common::{
    self, Published, cards, chained_hand, draw, lots, random_group, random_rules, rules, short_deck,
};

/// The hands, the player to move, and the play to beat with its owner.
type Node = (Vec<Hand>, usize, Option<(Group, usize)>);

/// Plain minimax over every reading of every play.
struct Minimax {
    rules: Rules,
    known: HashMap<Node, bool>,
}

impl Minimax {
    fn new(rules: Rules) -> Self {
        Self { rules, known: HashMap::new() }
    }

    fn actions(&self, (hands, turn, trick): &Node) -> Vec<Option<Play>> {
        let last = trick.map(|(group, _)| group);
        let mut actions = Vec::new();
        for Play { cards, .. } in self.rules.moves(hands[*turn], last) {
            let readings = self.rules.readings(cards).into_iter();
            let legal = readings.filter(|group| last.is_none_or(|last| group.beats(last)));
            actions.extend(legal.map(|group| Some(Play { cards, group })));
        }
        actions.extend(last.map(|_| None));
        actions
    }

    fn wins_by(&mut self, node: &Node, action: Option<Play>) -> bool {
        let (mut hands, turn, trick) = node.clone();
        let next = (turn + 1) % hands.len();
        hands[turn] -= Play::cards_of(action);
        let trick = action.map(|play| (play.group, turn)).or(trick).filter(|&(_, by)| by != next);
        hands[turn].is_empty() || self.wins(&(hands, next, trick)) == (turn != 0 && next != 0)
    }

    fn wins(&mut self, node: &Node) -> bool {
        if let Some(&wins) = self.known.get(node) {
            return wins;
        }
        let wins = self.actions(node).into_iter().any(|action| self.wins_by(node, action));
        self.known.insert(node.clone(), wins);
        wins
    }
}

fn puzzle(hands: &str) -> Puzzle {
    Puzzle { hands: hands.split(' ').map(cards).collect(), ..Puzzle::default() }
}

fn random_puzzle(rng: &mut Rng, players: usize, most: usize) -> Puzzle {
    let mut deck = if rng.chance(0.3) { Hand::DECK } else { short_deck(rng, players * most) };
    let mut deal = |_| {
        // Whole ranks now and then, for the planes and bombs that even draws seldom give.
        let ranks = draw(rng, deck, 4).ranks();
        let pool = if rng.chance(0.4) { deck.only(ranks) } else { deck };
        let size = 1 + rng.below(most).max(rng.below(most));
        let hand = draw(rng, pool, size);
        deck -= hand;
        hand
    };
    let hands: Vec<Hand> = (0..players).map(&mut deal).collect();
    let undealt = hands.iter().fold(Hand::DECK, |rest, &hand| rest - hand);
    let last = rng.chance(0.5).then(|| Play::body_of(random_group(rng)));
    Puzzle {
        hands,
        turn: rng.below(players),
        last: last.filter(|last| undealt.contains(last.cards)),
        last_by: Some(rng.below(players)),
    }
}

#[test]
fn solves_the_published_puzzles() {
    let puzzles = common::published_puzzles();
    assert_eq!(puzzles.len(), 26);
    for Published { rules, puzzle, first_wins, winning, .. } in puzzles {
        let solution = solve(&rules, &puzzle, DEFAULT_BUDGET).unwrap();
        assert_eq!((solution.win, lots(&solution.plays)), (first_wins, winning), "{puzzle:?}");
    }
}

#[test]
fn the_winning_side_wins_a_play_out_and_both_sides_keep_the_rules() {
    let mut rng = Rng::new(9);
    for round in 0..300 {
        let (rules, mut puzzle) =
            (random_rules(&mut rng), random_puzzle(&mut rng, 2 + round % 2, 6));
        let (mut solver, first) = (Solver::new(rules), puzzle.turn);
        let first_wins = solver.solve(&puzzle, MAX_BUDGET).unwrap().win;
        let mut mover = first;
        while !puzzle.hands[mover].is_empty() {
            mover = puzzle.turn;
            let action = solver.toughest(&puzzle, MAX_BUDGET).unwrap();
            let (cards, declared) = (Play::cards_of(action), action.map(|play| play.group));
            assert_eq!(
                rules.check_declared(puzzle.hands[mover], cards, declared, puzzle.to_beat()),
                Ok(action)
            );
            puzzle.apply(action);
        }
        assert_eq!(Puzzle::same_side(mover, first), first_wins);
    }
}

#[test]
fn a_lost_side_leaves_the_most_room_to_go_wrong() {
    let best = |hands| {
        let solution = solve(&Rules::TOURNAMENT, &puzzle(hands), DEFAULT_BUDGET).unwrap();
        assert!(!solution.win);
        Play::cards_of(solution.best)
    };
    // Each low single lets the other hand out at once.
    assert_eq!(best("34KK 5"), cards("KK"));
}

pub fn winning_by_minimax(rules: Rules, puzzle: &Puzzle) -> Vec<Option<Play>> {
    let node = (puzzle.hands.clone(), puzzle.turn, puzzle.to_beat().zip(puzzle.last_by));
    let mut minimax = Minimax::new(rules);
    let mut actions = minimax.actions(&node);
    actions.retain(|&action| minimax.wins_by(&node, action));
    actions
}

fn assert_matches_minimax(solver: &mut Solver, rules: Rules, puzzle: &Puzzle) {
    let expected = winning_by_minimax(rules, puzzle);
    let solution = solver.solve(puzzle, MAX_BUDGET).unwrap();
    let context = format!("{puzzle:?} under {rules:?}");
    assert_eq!(lots(&solution.plays), lots(&expected), "{context}");
    assert_eq!(solution.plays.len(), lots(&expected).len(), "{context}");
    assert!(solution.plays.iter().all(|action| expected.contains(action)), "{context}");
    assert_eq!(solution.win, !expected.is_empty(), "{context}");
    assert_eq!(solution.win, expected.contains(&solution.best), "{context}");

    let one = solver.solve_for_one_play(puzzle, MAX_BUDGET).unwrap();
    assert_eq!(one.plays, Vec::from_iter(solution.win.then_some(one.best)), "{context}");
    assert_eq!(one.win, expected.contains(&one.best), "{context}");
}

#[test]
fn matches_plain_minimax_with_chain_bombs() {
    let mut rng = Rng::new(13);
    for _ in 0..10 {
        let rules = random_rules(&mut rng).with(Switch::ChainBombs);
        let mut solver = Solver::new(rules);
        for round in 0..30 {
            // A chain bomb against another, or against a bomb or the rocket.
            let size = 9 + rng.below(2);
            let first = chained_hand(&mut rng, Hand::DECK, size);
            let rest = Hand::DECK - first;
            let bombs = rules.moves(rest, common::last("3")).into_iter();
            let bombs: Vec<Play> =
                bombs.filter(|play| play.group.kind.is_bomb() && play.cards.len() <= 8).collect();
            let bomb = bombs[rng.below(bombs.len())].cards;
            let second = bomb + draw(&mut rng, rest - bomb, 1 + round % 2);
            let mut hands = vec![first, second];
            hands.extend((round % 3 == 0).then(|| draw(&mut rng, rest - second, 2)));
            rng.shuffle(&mut hands);
            let turn = rng.below(hands.len());
            assert_matches_minimax(
                &mut solver,
                rules,
                &Puzzle { hands, turn, ..Puzzle::default() },
            );
        }
    }
}

#[test]
fn matches_plain_minimax_under_random_switches() {
    let mut rng = Rng::new(3);
    for _ in 0..75 {
        let rules = random_rules(&mut rng);
        // One solver for many puzzles: a key that confused two positions would show.
        let mut solver = Solver::with_memory(rules, 1 << (6 + rng.below(16)));
        for (players, most) in
            [(2, 8), (2, 5), (3, 5), (3, 3)].repeat(10).into_iter().chain([(2, 11), (3, 7)])
        {
            let puzzle = random_puzzle(&mut rng, players, most);
            assert_matches_minimax(&mut solver, rules, &puzzle);
        }
    }
}

#[test]
fn a_kept_solver_judges_the_ends_of_real_games() {
    let (rules, mut rng) = (Rules::TOURNAMENT, Rng::new(4));
    let mut solver = Solver::new(rules);
    for _ in 0..200 {
        let mut position = Position::new(SeatedDeal::random(&mut rng));
        assert_eq!(solver.landlord_wins(&position, 0), None);
        let mut minimax = Minimax::new(rules);
        while position.table.winner().is_none() {
            let Position { hands, table } = position;
            if table.left.iter().sum::<u8>() <= 13 {
                let trick = table.trick.map(|trick| (trick.play.group, trick.by as usize));
                let mover_wins = minimax.wins(&(hands.to_vec(), table.turn as usize, trick));
                let expected = mover_wins == (table.turn == Seat::Landlord);
                assert_eq!(solver.landlord_wins(&position, MAX_BUDGET), Some(expected));
            }
            position.apply(classic::choose(&rules, position.hand(), table.last()));
        }
        let landlord_won = position.hands[Seat::Landlord].is_empty();
        assert_eq!(solver.landlord_wins(&position, 0), Some(landlord_won));
    }
}

#[test]
fn a_whole_deal_is_played_out_as_it_was_solved() {
    let (rules, mut rng, mut winners) = (Rules::TOURNAMENT, Rng::new(6), Vec::new());
    while winners.len() < 4 || !winners.contains(&true) || !winners.contains(&false) {
        let hands = Position::new(SeatedDeal::random(&mut rng)).hands.to_vec();
        let mut puzzle = Puzzle { hands, ..Puzzle::default() };
        let mut solver = Solver::with_memory(rules, 4 << 20);
        let Ok(Solution { win, .. }) = solver.solve_for_one_play(&puzzle, 20_000) else { continue };
        while puzzle.hands.iter().all(|hand| !hand.is_empty()) {
            puzzle.apply(if win == (puzzle.turn == 0) {
                solver.solve_for_one_play(&puzzle, DEFAULT_BUDGET).unwrap().plays[0]
            } else {
                classic::choose(&rules, puzzle.hands[puzzle.turn], puzzle.to_beat())
            });
        }
        assert_eq!(puzzle.hands[0].is_empty(), win);
        winners.push(win);
    }
}

#[test]
fn a_leader_may_declare_the_reading_that_wins() {
    let puzzle = puzzle("3334445556667 888999TTTJJJ");
    let all_trios = |rules: Rules| {
        let plays = solve(&rules, &puzzle, DEFAULT_BUDGET).unwrap().plays;
        plays.into_iter().flatten().find(|play| play.cards == cards("333444555666"))
    };
    assert_eq!(all_trios(Rules::TOURNAMENT), None);
    // The other hand is read both ways too.
    assert_eq!(all_trios(rules("adjacent_trio_kickers")), None);

    let puzzle = self::puzzle("333344445 666777TQ");
    let plays = solve(&rules("body_kickers,bomb_kickers"), &puzzle, DEFAULT_BUDGET).unwrap().plays;
    let both = plays.into_iter().flatten().find(|play| play.cards == cards("33334444")).unwrap();
    assert_eq!(both.group.kind, Kind::FourPairs);
}

#[test]
fn the_play_to_beat_belongs_to_the_previous_player_unless_stated() {
    let puzzle = Puzzle { turn: 2, last: common::play("2"), ..puzzle("4 5 3") };
    let wins = |last_by| {
        solve(&Rules::TOURNAMENT, &Puzzle { last_by, ..puzzle.clone() }, 100).unwrap().win
    };
    assert_eq!([None, Some(0), Some(1), Some(2)].map(wins), [true, false, true, true]);
}

#[test]
fn the_budget_is_exact_and_running_out_is_a_refusal() {
    let (rules, puzzle) = (Rules::TOURNAMENT, puzzle("448999TJJQQAR 336688TAA22B"));
    let solution = solve(&rules, &puzzle, DEFAULT_BUDGET).unwrap();
    let nodes = solution.nodes;
    assert_eq!(solve(&rules, &puzzle, nodes), Ok(solution));
    assert_eq!(solve(&rules, &puzzle, nodes - 1), Err(SolveError::Budget(nodes - 1)));

    let mut kept = Solver::new(rules);
    assert!(kept.solve(&puzzle, nodes / 2).is_err());
    assert_eq!(lots(&kept.solve(&puzzle, DEFAULT_BUDGET).unwrap().plays), [cards("8")].into());
}

#[test]
fn impossible_puzzles_name_their_fault() {
    for (puzzle, budget, message) in [
        (Puzzle::default(), 1, "hands: must be 2 or 3, not 0"),
        (puzzle("3 4 5 6"), 1, "hands: must be 2 or 3, not 4"),
        (puzzle("3 -"), 1, "hands[2]: must hold 1 to 20 cards, not 0"),
        (puzzle("333344445555666677778 9"), 1, "hands[1]: must hold 1 to 20 cards, not 21"),
        (puzzle("333R 33R"), 1, "hands: one deck has no more 3R"),
        (
            Puzzle { last: common::play("R"), ..puzzle("3 R") },
            1,
            "last: with the hands, one deck has no more R",
        ),
        (
            Puzzle { last: common::play("555R"), ..puzzle("3 R") },
            1,
            "last: with the hands, one deck has no more R",
        ),
        (Puzzle { turn: 2, ..puzzle("3 4") }, 1, "turn: there are only 2 players"),
        (
            Puzzle { last_by: Some(usize::MAX), ..puzzle("3 4") },
            1,
            "last_by: there are only 2 players",
        ),
        (puzzle("3 4"), 0, "budget: must be 1 to 1000000000, not 0"),
        (puzzle("3 4"), MAX_BUDGET + 1, "budget: must be 1 to 1000000000, not 1000000001"),
    ] {
        assert_eq!(solve(&Rules::TOURNAMENT, &puzzle, budget).unwrap_err().to_string(), message);
    }
}
