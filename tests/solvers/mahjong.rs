use qipai::mahjong::{
    Deal, DealError, Face, Player, Slot, Strategy, Suit, TextError, Tile, Tiles, View, ViewError,
};
use qipai::rng::Rng;

use super::{MAHJONG_ROWS, rows};

const CONTEST: [Strategy; 2] = [Strategy::Contest; 2];

fn tiles(text: &str) -> Vec<Tile> {
    Tile::read_all(text).unwrap()
}

fn deal(lots: [&str; 3]) -> Result<Deal, DealError> {
    Deal::new(lots.map(tiles))
}

fn view(hand: &str, row: &str) -> View {
    let row = Face::read_all(row).unwrap().into_iter().map(Slot::from).collect();
    View { hand: hand.parse().unwrap(), row, ..View::default() }
}

fn shuffled(rng: &mut Rng) -> Vec<Tile> {
    let mut tiles: Vec<_> = Tiles::ALL.collect();
    rng.shuffle(&mut tiles);
    tiles
}

#[test]
fn every_row_has_its_winner() {
    for row in rows(MAHJONG_ROWS) {
        let outcome = deal([row[0], row[1], row[2]]).unwrap().play(CONTEST);
        assert_eq!([outcome.winner.letter(), &outcome.hidden.to_string()], row[3..], "{row:?}");
    }
}

#[test]
fn worked_games_go_turn_by_turn() {
    for (lots, guesses, winner, hidden) in [
        (["9B8B", "2T1B", "7W2W4T1W"], "7B9B6B8B", Player::Lu, 4),
        (["3B6T", "9T3T", "1B1T"], "8T4T7T5T3T6T9T", Player::Chen, 1),
        (["1W", "2W", ""], "9W1W", Player::Lu, 1),
    ] {
        let outcome = deal(lots).unwrap().play(CONTEST);
        let named: Vec<_> = outcome.turns.iter().map(|turn| turn.guess).collect();
        assert_eq!((named, outcome.winner, outcome.hidden), (tiles(guesses), winner, hidden));
    }
}

#[test]
fn any_deal_ends_and_no_player_rules_out_the_truth() {
    let mut rng = Rng::new(1);
    for _ in 0..3000 {
        let mut rest = shuffled(&mut rng);
        let chen = rest.split_off(1 + rng.below(26));
        let lu = rest.split_off(rng.below(rest.len()));
        rest.truncate(rng.below(27));
        let strategies = [(); 2].map(|()| [Strategy::Contest, Strategy::Odds][rng.below(2)]);
        let outcome = Deal::new([chen, lu, rest]).unwrap().play(strategies);
        assert!(outcome.hidden > 0);
        for turn in outcome.turns {
            assert!(turn.could_be.contains(turn.target) && turn.could_be.contains(turn.guess));
        }
    }
}

#[test]
fn guessing_by_the_odds_wins_88_percent_from_either_seat() {
    for player in [Player::Chen, Player::Lu] {
        let mut strategies = CONTEST;
        strategies[player as usize] = Strategy::Odds;
        let wins = (0..10_000).filter(|&seed| {
            let all = shuffled(&mut Rng::new(seed));
            let deal = Deal::new([&all[..4], &all[4..8], &all[8..]].map(Vec::from)).unwrap();
            deal.play(strategies).winner == player
        });
        assert!(wins.count() >= 8800);
    }
}

#[test]
fn the_worked_view_leaves_109_rows() {
    let odds = view("2W5T7B9W4B", "TWBT").odds().unwrap();
    let first: Vec<_> = odds.at(1).map(|guess| format!("{} {}", guess.tile, guess.count)).collect();
    assert_eq!(first, ["1T 35", "2T 35", "3T 22", "4T 14", "6T 2", "7T 1"]);
    let best = odds.best().unwrap();
    assert_eq!((best.place, best.tile, best.count, odds.total()), (4, tiles("9T")[0], 48, 109));
}

/// Every ascending row that starts with `start` and fits `view`.
fn list_rows(view: &View, start: Vec<Tile>) -> Vec<Vec<Tile>> {
    let Some(slot) = view.row.get(start.len()) else { return vec![start] };
    let fits = |&tile: &Tile| {
        [Face::Open(tile), Face::Hidden(tile.suit())].contains(&slot.face)
            && start.last().is_none_or(|&last| last < tile)
            && !(view.hand | slot.missed).contains(tile)
            && (view.bluff || !view.named[slot.drawn_after..].contains(&tile))
    };
    Tiles::ALL
        .filter(fits)
        .flat_map(|tile| list_rows(view, [&start[..], &[tile]].concat()))
        .collect()
}

