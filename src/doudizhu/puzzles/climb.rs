//! Growing a puzzle: change a few cards of a sound draft, and keep the best results.

use rustc_hash::FxHashSet;

use super::draft::Draft;
use super::grade::GradeLimits;
use super::sound::SoundDraft;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::endgame::Search;
use crate::rng::Rng;

/// The bound on the work. The top grade takes a few hundredths of it.
const MOST_CHANGES: u32 = 100_000;
/// After so many changes without a harder draft, it starts from new hands.
const PATIENCE: u32 = 400;
const KEPT_DRAFTS: usize = 4;
/// A draft that is lost, or too easy, is tilted the other way so many times.
const TILTS: usize = 2;
/// One seed in so many may give a trade of singles.
const TRADES_RARITY: usize = 4;

pub(super) struct Climb<'a> {
    pub search: Search,
    pub rng: Rng,
    grade: &'a GradeLimits,
    /// The best first. No two have hands of the same sizes.
    kept: Vec<SoundDraft>,
    tried: FxHashSet<Draft>,
    allows_trades: bool,
    changes: u32,
    /// The most points since it last started anew, and at which change they came.
    record: (usize, u32),
}

impl<'a> Climb<'a> {
    pub fn new(search: Search, mut rng: Rng, grade: &'a GradeLimits) -> Self {
        let (kept, tried) = (Vec::new(), FxHashSet::default());
        let allows_trades = rng.below(TRADES_RARITY) == 0;
        Self { search, rng, grade, kept, tried, allows_trades, changes: 0, record: (0, 0) }
    }

    /// Another puzzle of the grade, unless the bound on the work is reached.
    pub fn next_puzzle(&mut self) -> Option<SoundDraft> {
        while self.changes < MOST_CHANGES {
            self.changes += 1;
            if self.changes - self.record.1 > PATIENCE {
                self.kept.clear();
                self.record = (0, self.changes);
            }
            let draft = self.next_draft();
            match self.balance(draft) {
                Some(sound) if sound.is_a_trade_of_singles() && !self.allows_trades => {}
                Some(sound) if self.admits(&sound) => return Some(sound),
                Some(sound) if sound.hardness.points <= *self.grade.points.end() => {
                    self.keep(sound)
                }
                _ => {}
            }
        }
        None
    }

    pub fn admits(&self, sound: &SoundDraft) -> bool {
        self.grade.admit(sound.hardness) && !sound.is_dull(self.search.rules())
    }

    fn next_draft(&mut self) -> Draft {
        if self.kept.is_empty() {
            return Draft::small(&mut self.rng, self.grade.grown_hands);
        }
        let at = self.rng.below(self.kept.len()).min(self.rng.below(self.kept.len()));
        self.kept[at].draft.changed(&mut self.rng)
    }

    /// Sound drafts lie on the border between won and lost.
    fn balance(&mut self, mut draft: Draft) -> Option<SoundDraft> {
        let GradeLimits { grown_hands, most_cards, .. } = *self.grade;
        for _ in 0..=TILTS {
            if !draft.fits(grown_hands, most_cards) || !self.tried.insert(draft) {
                return None;
            }
            if let Some(sound) = SoundDraft::of(&mut self.search, draft) {
                return Some(sound);
            }
            let is_lost = !self.search.landlord_wins(draft.state())?;
            draft = draft.tilted(&mut self.rng, is_lost);
        }
        None
    }

    fn keep(&mut self, sound: SoundDraft) {
        if sound.hardness.points > self.record.0 {
            self.record = (sound.hardness.points, self.changes);
        }
        let sizes = |each: &SoundDraft| each.draft.0.map(Hand::len);
        if let Some(at) = self.kept.iter().position(|each| sizes(each) == sizes(&sound)) {
            if self.kept[at].merit() > sound.merit() {
                return;
            }
            self.kept.remove(at);
        }
        let at = self.kept.partition_point(|each| each.merit() > sound.merit());
        self.kept.insert(at, sound);
        self.kept.truncate(KEPT_DRAFTS);
    }
}
