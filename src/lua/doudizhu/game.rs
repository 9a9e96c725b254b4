//! The metatable of games.

use mlua::{Lua, MultiValue, Result, Table};

use super::calls;
use crate::binding::arg::Arg;
use crate::binding::doudizhu::game::{KeptGame, METHODS};
use crate::binding::doudizhu::reply::Reply;
use crate::doudizhu::referee::Game;
use crate::lua::export::Exports;
use crate::lua::object::{self, Object, Receiver};

/// Takes back the game's latest action when it is dropped.
struct Undo<'a>(&'a Object<Game>);

impl Drop for Undo<'_> {
    fn drop(&mut self) {
        let mut game = self.0.game();
        *game = game.at(game.entries().count() - 1).expect("the game has had more");
    }
}

/// Gives games their methods.
pub fn register(lua: &Lua) -> Result<()> {
    object::register::<Game>(lua, || {
        let metatable = lua.create_table()?;
        metatable.raw_set("__name", "qipai.Game")?;
        metatable.raw_set("__index", methods(lua)?)?;
        Ok(metatable)
    })
}

fn methods(lua: &Lua) -> Result<Table> {
    let methods = Exports::new(lua)?;
    for &(name, arity, method) in METHODS {
        object::add_method(&methods, name, arity, move |lua, game, args| {
            let game = this(game)?;
            write(lua, method(&game, args)?, &game)
        })?;
    }
    Ok(methods.into_table())
}

/// An accepted play stands only once Lua has found the memory for its result. `true` needs none.
fn write(lua: &Lua, reply: Reply, game: &Object<Game>) -> Result<MultiValue> {
    let undo = matches!(reply, Reply::Played(_)).then(|| Undo(game));
    let written = calls::write(lua, reply, &game.companion)?;
    std::mem::forget(undo);
    Ok(written)
}

fn this(receiver: Receiver<Game>) -> Result<Object<Game>> {
    let wrong = |other| Arg::new("self", other).expected("a game (call its methods with a colon)");
    Ok(receiver.map_err(wrong)?)
}
