use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use qipai::doudizhu::audit::{Account, Audit, Cheating, SavedAuditError};
use qipai::rng::Rng;

use crate::simulated::{SIMULATION, audit_of};

const VERSION_1: &str = include_str!("../data/saved-audit-v1.txt");
const VERSION_2: &str = include_str!("../data/saved-audit-v2.txt");
const VERSION_3: &str = include_str!("../data/saved-audit-v3.txt");
const VERSION_4: &str = include_str!("../data/saved-audit-v4.txt");
const VERSION_5: &str = include_str!("../data/saved-audit-v5.txt");
const VERSION_6: &str = include_str!("../data/saved-audit-v6.txt");
const VERSION_7: &str = include_str!("../data/saved-audit-v7.txt");
const VERSION_8: &str = include_str!("../data/saved-audit-v8.txt");
const VERSIONS: [&str; 8] =
    [VERSION_1, VERSION_2, VERSION_3, VERSION_4, VERSION_5, VERSION_6, VERSION_7, VERSION_8];

#[test]
fn parts_in_any_order_merge_to_the_very_report_of_the_whole() {
    let mut games = Vec::from_iter(&SIMULATION.games);
    Rng::new(1).shuffle(&mut games);
    let mut merged = Audit::default();
    for part in games.chunks(100) {
        merged.merge(&Audit::load(audit_of(part.iter().copied()).save().as_bytes()).unwrap());
    }
    assert_eq!(merged.report(), SIMULATION.audit.report());
}

#[test]
fn an_audit_grows_with_its_accounts_and_not_with_their_games() {
    let doubled = |times| {
        (0..times).fold(SIMULATION.audit.clone(), |mut audit, _| {
            audit.merge(&audit.clone());
            audit
        })
    };
    let (some, many) = (doubled(2), doubled(12));
    let sizes = [&some, &many].map(|audit| audit.save().len());
    assert!(sizes[1] < sizes[0] * 11 / 10, "{sizes:?}");
    // Counts that can grow no further stop nothing.
    let report = doubled(70).report();
    assert!(report.accounts.iter().all(|each| each.games == u32::MAX && each.rating.is_finite()));
}

#[test]
fn a_saved_audit_of_each_version_opens_whole() {
    for saved in VERSIONS {
        let audit = Audit::load(saved.as_bytes()).unwrap();
        assert_eq!(Audit::load(audit.save().as_bytes()).unwrap().report(), audit.report());
        assert_has_the_simulated_cheats(&audit);
    }
    assert_eq!(Audit::load(VERSION_8.as_bytes()).unwrap().save(), VERSION_8.trim());
    // To each of the nine records, version 7 only adds two empty sums of ten bytes, and version 8 an empty list.
    for (saved, added) in [(VERSION_6, 2 * 10 + 1), (VERSION_7, 1)] {
        let (old, new) =
            (bytes_of(saved), bytes_of(&Audit::load(saved.as_bytes()).unwrap().save()));
        assert_eq!(new.len(), old.len() + 9 * added);
        assert!(new.iter().filter(|&&byte| byte != 0).eq(old.iter().filter(|&&byte| byte != 0)));
    }
}

fn bytes_of(saved: &str) -> Vec<u8> {
    BASE64.decode(saved.split(':').nth(1).unwrap()).unwrap()
}

fn assert_has_the_simulated_cheats(audit: &Audit) {
    let report = audit.report();
    assert!(report.findings.iter().all(|each| each.grounds.moves.len() == 3));
    assert_eq!(Vec::from_iter(report.accounts.iter().map(|each| each.games)), [90; 9]);
    let mut found = Vec::from_iter(
        report.findings.into_iter().map(|each| (each.kind, each.account, each.other)),
    );
    found.sort();
    let number = Account::Number;
    let expected = [
        (Cheating::Feeds, number(0), Some(number(3))),
        (Cheating::SeesCards, number(1), None),
        (Cheating::Assisted, number(2), None),
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_damaged_save_is_refused() {
    let load = |text: &str| Audit::load(text.as_bytes()).err();
    assert_eq!(load(&VERSION_1[..VERSION_1.len() / 2]), Some(SavedAuditError::Damaged));
    assert_eq!(load(&VERSION_1.replacen('A', "B", 1)), Some(SavedAuditError::Damaged));
    assert_eq!(load(&VERSION_1.replacen("audit1", "audit9", 1)), Some(SavedAuditError::Version(9)));
    assert_eq!(load("ddz2:"), Some(SavedAuditError::Foreign));
}

#[test]
fn no_save_with_a_right_checksum_can_panic() {
    VERSIONS.into_iter().for_each(load_altered);
}

fn load_altered(saved: &str) {
    let bytes = bytes_of(saved);
    let (mut rng, mut loaded) = (Rng::new(1), 0);
    // The rest are mostly the cited games, which are only text.
    let numbers = Vec::from_iter((0..bytes.len()).filter(|&at| !bytes[at].is_ascii_graphic()));
    for _ in 0..300 {
        let mut bytes = bytes.clone();
        bytes[numbers[rng.below(numbers.len())]] = rng.next_u64() as u8;
        let saved =
            format!("{}:{}:{:08x}", &saved[..6], BASE64.encode(&bytes), crc32fast::hash(&bytes));
        if let Ok(mut audit) = Audit::load(saved.as_bytes()) {
            audit.merge(&audit.clone());
            assert!(audit.report().findings.iter().all(|each| each.grounds.chance > 0.0));
            loaded += 1;
        }
    }
    assert!((30..300).contains(&loaded), "{loaded}");
}
