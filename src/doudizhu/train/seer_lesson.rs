//! One choice, with the moves that some cheats would make in it.

use crate::doudizhu::audit::seers::{ComparedMoves, SEERS, ask_seers};
use crate::doudizhu::audit::stage::GameStage;
use crate::doudizhu::encoding::Weights;
use crate::doudizhu::net::Query;
use crate::doudizhu::referee::Game;
use crate::doudizhu::robot::inspection::{Inspection, MOVES_VALUED};
use crate::doudizhu::robot::networks::with_networks;
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::VariantPosition;

/// The true one, and then those imagined.
pub const DEALS: usize = 8;
/// The actor's first moves, and then others that a cheat makes. Any more are left out.
const MOST_MOVES: usize = 8;

/// What the audit's network learns from one choice.
pub struct SeerLesson {
    pub(super) shared: Vec<u16>,
    /// The inputs of every move in the first deal, then in the second, and so on.
    pub(super) rows: Vec<Box<[u16]>>,
    /// For each cheat that was asked, which of the moves it makes in each deal.
    pub(super) answers: [Option<[Option<u8>; DEALS]>; SEERS],
}

impl SeerLesson {
    /// How many cheats the network imitates.
    pub const CHEATS: usize = SEERS;

    /// The turn of `game` at which an honest player `made` a move, if an audit would ask the network about it.
    /// `ask` gives the move of a cheat, by its number, in each of some deals; `None` leaves that cheat out.
    pub fn of(
        game: &Game,
        made: Option<Play>,
        mut ask: impl FnMut(usize, &[VariantPosition]) -> Option<Vec<Option<Play>>>,
    ) -> Option<Self> {
        let (view, position) = (game.robot_view()?, game.position()?);
        GameStage::of(view.table()).filter(|stage| stage.is_in_second_half())?;
        with_networks(Weights::builtin_for(game.rules().variant()), |networks| {
            let inspection = Inspection::of(&view, made, false, networks)
                .filter(Inspection::depends_on_hidden_cards)?;
            let deals = &inspection.deals(position, DEALS - 1, networks);
            let mut places =
                Vec::from_iter(0..inspection.appraisal.all_behind.len().min(MOVES_VALUED));
            let mut index_of = |action| {
                let place = inspection.place_of(action)?;
                if places.len() < MOST_MOVES && !places.contains(&place) {
                    places.push(place);
                }
                places.iter().position(|&each| each == place).map(|index| index as u8)
            };
            let answers = std::array::from_fn(|cheat| {
                ask(cheat, deals).map(|moves| std::array::from_fn(|deal| index_of(moves[deal])))
            });
            let chances = &inspection.chances_by_deal(&places, deals, networks);
            let (compared, mut query) = (
                ComparedMoves { inspection: &inspection, places: &places, deals, chances },
                Query::default(),
            );
            ask_seers(&compared, networks.encoding(), &mut query);
            let rows = query.moves().iter().map(|inputs| inputs.on[..].into()).collect();
            Some(Self { shared: query.shared.on.to_vec(), rows, answers })
        })
    }

    pub(super) fn fill(&self, query: &mut Query) {
        query.start(0).on.extend(self.shared.iter().copied());
        self.rows.iter().for_each(|row| query.add_move().on.extend(row.iter().copied()));
    }

    /// In each deal, among those that were asked.
    pub(super) fn share_of_cheats_making(&self, made: usize) -> [f32; DEALS] {
        let asked = || self.answers.iter().flatten();
        std::array::from_fn(|deal| {
            asked().filter(|answers| answers[deal] == Some(made as u8)).count() as f32
                / asked().count().max(1) as f32
        })
    }
}
