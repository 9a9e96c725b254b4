//! Where every block of inputs lies. Released weight files depend on these numbers.

use super::{believed, bidder, critic, opening, shape, view};

/// Each line of `expected` has a block's name, its first input and the size of each axis.
#[track_caller]
fn assert_blocks(blocks: &[(&str, usize, &[usize])], expected: &str) {
    let line = |(name, start, sizes): &(&str, usize, &[usize])| {
        let sizes: Vec<_> = sizes.iter().map(usize::to_string).collect();
        format!("{name} {start} {}", sizes.join("x"))
    };
    let expected: Vec<_> = expected.trim().lines().map(str::trim).collect();
    assert_eq!(blocks.iter().map(line).collect::<Vec<_>>(), expected);
}

#[test]
fn encoding_1_keeps_its_layout() {
    assert_blocks(
        shape::SHAPE_INPUTS::BLOCKS,
        "
        LOOSE 0 15x4x6
        CHAINED 360 12x3
        CHAIN_TOP 396 2x10x2
        PLAYS 436 11x3
        CARDS 469 21
        SINGLES 490 7x4
        PAIRS 518 6x3
        BALANCE 536 8x7
        WEAKEST 592 16
    ",
    );
    assert_blocks(
        view::STATE_INPUTS::BLOCKS,
        "
        SITUATION 608 3x3x2
        UNSEEN 626 15x4
        UNSEEN_BOMBS 686 5x2
        BOTTOM 696 15x2
        SPRING 726 3x2
        TOP 732 8x15
        LEFT 852 3x2x20
        BOTH_LEFT 972 3x6x6
        PLAYED 1080 3x15x3
        LAST_PLAY 1215 3x5x15
        LAST_LEAD 1440 3x6x8
        LET_PASS 1584 3x4x15
        SHED 1764 3x2x15
        JUMP 1854 3x2x7x5
    ",
    );
    assert_blocks(
        view::MOVE_INPUTS::BLOCKS,
        "
        PLAY 2064 3x8x15
        FORM 2424 2x14x4
        PROGRESS 2536 3x3x6
        EXPOSURE 2590 8x6x5
        AGAINST_LEFT 2830 3x2x9x6
        REGAIN 3154 2x8x4
        ANSWERS 3218 3x7x7
        PASS 3365 3x2x7
    ",
    );
    assert_blocks(
        view::OUTLOOK_INPUTS::BLOCKS,
        "
        TO_MOVE 2064 3x3x4
        TOP_ANSWERS 2100 3x3x7
        OWN_ANSWER 2163 3x3x4
        CONTEST 2199 3x8x8
    ",
    );
    assert_blocks(
        critic::OPEN_INPUTS::BLOCKS,
        "
        LEADS 1824 3x7x7
        TOP 1971 3x8x15
        ANSWER 2331 3x2x3x5x2
        FIT 2511 3x3x15
        PLAYS 2646 3x4x4x4
        MARGINS 2838 3x7x7
        FEEDS 2985 3x3x4
        SPRING 3021 2
    ",
    );
}

#[test]
fn encoding_2_keeps_its_layout() {
    assert_blocks(
        opening::OPENING_INPUTS::BLOCKS,
        "
        BID 0 3x12
        DOUBLE 36 3x3
        SHOWN 45 3
        NEXT_BOMB 48 3
        HEADROOM 51 4
        SPRING 55 3
        BOMB_PLAYED 58 3x3
        CHAIN_BOMB_HELD 67 4x2
        CHAIN_BOMB_ON_TOP 75 3x2
    ",
    );
    assert_blocks(
        believed::BELIEVED_INPUTS::BLOCKS,
        "
        WIN 3488 3x9
        HOLDS 3515 3x2x7x5
        ANSWERS 3725 3x9x9
        ANSWER_LEAVES 3968 3x2x2x5x9
        RUN_OUT 4508 2x6x9x2
        BALANCE 4724 14x10
        REGAIN 4864 2x5x9
    ",
    );
    assert_blocks(
        bidder::CALL_INPUTS::BLOCKS,
        "
        HELD 608 15x4
        UNSEEN_BOMBS 668 6x2
        BOTTOM 680 2x15x2
        SEAT 740 4
        SAID 744 4x3x12
        DOUBLED 888 3x3x3
        SHOWN 915 3
        STYLE 918 4x2
        DOUBLING 926 3x2x2
        MAY_SHOW 938 1
        BOMB_WORTH 939 2
        CHAIN_BOMBS 941 1
        BID 942 12x3
        DOUBLE 978 3x3
        SHOW 987 2
    ",
    );
}
