//! The functions of an API, a game and a hand, and their replies as JavaScript's values.

use strum::FromRepr;

use super::objects::{self, Object};
use super::{habits, plain};
use crate::binding::arg::Arg;
use crate::binding::doudizhu::cards::KeptCards;
use crate::binding::doudizhu::hand::KeptHand;
use crate::binding::doudizhu::reply::{Call, Reply};
use crate::binding::doudizhu::{CARD_CALLS, OTHER_CALLS, game, hand};
use crate::binding::error::Result;
use crate::binding::host::Value;
use crate::binding::host::javascript::imports::{self, Word};
use crate::binding::plain::{Plain, record};
use crate::doudizhu::referee::Game;

/// Whose function is called.
#[derive(Clone, Copy, FromRepr)]
#[repr(u32)]
pub enum Owner {
    Api,
    Game,
    Hand,
}

type HandMethod = (&'static str, u8, hand::Method);

/// What Lua's operators do.
const OPERATORS: &[HandMethod] = &[
    ("length", 1, |hand, _| Reply::one(hand.cards().ranks.len())),
    ("toString", 1, |hand, _| Reply::one(hand.cards().ranks)),
    ("equals", 2, |hand, other| Reply::one(hand::equals(&hand.cards(), &other)?)),
];

fn api_calls() -> impl Iterator<Item = &'static Call> {
    CARD_CALLS.iter().chain(OTHER_CALLS)
}

/// A hand's functions are the calls that take cards first, and then these.
fn hand_methods() -> impl Iterator<Item = &'static HandMethod> {
    hand::METHODS.iter().chain(OPERATORS)
}

/// For each [`Owner`], the functions that [`run`] knows by their places: each one's name, and how many
/// arguments it takes beside `this`.
pub fn listing() -> Plain {
    let function = |name: &'static str, arity: u8| record! { c"name" = name, c"arity" = arity };
    let card_calls = CARD_CALLS.iter().map(|call| function(call.name, call.arity - 1));
    Plain::list([
        Plain::list(api_calls().map(|call| function(call.name, call.arity))),
        Plain::list(game::METHODS.iter().map(|&(name, arity, _)| function(name, arity - 1))),
        Plain::list(
            card_calls.chain(hand_methods().map(|&(name, arity, _)| function(name, arity - 1))),
        ),
    ])
}

/// Runs the function at `place`. For an API, `this` is its habits.
pub fn run(owner: Owner, place: usize, this: Word, arguments: [Value; 4]) -> Result<Word> {
    match owner {
        Owner::Api => {
            let call = api_calls().nth(place).expect("it was listed");
            Ok(write((call.run)(&*habits::read(this)?, arguments)?, || this))
        }
        Owner::Game => run_on_game(place, Value::of(this)?, arguments),
        Owner::Hand => run_on_hand(place, Value::of(this)?, arguments),
    }
}

/// The game changes last, so a call that fails changes nothing.
fn run_on_game(place: usize, this: Value, [a, b, c, _]: [Value; 4]) -> Result<Word> {
    let wrong = || Arg::new("this", this.clone()).expected("a game");
    let (game, (.., method)) =
        (Object::<Game>::of(&this)?.ok_or_else(wrong)?, game::METHODS[place]);
    let before = game.contents.borrow().clone();
    let written = write(method(&game, [a, b, c])?, || imports::habits(this.word()));
    if *game.contents.borrow() != before {
        game.store(&game.contents.borrow());
    }
    Ok(written)
}

fn run_on_hand(place: usize, this: Value, [a, b, c, _]: [Value; 4]) -> Result<Word> {
    let wrong = || Arg::new("this", this.clone()).expected("a Hand");
    let (hand, word) = (Object::<KeptCards>::of(&this)?.ok_or_else(wrong)?, this.word());
    let reply = match CARD_CALLS.get(place) {
        Some(call) => (call.run)(hand.api(), [this, a, b, c])?,
        None => hand_methods().nth(place - CARD_CALLS.len()).expect("it was listed").2(&hand, a)?,
    };
    if let Reply::Changed(cards) = &reply {
        hand.store(&cards.into());
        return Ok(word);
    }
    Ok(write(reply, || imports::habits(word)))
}

/// What JavaScript gets for `reply`. A new game or hand keeps the `own_habits` of the call.
fn write(reply: Reply, own_habits: impl FnOnce() -> Word) -> Word {
    let plain = match reply {
        Reply::One(value) | Reply::Played(value) => value,
        Reply::Two(first, second) => Plain::list([first, second]),
        Reply::Declared(cards, group) => group.and(c"cards", cards),
        Reply::Refusal(code, message) => record! { c"refused" = code, c"message" = message },
        Reply::Api(api) => return imports::new_api(habits::write(*api)),
        Reply::Game(game) => return objects::create(&*game, own_habits()),
        Reply::Hand(cards, keeper) => {
            let habits = keeper.map_or_else(own_habits, |api| habits::write(*api));
            return objects::create(&KeptCards::from(&cards), habits);
        }
        Reply::Changed(_) => unreachable!("only a hand's own methods change it"),
    };
    plain::write(&plain)
}
