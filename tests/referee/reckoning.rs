//! The scores of random rooms against a slow reckoning, written from the words of docs/scoring.md.

use std::collections::BTreeSet;

use qipai::doudizhu::trick::Reason;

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
    let has_bonus = deal.variant() != Variant::FourPlayers;
    let mut factors = Vec::from_iter(has_bonus.then(|| bottom_factor(&scoring.bottom, deal)));
    for Entry { action, .. } in game.entries() {
        match action {
            Accepted::Bid(Bid::Points(bid)) => points = points.max(bid),
            Accepted::Bid(Bid::Call(true)) if deal.variant() == Variant::TwoPlayers => {
                points = [2, 4, 5, 6][yeses];
                yeses += 1;
            }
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

/// The factor of a bomb that is no chain, from its cards.
fn bomb_factor(scoring: &Scoring, deal: &Deal, cards: Hand) -> u64 {
    let wilds: Vec<_> = cards.cards().filter(|rank| deal.wild().contains(rank)).collect();
    match (cards.len(), wilds.len()) {
        (6.., _) if deal.variant() == Variant::FourPlayers => scoring.long_bomb.unwrap_or(2),
        (_, 0) => scoring.bomb,
        (5.., _) => scoring.long_bomb.unwrap_or(6),
        (_, 4) if wilds[0] == wilds[3] => scoring.pure_bomb.unwrap_or(4),
        (_, 4) => scoring.mixed_bomb.unwrap_or(4),
        _ => scoring.soft_bomb.unwrap_or(2),
    }
}

fn play_factors(game: &Game, deal: &Deal, landlord: Player, landlord_won: bool) -> Vec<u64> {
    let scoring = game.setup().scoring;
    let (mut factors, mut added, mut bombs, mut made) = (Vec::new(), 1, 0, [0; 4]);
    for (player, Played { cards, group }) in plays(game) {
        made[player] += 1;
        let each_four = match group.kind.name() {
            "bomb" => vec![bomb_factor(&scoring, deal, cards.ranks())],
            "rocket" => vec![scoring.rocket],
            "chain_bomb" => {
                [vec![scoring.chain_bomb, 1], vec![scoring.longer_chain; cards.len() / 4 - 2]]
                    .concat()
            }
            _ => continue,
        };
        let scores_nothing = deal.variant() == Variant::FourPlayers && each_four == [1];
        if !scores_nothing && Some(bombs) != scoring.bomb_cap {
            bombs += 1;
            added += each_four.len() as u64;
            factors.extend(each_four);
        }
    }
    let by_peasants = made.iter().sum::<u32>() - made[landlord];
    if (landlord_won && by_peasants == 0) || (!landlord_won && made[landlord] == 1) {
        factors.push(if landlord_won { scoring.spring } else { scoring.anti_spring });
        added += 1;
    }
    if scoring.combine == Combine::Add { vec![added] } else { factors }
}

fn product(factors: impl IntoIterator<Item = u64>) -> u128 {
    factors.into_iter().fold(1, |product, factor| (product * u128::from(factor)).min(MOST))
}

fn scores(game: &Game, multiplier: u128, landlord: Player, landlord_won: bool) -> Vec<i64> {
    let Setup { scoring, purses, doubling, .. } = game.setup();
    let mut doubles = [1; 4];
    for Entry { player, action, .. } in game.entries() {
        if let Accepted::Double(factor) = action {
            doubles[player] = u128::from(factor);
        }
    }
    let limit = |player: Player| {
        let wins = (player == landlord) == landlord_won;
        if wins { purses[player].win } else { purses[player].loss }.map_or(u128::MAX, u128::from)
    };
    let mut peasants = game.deck().players().to_vec();
    peasants.retain(|&player| player != landlord);
    let most = if peasants.len() == 3 { 2 * MOST / 3 } else { MOST };
    let owed = |&peasant: &Player| {
        let is_spared = doubling.is_some_and(|room| room.only_doublers) && doubles[peasant] == 1;
        let redouble = if is_spared { 1 } else { doubles[landlord] };
        (multiplier * u128::from(scoring.base) * doubles[peasant] * redouble).min(most)
    };
    let total: u128 = peasants.iter().map(owed).sum();
    let mut scores = game.deck().by_player(|_| 0);
    for peasant in peasants {
        let amount = owed(&peasant) * limit(landlord).min(total) / total;
        scores[peasant] = amount.min(limit(peasant)) as i64 * if landlord_won { -1 } else { 1 };
    }
    scores[landlord] = -scores.iter().sum::<i64>();
    scores
}

#[test]
fn the_scores_of_random_rooms_match_a_separate_reckoning() {
    let (mut capped, mut enormous, mut reasons) = (0, 0, BTreeSet::new());
    for_each_state(2, 4000, |game, deal| {
        assert_eq!(game.outcome().is_some(), game.turn().is_none());
        let Some(result) = game.outcome() else { return };
        let Some(landlord) = game.landlord() else {
            return assert_eq!(result.scores, game.deck().by_player(|_| 0));
        };
        let landlord_won = game.hand(landlord).is_empty();
        let in_play = play_factors(game, deal, landlord, landlord_won);
        let uncapped = product(opening_factors(game, deal).into_iter().chain(in_play));
        let multiplier = uncapped.min(game.setup().scoring.cap.map_or(MOST, u128::from));

        assert_eq!(product(result.factors.iter().map(|factor| factor.times)), uncapped, "{game:?}");
        assert_eq!(u128::from(game.view(P1).multiplier), multiplier);
        assert_eq!(u128::from(result.multiplier), multiplier);
        assert_eq!(result.scores, scores(game, multiplier, landlord, landlord_won));
        assert!(result.scores.iter().all(|score| score.unsigned_abs() <= 1 << 53));
        assert_eq!(
            result.won,
            game.deck().by_player(|player| (player == landlord) == landlord_won)
        );
        capped += usize::from(multiplier < uncapped);
        enormous += usize::from(result.scores[landlord].unsigned_abs() == 1 << 53);
        reasons.extend(result.factors.iter().map(|factor| factor.reason.name()));
    });
    assert!(capped > 50 && enormous > 20, "{capped} {enormous}");
    assert_eq!(reasons, Reason::names().collect());
}
