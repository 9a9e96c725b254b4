use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::referee::{Bidding, Deal, Game, Player, Setup};
use qipai::doudizhu::review::{MAX_TOTAL_BUDGET, ReviewedMove, players_of, review, total_loss};
use qipai::doudizhu::robot::{Level, Options, Robot};
use qipai::doudizhu::rules::Variant;

use crate::games::{LEVELS, game_of_one_at};

fn review_of(game: &Game, player: Player) -> Vec<ReviewedMove> {
    review(game, &[player], &Robot::default(), &Options::default())
}

fn dealt(hands: [&str; 3]) -> Game {
    let deal = Deal::from_ranks(Variant::Standard, &hands.map(|hand| hand.parse().unwrap()), None)
        .unwrap();
    Game::new(Setup { bidding: Bidding::None, ..Setup::default() }, deal)
}

fn after_lead(hands: [&str; 3], lead: &str) -> ReviewedMove {
    let (mut game, landlord) = (dealt(hands), Player::default());
    game.play(landlord, lead.parse::<Hand>().unwrap(), None).unwrap();
    review_of(&game, landlord).remove(0)
}

const HANDS: [&str; 3] = ["333456789TJQKKA2R", "344455566677TJQA2", "788899TTJJQKKAA22"];

#[test]
fn weaker_levels_give_more_away() {
    let losses = LEVELS.map(|level| {
        let games = (0..60).map(|seed| game_of_one_at(level, seed));
        games.map(|(game, player)| total_loss(&review_of(&game, player), player)).sum::<f64>()
    });
    assert!(losses.is_sorted_by(|better, worse| better < worse), "{losses:?}");
}

#[test]
fn neither_hidden_hands_nor_later_moves_change_a_judgement() {
    let [landlord, down, up] = HANDS;
    assert_eq!(after_lead(HANDS, "3332"), after_lead([landlord, up, down], "3332"));

    let (game, player) = game_of_one_at(Level::Classic, 1);
    let early = review_of(&game.at(15).unwrap(), player);
    assert_eq!(early, review_of(&game, player)[..5]);
}

#[test]
fn a_wasted_kicker_costs_more_than_a_spare_one() {
    let [spare, wasted] = ["3334", "333R"].map(|lead| after_lead(HANDS, lead));
    assert!(wasted.is_costly() && wasted.loss() > spare.loss(), "{wasted:?} {spare:?}");
}

#[test]
fn the_moves_of_a_search_share_one_budget() {
    let (game, player) = game_of_one_at(Level::Idle, 1);
    let share = MAX_TOTAL_BUDGET / game.entries().count() as u32;
    assert!(share < Options::MAX_BUDGET);
    let search = |budget| {
        let options = Options { level: Level::Master, budget, ..Options::default() };
        review(&game, &[player], &Robot::default(), &options)
    };
    let greedy = search(Options::MAX_BUDGET);
    assert_eq!(greedy, search(share));
    assert_ne!(greedy, search(share / 8));
}

#[test]
fn every_player_of_a_game_is_found() {
    let numbers: Vec<_> = players_of(&dealt(HANDS)).into_iter().map(Player::number).collect();
    assert_eq!(numbers, [1, 2, 3]);
}
