//! Where every block of inputs lies. Released weight files depend on these numbers.

use super::{actor, bidder, critic, judge, opening, shape, view};

/// The first input of each block, and the input after the last.
fn starts(blocks: &[(&str, usize, &[usize])]) -> Vec<usize> {
    let (_, last, sizes) = blocks[blocks.len() - 1];
    blocks
        .iter()
        .map(|&(_, start, _)| start)
        .chain([last + sizes.iter().product::<usize>()])
        .collect()
}

#[test]
fn encoding_3_keeps_its_layout() {
    assert_eq!(
        starts(shape::SHAPE_INPUTS::BLOCKS),
        [0, 450, 462, 510, 580, 614, 659, 699, 747, 775, 799, 879, 895, 930]
    );
    assert_eq!(
        starts(view::VIEW_INPUTS::BLOCKS),
        [
            930, 962, 1002, 1015, 1135, 1180, 1208, 1224, 1228, 1348, 1660, 1884, 1900, 2140, 2156,
            2316, 2436, 2676, 2796
        ]
    );
    assert_eq!(
        starts(actor::ACTOR_INPUTS::BLOCKS),
        [2796, 3276, 3396, 3428, 3628, 3724, 3964, 4720, 4880, 4960]
    );
    assert_eq!(
        starts(critic::CRITIC_INPUTS::BLOCKS),
        [3720, 4044, 4524, 4844, 5024, 5168, 5208, 5532, 5580, 5644, 5646, 5651, 5663]
    );
    assert_eq!(starts(judge::JUDGE_INPUTS::BLOCKS), [2796, 2876, 3276, 3676]);
    assert_eq!(starts(bidder::BIDDER_INPUTS::BLOCKS), [930, 1020, 1033, 1153, 1161, 1261]);
}

#[test]
fn encoding_4_keeps_its_layout() {
    assert_eq!(starts(opening::OPENING_INPUTS::BLOCKS), [0, 12, 16, 23, 26, 29, 53]);
    assert_eq!(
        starts(bidder::CALL_INPUTS::BLOCKS),
        [1261, 1273, 1289, 1309, 1341, 1365, 1373, 1389, 1395, 1401, 1403]
    );
}
