//! The kernel for WebAssembly's vector instructions.

use std::arch::wasm32::*;

use bytemuck::must_cast;

use super::strips::{Floats, Ints, PositiveUnits};

/// Vectors summed at a time. With more, a runtime on x86-64 runs out of registers.
const BLOCK: usize = 8;

type VectorBlock = [v128; BLOCK];

pub fn sum_rows(table: &[Ints], on: &[u16], off: &[u16], base: &[Ints], sums: &mut [Ints]) {
    let strips = sums.len();
    for (strip, sum) in sums.iter_mut().enumerate() {
        let mut blocks: [VectorBlock; 2] = must_cast(base[strip].0);
        for (half, lanes) in blocks.iter_mut().enumerate() {
            let block_of = |row: u16| {
                &bytemuck::must_cast_ref::<_, [[[i16; 8]; BLOCK]; 2]>(
                    &table[usize::from(row) * strips + strip].0,
                )[half]
            };
            let mut held = *lanes;
            for row in on.iter().map(|&row| block_of(row)) {
                for lane in 0..BLOCK {
                    held[lane] = i16x8_add_sat(held[lane], must_cast(row[lane]));
                }
            }
            for row in off.iter().map(|&row| block_of(row)) {
                for lane in 0..BLOCK {
                    held[lane] = i16x8_sub_sat(held[lane], must_cast(row[lane]));
                }
            }
            *lanes = held;
        }
        sum.0 = must_cast(blocks);
    }
}

pub fn find_positive(sums: &[Ints], positive: &mut PositiveUnits) {
    positive.collect(sums, |sum| {
        let pairs: [[v128; 2]; 8] = must_cast(sum.0);
        let bits = |[low, high]: [v128; 2]| {
            i8x16_bitmask(i8x16_gt(i8x16_narrow_i16x8(low, high), i8x16_splat(0)))
        };
        must_cast(pairs.map(bits))
    });
}

pub fn add_scaled_rows(rows: &[Floats], chosen: &[u16], factors: &[f32], sum: &mut Floats) {
    let mut lanes: VectorBlock = must_cast(sum.0);
    for (&row, &factor) in chosen.iter().zip(factors) {
        let (row, factor): (VectorBlock, _) =
            (must_cast(rows[usize::from(row)].0), f32x4_splat(factor));
        for lane in 0..BLOCK {
            lanes[lane] = f32x4_add(lanes[lane], f32x4_mul(row[lane], factor));
        }
    }
    sum.0 = must_cast(lanes);
}
