//! The kernel for x86-64 processors with AVX2.

use std::arch::x86_64::*;

use bytemuck::must_cast;

use super::strips::{Floats, Ints, PositiveUnits};

#[target_feature(enable = "avx2")]
pub fn sum_rows(table: &[Ints], on: &[u16], off: &[u16], base: &[Ints], sums: &mut [Ints]) {
    let strips = sums.len();
    for (strip, sum) in sums.iter_mut().enumerate() {
        let mut lanes: [__m256i; 8] = must_cast(base[strip].0);
        for &row in on {
            let row: [__m256i; 8] = must_cast(table[usize::from(row) * strips + strip].0);
            for lane in 0..8 {
                lanes[lane] = _mm256_adds_epi16(lanes[lane], row[lane]);
            }
        }
        for &row in off {
            let row: [__m256i; 8] = must_cast(table[usize::from(row) * strips + strip].0);
            for lane in 0..8 {
                lanes[lane] = _mm256_subs_epi16(lanes[lane], row[lane]);
            }
        }
        sum.0 = must_cast(lanes);
    }
}

#[target_feature(enable = "avx2")]
pub fn find_positive(sums: &[Ints], positive: &mut PositiveUnits) {
    positive.collect(sums, |sum| {
        let lanes: [__m256i; 8] = must_cast(sum.0);
        let mut words = [0; 4];
        for (bits, pair) in words.iter_mut().zip(lanes.chunks_exact(2)) {
            // Packing interleaves the two vectors' halves; the permutation puts them back in order.
            let bytes =
                _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi16(pair[0], pair[1]));
            *bits = _mm256_movemask_epi8(_mm256_cmpgt_epi8(bytes, _mm256_setzero_si256()));
        }
        must_cast::<[i32; 4], u128>(words)
    });
}

#[target_feature(enable = "avx2")]
pub fn add_scaled_rows(rows: &[Floats], chosen: &[u16], factors: &[f32], sum: &mut Floats) {
    let mut lanes: [__m256; 4] = must_cast(sum.0);
    for (&row, &factor) in chosen.iter().zip(factors) {
        let (row, factor): ([__m256; 4], _) =
            (must_cast(rows[usize::from(row)].0), _mm256_set1_ps(factor));
        for lane in 0..4 {
            lanes[lane] = _mm256_add_ps(lanes[lane], _mm256_mul_ps(row[lane], factor));
        }
    }
    sum.0 = must_cast(lanes);
}
