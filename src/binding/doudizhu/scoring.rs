//! A room's `scoring`, as an option and in views.

use crate::binding::arg::{Arg, field_set};
use crate::binding::error::Result;
use crate::binding::host::{HostValue, Value};
use crate::binding::plain::{Plain, record};
use crate::doudizhu::rules::Variant;
use crate::doudizhu::trick::{BottomBonus, Combine, Scoring};
use crate::named::Named;

field_set! {
    struct ScoringFields {
        base, cap, bomb_cap, call, rob, bomb, soft_bomb, mixed_bomb, pure_bomb, long_bomb, rocket,
        chain_bomb, longer_chain, spring, anti_spring, show, shown, bottom, combine,
    }
}

field_set! {
    struct BottomFields { rocket, joker, trio, run, flush, pair, high, low }
}

/// The usual scoring of `variant`, with what `arg` states laid over it.
pub fn read(variant: Variant, arg: &Arg) -> Result<Scoring> {
    let usual = Scoring::usual_in(variant);
    if arg.is_nil() {
        return Ok(usual);
    }
    let fields = ScoringFields::read(arg, &[])?;
    let combine = fields.combine.optional(Arg::named)?.unwrap_or(usual.combine);
    let amount = |arg: &Arg| arg.optional(|arg| arg.integer(1..=Scoring::MAX_AMOUNT));
    let in_bidding = |arg: &Arg, usual: u64| {
        if variant == Variant::TwoPlayers && !arg.is_nil() {
            return Err(
                arg.fail("cannot be set with two players, whose yeses make a bid of 2, 4, 5 or 6")
            );
        }
        factor(arg, usual)
    };
    let in_play = |arg: &Arg, usual: u64| {
        if combine == Combine::Add && !arg.is_nil() {
            return Err(
                arg.fail("cannot be set together with combine = \"add\", where each counts as one")
            );
        }
        factor(arg, usual)
    };
    // These have no one usual value.
    let of_variants = |arg: &Arg| arg.optional(|arg| in_play(arg, 1));
    let spring = in_play(&fields.spring, usual.spring)?;
    Ok(Scoring {
        base: amount(&fields.base)?.unwrap_or(usual.base),
        cap: amount(&fields.cap)?,
        bomb_cap: amount(&fields.bomb_cap)?,
        call: in_bidding(&fields.call, usual.call)?,
        rob: in_bidding(&fields.rob, usual.rob)?,
        bomb: in_play(&fields.bomb, usual.bomb)?,
        soft_bomb: of_variants(&fields.soft_bomb)?,
        mixed_bomb: of_variants(&fields.mixed_bomb)?,
        pure_bomb: of_variants(&fields.pure_bomb)?,
        long_bomb: of_variants(&fields.long_bomb)?,
        rocket: in_play(&fields.rocket, usual.rocket)?,
        chain_bomb: in_play(&fields.chain_bomb, usual.chain_bomb)?,
        longer_chain: in_play(&fields.longer_chain, usual.longer_chain)?,
        spring,
        anti_spring: in_play(&fields.anti_spring, spring)?,
        show: factor(&fields.show, usual.show)?,
        shown: factor(&fields.shown, usual.shown)?,
        bottom: read_bottom(&fields.bottom)?,
        combine,
    })
}

/// Every field that [`read`] takes in `variant`.
pub fn write(variant: Variant, scoring: &Scoring) -> Plain {
    let in_bidding = |factor: u64| (variant != Variant::TwoPlayers).then_some(factor);
    let in_play = |factor: u64| (scoring.combine == Combine::Multiply).then_some(factor);
    let bottom = &scoring.bottom;
    let bonuses = || {
        record! {
            c"rocket" = bottom.rocket,
            c"joker" = bottom.joker,
            c"trio" = bottom.trio,
            c"run" = bottom.run,
            c"flush" = bottom.flush,
            c"pair" = bottom.pair,
            c"high" = bottom.high,
            c"low" = bottom.low,
        }
    };
    record! {
        c"base" = scoring.base,
        c"cap" = scoring.cap,
        c"bomb_cap" = scoring.bomb_cap,
        c"call" = in_bidding(scoring.call),
        c"rob" = in_bidding(scoring.rob),
        c"bomb" = in_play(scoring.bomb),
        c"soft_bomb" = scoring.soft_bomb.and_then(in_play),
        c"mixed_bomb" = scoring.mixed_bomb.and_then(in_play),
        c"pure_bomb" = scoring.pure_bomb.and_then(in_play),
        c"long_bomb" = scoring.long_bomb.and_then(in_play),
        c"rocket" = in_play(scoring.rocket),
        c"chain_bomb" = in_play(scoring.chain_bomb),
        c"longer_chain" = in_play(scoring.longer_chain),
        c"spring" = in_play(scoring.spring),
        c"anti_spring" = in_play(scoring.anti_spring),
        c"show" = scoring.show,
        c"shown" = scoring.shown,
        c"bottom" = (*bottom != BottomBonus::NONE).then(bonuses),
        c"combine" = scoring.combine.name(),
    }
}

fn read_bottom(arg: &Arg) -> Result<BottomBonus> {
    let usual = BottomBonus::USUAL;
    if !arg.is_table() {
        let counts = arg.flag().map_err(|_| {
            arg.expected(format_args!("a boolean or {} of bonuses", Value::A_TABLE))
        })?;
        return Ok(if counts { usual } else { BottomBonus::NONE });
    }
    let fields = BottomFields::read(arg, &[])?;
    Ok(BottomBonus {
        rocket: factor(&fields.rocket, usual.rocket)?,
        joker: factor(&fields.joker, usual.joker)?,
        trio: factor(&fields.trio, usual.trio)?,
        run: factor(&fields.run, usual.run)?,
        flush: factor(&fields.flush, usual.flush)?,
        pair: factor(&fields.pair, usual.pair)?,
        high: factor(&fields.high, usual.high)?,
        low: factor(&fields.low, usual.low)?,
    })
}

fn factor(arg: &Arg, usual: u64) -> Result<u64> {
    Ok(arg.optional(|arg| arg.integer(1..=Scoring::MAX_FACTOR))?.unwrap_or(usual))
}
