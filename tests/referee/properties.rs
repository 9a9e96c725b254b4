use qipai::doudizhu::cards::Cards;
use qipai::doudizhu::game::{Turn, View};

use super::*;

#[test]
fn cards_are_conserved() {
    for_each_state(1, 300, |game, deal| {
        let view = game.view(P1);
        let played = view.history.iter().flatten().map(|played| played.cards);
        let untaken = view.landlord.is_none().then(|| deal.bottom());
        let lots = Player::ALL.map(|player| game.hand(player));
        let all = lots.into_iter().chain(played).chain(untaken).flatten();
        assert_eq!(all.into_iter().try_fold(Cards::EMPTY, Cards::with), Some(Cards::DECK));
        assert_eq!(view.left.map(usize::from), lots.map(Cards::len));
    });
}

#[test]
fn scores_sum_to_zero_and_follow_from_the_items() {
    let mut finished = 0;
    for_each_state(2, 1000, |game, _| {
        assert_eq!(game.outcome().is_some(), game.turn().is_none());
        let Some(result) = game.outcome() else { return };
        finished += 1;
        assert_eq!(result.scores.iter().sum::<i32>(), 0);
        assert_eq!(result.scores.map(|score| score > 0), result.won);
        let flags = [result.rocket, result.spring, result.anti_spring].map(u8::from);
        let doublings = result.bombs + flags.iter().sum::<u8>();
        assert_eq!(result.multiplier, u32::from(result.bid) << doublings);
        assert!(result.out.is_none_or(|out| game.hand(out).is_empty() && result.won[out]));
    });
    assert_eq!(finished, 1000);
}

#[test]
fn a_refused_action_changes_nothing_and_the_end_refuses_all() {
    let mut rng = Rng::new(3);
    let mut refusals = 0;
    for_each_state(3, 200, |game, _| {
        for _ in 0..if game.phase() == Phase::Over { 30 } else { 2 } {
            let mut copy = game.clone();
            let accepted = try_something(&mut copy, &mut rng);
            assert_eq!(accepted, copy != *game);
            assert!(!accepted || game.phase() != Phase::Over);
            refusals += usize::from(!accepted);
        }
    });
    assert!(refusals > 5000);
}

#[test]
fn saving_and_loading_at_any_step_changes_nothing() {
    for_each_state(4, 300, |game, _| assert_eq!(Game::load(&game.save()).as_ref(), Ok(game)));
}

#[test]
fn a_robot_gets_what_the_players_view_holds() {
    for_each_state(5, 100, |game, _| {
        assert_eq!(game.robot_view().is_some(), game.phase() == Phase::Playing);
        let (Some(for_robot), Some(player)) = (game.robot_view(), game.turn()) else { return };
        let view = game.view(player);
        let turns: Vec<_> = (view.history.iter())
            .map(|turn| match turn {
                Some(played) => Turn { cards: played.cards.ranks(), declared: Some(played.group) },
                None => Turn::default(),
            })
            .collect();
        let (rules, hand, bottom) = (view.setup.rules, view.hand.ranks(), view.bottom.ranks());
        let rebuilt = View::from_history(&rules, view.seat_of(player), hand, bottom, &turns);
        assert_eq!(rebuilt.as_ref(), Ok(&for_robot));
        assert_eq!(view.last.map(|(_, played)| played.group), for_robot.table().last());
    });
}

/// The same deal but for the cards that `viewer` has not seen, which change places.
fn with_hidden_cards_mixed(game: &Game, deal: &Deal, viewer: Player, rng: &mut Rng) -> Deal {
    let view = game.view(viewer);
    let played = view.history.iter().flatten().flat_map(|played| played.cards);
    let shown = if game.landlord().is_some() { deal.bottom() } else { Cards::EMPTY };
    let seen = deal.hand(viewer) | shown | played.collect();
    let mut hidden: Vec<_> = (Cards::DECK - seen).collect();
    rng.shuffle(&mut hidden);
    let mix = |player| {
        let unseen = deal.hand(player) - seen;
        (deal.hand(player) - unseen) | hidden.drain(..unseen.len()).collect()
    };
    Deal::from_cards(Player::ALL.map(mix), None).unwrap()
}

#[test]
fn no_view_differs_when_only_hidden_cards_do() {
    let mut rng = Rng::new(6);
    let mut differing = 0;
    for_each_state(6, 200, |game, deal| {
        let viewer = Player::ALL[rng.below(3)];
        let view = game.view(viewer);
        let other_deal = with_hidden_cards_mixed(game, deal, viewer, &mut rng);
        let mut other = Game::new(view.setup, other_deal);
        for &(player, bid) in &view.bids {
            other.bid(player, bid).unwrap();
        }
        while let Some(player) = other.turn().filter(|_| other.phase() == Phase::Doubling) {
            let Some(yes) = view.doubles[player] else { break };
            other.double(player, yes).unwrap();
        }
        for turn in &view.history {
            let cards = turn.map_or(Cards::EMPTY, |played| played.cards);
            other.play(other.turn().unwrap(), cards, turn.map(|played| played.group)).unwrap();
        }
        assert_eq!(other.view(viewer), view);
        differing += usize::from(other != *game);
    });
    assert!(differing > 5000);
}
