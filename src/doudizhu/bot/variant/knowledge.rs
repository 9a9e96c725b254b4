//! One seat's view, made ready for a variant's networks.

use std::cell::Cell;

use crate::doudizhu::bot::prepared::draw;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::{BySeat, Seat, Table, View};
use crate::doudizhu::neural::variant::{History, Judge, Said, Sight, Workspace};
use crate::doudizhu::neural::{Outlook, Weights};
use crate::rng::{Rng, mix};

/// Guesses at the cards gone, where a view does not name them all.
const GUESSES: usize = 4;

/// What a seat knows, and the weights that it thinks with.
pub struct Knowledge<'a> {
    pub weights: &'a Weights,
    pub view: &'a View,
    pub history: Option<History>,
    pub said: BySeat<Said>,
    /// The view's table if it names every card gone, or else several guesses at it.
    pub tables: Vec<Table>,
}

/// What thinking uses up.
pub struct Scratch<'a> {
    pub workspace: &'a mut Workspace,
    pub rng: Rng,
}

/// Lends this thread's working memory, which is bounded and changes no answer.
pub fn with_workspace<T>(work: impl FnOnce(&mut Workspace) -> T) -> T {
    thread_local!(static WORKSPACE: Cell<Option<Box<Workspace>>> = const { Cell::new(None) });
    let mut workspace = WORKSPACE.take().unwrap_or_default();
    let result = work(&mut workspace);
    WORKSPACE.set(Some(workspace));
    result
}

/// Thinks about `view`.
pub fn think<T>(
    weights: &Weights,
    view: &View,
    seed: u64,
    work: impl FnOnce(&Knowledge, &mut Scratch) -> T,
) -> T {
    let table = *view.table();
    let mut knowledge = Knowledge {
        weights,
        view,
        history: view.history().map(|history| History::with_deck(table.deck, history)),
        said: Said::by_seat(&view.opening().bids),
        tables: vec![table],
    };
    let mut rng = knowledge.rng(seed);
    if knowledge.unnamed() > 0 {
        let pool = knowledge.pool(&table);
        knowledge.tables = vec![table; GUESSES];
        let unnamed = knowledge.unnamed();
        for guess in &mut knowledge.tables {
            guess.played += draw(pool, unnamed, &mut rng);
        }
    }
    with_workspace(|workspace| work(&knowledge, &mut Scratch { workspace, rng }))
}

impl Knowledge<'_> {
    /// Chance that differs from move to move under one `seed`. What `strong` does with a full view
    /// is drawn under seed 0, so that it has one move for each.
    pub fn rng(&self, seed: u64) -> Rng {
        Rng::stream(seed, mix(self.view.hand().bits()) ^ self.view.table().played.bits())
    }

    /// The seat's sight of the view's table, or of one of the guesses at it.
    pub fn sight<'b>(&'b self, table: &'b Table) -> Sight<'b> {
        let view = self.view;
        Sight {
            rules: view.rules(),
            seat: view.seat(),
            hand: view.hand(),
            table,
            history: self.history.as_ref(),
            said: self.said,
        }
    }

    /// How many cards are gone without the view naming them.
    pub fn unnamed(&self) -> usize {
        let table = self.view.table();
        let held: usize =
            table.deck.others(self.view.seat()).map(|other| usize::from(table.left[other])).sum();
        self.view.unseen().len().saturating_sub(held + table.deck.dead_size())
    }

    /// The cards that `other` is known to hold: a shown hand, or what is left of the bottom.
    pub fn known_of(&self, other: Seat, table: &Table) -> Hand {
        let shown = &self.view.opening().shown;
        if let Some(hand) = shown[other] {
            return hand;
        }
        let sight = self.sight(table);
        let unshown = sight
            .others()
            .filter_map(|seat| shown[seat])
            .fold(sight.unseen(), Hand::saturating_sub);
        let bottom = sight.landlord_holds();
        if other == Seat::Landlord && unshown.contains(bottom) { bottom } else { Hand::EMPTY }
    }

    /// The unseen cards whose place is not known.
    pub fn pool(&self, table: &Table) -> Hand {
        let sight = self.sight(table);
        sight
            .others()
            .map(|other| self.known_of(other, table))
            .fold(sight.unseen(), Hand::saturating_sub)
    }

    /// The cards among which those of `other` must be.
    pub fn may_hold(&self, other: Seat) -> Hand {
        let table = self.view.table();
        match self.known_of(other, table) {
            known if known.len() == table.left[other].into() && self.unnamed() == 0 => known,
            known => known + self.pool(table),
        }
    }

    /// The seat's prospects if it plays well, and the unit in which the judge gave the points.
    pub fn outlook(&self, scratch: &mut Scratch) -> (Outlook, f32) {
        let (share, mut mean, mut scale) =
            (1.0 / self.tables.len() as f32, Outlook::default(), 0.0);
        for table in &self.tables {
            let judge = Judge::new(&self.weights.judge, self.sight(table), scratch.workspace);
            let Outlook { win, points } = judge.outlook();
            mean = Outlook { win: mean.win + share * win, points: mean.points + share * points };
            scale += share * judge.points_scale();
        }
        (mean, scale)
    }
}
