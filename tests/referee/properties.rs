use qipai::doudizhu::cards::{Cards, Rank};
use qipai::doudizhu::game::{Turn, View};
use qipai::doudizhu::referee::{Accepted, NO_DOUBLE, Viewer};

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
        assert_eq!(view.left, lots.map(|lot| lot.len() as u8));
    });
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
    let mut versions = [0; 2];
    for_each_state(4, 300, |game, _| {
        let saved = game.save();
        assert_eq!(Game::load(&saved).as_ref(), Ok(game));
        assert!(saved.bytes().all(|byte| byte.is_ascii_graphic() && !b"\"'\\".contains(&byte)));
        versions[usize::from(saved.starts_with("ddz2:"))] += 1;
    });
    assert!(versions[0] > 1000 && versions[1] > 1000, "{versions:?}");
}

#[test]
fn every_earlier_state_comes_back_and_events_only_grow() {
    let mut states: Vec<Game> = Vec::new();
    for_each_state(7, 40, |game, _| {
        states.truncate(game.entries().count());
        if let Some(before) = states.last() {
            for viewer in [None, Some(P1.into()), Some(Viewer::Spectator)] {
                let (earlier, now) = (before.events(viewer), game.events(viewer));
                assert!(now.starts_with(&earlier) && now.len() > earlier.len());
                assert_eq!(now[earlier.len()].index, states.len());
            }
        }
        states.push(game.clone());
        if game.phase() == Phase::Over {
            assert!(
                states.iter().enumerate().all(|(at, state)| game.at(at).as_ref() == Some(state))
            );
            assert_eq!(game.at(states.len()), None);
        }
    });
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
        let rebuilt = rebuilt.and_then(|view| view.with_opening(for_robot.opening().clone()));
        assert_eq!(rebuilt.as_ref(), Ok(&for_robot));
        assert_eq!(view.last.map(|(_, played)| played.group), for_robot.table().last());
    });
}

/// The same deal but for the cards that `viewer` has not seen, which change places. A hand that
/// has passed under 必叫 stays as it is, since others could not have passed.
fn with_hidden_cards_mixed(game: &Game, deal: &Deal, viewer: Viewer, rng: &mut Rng) -> Deal {
    let view = game.view(viewer);
    let played: Cards = view.history.iter().flatten().flat_map(|played| played.cards).collect();
    let open = |&player: &Player| viewer == player.into() || game.is_shown(player);
    let open_hands: Cards =
        Player::ALL.into_iter().filter(open).flat_map(|player| deal.hand(player)).collect();
    let decisive: Cards =
        Cards::DECK.filter(|card| view.setup.must_bid && card.rank() >= Rank::TWO).collect();
    let seen = open_hands | view.bottom | played | decisive;
    let mut hidden: Vec<_> = (Cards::DECK - seen).collect();
    rng.shuffle(&mut hidden);
    let mix = |player| {
        let unseen = deal.hand(player) - seen;
        (deal.hand(player) - unseen) | hidden.drain(..unseen.len()).collect()
    };
    Deal::from_cards(Variant::Standard, &Player::ALL.map(mix), None).unwrap()
}

/// `game` on another deal, and with the other answer to each double that `viewer` may not know yet.
fn with_secrets_changed(game: &Game, deal: Deal, viewer: Viewer) -> Game {
    let doubling = game.setup().doubling.unwrap_or_default();
    let answers =
        game.entries().filter(|entry| matches!(entry.action, Accepted::Double(_))).count();
    let are_secret = doubling.together && answers < if doubling.redouble { 2 } else { 3 };
    let mut other = Game::new(*game.setup(), deal);
    for entry in game.entries() {
        let action = match entry.action {
            Accepted::Double(factor) if are_secret && viewer != entry.player.into() => {
                let smallest = doubling.offered().iter().next().unwrap();
                Action::Double(if factor == NO_DOUBLE { smallest } else { NO_DOUBLE })
            }
            action => action.into(),
        };
        let take = if entry.auto { Game::auto } else { Game::act };
        take(&mut other, entry.player, action).unwrap();
    }
    other
}

#[test]
fn no_view_or_event_differs_when_only_hidden_cards_or_doubles_do() {
    let mut rng = Rng::new(6);
    let (mut other_cards, mut other_doubles) = (0, 0);
    for_each_state(6, 300, |game, deal| {
        let player = Player::ALL.get(rng.below(4)).copied();
        let viewer = player.map_or(Viewer::Spectator, Viewer::Player);
        let other_deal = with_hidden_cards_mixed(game, deal, viewer, &mut rng);
        let other = with_secrets_changed(game, other_deal, viewer);
        assert_eq!(other.view(viewer), game.view(viewer));
        assert_eq!(other.events(Some(viewer)), game.events(Some(viewer)));
        assert_eq!(
            player.map(|player| other.question(player)),
            player.map(|player| game.question(player))
        );
        other_cards += usize::from(other_deal != *deal);
        other_doubles += usize::from(!other.entries().eq(game.entries()));
    });
    assert!(other_cards > 5000 && other_doubles > 30, "{other_cards} {other_doubles}");
}
