//! The functions that gpu/games.cu calls. scripts/gpu.sh compiles them, and all that they use, for
//! the GPU, so that it plays by the same code as the CPU.

#![allow(unsafe_code)]

use std::mem::MaybeUninit;

use super::slot::{Shared, Slot, Step, Totals};
use super::standard_game::StandardGame;
use super::variant_game::VariantGame;

macro_rules! entry_points {
    ($game:ty, $create:ident, $step:ident) => {
        // SAFETY: nothing else has this name.
        #[unsafe(no_mangle)]
        extern "C" fn $create(slot: &mut MaybeUninit<Slot<$game>>, seed: u64) {
            slot.write(Slot::new(seed));
        }

        /// # Safety
        /// `deals` points to so many games.
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $step(
            slot: &mut Slot<$game>,
            step: Step,
            deals: *const $game,
            deal_count: u32,
            totals: &Totals,
            temperature: f32,
        ) -> u32 {
            // SAFETY: as the caller promises.
            let deals = unsafe { std::slice::from_raw_parts(deals, deal_count as usize) };
            slot.step(step, &Shared { deals, totals, temperature }) as u32
        }
    };
}

entry_points!(StandardGame, qipai_create_standard, qipai_step_standard);
entry_points!(VariantGame, qipai_create_variant, qipai_step_variant);