fn random_view(rng: &mut Rng) -> View {
    let all = shuffled(rng);
    let row: Tiles = all[..=rng.below(7)].iter().copied().collect();
    let hand = all[7..7 + rng.below(9)].iter().copied().collect();
    let named: Vec<_> = (0..rng.below(7)).map(|_| all[rng.below(27)]).collect();
    let slot = |tile: Tile| Slot {
        face: if rng.chance(0.2) { Face::Open(tile) } else { Face::Hidden(tile.suit()) },
        missed: tile.suit().tiles().filter(|_| rng.chance(0.15)).collect(),
        drawn_after: rng.below(named.len() + 1),
    };
    View { hand, row: row.map(slot).collect(), named, bluff: rng.chance(0.3) }
}

#[test]
fn odds_agree_with_listing_every_row() {
    let mut contradictions = 0;
    for seed in 0..3000 {
        let view = random_view(&mut Rng::new(seed));
        let rows = list_rows(&view, Vec::new());
        let Ok(odds) = view.odds() else {
            assert!(rows.is_empty(), "seed {seed}");
            contradictions += 1;
            continue;
        };
        assert!(odds.total() > 0 && odds.total() as usize == rows.len(), "seed {seed}");
        let mut most = None;
        for (at, slot) in view.row.iter().enumerate() {
            let hidden = Tiles::ALL.filter(|_| matches!(slot.face, Face::Hidden(_)));
            let count = |tile| (tile, rows.iter().filter(|row| row[at] == tile).count() as u32);
            let listed: Vec<_> = hidden.map(count).filter(|&(_, count)| count > 0).collect();
            let counted: Vec<_> = odds.at(at + 1).map(|guess| (guess.tile, guess.count)).collect();
            assert_eq!(counted, listed, "seed {seed}");
            most = most.max(listed.iter().map(|&(_, count)| count).max());
        }
        assert_eq!(odds.best().ok().map(|best| best.count), most, "seed {seed}");
    }
    assert!((100..1500).contains(&contradictions), "{contradictions}");
}

#[test]
fn a_view_that_cannot_be_is_an_error() {
    let tile = |text| tiles(text)[0];
    let changed = |change: fn(&mut View)| {
        let mut view = view("1W", "8B B");
        change(&mut view);
        view.odds().map(|odds| odds.total())
    };
    assert_eq!(changed(|_| ()), Ok(1));
    assert_eq!(changed(|view| view.row.reverse()), Ok(7));
    assert_eq!(changed(|view| view.row.clear()), Err(ViewError::EmptyRow));
    assert_eq!(changed(|view| view.hand = Tiles::ALL), Err(ViewError::InHand(1, tile("8B"))));
    assert_eq!(
        changed(|view| view.row[1].missed = Tiles::ALL),
        Err(ViewError::OtherSuit(2, tile("1W")))
    );
    assert_eq!(changed(|view| view.row[1].drawn_after = 1), Err(ViewError::DrawnLater(2, 1, 0)));
    assert_eq!(
        changed(|view| view.row[1].missed = Suit::Bing.tiles()),
        Err(ViewError::Contradiction(2))
    );
    assert_eq!(changed(|view| view.named = tiles("9B")), Err(ViewError::Bluffed(2)));
    assert_eq!(changed(|view| (view.named, view.bluff) = (tiles("9B"), true)), Ok(1));
    assert_eq!(changed(|view| (view.named, view.row[1].drawn_after) = (tiles("9B"), 1)), Ok(1));
    assert_eq!(view("1W", "8B").odds().unwrap().best(), Err(ViewError::NothingHidden));
    assert_eq!(view("", &"WTB".repeat(10)).odds(), Err(ViewError::Contradiction(28)));
}

#[test]
fn tiles_are_read_as_people_write_them() {
    assert_eq!(tiles("3万 4条,5饼、六筒 ７ｗ 8t"), tiles("3W4T5B6B7W8T"));
    for (text, error) in [
        ("1W2", TextError::NoSuit(2)),
        ("12W", TextError::NoSuit(1)),
        ("1WT", TextError::NoRank(Suit::Tiao)),
        ("0W", TextError::Unknown('0')),
        ("1X", TextError::Unknown('X')),
        ("1W 2T", TextError::Separator(' ')),
    ] {
        assert_eq!(Tile::read_run(text), Err(error));
    }
    assert_eq!(deal(["1W", "", "2W"]), Err(DealError::EmptyHand(Player::Lu)));
    assert_eq!(deal(["1W", "2W", "3B1W"]), Err(DealError::Repeated(2, tiles("1W")[0])));
}
