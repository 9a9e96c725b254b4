//! An API's habits as plain data, which JavaScript keeps and collects.
//!
//! The latest few stay here too, ready for use. Any other is read back from its data.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use super::plain;
use crate::binding::arg::{Arg, field_set};
use crate::binding::doudizhu::api::Api;
use crate::binding::doudizhu::variant::write_wild;
use crate::binding::doudizhu::weight_file::WeightFile;
use crate::binding::error::Result;
use crate::binding::host::Value;
use crate::binding::host::javascript::imports::Word;
use crate::binding::plain::{Plain, record};
use crate::doudizhu::cards::{Deck, Ids, Letters, Rank};
use crate::doudizhu::rules::Rules;
use crate::named::Named;

const MOST_READY: usize = 32;

thread_local! {
    /// How many habits have been written. Each has its own number.
    static WRITTEN: Cell<i64> = const { Cell::new(0) };
    static READY: RefCell<VecDeque<(i64, Rc<Api>)>> = const { RefCell::new(VecDeque::new()) };
    /// Unpacking takes too long to repeat, so each distinct file stays for as long as the module does.
    static WEIGHTS: RefCell<Vec<Rc<WeightFile>>> = const { RefCell::new(Vec::new()) };
}

field_set! {
    struct HabitFields { variant, rules, wild, ids, deals_ids, hand_ids, letters, language, weights }
}

pub fn write(api: Api) -> Word {
    let number = WRITTEN.get() + 1;
    WRITTEN.set(number);
    let spelling = |(text, rank): (&str, Option<Rank>)| {
        record! { c"text" = text.to_owned(), c"rank" = rank.map(Rank::number) }
    };
    let habits = record! {
        c"number" = number,
        c"variant" = api.rules.variant().name(),
        c"rules" = api.rules.without_wild().to_string(),
        c"wild" = write_wild(&api.wild),
        c"ids" = write_ids(&api.ids),
        c"deals_ids" = api.deals_ids,
        c"hand_ids" = api.hand_ids.as_deref().map(write_ids),
        c"letters" = Plain::list(api.letters.spellings().map(spelling)),
        c"language" = api.language.name(),
        c"weights" = api.weights.as_ref().map(place_of),
    };
    keep_ready(number, api);
    plain::write(&habits)
}

/// The API that `habits` were written for.
pub fn read(habits: Word) -> Result<Rc<Api>> {
    let habits = Arg::new("habits", Value::of(habits)?);
    let number = habits.field("number")?.integer(1..=i64::MAX)?;
    let ready = READY.with_borrow(|ready| ready.iter().find(|(each, _)| *each == number).cloned());
    match ready {
        Some((_, api)) => Ok(api),
        None => Ok(keep_ready(number, read_fields(&HabitFields::read(&habits, &["number"])?)?)),
    }
}

fn keep_ready(number: i64, api: Api) -> Rc<Api> {
    let api = Rc::new(api);
    READY.with_borrow_mut(|ready| {
        ready.truncate(MOST_READY - 1);
        ready.push_front((number, Rc::clone(&api)));
    });
    api
}

fn read_fields(fields: &HabitFields) -> Result<Api> {
    let weights = fields.weights.optional(|place| place.integer(0..=usize::MAX))?;
    let mut api = Api { rules: Rules::of(fields.variant.named()?), ..Api::default() };
    api.set_rules(&fields.rules, Rules::read)?;
    api.set_wild(&fields.wild)?;
    Ok(Api {
        ids: read_ids(&fields.ids)?,
        deals_ids: fields.deals_ids.boolean()?,
        hand_ids: fields.hand_ids.optional(read_ids)?,
        letters: Rc::new(read_letters(&fields.letters)?),
        language: fields.language.named()?,
        weights: weights.and_then(|place| WEIGHTS.with_borrow(|all| all.get(place).cloned())),
        ..api
    })
}

/// Each id, and after it its rank.
fn write_ids(ids: &Ids) -> Plain {
    Plain::list(ids.ranks().flat_map(|(id, rank)| [id, rank.number().into()]))
}

fn read_ids(arg: &Arg) -> Result<Rc<Ids>> {
    let numbers =
        arg.list(2 * Deck::Two.ranks().len(), |each| each.integer(i64::MIN..=i64::MAX))?;
    let ranks = numbers.chunks_exact(2).filter_map(|id| Some((id[0], Rank::from_number(id[1])?)));
    Ids::new(Deck::Two, ranks.collect()).map(Rc::new).map_err(|error| arg.fail(error))
}

fn read_letters(arg: &Arg) -> Result<Letters> {
    let mut letters = Letters::default();
    arg.each_item(Letters::MAX_SPELLINGS, |_, spelling| {
        let [text, rank] = spelling.fields(["text", "rank"])?;
        let rank = rank.as_integer().and_then(Rank::from_number);
        letters.add(&text.text(Letters::MAX_SPELLING)?, rank).map_err(|error| text.fail(error))
    })?;
    Ok(letters)
}

/// The place of `file` among [`WEIGHTS`], which it joins if it is new.
fn place_of(file: &Rc<WeightFile>) -> usize {
    WEIGHTS.with_borrow_mut(|all| {
        all.iter().position(|each| Arc::ptr_eq(&each.weights, &file.weights)).unwrap_or_else(|| {
            all.push(Rc::clone(file));
            all.len() - 1
        })
    })
}
