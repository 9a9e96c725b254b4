//! The kernel for 64-bit Arm processors.

use std::arch::aarch64::*;

use bytemuck::must_cast;

use super::strips::{Floats, Ints, PositiveUnits};

#[target_feature(enable = "neon")]
pub fn sum_rows(table: &[Ints], on: &[u16], off: &[u16], base: &[Ints], sums: &mut [Ints]) {
    let strips = sums.len();
    for (strip, sum) in sums.iter_mut().enumerate() {
        let mut lanes: [int16x8_t; 16] = must_cast(base[strip].0);
        for &row in on {
            let row: [int16x8_t; 16] = must_cast(table[usize::from(row) * strips + strip].0);
            for lane in 0..16 {
                lanes[lane] = vqaddq_s16(lanes[lane], row[lane]);
            }
        }
        for &row in off {
            let row: [int16x8_t; 16] = must_cast(table[usize::from(row) * strips + strip].0);
            for lane in 0..16 {
                lanes[lane] = vqsubq_s16(lanes[lane], row[lane]);
            }
        }
        sum.0 = must_cast(lanes);
    }
}

#[target_feature(enable = "neon")]
pub fn find_positive(sums: &[Ints], positive: &mut PositiveUnits) {
    positive.collect(sums, |sum| {
        let lanes: [int16x8_t; 16] = must_cast(sum.0);
        let bits: uint16x8_t = must_cast([1u16, 2, 4, 8, 16, 32, 64, 128]);
        u128::from_le_bytes(lanes.map(|lane| vaddvq_u16(vandq_u16(vcgtzq_s16(lane), bits)) as u8))
    });
}

#[target_feature(enable = "neon")]
pub fn add_scaled_rows(rows: &[Floats], chosen: &[u16], factors: &[f32], sum: &mut Floats) {
    let mut lanes: [float32x4_t; 8] = must_cast(sum.0);
    for (&row, &factor) in chosen.iter().zip(factors) {
        let row: [float32x4_t; 8] = must_cast(rows[usize::from(row)].0);
        for lane in 0..8 {
            lanes[lane] = vaddq_f32(lanes[lane], vmulq_n_f32(row[lane], factor));
        }
    }
    sum.0 = must_cast(lanes);
}
