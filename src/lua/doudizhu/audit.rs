//! Audits as userdata, and the reading of their arguments.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::time::UNIX_EPOCH;

use mlua::{Lua, Result, Table, Value};

use super::audit_report;
use crate::binding::arg::Arg;
use crate::binding::doudizhu::api::Api;
use crate::binding::doudizhu::review::game_or_saved;
use crate::binding::error::{self, Error};
use crate::binding::host::Shape;
use crate::binding::plain::Plain;
use crate::doudizhu::audit::{Account, Audit, Evidence, GameLabel, UnfitGame};
use crate::doudizhu::cards::Deck;
use crate::lua::export::Exports;
use crate::lua::life_cycle::{RegistrySlot, charge_collector};
use crate::lua::object::{self, Class, Object, Receiver};
use crate::lua::shared::Shared;

/// Audits are a server's work, and a client's static library counts its bytes.
pub const IS_BUILT: bool = !cfg!(feature = "static");

const MAX_SAVED: usize = u32::MAX as usize;
const MAX_ID: usize = 256;
/// The end of the year 9999. A larger time is in milliseconds.
const LATEST_TIME: i64 = 253_402_300_799;
/// Enough to start a collection, so that loaded audits do not pile up.
const MOST_CHARGED: usize = 16 << 20;

/// The userdata itself is empty. Its companion owns a [`KeptAudit`], which grows on Rust's heap.
struct AuditHandle;

// SAFETY: nothing else can name the slot.
unsafe impl Class for AuditHandle {
    const METATABLE: &'static RegistrySlot = {
        static SLOT: RegistrySlot = RegistrySlot::new();
        &SLOT
    };
}

struct KeptAudit {
    /// No Lua runs while it is borrowed.
    audit: RefCell<Audit>,
    /// It reads saved games.
    api: Api,
}

/// `ddz.audit`.
pub fn new(lua: &Lua, (owner, saved): (Table, Value)) -> Result<Value> {
    if cfg!(feature = "no_weights") {
        return Err(Error::of_call("an audit needs a build with the robots' weights").into());
    }
    let audit = Arg::new("saved", saved).optional(read_saved)?.map(|(audit, size)| {
        charge_collector(lua, size.min(MOST_CHARGED));
        audit
    });
    let api = Api::clone(&*Shared::owned_by(owner)?);
    let kept = Shared::new(lua, KeptAudit { audit: audit.unwrap_or_default().into(), api })?;
    object::create(lua, AuditHandle, kept.owner())
}

/// Gives audits their methods.
pub fn register(lua: &Lua) -> Result<()> {
    object::register::<AuditHandle>(lua, || {
        let methods = Exports::new(lua)?;
        object::add_method(&methods, "add", 4, |_, audit, args| Ok(add(&*this(audit)?, args)?))?;
        object::add_method(&methods, "merge", 2, |_, audit, [other, ..]| {
            merge(&*this(audit)?, other)
        })?;
        object::add_method(&methods, "report", 1, |_, audit, _| {
            let report = this(audit)?.audit.borrow().report();
            Ok(audit_report::write(&report))
        })?;
        object::add_method(&methods, "save", 1, |_, audit, _| {
            let saved = this(audit)?.audit.borrow().save();
            Ok(Plain::from(saved))
        })?;
        let metatable = lua.create_table()?;
        metatable.raw_set("__name", "qipai.Audit")?;
        metatable.raw_set("__index", methods.into_table())?;
        Ok(metatable)
    })
}

fn this(receiver: Receiver<AuditHandle>) -> Result<Shared<KeptAudit>> {
    let wrong =
        |other| Arg::new("self", other).expected("an audit (call its methods with a colon)");
    Shared::owned_by(receiver.map_err(wrong)?.companion)
}

fn add(kept: &KeptAudit, [game, accounts, options]: [Value; 3]) -> error::Result<()> {
    let (game_arg, accounts_arg) = (Arg::new("game", game), Arg::new("accounts", accounts));
    let (game, _) = game_or_saved(&kept.api, &game_arg)?;
    let accounts = accounts_arg.list(Deck::MOST_PLAYERS, read_account)?;
    let label = read_label(&Arg::new("options", options))?;
    let evidence = Evidence::of(&game, accounts, label).map_err(|unfit| match unfit {
        UnfitGame::NotOver | UnfitGame::Puzzle => game_arg.fail(unfit),
        _ => accounts_arg.fail(unfit),
    })?;
    kept.audit.borrow_mut().add(evidence, UNIX_EPOCH.elapsed().unwrap_or_default());
    Ok(())
}

fn merge(kept: &KeptAudit, other: Value) -> Result<()> {
    let other = Arg::new("other", other);
    if other.is_text() {
        let (loaded, _) = read_saved(&other)?;
        kept.audit.borrow_mut().merge(&loaded);
        return Ok(());
    }
    let object = Object::<AuditHandle>::of(other.value())?;
    let object = object.ok_or_else(|| other.expected("an audit or a saved audit"))?;
    let others = Shared::<KeptAudit>::owned_by(object.companion)?;
    if std::ptr::eq(kept, &*others) {
        return Err(other.fail("it is this very audit, whose games would count twice").into());
    }
    kept.audit.borrow_mut().merge(&others.audit.borrow());
    Ok(())
}

/// The audit, and the size of its text.
fn read_saved(arg: &Arg) -> error::Result<(Audit, usize)> {
    let saved = arg.bytes(MAX_SAVED)?;
    Ok((Audit::load(&saved).map_err(|error| arg.fail(error))?, saved.len()))
}

/// `None` for a place that is left out.
fn read_account(arg: &Arg) -> error::Result<Option<Account>> {
    match (arg.shape(), arg.as_integer()) {
        (Shape::Nil | Shape::Boolean(false), _) => Ok(None),
        (_, Some(number)) => Ok(Some(Account::Number(number))),
        (Shape::Text, _) => {
            Account::named(&arg.text(Account::MAX_NAME)?).map(Some).map_err(|error| arg.fail(error))
        }
        _ => Err(arg.expected("a string, an integer, or false to leave the player out")),
    }
}

fn read_label(options: &Arg) -> error::Result<GameLabel> {
    let [id, time] = options.fields(["id", "time"])?;
    let read_id =
        |id: &Arg| id.as_integer().map_or_else(|| id.text(MAX_ID), |number| Ok(number.to_string()));
    let read_time = |time: &Arg| {
        let seconds =
            time.as_number().filter(|seconds| (0.0..=LATEST_TIME as f64).contains(seconds));
        seconds.map(|seconds| seconds as i64).ok_or_else(|| time.expected("a time in Unix seconds"))
    };
    Ok(GameLabel { id: id.optional(read_id)?, time: time.optional(read_time)? })
}
