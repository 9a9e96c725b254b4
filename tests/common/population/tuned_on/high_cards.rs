//! Players who see the cards, and keep account of who holds the high ones.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::{Hand, Rank, RankSet};
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::VariantPosition;

use super::super::cheat::{Method, Turn, legal_plays};
use super::sight::{Sight, follows};
use super::sorting::{answers, sorted_hands, sound_moves, undecided};

/// The chance that it seems worth to hold one more card that no enemy's card beats.
const WORTH_OF_TOP_CARD: f32 = 0.1;
/// Winning a trick seems worth so many aces.
const ACES_IN_A_LEAD: i32 = 3;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::SeesCards,
        name: "holds back a high play that would be beaten at no cost",
        act: move_that_wastes_no_high_play,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "draws out the cards that are above its own",
        act: move_that_draws_out_top_cards,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "counts the high and wild cards that a trick costs each side",
        act: move_with_best_exchange,
    },
];

/// It only ever vetoes its usual move, and then makes the next that comes to mind.
fn move_that_wastes_no_high_play(turn: &mut Turn) -> Option<Action> {
    let sight = undecided(turn)?;
    let plans = sorted_hands(&sight);
    let is_wasted = |play: Play| {
        let mut theirs = sight.enemies().flat_map(|enemy| &plans[enemy]);
        (play.group.rank > Rank::TEN || play.group.kind.is_bomb() || play.group.size() > 2)
            && theirs.any(|answer| answer.group.beats(play.group))
    };
    sight.usual.filter(|&usual| is_wasted(usual))?;
    sound_moves(&sight).find(|action| !action.is_some_and(is_wasted)).map(Action::from)
}

/// It gives up an ace to a joker if that makes its twos the highest cards left.
fn move_that_draws_out_top_cards(turn: &mut Turn) -> Option<Action> {
    let sight = undecided(turn)?;
    sight.better_move(|action| {
        let mut hands = sight.position.after(action).hands;
        let taken = action.and_then(|play| {
            sight.enemies().find_map(|enemy| {
                let plain = answers(&sight, enemy, play.group).into_iter();
                let plain = plain.filter(|answer| follows(answer.group, play.group));
                Some((enemy, plain.min_by_key(|answer| answer.group.rank)?))
            })
        });
        if let Some((enemy, answer)) = taken {
            hands[enemy] -= answer.cards;
        }
        // An enemy with no card left has won, and then no card is worth anything.
        let tops = sight.enemies().map(|enemy| hands[enemy].ranks().highest());
        let Some(tops) = tops.collect::<Option<Vec<_>>>() else { return -1.0 };
        let is_top = |card: &Rank| tops.iter().all(|top| card >= top);
        let has_won_trick = action.is_some() && taken.is_none();
        let top_cards = hands[sight.view.seat()].cards().filter(is_top).count();
        WORTH_OF_TOP_CARD * (top_cards + usize::from(has_won_trick)) as f32
    })
}

/// It counts each sound move through to the end of the trick, and wants a clear gain.
fn move_with_best_exchange(turn: &mut Turn) -> Option<Action> {
    let sight = undecided(turn)?;
    let usual = exchange(&sight, sight.position, sight.usual);
    let counts =
        sound_moves(&sight).map(|action| (action, exchange(&sight, sight.position, action)));
    let (action, best) = counts.min_by_key(|&(_, count)| -count)?;
    (best >= usual + ACES_IN_A_LEAD).then(|| action.into())
}

/// The side's gain in aces, if after `action` everybody beats an enemy's play as cheaply as they can.
fn exchange(sight: &Sight, mut position: VariantPosition, action: Option<Play>) -> i32 {
    let rules = sight.view.rules();
    let aces_in = |cards: Hand| {
        let (naturals, wilds) = rules.naturals_and_wilds(cards);
        let above = |rank| naturals.only(RankSet::above(rank)).len();
        (naturals.count(Rank::ACE) as usize
            + 2 * (above(Rank::ACE) + wilds.len())
            + above(Rank::TWO)) as i32
    };
    let spent = sight.sign_of(position.table.turn) as i32 * aces_in(Play::cards_of(action));
    position.apply(action);
    if let Some(winner) = position.table.winner() {
        return sight.sign_of(winner) as i32 * 10 * ACES_IN_A_LEAD;
    }
    let seat = position.table.turn;
    let Some(trick) = position.table.trick else {
        return sight.sign_of(seat) as i32 * ACES_IN_A_LEAD - spent;
    };
    let plays = legal_plays(&position.view(rules, None)).into_iter();
    let plain = plays.filter(|play| !trick.by.sides_with(seat) && !play.group.kind.is_bomb());
    let answer = plain.min_by_key(|play| (aces_in(play.cards), play.group.rank));
    exchange(sight, position, answer) - spent
}
