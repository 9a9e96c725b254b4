use std::sync::Arc;

use qipai::doudizhu::encoding::Weights;
use qipai::doudizhu::net::{Kernel, WeightsError};
use qipai::doudizhu::referee::BidQuestion;
use qipai::rng::mix;

use super::*;

const FIXTURE_V2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/small-v2.weights");

/// With more cards in all hands, the robot takes no second look.
const SECOND_LOOK_CARDS: u8 = 40;

/// A hash of the first moves of some games. It stops before late moves and before any chance to bomb,
/// since sure wins and manners, not the weights alone, decide those.
pub fn opening_moves(weights: &Weights) -> u64 {
    opening_moves_above(0, weights)
}

/// The same, of the moves that are made while all hands hold more than so many `cards`.
fn opening_moves_above(cards: u8, weights: &Weights) -> u64 {
    let (robot, mut rng) = (Robot { weights }, Rng::new(11));
    let games = (0..30).map(|_| game(&robot, &Options::default(), Shuffle::default(), &mut rng).0);
    let cannot_bomb = |Moment { rules, position, .. }: &Moment| {
        let moves = rules.moves(position.hand(), position.table.last());
        moves.iter().all(|play| !play.group.kind.is_bomb())
    };
    let is_early = |moment: &Moment| moment.position.table.left.iter().sum::<u8>() > cards;
    let moves = games
        .flat_map(|moments| moments.into_iter().take(9).take_while(cannot_bomb))
        .filter(is_early);
    moves.fold(0, |hash, moment| mix(hash ^ Play::cards_of(moment.action).bits()))
}

#[test]
fn a_version_1_file_opens_whole_and_plays() {
    let weights = Weights::open(FIXTURE.as_ref()).unwrap();
    assert_eq!(weights.games(), 20_000);
    assert!(Weights::from_bytes(&weights.to_bytes()).unwrap() == *weights);
    assert_eq!(opening_moves_above(SECOND_LOOK_CARDS, &weights), 6_166_104_854_759_058_249);
    assert!(Arc::ptr_eq(&weights, &Weights::open(FIXTURE.as_ref()).unwrap()));
}

/// The version 2 fixture with one field of its header replaced.
fn with_header(field: &str, replacement: &str) -> Result<Weights, WeightsError> {
    let bytes = std::fs::read(FIXTURE_V2).unwrap();
    let (header, networks) =
        bytes[18..].split_at(u16::from_le_bytes([bytes[16], bytes[17]]).into());
    let header = str::from_utf8(header).unwrap();
    assert!(header.contains(field), "{header}");
    let header = header.replace(field, replacement);
    let body = [&(header.len() as u16).to_le_bytes(), header.as_bytes(), networks].concat();
    Weights::from_bytes(&[&bytes[..12], &crc32fast::hash(&body).to_le_bytes(), &body].concat())
}

/// The first bids of some hands, as digits.
fn first_bids(weights: &Weights) -> String {
    let mut rng = Rng::new(12);
    let bid = |_| {
        let [hand, ..] = Deal::random(&mut rng, Shuffle::Fair).seated(Player::default()).hands;
        // Without shuffling, no correction is added to what the bidder says.
        let question =
            BidQuestion { hand, shuffle: Some(Shuffle::Clumped), ..BidQuestion::default() };
        Robot { weights }.bid(&question, &Options::default()).points().to_string()
    };
    (0..40).map(bid).collect()
}

#[test]
fn a_version_2_file_opens_whole_and_plays_and_bids_as_it_did() {
    let weights = Weights::open(FIXTURE_V2.as_ref()).unwrap();
    assert_eq!(weights.games(), 10_000);
    assert!(Weights::from_bytes(&weights.to_bytes()).unwrap() == *weights);
    // The bidder is asked only once it has learned from enough games.
    let trained = with_header("bidder_games=11000", "bidder_games=200000").unwrap();
    assert_ne!(first_bids(&trained), first_bids(&weights));
    assert_eq!(
        (opening_moves(&weights), first_bids(&trained).as_str()),
        (11_864_600_781_592_181_435, "0202003000003002033000200030300000222000")
    );
}

