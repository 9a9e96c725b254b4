//! Who was named.

use std::collections::BTreeSet;

use qipai::doudizhu::audit::{Grounds, Suspicion};
use qipai::named::Named;

use crate::population::{Member, Population, number_of};
use crate::{Progress, ROUNDS_A_PART};

/// After so many parts.
const SHOWN: [usize; 4] = [2, 5, 7, 10];

pub fn print(population: &Population, progress: &[Progress]) {
    let games = SHOWN.map(|parts| format!("Named after {} games", parts * ROUNDS_A_PART));
    println!("| Accounts | Share of games | Number | {} |", games.join(" | "));
    println!("|{}", " --- |".repeat(3 + SHOWN.len()));
    let row = |label: &str, share: &str, is_in: &dyn Fn(&Member) -> bool| {
        let named = SHOWN.map(|parts| {
            // A cheat counts only if it is named for what it does.
            let findings = progress[parts - 1].of_all.findings.iter().filter(|finding| {
                let member = &population.members[number_of(&finding.account)];
                is_in(member) && (member.cheat.is_none() || population.confirms(finding))
            });
            BTreeSet::from_iter(findings.map(|finding| &finding.account)).len().to_string()
        });
        let number = population.members.iter().filter(|member| is_in(member)).count();
        println!("| {label} | {share} | {number} | {} |", named.join(" | "));
    };
    row("Honest", "", &|member| member.cheat.is_none());
    let key = |member: &Member| {
        member.cheat.map(|cheat| (cheat.method.kind, cheat.method.name, cheat.share))
    };
    let mut keys = Vec::from_iter(population.members.iter().filter_map(key));
    keys.dedup();
    for each @ (kind, name, share) in keys {
        row(&format!("`{}`: {name}", kind.name()), &share.to_string(), &|member| {
            key(member) == Some(each)
        });
    }
    println!();
    for parts in SHOWN {
        print_wrong_names(population, &progress[parts - 1].of_all.findings, parts * ROUNDS_A_PART);
    }
    println!();
}

fn print_wrong_names(population: &Population, findings: &[Suspicion], games: usize) {
    for finding in findings.iter().filter(|finding| !population.confirms(finding)) {
        let Member { style, cheat, .. } = &population.members[number_of(&finding.account)];
        let who = cheat.map_or(style.name, |cheat| cheat.method.name);
        let Grounds { sign, chance, count, expected, out_of, .. } = finding.grounds;
        println!(
            "- Named wrongly for `{}` after {games} games, at {chance:.1e} ({count} of {out_of}, {expected:.1} expected): {who}",
            sign.name(),
        );
    }
}
