//! What the shipped robot makes of bids, doubles, shown hands and a room's stakes.

use qipai::doudizhu::referee::{Outcome, Setup};
use qipai::doudizhu::robot::Goal;
use qipai::doudizhu::trick::{Bid, Opening};

use super::*;

fn blind() -> Setup {
    Setup { bidding: Bidding::None, ..Setup::default() }
}

/// How the same deals end in a room, with three robots that play for `goal`.
fn outcomes(setup: Setup, shuffle: Shuffle, goal: Goal, deals: u64) -> Vec<Outcome> {
    let options = Options { goal, ..Options::default() };
    let play = |seed| {
        let mut game = Game::new(setup, Deal::seeded(seed, shuffle));
        while let Some(player) = game.turn() {
            game.act(player, robot().act(&game.question(player).unwrap(), &options)).unwrap();
        }
        game.outcome().unwrap()
    };
    (0..deals).map(play).collect()
}

#[test]
fn the_peasants_use_a_landlords_shown_hand() {
    let landlord_wins = |shown| {
        let setup = Setup { shown: [shown, false, false, false], ..blind() };
        let outcomes = outcomes(setup, Shuffle::Fair, Goal::Win, 400);
        outcomes.iter().filter(|outcome| outcome.out == outcome.landlord).count()
    };
    let (hidden, shown) = (landlord_wins(false), landlord_wins(true));
    assert!(shown + 10 < hidden, "{shown} against {hidden}");
}

#[test]
fn a_landlord_expects_less_against_peasants_who_bid_and_doubled() {
    let mut rng = Rng::new(21);
    for _ in 0..10 {
        let deal = Deal::random(&mut rng, Shuffle::Fair).seated(Player::default());
        let view = Position::new(deal).view(&Rules::TOURNAMENT, Some(&[]));
        let chance = |[down, up]: [u8; 2], double| {
            let bids = [(Seat::Down, down), (Seat::Up, up), (Seat::Landlord, 3)];
            let opening = Opening {
                bids: bids.map(|(seat, points)| (seat, Bid::Points(points))).into_iter().collect(),
                doubles: [Some(1), Some(double), Some(double), None],
                ..Opening::default()
            };
            let view = view.clone().with_opening(opening).unwrap();
            robot().analyse(&view, &Options::default())[0].win
        };
        assert!(chance([1, 2], 2) < chance([0, 0], 1));
    }
}

#[test]
fn in_whole_games_it_draws_with_itself_and_beats_classic() {
    let strong = entrant(Level::Strong);
    for bidding in [Bidding::Points, Bidding::Rob, Bidding::Call] {
        let points = |opponent, deals| {
            let contest = Match { bidding, whole_games: true, ..contest(strong, opponent, deals) };
            run(contest).points().overall
        };
        assert_eq!(points(strong, 5).mean, 0.0);
        let gain = points(entrant(Level::Classic), 100);
        assert!(gain.mean > 0.0, "{bidding:?}: {gain:?}");
    }
}
