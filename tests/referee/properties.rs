use qipai::doudizhu::cards::{Cards, Rank, RankSet};
use qipai::doudizhu::referee::{NO_DOUBLE, Viewer};

use super::*;

#[test]
fn cards_are_conserved() {
    for_each_state(1, 300, |game, deal| {
        let view = game.view(P1);
        let played = view.history.iter().flatten().map(|played| played.cards);
        let untaken = (!game.is_bottom_taken()).then(|| deal.bottom());
        let (deck, hands) = (game.deck(), game.deck().by_player(|player| game.hand(player)));
        let all = hands.iter().copied().chain(played).chain(untaken).flatten();
        let all = all.into_iter().try_fold(Cards::EMPTY, Cards::with).unwrap();
        assert!(deck.cards().contains(all));
        assert_eq!((deck.cards() - all).len(), if deck == Deck::Short { 9 } else { 0 });
        assert!(
            view.left.iter().map(|&left| usize::from(left)).eq(hands.into_iter().map(Cards::len))
        );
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
    for_each_state(4, 250, |game, _| {
        let saved = game.save();
        assert_eq!(Game::load(&saved).as_ref(), Ok(game));
        assert!(saved.bytes().all(|byte| byte.is_ascii_graphic() && !b"\"'\\".contains(&byte)));
    });
}

#[test]
fn every_earlier_state_comes_back_and_events_only_grow() {
    let mut states: Vec<Game> = Vec::new();
    for_each_state(7, 25, |game, _| {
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

/// The same deal but for an undrawn wild rank, and the cards that `viewer` has not seen, which change
/// places. A hand that has passed under 必叫 stays as it is, since others could not have passed.
fn with_hidden_cards_mixed(game: &Game, deal: &Deal, viewer: Viewer, rng: &mut Rng) -> Deal {
    let view = game.view(viewer);
    let played: Cards = view.history.iter().flatten().flat_map(|played| played.cards).collect();
    let open = |&player: &Player| viewer == player.into() || game.is_shown(player);
    let (deck, players) = (game.deck(), game.deck().players().iter().copied());
    let open_hands: Cards =
        players.filter(open).flat_map(|player| deal.hand(player) | game.hand(player)).collect();
    let decisive: Cards =
        deck.cards().filter(|card| view.setup.must_bid && card.rank() >= Rank::TWO).collect();
    let has_landlord = game.landlord().is_some();
    let sees_bottom =
        game.is_bottom_taken() && (deck != Deck::Two || game.landlord().as_ref().is_some_and(open));
    let bottom = if sees_bottom { deal.bottom() } else { Cards::EMPTY };
    let seen = open_hands | bottom | played | decisive;
    let mut hidden: Vec<_> = (deck.cards() - seen).collect();
    rng.shuffle(&mut hidden);
    let mut mix = |cards: Cards| {
        let unseen = cards - seen;
        (cards - unseen) | hidden.drain(..unseen.len()).collect()
    };
    let mut hands = deck.by_player(|player| mix(deal.hand(player)));
    let mut bottom = mix(deal.bottom());
    // Nor does anybody else know which of the landlord's cards, played or not, were the bottom.
    if let Some(landlord) = game.landlord().filter(|_| game.is_bottom_taken() && !sees_bottom) {
        let taken = hands[landlord] | bottom;
        let mut movable: Vec<_> = (taken - decisive).collect();
        rng.shuffle(&mut movable);
        let fixed = bottom - (bottom - decisive);
        bottom = fixed | movable.into_iter().take((bottom - fixed).len()).collect();
        hands[landlord] = taken - bottom;
    }

    let mut wild = deal.wild().to_vec();
    if !has_landlord && wild.pop().is_some() {
        let ranks = Hand::each(RankSet::ALL - RankSet::JOKERS, 1);
        wild.extend(common::draw(rng, ranks - wild.iter().copied().collect(), 1).cards());
    }
    let mixed = Deal::from_cards(deal.variant(), &hands, Some(bottom)).unwrap();
    mixed.with_shuffle(deal.shuffle()).with_wild(&wild).unwrap()
}

/// `game` on another deal, and with the other answer to each double that `viewer` may not know yet.
fn with_secrets_changed(game: &Game, deal: Deal, viewer: Viewer) -> Game {
    let doubling = game.setup().doubling.unwrap_or_default();
    let answers =
        game.entries().filter(|entry| matches!(entry.action, Accepted::Double(_))).count();
    let at_once = game.deck().player_count() - usize::from(doubling.redouble);
    let are_secret = doubling.together && answers < at_once;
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
    let (mut other_cards, mut other_doubles, mut other_wilds, mut other_bottoms) = (0, 0, 0, 0);
    for_each_state(6, 300, |game, deal| {
        let player = rng.chance(0.75).then(|| any_player(game, &mut rng));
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
        other_wilds += usize::from(other_deal.wild() != deal.wild());
        other_bottoms +=
            usize::from(game.landlord().is_some() && other_deal.bottom() != deal.bottom());
        other_doubles += usize::from(!other.entries().eq(game.entries()));
    });
    assert!(other_cards > 5000 && other_doubles > 30, "{other_cards} {other_doubles}");
    assert!(other_wilds > 100 && other_bottoms > 1000, "{other_wilds} {other_bottoms}");
}
