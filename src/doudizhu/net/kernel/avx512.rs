//! The kernel for x86-64 processors with AVX-512 and its VBMI2: Ice Lake, Zen 4 and later.

use std::arch::x86_64::*;

use bytemuck::must_cast;

use super::strips::{Floats, INTS, Ints, MAX_WIDTH, PositiveUnits};

/// First-layer units in one vector.
const LANES: usize = 32;
type Vectors = [__m512i; INTS / LANES];

#[target_feature(enable = "avx512bw")]
pub fn sum_rows(table: &[Ints], on: &[u16], off: &[u16], base: &[Ints], sums: &mut [Ints]) {
    const _: () = assert!(MAX_WIDTH == 6 * INTS);
    match sums.len() {
        1 => sum_whole_rows::<1>(table, on, off, base, sums),
        2 => sum_whole_rows::<2>(table, on, off, base, sums),
        3 => sum_whole_rows::<3>(table, on, off, base, sums),
        4 => sum_whole_rows::<4>(table, on, off, base, sums),
        5 => sum_whole_rows::<5>(table, on, off, base, sums),
        _ => sum_whole_rows::<6>(table, on, off, base, sums),
    }
}

/// Even the widest layer fits in the registers, so each row is read from end to end.
/// The loops index, since with iterators the tests' `opt-level` copies every row through the stack.
#[target_feature(enable = "avx512bw")]
fn sum_whole_rows<const STRIPS: usize>(
    table: &[Ints],
    on: &[u16],
    off: &[u16],
    base: &[Ints],
    sums: &mut [Ints],
) {
    let (rows, _) = table.as_chunks::<STRIPS>();
    let mut totals = [[_mm512_setzero_si512(); INTS / LANES]; STRIPS];
    for (total, base) in totals.iter_mut().zip(&base[..STRIPS]) {
        *total = must_cast(base.0);
    }
    for &row in on {
        let row = &rows[usize::from(row)];
        for strip in 0..STRIPS {
            let weights: Vectors = must_cast(row[strip].0);
            for lane in 0..INTS / LANES {
                totals[strip][lane] = _mm512_adds_epi16(totals[strip][lane], weights[lane]);
            }
        }
    }
    for &row in off {
        let row = &rows[usize::from(row)];
        for strip in 0..STRIPS {
            let weights: Vectors = must_cast(row[strip].0);
            for lane in 0..INTS / LANES {
                totals[strip][lane] = _mm512_subs_epi16(totals[strip][lane], weights[lane]);
            }
        }
    }
    for (sum, total) in sums[..STRIPS].iter_mut().zip(totals) {
        sum.0 = must_cast(total);
    }
}

#[target_feature(enable = "avx512bw,avx512vbmi2,popcnt")]
pub fn find_positive(sums: &[Ints], positive: &mut PositiveUnits) {
    let mut units: __m512i = must_cast::<[u16; LANES], _>(std::array::from_fn(|unit| unit as u16));
    let mut count = 0;
    for strip in sums {
        for sums in must_cast::<_, Vectors>(strip.0) {
            let kept = _mm512_cmpgt_epi16_mask(sums, _mm512_setzero_si512());
            let kept_units: [u16; LANES] = must_cast(_mm512_maskz_compress_epi16(kept, units));
            let kept_sums: [i16; LANES] = must_cast(_mm512_maskz_compress_epi16(kept, sums));
            positive.units[count..count + LANES].copy_from_slice(&kept_units);
            positive.sums[count..count + LANES].copy_from_slice(&kept_sums);
            count += kept.count_ones() as usize;
            units = _mm512_add_epi16(units, _mm512_set1_epi16(LANES as i16));
        }
    }
    positive.count = count;
}

#[target_feature(enable = "avx512f")]
pub fn add_scaled_rows(rows: &[Floats], chosen: &[u16], factors: &[f32], sum: &mut Floats) {
    add_to_strips(rows, 0, chosen, factors, std::array::from_mut(sum));
}

/// One strip is only two vectors, so alone it spends most of its time waiting for their last sums.
#[target_feature(enable = "avx512f")]
pub fn add_to_strips<const STRIPS: usize>(
    rows: &[Floats],
    stride: usize,
    chosen: &[u16],
    factors: &[f32],
    sums: &mut [Floats; STRIPS],
) {
    let mut totals = [[_mm512_setzero_ps(); 2]; STRIPS];
    for strip in 0..STRIPS {
        totals[strip] = must_cast(sums[strip].0);
    }
    for (&row, &factor) in chosen.iter().zip(factors) {
        let factor = _mm512_set1_ps(factor);
        for strip in 0..STRIPS {
            let weights: [__m512; 2] = must_cast(rows[strip * stride + usize::from(row)].0);
            for lane in 0..2 {
                totals[strip][lane] =
                    _mm512_add_ps(totals[strip][lane], _mm512_mul_ps(weights[lane], factor));
            }
        }
    }
    for strip in 0..STRIPS {
        sums[strip].0 = must_cast(totals[strip]);
    }
}
