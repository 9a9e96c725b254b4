//! Games from a puzzle's open hands.

use qipai::doudizhu::referee::{LoadError, Viewer};

use super::saving::{forged_from, try_forgeries_of};
use super::*;

const SAVED: &str = include_str!("../data/saved-game-puzzle.txt");

fn puzzle(hands: &[Hand], script: &str) -> Game {
    let deal = Deal::of_puzzle_by_ranks(hands).unwrap();
    game_after(Setup::of_puzzle(Rules::TOURNAMENT), deal, script)
}

#[test]
fn a_saved_puzzle_stays_readable() {
    let game = puzzle(&["448999TJJQQAR", "336688TAA22B"].map(hand), "8 T A -");
    assert_eq!(game.save(), SAVED.trim());
    assert_eq!(Game::load(SAVED), Ok(game));
    for (from, to) in [
        ("first=1", "first=2"),
        ("bidding=none", "bidding=rob"),
        ("puzzle=true", "puzzle=true&shuffle=1"),
        ("puzzle=true", "puzzle=false"),
        ("rules=", "variant=two_players&rules="),
        ("rules=", "wild=7&rules="),
    ] {
        assert_eq!(
            Game::load(&forged_from(SAVED, from, to)),
            Err(LoadError::Malformed("deal")),
            "{to}"
        );
    }
    try_forgeries_of(SAVED);
}

#[test]
fn random_puzzles_stay_open_save_at_every_step_and_end_with_an_empty_hand() {
    let mut rng = Rng::new(22);
    for players in [2, 3].repeat(40) {
        let mut rest = Hand::DECK;
        let draw = |most: &usize| {
            let size = 1 + rng.below(*most);
            let hand = common::draw(&mut rng, rest, size);
            rest -= hand;
            hand
        };
        let hands: Vec<_> = [20, 20, 14][..players].iter().map(draw).collect();
        let mut game = puzzle(&hands, "");
        while game.phase() != Phase::Over {
            try_something(&mut game, &mut rng);
            assert_eq!(Game::load(&game.save()).as_ref(), Ok(&game));
            let shown = game.view(Viewer::Spectator).shown;
            assert_eq!(shown, game.deck().by_player(|player| Some(game.hand(player))));
        }
        let outcome = game.outcome().unwrap();
        assert!(game.hand(outcome.out.unwrap()).is_empty());
        assert_eq!((outcome.scores.len(), outcome.scores.iter().sum()), (players, 0));
    }
}
