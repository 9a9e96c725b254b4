//! Groups and faces as arguments: the reading that a player declares, and the play to beat.

use mlua::Result;

use super::api::Api;
use super::cards::FromPlayer;
use super::group::PASS;
use crate::doudizhu::cards::{Hand, Rank, Supply};
use crate::doudizhu::rules::{BombClass, Grade, Group, IllegalPlay, Kind, Play, Rules};
use crate::lua::arg::Arg;
use crate::named::Named;

/// How a player says which reading of their cards they mean.
#[derive(Clone, Copy)]
pub enum Declared {
    /// By its kind, rank and length. The cards decide a bomb's size and grade.
    Group(Group),
    /// By what the cards show.
    Face(Hand),
}

impl Declared {
    /// The group that it names for `cards` played on `last`; none if they cannot show the face.
    pub fn group(self, rules: &Rules, cards: Hand, last: Option<Group>) -> Option<Group> {
        match self {
            Self::Group(group) => Some(group),
            Self::Face(face) => rules.reading_as_over(cards, face, last),
        }
    }
}

/// The group for the rules to judge `cards` as, if a player `declared` one for a play.
pub fn to_judge(
    rules: &Rules,
    cards: Hand,
    declared: Option<Declared>,
    last: impl FnOnce() -> Option<Group>,
) -> std::result::Result<Option<Group>, IllegalPlay> {
    match declared.filter(|_| !cards.is_empty()) {
        None => Ok(None),
        Some(Declared::Group(group)) => Ok(Some(group)),
        Some(face) => face.group(rules, cards, last()).map(Some).ok_or(IllegalPlay::NotAGroup),
    }
}

impl Api {
    /// Whether the argument is a group's table, as opposed to cards. In a variant, its `face` may
    /// stand for its kind, rank and length.
    pub fn is_group(&self, arg: &Arg) -> Result<bool> {
        let named = arg.value().as_table().is_some_and(|table| table.raw_len() == 0);
        Ok(named && (arg.field("kind")?.value().is_string() || self.has_face_alone(arg)?))
    }

    /// A reading that the server has kept, if it gives one.
    pub fn declared(&self, arg: &Arg) -> Result<Option<Declared>> {
        if arg.is_nil() {
            Ok(None)
        } else if self.is_face(arg)? {
            self.face(arg)
        } else if self.has_face_alone(arg)? {
            self.face(&arg.field("face")?)
        } else {
            Ok(self.kind_rank_and_length(arg)?.map(Declared::Group))
        }
    }

    /// As [`Api::declared`], but a face that cannot be read is the player's fault.
    pub fn declared_by_player(&self, arg: &Arg) -> Result<FromPlayer<Option<Declared>>> {
        if !arg.is_nil() && self.is_face(arg)? {
            self.as_from_player(arg, self.face(arg))
        } else {
            self.declared(arg).map(Ok)
        }
    }

    /// A group's table, or `None` for that of a pass. A server may have added fields of its own.
    pub fn group(&self, arg: &Arg) -> Result<Option<Group>> {
        if self.has_face_alone(arg)? {
            return self.group_of_its_cards(arg);
        }
        match self.kind_rank_and_length(arg)? {
            Some(bomb) if bomb.kind == Kind::Bomb && !self.rules.has_plain_cards() => {
                self.sized_and_graded(bomb, arg)
            }
            group => Ok(group),
        }
    }

    /// The group to beat; `None` for nil or a pass.
    pub fn last(&self, arg: &Arg) -> Result<Option<Group>> {
        if self.is_group(arg)? {
            return self.group(arg);
        }
        Ok(self.as_play(arg, self.ranks_or_none(arg)?, None)?.map(|play| play.group))
    }

    /// The play to beat with as many of its cards as are known, in the reading `last_group`.
    pub fn last_play(&self, last: &Arg, last_group: &Arg) -> Result<Option<Play>> {
        if last.is_nil() {
            let group = last_group.optional(|group| self.group(group))?.flatten();
            return Ok(group.map(|group| self.without_its_cards(group)));
        }
        let declared = self.declared(last_group)?;
        let play = if !self.is_group(last)? {
            self.as_play(last, self.cards(last)?.ranks, declared)?
        } else if let Some(group) = self.group(last)? {
            let cards = last.field("cards")?;
            self.as_play(&cards, self.ranks_or_none(&cards)?, Some(Declared::Group(group)))?
                .or(Some(self.without_its_cards(group)))
        } else {
            None
        };
        let agrees = |declared: Declared, play: Play| {
            let group = declared.group(&self.rules.loosened(), play.cards, None);
            group.is_some_and(|group| group.same_reading(play.group))
        };
        if declared.is_some_and(|declared| !play.is_some_and(|play| agrees(declared, play))) {
            return Err(last.fail("contradicts `last_group`"));
        }
        Ok(play)
    }

