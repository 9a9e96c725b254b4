//! Which encodings each variant has.

use std::cell::Cell;

use super::interface::Encoding;
use super::standard::{self, StandardEncoding};
use super::variants::{self, VariantsEncoding};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::hints::hints;
use crate::doudizhu::net::{ByNetwork, Interface};
use crate::doudizhu::rules::{Play, Rules, Variant};
use crate::doudizhu::trick::Table;

/// The encoding that `variant` is played and trained in.
pub fn encoding_of(variant: Variant) -> Box<dyn Encoding> {
    match variant {
        Variant::Standard => Box::<StandardEncoding>::default(),
        _ => Box::<VariantsEncoding>::default(),
    }
}

/// [`Encoding::plays_in_order`], for a build that is to keep none of the encodings' other code.
pub fn plays_in_order(rules: &Rules, hand: Hand, table: &Table) -> Vec<Play> {
    thread_local! {
        static KEPT: Cell<Option<VariantsEncoding>> = const { Cell::new(None) };
    }
    if rules.is_standard() {
        return hints(rules, hand, table.last());
    }
    let mut encoding = KEPT.take().unwrap_or_default();
    let plays = encoding.plays_in_order(rules, hand, table);
    KEPT.set(Some(encoding));
    plays
}

/// The number of each encoding that a file of `variant` may have, with its sizes. The latest is last.
pub fn known_interfaces(variant: Variant) -> &'static [(u32, ByNetwork<Interface>)] {
    match variant {
        Variant::Standard => {
            &[(1, standard::ENCODING_1), (2, standard::ENCODING_2), (6, standard::ENCODING_6)]
        }
        _ => &[(3, variants::ENCODING_3), (4, variants::ENCODING_4), (5, variants::ENCODING_5)],
    }
}

/// The number and the sizes of [`encoding_of`].
pub fn latest_interfaces(variant: Variant) -> (u32, ByNetwork<Interface>) {
    let known = known_interfaces(variant);
    known[known.len() - 1]
}
