//! The move that a robot of each level makes.

use super::knowledge::Knowledge;
use super::mistakes::choose_with_skill;
use super::networks::Networks;
use super::options::{Level, Options};
use super::ranked::Ranked;
use super::ranking::rank;
use super::search::search;
use crate::doudizhu::classic;
use crate::doudizhu::rules::{Group, Kind, Play};
use crate::doudizhu::trick::View;
use crate::rng::Rng;

/// The move of a level with networks.
pub fn choose(knowledge: &Knowledge, options: &Options, networks: &mut Networks) -> Option<Play> {
    let rng = &mut knowledge.rng(options.seed);
    let ranked = rank(knowledge, options.goal, options.taste(), None, networks, rng);
    pick(knowledge, &ranked, options, networks, rng)
}

/// The move of `ranked` that such a level makes.
pub fn pick(
    knowledge: &Knowledge,
    ranked: &[Ranked],
    options: &Options,
    networks: &mut Networks,
    rng: &mut Rng,
) -> Option<Play> {
    if options.level_in_force() == Level::Master {
        let findings = search(knowledge, ranked, options, networks, rng);
        return ranked[findings.first().map_or(0, |best| best.index)].action;
    }
    choose_with_skill(knowledge.view, ranked, options.skill_in_force(), rng)
}

/// The move of `classic` or of `idle`, which passes when it may and leads its lowest single.
pub fn without_networks(view: &View, options: &Options) -> Option<Play> {
    if options.level == Level::Classic && classic::can_play(view.rules()) {
        return classic::choose(view.rules(), view.hand(), view.table().last());
    }
    let (naturals, wilds) = view.rules().naturals_and_wilds(view.hand());
    let lowest = naturals.ranks().lowest().or(wilds.ranks().lowest());
    let rank = lowest.filter(|_| view.table().trick.is_none())?;
    Some(Play::body_of(Group::of(Kind::Single, rank, 1)))
}