#[test]
fn a_version_3_file_opens_whole() {
    let bytes = include_bytes!("../data/small-v3.weights");
    let weights = Weights::from_bytes(bytes).unwrap();
    assert_eq!((bytes[8], weights.games(), weights.variant().name()), (3, 600, "wild"));
    assert!(Weights::from_bytes(&weights.to_bytes()).unwrap() == weights);
}

#[test]
fn a_header_may_gain_fields_but_must_name_this_variant_and_encoding() {
    assert!(with_header("judged=", "note=later&judged=").is_ok());
    let refusal = |field, replacement| with_header(field, replacement).unwrap_err().to_string();
    assert!(refusal("variant=standard", "variant=tame").contains("the variant \"tame\""));
    assert!(refusal("variant=standard", "variant=wild").contains("encoding 2"));
    assert!(refusal("encoding=2", "encoding=3").contains("encoding 3"));
    assert!(refusal("encoding=2&", "").contains("header"));
}

#[test]
fn the_shipped_weights_fit_in_8_mb() {
    assert!(include_bytes!("../../models/doudizhu.weights").len() <= 8_000_000);
}

#[test]
fn every_vector_kernel_and_the_portable_one_give_the_same_numbers() {
    println!("kernel: {}", Kernel::best().name());
    let portable = Weights::builtin().clone().with_kernel(Kernel::PORTABLE);
    for kernel in Kernel::available().filter(|&kernel| kernel != Kernel::PORTABLE) {
        let vector = portable.clone().with_kernel(kernel);
        for (moment, _) in moments(Level::Strong, 3, 12) {
            let analyse = |weights| Robot { weights }.analyse(&moment.view(), &at(Level::Master));
            assert_eq!(analyse(&portable), analyse(&vector), "{}", kernel.name());
        }
        assert_eq!(opening_moves(&portable), opening_moves(&vector));
    }
}

#[test]
fn a_damaged_file_is_an_error_that_says_so() {
    let (good, mut rng) = (std::fs::read(FIXTURE).unwrap(), Rng::new(13));
    let error = |bytes: &[u8]| Weights::from_bytes(bytes).unwrap_err();
    assert!(matches!(error(b""), WeightsError::NotWeights));
    assert!(matches!(error(&[&good[..8], &[4], &good[9..]].concat()), WeightsError::Version(4)));
    assert!(matches!(error(&vec![0; 17 << 20]), WeightsError::TooLarge));
    assert!(matches!(error(&[&good[..], &[0]].concat()), WeightsError::Damaged(_)));
    for at in (12..40).chain((0..20).map(|_| 12 + rng.below(good.len() - 12))) {
        let mut altered = good.clone();
        altered[at] ^= 0x10;
        assert!(matches!(error(&altered), WeightsError::Damaged(_)));
        assert!(matches!(error(&good[..at]), WeightsError::Damaged(_)));
    }
    assert!(matches!(
        Weights::open(env!("CARGO_MANIFEST_DIR").as_ref()),
        Err(WeightsError::NotAFile)
    ));
    assert!(matches!(Weights::open("no such file".as_ref()), Err(WeightsError::Unreadable(_))));
}

#[test]
fn nonsense_with_a_right_checksum_is_refused_or_plays_legally() {
    let (good, mut rng) = (std::fs::read(FIXTURE).unwrap(), Rng::new(14));
    let mut played = 0;
    for round in 0..12 {
        let mut bytes = good.clone();
        // The sizes first, then weights: any byte but a zero keeps the layout.
        let range = if round < 8 { 24 + round..25 + round } else { 32..32 + 129 * 1000 };
        bytes[range].iter_mut().for_each(|byte| *byte = 1 + rng.below(255) as u8);
        let checksum = crc32fast::hash(&bytes[16..]);
        bytes[12..16].copy_from_slice(&checksum.to_le_bytes());
        let Ok(weights) = Weights::from_bytes(&bytes) else { continue };
        let robot = Robot { weights: &weights };
        for moment in game(&robot, &at(Level::ALL[1 + round % 4]), Shuffle::default(), &mut rng).0 {
            let (hand, last) = (moment.position.hand(), moment.position.table.last());
            assert_eq!(
                Rules::TOURNAMENT.check(hand, Play::cards_of(moment.action), last),
                Ok(moment.action)
            );
        }
        played += 1;
    }
    assert_eq!(played, 4);
}
