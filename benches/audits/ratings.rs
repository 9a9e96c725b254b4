//! How well ratings order the honest accounts, beside their shares of games won.

use std::collections::BTreeMap;

use qipai::doudizhu::audit::{AuditReport, RatedAccount};

use crate::population::{Population, number_of};
use crate::{PARTS, Progress, ROUNDS_A_PART};

pub fn print(population: &Population, progress: &[Progress]) {
    let members = &population.members;
    let honest = Vec::from_iter((0..members.len()).filter(|&at| members[at].cheat.is_none()));
    let has_known_skill = |&at: &usize| ["skill", "persona"].contains(&members[at].style.name);
    let known = Vec::from_iter(honest.iter().copied().filter(has_known_skill));
    let order_by = |figure: &dyn Fn(usize) -> f64| {
        let skills = known.iter().map(|&at| members[at].style.options.skill_in_force().into());
        correlation(&ranks(skills.collect()), &ranks(known.iter().map(|&at| figure(at)).collect()))
    };
    let last = &progress[PARTS - 1];
    let (whole, rounds) = (by_number(&last.of_all), population.rounds);
    let parts = Vec::from_iter(progress.iter().map(|each| by_number(&each.of_part)));
    let won = |at: usize| f64::from(last.wins[at]) / rounds as f64;
    println!(
        "Rank correlation with the skill of {} accounts: rating of {ROUNDS_A_PART} games {:.3}, and of \
         {rounds} games {:.3}; share won of {rounds} games {:.3}.",
        known.len(),
        mean(parts.iter().map(|part| order_by(&|at| part[at].rating))),
        order_by(&|at| whole[at].rating),
        order_by(&won),
    );

    let of_parts = |of: &dyn Fn(usize, &RatedAccount) -> f64| {
        mean(honest.iter().flat_map(|&at| parts.iter().map(move |part| of(at, part[at]))))
    };
    let spread = of_parts(&|at, part| (part.rating - whole[at].rating).powi(2));
    println!(
        "Ratings of {ROUNDS_A_PART} games stray by {:.3}, and state an error of {:.3}.\n",
        (spread * PARTS as f64 / (PARTS - 1) as f64).sqrt(),
        of_parts(&|_, part| part.error.powi(2)).sqrt(),
    );

    let mut by_style = BTreeMap::<String, Vec<usize>>::new();
    for at in honest {
        let style = members[at].style;
        let label = match has_known_skill(&at) {
            true => {
                format!("skill from {:.1}", (style.options.skill_in_force() / 0.3).floor() * 0.3)
            }
            false => style.name.into(),
        };
        by_style.entry(label).or_default().push(at);
    }
    println!("| Style | Accounts | Rating | Share won |\n|{}", " --- |".repeat(4));
    for (label, accounts) in by_style {
        let rating = mean(accounts.iter().map(|&at| whole[at].rating));
        let share = mean(accounts.iter().map(|&at| won(at)));
        println!("| {label} | {} | {rating:.3} | {share:.3} |", accounts.len());
    }
    println!();
}

fn by_number(report: &AuditReport) -> Vec<&RatedAccount> {
    let mut accounts = Vec::from_iter(&report.accounts);
    accounts.sort_by_key(|each| number_of(&each.account));
    accounts
}

/// Equal values share the mean of their ranks.
fn ranks(values: Vec<f64>) -> Vec<f64> {
    let rank =
        |value: &f64| mean(values.iter().map(|other| f64::from(value.total_cmp(other) as i8)));
    values.iter().map(rank).collect()
}

/// Of two lists whose means are 0.
fn correlation(first: &[f64], second: &[f64]) -> f64 {
    let product = |a: &[f64], b: &[f64]| mean(a.iter().zip(b).map(|(a, b)| a * b));
    product(first, second) / (product(first, first) * product(second, second)).sqrt()
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
