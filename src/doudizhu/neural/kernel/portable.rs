//! The kernel in plain Rust: the definition that the others follow.

use super::{Floats, Ints};

pub fn sum_rows(base: &Ints, rows: &[Ints], on: &[u16], off: &[u16], sum: &mut Ints) -> u128 {
    *sum = *base;
    for &row in on {
        for (sum, weight) in sum.iter_mut().zip(rows[usize::from(row)].0) {
            *sum = sum.saturating_add(weight);
        }
    }
    for &row in off {
        for (sum, weight) in sum.iter_mut().zip(rows[usize::from(row)].0) {
            *sum = sum.saturating_sub(weight);
        }
    }
    sum.iter().rev().fold(0, |positive, &unit| positive << 1 | u128::from(unit > 0))
}

pub fn add_scaled_rows(rows: &[Floats], chosen: &[u16], factors: &[f32], sum: &mut Floats) {
    for (&row, factor) in chosen.iter().zip(factors) {
        for (sum, weight) in sum.iter_mut().zip(rows[usize::from(row)].0) {
            *sum += weight * factor;
        }
    }
}
