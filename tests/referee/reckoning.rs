//! The scores of random rooms against a slow reckoning, written from the words of docs/scoring.md.

use qipai::doudizhu::referee::{Accepted, Entry};

use super::*;

const MOST: u128 = 1 << 52;

fn bottom_factor(bonus: &BottomBonus, deal: &Deal) -> u64 {
    let text = deal.bottom().ranks().to_string();
    let count = |letters: &str| text.chars().filter(|&letter| letters.contains(letter)).count();
    let most_alike = text.chars().map(|letter| text.matches(letter).count()).max().unwrap();
    let suits: Vec<_> = deal.bottom().map(|card| card.index() % 4).collect();
    [
        (bonus.rocket, count("BR") == 2),
        (bonus.joker, count("BR") == 1),
        (bonus.trio, most_alike == 3),
        (bonus.pair, most_alike == 2),
        (bonus.run, "3456789TJQKA".contains(&text)),
        (bonus.flush, count("BR") == 0 && suits[0] == suits[1] && suits[1] == suits[2]),
        (bonus.high, count("JQKA2") >= 2),
        (bonus.low, count("3456789T") == 3),
    ]
    .into_iter()
    .map(|(factor, fits)| if fits { factor } else { 1 })
    .max()
    .unwrap()
}

/// The bid, and everything else from before the first lead.
fn opening_factors(game: &Game, deal: &Deal) -> Vec<u64> {
    let Setup { scoring, shown, .. } = game.setup();
    let (mut points, mut yeses) = (1, 0);
    let mut factors = vec![bottom_factor(&scoring.bottom, deal)];
    for Entry { action, .. } in game.entries() {
        match action {
            Accepted::Bid(Bid::Points(bid)) => points = points.max(bid),
            Accepted::Bid(Bid::Call(true)) => {
                factors.push(if yeses == 0 { scoring.call } else { scoring.rob });
                yeses += 1;
            }
            Accepted::Show => factors.push(scoring.show),
            _ => {}
        }
    }
    factors.extend(shown.iter().filter(|&&shown| shown).map(|_| scoring.shown));
    factors.push(points.into());
    factors
}

fn play_factors(game: &Game, landlord: Player, landlord_won: bool) -> Vec<u64> {
    let scoring = game.setup().scoring;
    let (mut factors, mut added, mut bombs, mut plays) = (Vec::new(), 1, 0, [0; 3]);
    for Entry { player, action, .. } in game.entries() {
        let Accepted::Play(Some(played)) = action else { continue };
        plays[player] += 1;
        let (name, fours) = (played.group.kind.name(), played.cards.len() / 4);
        if !["bomb", "rocket", "chain_bomb"].contains(&name) || Some(bombs) == scoring.bomb_cap {
            continue;
        }
        bombs += 1;
        added += fours.max(1) as u64;
        factors.push([scoring.rocket, scoring.bomb, scoring.chain_bomb][fours.min(2)]);
        factors.extend((2..fours).map(|_| scoring.longer_chain));
    }
    let by_peasants = plays.iter().sum::<u32>() - plays[landlord];
    if (landlord_won && by_peasants == 0) || (!landlord_won && plays[landlord] == 1) {
        factors.push(if landlord_won { scoring.spring } else { scoring.anti_spring });
        added += 1;
    }
    if scoring.combine == Combine::Add { vec![added] } else { factors }
}

fn product(factors: impl IntoIterator<Item = u64>) -> u128 {
    factors.into_iter().fold(1, |product, factor| (product * u128::from(factor)).min(MOST))
}

fn scores(game: &Game, multiplier: u128, landlord: Player, landlord_won: bool) -> [i128; 3] {
    let Setup { scoring, purses, .. } = game.setup();
    let mut doubles = [1; 3];
    for Entry { player, action, .. } in game.entries() {
        if let Accepted::Double(factor) = action {
            doubles[player] = u128::from(factor);
        }
    }
    let limit = |player: Player| {
        let wins = (player == landlord) == landlord_won;
        if wins { purses[player].win } else { purses[player].loss }.map_or(u128::MAX, u128::from)
    };
    let peasants = [Deck::One.player_after(landlord, 1), Deck::One.player_after(landlord, 2)];
    let mut owed = peasants.map(|peasant| {
        (multiplier * u128::from(scoring.base) * doubles[peasant] * doubles[landlord]).min(MOST)
    });
    let total = owed[0] + owed[1];
    if total > limit(landlord) {
        owed = owed.map(|amount| amount * limit(landlord) / total);
    }
    let mut scores = [0; 3];
    for (peasant, amount) in peasants.into_iter().zip(owed) {
        scores[peasant] = amount.min(limit(peasant)) as i128 * if landlord_won { -1 } else { 1 };
    }
    scores[landlord] = -scores.iter().sum::<i128>();
    scores
}

#[test]
fn the_scores_of_random_rooms_match_a_separate_reckoning() {
    let (mut capped, mut enormous, mut chains) = (0, 0, 0);
    for_each_state(2, 3000, |game, deal| {
        assert_eq!(game.outcome().is_some(), game.turn().is_none());
        let Some(result) = game.outcome() else { return };
        let Some(landlord) = game.landlord() else { return assert_eq!(result.scores, [0; 3]) };
        let landlord_won = game.hand(landlord).is_empty();
        let uncapped = product(opening_factors(game, deal).into_iter().chain(play_factors(
            game,
            landlord,
            landlord_won,
        )));
        let multiplier = uncapped.min(game.setup().scoring.cap.map_or(MOST, u128::from));

        assert_eq!(product(result.factors.iter().map(|factor| factor.times)), uncapped, "{game:?}");
        assert_eq!(u128::from(game.view(P1).multiplier), multiplier);
        assert_eq!(u128::from(result.multiplier), multiplier);
        assert_eq!(
            result.scores,
            scores(game, multiplier, landlord, landlord_won).map(|score| score as i64)
        );
        assert!(result.scores.iter().all(|score| score.unsigned_abs() <= 1 << 53));
        assert_eq!(result.won, Player::ALL.map(|player| (player == landlord) == landlord_won));
        capped += usize::from(multiplier < uncapped);
        enormous += usize::from(result.scores[landlord].unsigned_abs() == 1 << 53);
        chains +=
            usize::from(result.factors.iter().any(|factor| factor.reason.name() == "chain_bomb"));
    });
    assert!(capped > 50 && enormous > 20 && chains > 10, "{capped} {enormous} {chains}");
}
