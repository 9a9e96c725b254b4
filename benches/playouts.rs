//! Whole games of uniformly random moves, dealing included, as `benches/run.py` has the peers play.

use std::time::Instant;

use qipai::doudizhu::rules::Rules;
use qipai::doudizhu::trick::{Position, Seat, SeatedDeal};
use qipai::rng::Rng;

const GAMES: u32 = 200_000;

fn main() {
    let (rules, mut rng) = (Rules::default(), Rng::new(1));
    let (mut moves, mut landlord_wins) = (0, 0);
    let mut plays = Vec::new();
    let start = Instant::now();
    for _ in 0..GAMES {
        let mut position = Position::new(SeatedDeal::random(&mut rng));
        while position.table.winner().is_none() {
            let last = position.table.last();
            plays.clear();
            rules.for_each_move(position.hand(), last, |play| plays.push(play));
            // The choice past the end is the pass.
            let choice = rng.below(plays.len() + usize::from(last.is_some()));
            position.apply(plays.get(choice).copied());
            moves += 1;
        }
        landlord_wins += u32::from(position.table.winner() == Some(Seat::Landlord));
    }
    let rate = f64::from(GAMES) / start.elapsed().as_secs_f64();
    // RLCard's random games take about 61 moves, and its landlord wins about 35%.
    assert!((58..64).contains(&(moves / GAMES)), "{moves} moves");
    assert!((33..38).contains(&(100 * landlord_wins / GAMES)), "{landlord_wins} wins");
    println!("{GAMES} games, {moves} moves, {rate:.0} games a second");
}
