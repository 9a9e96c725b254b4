//! Which encodings each variant has.

use super::interface::Encoding;
use super::standard::{self, StandardEncoding};
use super::variants::{self, VariantsEncoding};
use crate::doudizhu::net::{ByNetwork, Interface};
use crate::doudizhu::rules::Variant;

/// The encoding that `variant` is played and trained in.
pub fn encoding_of(variant: Variant) -> Box<dyn Encoding> {
    match variant {
        Variant::Standard => Box::<StandardEncoding>::default(),
        _ => Box::<VariantsEncoding>::default(),
    }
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
