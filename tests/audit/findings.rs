use qipai::doudizhu::audit::{Cheating, PartOfPlay, Sign};
use qipai::doudizhu::referee::{Game, Phase};
use qipai::doudizhu::review::review;
use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::Variant;

use crate::population::number_of;
use crate::simulated::{ROUNDS, SIMULATION, Simulation};

#[test]
fn each_cheat_is_named_for_what_it_does_and_nobody_else_is() {
    let findings = SIMULATION.audit.report().findings;
    assert!(
        findings.iter().all(|finding| SIMULATION.population.confirms(finding)),
        "{findings:#?}"
    );
    assert!(findings.is_sorted_by_key(|finding| finding.grounds.chance));
    let mut kinds = Vec::from_iter(findings.iter().map(|finding| finding.kind));
    kinds.sort();
    assert_eq!(kinds, [Cheating::Feeds, Cheating::SeesCards, Cheating::Assisted]);
}

/// At one table, just the cheats are named.
fn assert_found(variant: Variant, games: usize, methods: &[&str]) {
    let cheats = Vec::from_iter(methods.iter().map(|&name| (name, 1.0)));
    let simulation = Simulation::new(variant, [variant.deck().player_count(), games], &cheats);
    let findings = simulation.audit.report().findings;
    assert!(findings.iter().all(|each| simulation.population.confirms(each)), "{findings:#?}");
    assert!(findings.iter().all(|each| each.grounds.moves.len() == 3));
    assert_eq!(findings.len(), cheats.len());
}

#[test]
fn a_player_who_only_counts_who_can_run_out_is_found() {
    assert_found(Variant::DoubleWild, 250, &["counts who can run out"]);
}

#[test]
fn a_player_who_only_looks_which_plays_stand_is_found() {
    assert_found(Variant::TwoPlayers, 200, &["prefers a good play that stands"]);
}

#[test]
fn an_app_is_found_though_it_misreads_cards_or_only_warns() {
    let methods =
        ["copies an app that misreads some cards", "plays its own move unless the app warns"];
    assert_found(Variant::TwoPlayers, 250, &methods);
}

#[test]
fn a_player_who_only_looks_who_has_an_answer_is_found() {
    assert_found(Variant::Standard, 120, &["looks at who can beat its play"]);
}

#[test]
fn a_player_who_only_counts_whom_a_move_saves_a_play_is_found() {
    assert_found(Variant::Wild, 150, &["makes enemies break up their hands to answer"]);
}

#[test]
fn a_player_who_only_asks_how_the_next_seat_would_stand_is_found() {
    assert_found(Variant::TwoPlayers, 150, &["judges its move from the next player's seat"]);
}

#[test]
fn a_player_whose_rule_of_thumb_only_the_network_knows_is_found() {
    assert_found(Variant::FourPlayers, 100, &["draws out the cards that are above its own"]);
    assert_found(
        Variant::TwoPlayers,
        250,
        &["spends bombs and top cards by a count of each hand's weak plays"],
    );
}

#[test]
fn an_app_is_found_though_it_settles_close_choices_by_guesses() {
    assert_found(Variant::TwoPlayers, 200, &["copies an app that guesses the hidden hands"]);
}

#[test]
fn a_feeder_is_found_though_it_makes_only_moves_that_look_good() {
    let cheats = [("settles close choices for the accomplice", 0.5)];
    let simulation = Simulation::new(Variant::TwoPlayers, [6, 150], &cheats);
    let findings = simulation.audit.report().findings;
    assert!(findings.len() == 1 && simulation.population.confirms(&findings[0]), "{findings:#?}");
}

#[test]
fn a_finding_names_the_part_of_the_play_that_is_too_good() {
    let expected = [
        ("asks only what to lead", Sign::FewDepartures, PartOfPlay::Leads),
        ("asks only as the landlord", Sign::FewDepartures, PartOfPlay::AsLandlord),
        (
            "keys its hand in late, and picks its own kickers",
            Sign::FewDepartures,
            PartOfPlay::AfterFirstTurn,
        ),
        (
            "starves the enemies of their shapes, and serves its partner's",
            Sign::FewMisplays,
            PartOfPlay::SecondHalf,
        ),
    ];
    let simulation =
        Simulation::new(Variant::TwoPlayers, [4, 200], &expected.map(|each| (each.0, 1.0)));
    let mut findings = simulation.audit.report().findings;
    findings.sort_by_key(|each| number_of(&each.account));
    let found = Vec::from_iter(findings.iter().map(|each| (each.grounds.sign, each.grounds.part)));
    assert_eq!(found, expected.map(|(_, sign, part)| (sign, Some(part))));
}

#[test]
fn a_finding_cites_real_choices_of_its_account() {
    for finding in SIMULATION.audit.report().findings {
        let grounds = &finding.grounds;
        assert_eq!(f64::from(grounds.count) < grounds.expected, finding.kind == Cheating::Assisted);
        assert_eq!(grounds.moves.len(), 3);
        for citation in &grounds.moves {
            let (game, accounts) =
                (Game::load(&citation.game.save).unwrap(), &citation.game.accounts);
            let index = usize::from(citation.index);
            let player = game.entries().nth(index - 1).unwrap().player;
            assert_eq!(
                (player.number(), &accounts[player]),
                (citation.player, &Some(finding.account.clone()))
            );
            assert!(finding.other.is_none() || accounts.contains(&finding.other));
            let moves = review(&game, &[player], &Robot::default(), &Options::default());
            match moves.iter().find(|each| each.index == index) {
                Some(cited) => assert!(!cited.is_forced()),
                None => assert_ne!(game.at(index - 1).unwrap().phase(), Phase::Playing),
            }
        }
    }
}

#[test]
fn ratings_follow_skill_within_their_errors() {
    let accounts = SIMULATION.audit.report().accounts;
    assert!(accounts.is_sorted_by(|a, b| a.rating >= b.rating));
    assert!(
        accounts
            .iter()
            .all(|each| each.games as usize == ROUNDS && each.error > 0.0 && each.error < 0.03)
    );
    let with_skill = Vec::from_iter(accounts.iter().filter_map(|each| {
        let member = &SIMULATION.population.members[number_of(&each.account)];
        let is_known = member.cheat.is_none()
            && !member.style.is_baseline
            && member.style.options.uses_networks();
        is_known.then(|| (member.style.options.skill_in_force(), each))
    }));
    assert!(with_skill.len() >= 3);
    for (skill, rated) in with_skill {
        let expected = -0.31 * f64::from(1.0 - skill);
        assert!((rated.rating - expected).abs() < 0.03 + 4.0 * rated.error, "{skill}: {rated:?}");
    }
}