    /// `cards`, which came from `arg`, in the `declared` reading or else their first.
    pub fn as_play(
        &self,
        arg: &Arg,
        cards: Hand,
        declared: Option<Declared>,
    ) -> Result<Option<Play>> {
        if cards.is_empty() {
            return Ok(None);
        }
        let rules = self.card_rules()?;
        let group = match declared {
            None => rules
                .classify(cards)
                .ok_or_else(|| format!("{cards} is not a play under these rules")),
            Some(Declared::Group(group)) => {
                let mut readings = rules.loosened().readings(cards).into_iter();
                let wrong = || format!("{cards} is not the declared {}", group.kind.name());
                readings.find(|reading| reading.same_reading(group)).ok_or_else(wrong)
            }
            Some(Declared::Face(face)) => {
                let reading = rules.loosened().reading_as(cards, face);
                reading.ok_or_else(|| format!("{cards} is no play with the face {face}"))
            }
        };
        Ok(Some(Play { cards, group: group.map_err(|cause| arg.fail(cause))? }))
    }

    /// The body is known to be gone, unless wild cards may have stood for some of it.
    fn without_its_cards(&self, group: Group) -> Play {
        if self.rules.has_wild_cards() && group.kind != Kind::Rocket {
            Play { cards: Hand::EMPTY, group }
        } else {
            Play::body_of(group)
        }
    }

    fn is_face(&self, arg: &Arg) -> Result<bool> {
        Ok(!self.rules.is_standard() && !self.is_group(arg)?)
    }

    fn has_face_alone(&self, arg: &Arg) -> Result<bool> {
        Ok(!self.rules.is_standard() && arg.field("kind")?.is_nil() && !arg.field("face")?.is_nil())
    }

    fn face(&self, arg: &Arg) -> Result<Option<Declared>> {
        let face: Hand = self.ranks_in_order(Supply::Face, arg)?.into_iter().collect();
        Ok((!face.is_empty()).then_some(Declared::Face(face)))
    }

    /// The group that these fields name. A bomb is taken for four natural cards.
    fn kind_rank_and_length(&self, arg: &Arg) -> Result<Option<Group>> {
        if !arg.value().is_table() {
            return Err(arg.expected("a group"));
        }
        let kind = arg.field("kind")?;
        if kind.value().as_string().is_some_and(|name| name == PASS) {
            return Ok(None);
        }
        let kind = kind.named::<Kind>()?;
        let (rank, length) = (arg.field("rank")?, arg.field("length")?);
        let rank = match kind {
            Kind::Rocket if rank.is_nil() => Some(Rank::RED_JOKER),
            _ => Rank::from_number(rank.integer(3..=17)?),
        };
        let length = match self.rules.lengths(kind).into_inner() {
            (only, longest) if only == longest && length.is_nil() => only,
            (shortest, longest) => length.integer(shortest..=longest)?,
        };
        let group = rank.and_then(|rank| self.rules.group(kind, rank, length));
        group.map(Some).ok_or_else(|| arg.fail(format_args!("no {} has that rank", kind.name())))
    }

    /// `bomb` with the size and grade that its table states, or else those of its `cards`.
    fn sized_and_graded(&self, bomb: Group, arg: &Arg) -> Result<Option<Group>> {
        let (size, grade) = (arg.field("size")?, arg.field("grade")?);
        let has_grades = self.rules.has_wild_cards();
        if (size.is_nil() || has_grades && grade.is_nil()) && !arg.field("cards")?.is_nil() {
            return self.group_of_its_cards(arg);
        }
        let size = size.optional(|size| size.integer(self.rules.bomb_sizes()))?;
        let grade = has_grades.then(|| grade.named::<Grade>()).transpose()?;
        Ok(self.rules.bomb(bomb.rank, size.unwrap_or(BombClass::SHORTEST), grade))
    }

    fn group_of_its_cards(&self, arg: &Arg) -> Result<Option<Group>> {
        let cards = arg.field("cards")?;
        let play = self.as_play(&cards, self.cards(&cards)?.ranks, self.declared(arg)?)?;
        Ok(play.map(|play| play.group))
    }
}
