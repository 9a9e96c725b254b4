//! The kernel in plain Rust: the definition that the others follow.

use super::strips::{Floats, Ints, PositiveUnits};

pub fn sum_rows(table: &[Ints], on: &[u16], off: &[u16], base: &[Ints], sums: &mut [Ints]) {
    let strips = sums.len();
    for (strip, sum) in sums.iter_mut().enumerate() {
        *sum = base[strip];
        for &row in on {
            for (sum, weight) in sum.iter_mut().zip(table[usize::from(row) * strips + strip].0) {
                *sum = sum.saturating_add(weight);
            }
        }
        for &row in off {
            for (sum, weight) in sum.iter_mut().zip(table[usize::from(row) * strips + strip].0) {
                *sum = sum.saturating_sub(weight);
            }
        }
    }
}

pub fn find_positive(sums: &[Ints], positive: &mut PositiveUnits) {
    positive.collect(sums, |sum| {
        sum.iter().rev().fold(0, |bits, &unit| bits << 1 | u128::from(unit > 0))
    });
}

pub fn add_scaled_rows(rows: &[Floats], chosen: &[u16], factors: &[f32], sum: &mut Floats) {
    for (&row, factor) in chosen.iter().zip(factors) {
        for (sum, weight) in sum.iter_mut().zip(rows[usize::from(row)].0) {
            *sum += weight * factor;
        }
    }
}
