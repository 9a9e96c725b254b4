//! Groups and faces as arguments: the reading that a player declares, and the play to beat.

use super::api::Api;
use super::cards::FromPlayer;
use super::group::PASS;
use crate::binding::arg::Arg;
use crate::binding::error::Result;
use crate::doudizhu::cards::{Deck, Hand, Rank, Supply};
use crate::doudizhu::rules::{BombClass, Claim, Grade, Group, Kind, Play};
use crate::named::Named;

/// The fields of a group as any call returns it.
const GROUP_FIELDS: [&str; 9] =
    ["kind", "rank", "length", "size", "value", "face", "grade", "cards", "index"];

impl Api {
    /// Whether the argument is a group's table, as opposed to cards. In a variant, its `face` may
    /// stand for its kind, rank and length.
    pub fn is_group(&self, arg: &Arg) -> Result<bool> {
        let named = arg.is_table() && arg.own_length() == 0;
        Ok(named && (arg.field("kind")?.is_text() || self.has_face_alone(arg)?))
    }

    /// A reading that the server has kept, if it gives one. It may have added fields of its own.
    pub fn declared(&self, arg: &Arg) -> Result<Option<Claim>> {
        if arg.is_nil() {
            return Ok(None);
        }
        if self.is_face(arg)? {
            return Ok(self.face(arg)?.map(|face| Claim { face: Some(face), ..Claim::default() }));
        }
        let named = !self.has_face_alone(arg)?;
        let group = named.then(|| self.kind_rank_and_length(arg)).transpose()?;
        let cards = arg.field("cards")?.optional(|cards| self.cards(cards))?;
        let (rank, length) = match group.flatten() {
            Some(group) => (Some(group.rank.number()), Some(group.length)),
            None => (small(&arg.field("rank")?)?, small(&arg.field("length")?)?),
        };
        Ok(Some(Claim {
            is_pass: group == Some(None),
            kind: group.flatten().map(|group| group.kind),
            rank,
            length,
            cards: cards.map(|cards| cards.ranks),
            ..self.details(arg)?
        }))
    }

    /// As [`Api::declared`], with no other fields. A face that cannot be read is the player's fault.
    pub fn declared_by_player(&self, arg: &Arg) -> Result<FromPlayer<Option<Claim>>> {
        if arg.is_nil() {
            return Ok(Ok(None));
        }
        if self.is_face(arg)? {
            return self.as_from_player(arg, self.declared(arg));
        }
        let claim = self.declared(arg)?;
        arg.fields(GROUP_FIELDS).map(|_| Ok(claim))
    }

    /// A group's table, or `None` for that of a pass. A server may have added fields of its own.
    pub fn group(&self, arg: &Arg) -> Result<Option<Group>> {
        if self.has_face_alone(arg)? {
            return self.group_of_its_cards(arg);
        }
        let group = match self.kind_rank_and_length(arg)? {
            Some(bomb) if bomb.kind == Kind::Bomb && !self.rules.has_plain_cards() => {
                self.sized_and_graded(bomb, arg)?
            }
            group => group,
        };
        if !self.details(arg)?.describes(group) {
            let kind = group.map_or(PASS, |group| group.kind.name());
            return Err(arg.fail(format_args!(
                "its size, value, grade or face is not that of such a {kind}"
            )));
        }
        Ok(group)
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
            match self.ranks_or_none(&cards)? {
                Hand::EMPTY => Some(self.without_its_cards(group)),
                ranks => self.as_play(&cards, ranks, self.declared(last)?)?,
            }
        } else {
            None
        };
        let agrees = |claim: Claim| {
            let group = play.map(|play| play.group);
            let whole = play.filter(|play| play.cards.len() == play.group.size());
            let fits = |play: Play| claim.reading(&self.rules.loosened(), play.cards, None).is_ok();
            claim.describes(group) && whole.is_none_or(fits)
        };
        if !declared.is_none_or(agrees) {
            return Err(last.fail("contradicts `last_group`"));
        }
        Ok(play)
    }

    /// `cards`, which came from `arg`, in the `declared` reading or else their first.
    pub fn as_play(&self, arg: &Arg, cards: Hand, declared: Option<Claim>) -> Result<Option<Play>> {
        if cards.is_empty() {
            return Ok(None);
        }
        let rules = self.card_rules()?;
        let group = match declared {
            None => rules.classify(cards),
            Some(claim) => claim.reading(&rules.loosened(), cards, None).ok().flatten(),
        };
        let wrong = || match declared {
            None => format!("{cards} is not a play under these rules"),
            Some(Claim { kind: Some(kind), .. }) => {
                format!("{cards} is not the declared {}", kind.name())
            }
            Some(Claim { face: Some(face), .. }) => {
                format!("{cards} is no play with the face {face}")
            }
            Some(_) => format!("{cards} is not the declared play"),
        };
        Ok(Some(Play { cards, group: group.ok_or_else(|| arg.fail(wrong()))? }))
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

    /// What a group's table says beyond its kind, rank and length.
    fn details(&self, arg: &Arg) -> Result<Claim> {
        Ok(Claim {
            size: arg.field("size")?.optional(|size| size.integer(0..=Deck::MOST_CARDS))?,
            value: arg.field("value")?.optional(|value| value.integer(i32::MIN..=i32::MAX))?,
            grade: arg.field("grade")?.optional(Arg::named)?,
            face: arg.field("face")?.optional(|face| self.face(face))?.flatten(),
            ..Claim::default()
        })
    }

    fn face(&self, arg: &Arg) -> Result<Option<Hand>> {
        let face: Hand = self.ranks_in_order(Supply::Face, arg)?.into_iter().collect();
        Ok((!face.is_empty()).then_some(face))
    }

    /// The group that these fields name. A bomb is taken for four natural cards.
    fn kind_rank_and_length(&self, arg: &Arg) -> Result<Option<Group>> {
        if !arg.is_table() {
            return Err(arg.expected("a group"));
        }
        let kind = arg.field("kind")?;
        if kind.is_word(PASS) {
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

fn small(arg: &Arg) -> Result<Option<u8>> {
    arg.optional(|arg| arg.integer(0..=u8::MAX))
}
