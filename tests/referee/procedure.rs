//! Who bids, who may play a bomb and when a game ends, in random rooms, against the rules as worded.

use super::*;

fn yeses(game: &Game) -> usize {
    bids(game).iter().filter(|(_, bid)| !bid.is_pass()).count()
}

/// Who is to bid, or else the landlord if there is one.
fn bidder_or_landlord(game: &Game) -> Result<Player, Option<Player>> {
    let (setup, bids, players) = (game.setup(), bids(game), game.deck().players());
    let from = |first| players.iter().copied().cycle().skip_while(move |&each| each != first);
    let shown = from(setup.first).take(players.len()).find(|&player| setup.shown[player]);
    let first = shown.unwrap_or(setup.first);
    let willing = Vec::from_iter(bids.iter().filter(|(_, bid)| !bid.is_pass()).map(|bid| bid.0));
    let (next, latest) = (from(first).nth(bids.len()).unwrap(), bids.last().map(|bid| bid.1));
    let all_spoke = bids.len() >= players.len();
    let is_over = match setup.bidding {
        Bidding::None => return Err(Some(setup.first)),
        _ if willing.is_empty() => all_spoke,
        Bidding::Call => true,
        Bidding::Points => all_spoke || latest == Some(Bid::Points(3)),
        Bidding::Rob if players.len() == 2 => willing.len() == 4 || latest.unwrap().is_pass(),
        Bidding::Rob if bids.len() == players.len() && willing.len() > 1 => return Ok(willing[0]),
        Bidding::Rob => all_spoke,
    };
    let by_default = (setup.force_landlord || shown.is_some()).then_some(first);
    if is_over { Err(willing.last().copied().or(by_default)) } else { Ok(next) }
}

fn may_bomb(game: &Game, player: Player) -> bool {
    let bid = bids(game).into_iter().find(|&(bidder, _)| bidder == player);
    let allowed = match bid {
        _ if !game.rules().has(Switch::BombLimit) || game.landlord() == Some(player) => {
            return true;
        }
        None => return true,
        Some((_, Bid::Points(2))) => 2,
        Some(_) => 1,
    };
    plays(game).iter().filter(|(by, play)| *by == player && play.group.kind.is_bomb()).count()
        < allowed
}

#[test]
fn the_bidding_goes_round_as_the_rules_say() {
    let mut longest = [0; 5];
    for_each_state(8, 1000, |game, deal| {
        let found = game.turn().filter(|_| game.phase() == Phase::Bidding).ok_or(game.landlord());
        assert_eq!(found, bidder_or_landlord(game), "{}", game.save());
        let most = &mut longest[deal.variant() as usize];
        *most = bids(game).len().max(*most);
    });
    assert_eq!(longest, [4, 4, 4, 5, 5]);
}

#[test]
fn a_game_ends_when_a_hand_is_empty_or_a_lone_peasant_keeps_a_card_for_each_yes() {
    let mut most_kept = 0;
    for_each_state(9, 500, |game, _| {
        let Some(landlord) = game.landlord() else { return };
        let is_for_two = game.deck().player_count() == 2;
        let may_keep = |player| if is_for_two && player != landlord { yeses(game) } else { 0 };
        let mut players = game.deck().players().iter().copied();
        let out = players.find(|&player| game.hand(player).len() <= may_keep(player));
        assert_eq!(game.outcome().and_then(|outcome| outcome.out), out, "{}", game.save());
        most_kept = out.map_or(0, |out| game.hand(out).len()).max(most_kept);
    });
    assert_eq!(most_kept, 4);
}

#[test]
fn a_trick_ends_when_all_the_others_have_passed() {
    for_each_state(10, 100, |game, _| {
        let view = game.view(P1);
        let mut round = view.history.iter().rev().take(game.deck().player_count() - 1);
        assert_eq!(view.last.map(|(_, played)| played), round.find_map(|&turn| turn));
    });
}

#[test]
fn a_bomb_is_refused_exactly_when_the_bid_allows_no_more() {
    let mut refused = 0;
    for_each_state(11, 500, |game, _| {
        let Some(view) = game.robot_view().filter(|_| game.deck() == Deck::Two) else { return };
        let player = game.turn().unwrap();
        let strongest = view.rules().moves(view.hand(), view.table().last()).pop();
        let Some(bomb) = strongest.filter(|play| play.group.kind.is_bomb()) else { return };
        let expected = if may_bomb(game, player) { Ok(()) } else { Err(Refusal::BombLimit) };
        assert_eq!(game.clone().play(player, bomb.cards, None).map(drop), expected);
        assert_eq!(view.table().handicap.may_bomb(view.seat()), expected.is_ok());
        refused += usize::from(expected.is_err());
    });
    assert!(refused > 100, "{refused}");
}
