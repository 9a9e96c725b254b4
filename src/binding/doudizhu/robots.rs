//! The calls that ask a robot.

use rustc_hash::FxHashSet;

use super::api::Api;
use super::call_options::read_showing;
use super::cards::CardsArg;
use super::reply::Reply;
use super::robot_choice::require_level;
use super::view::{self, ViewArg, ViewFields};
use super::{group, options, question};
use crate::binding::arg::Arg;
use crate::binding::error::Result;
use crate::binding::host::Value;
use crate::binding::plain::{Plain, record};
use crate::doudizhu::referee::{Action, DoubleFactors, NO_DOUBLE, Phase, Question};
use crate::doudizhu::robot::{Call, Options, without_weights};
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::View;

/// A view and a robot's options, read but not yet answered.
pub struct Asked<Q> {
    /// The habits under the view's rules.
    pub api: Api,
    pub question: Q,
    /// The hand as it was given, for results to be drawn from.
    pub hand: CardsArg,
    pub options: Options,
}

pub fn choose(api: &Api, [view, options, ..]: [Value; 4]) -> Result<Reply> {
    Asked::to_move(api, &Arg::new("view", view), &Arg::new("options", options))?.choose()
}

pub fn analyse(api: &Api, [view, options, ..]: [Value; 4]) -> Result<Reply> {
    Asked::to_move(api, &Arg::new("view", view), &Arg::new("options", options))?.analyse()
}

pub fn act(api: &Api, [view, options, ..]: [Value; 4]) -> Result<Reply> {
    Asked::in_any_phase(api, &Arg::new("view", view), &Arg::new("options", options))?.act()
}

impl<Q> Asked<Q> {
    fn reply(&self, is_puzzle: bool, action: Action) -> Reply {
        question::reply(&self.api.rules, is_puzzle, action, |ranks| self.hand.write(ranks))
    }
}

impl Asked<View> {
    /// Reads the view of a seat that is to play or pass.
    pub fn to_move(api: &Api, view: &Arg, options: &Arg) -> Result<Self> {
        let fields = ViewFields::of(view)?;
        let api = api.for_view(&fields)?;
        let ViewArg { view, hand } = api.view_to_move(view, &fields)?;
        Ok(Self { api, question: view, hand, options: fields.options(options)? })
    }

    pub fn choose(&self) -> Result<Reply> {
        let play = self.api.robot_play(&self.question, &self.options)?;
        Ok(self.reply(self.question.is_puzzle(), play.into()))
    }

    pub fn analyse(&self) -> Result<Reply> {
        let candidates = self
            .api
            .robot_at(&self.api.rules, &self.options)?
            .analyse(&self.question, &self.options);
        Reply::one(Plain::list(candidates.iter().map(|candidate| {
            record! {
                c"cards" = self.hand.write_action(candidate.action),
                c"group" = group::write_if_wild(&self.api.rules, candidate.action),
                c"win" = candidate.win,
                c"score" = candidate.score,
                c"sure" = candidate.sure,
                c"samples" = candidate.samples,
            }
        })))
    }
}

impl Asked<Question> {
    /// Reads the view of a player who is to bid, to double or to play.
    pub fn in_any_phase(api: &Api, view: &Arg, options: &Arg) -> Result<Self> {
        let fields = ViewFields::of(view)?;
        let api = api.for_view(&fields)?;
        let (question, hand) = match fields.phase()? {
            Phase::Over => return Err(fields.not_playing(Phase::Over)),
            Phase::Playing => {
                let given = api.view_to_move(view, &fields)?;
                let showing = read_showing(&view.field("showing")?)? && !given.view.is_puzzle();
                (Question::Play { view: given.view, showing }, given.hand)
            }
            phase => {
                question::require_waiting(view)?;
                let read = if phase == Phase::Bidding {
                    Api::bid_question_in
                } else {
                    Api::double_question_in
                };
                (read(&api, view, &fields)?, api.cards(&fields.hand)?)
            }
        };
        Ok(Self { api, question, hand, options: fields.options(options)? })
    }

    pub fn act(&self) -> Result<Reply> {
        let is_puzzle = matches!(&self.question, Question::Play { view, .. } if view.is_puzzle());
        Ok(self.reply(is_puzzle, self.api.robot_action(&self.question, &self.options)?))
    }
}

/// Hints for a hand and the play to beat, or for a view and a robot's options.
pub fn hints(api: &Api, [hand, last, ..]: [Value; 4]) -> Result<Reply> {
    let (hand, last) = (Arg::new("hand", hand), Arg::new("last", last));
    if !view::is_view(&hand)? {
        let (rules, hand) = (api.card_rules()?, api.held(&hand)?);
        let last = api.last(&last)?;
        let plays = match api.robot_if_any(rules) {
            Some(robot) => robot.hints(rules, hand.ranks, last),
            None => without_weights::hints(rules, hand.ranks, last),
        };
        return write_hints(api, &hand, plays);
    }
    if !last.is_nil() && !last.is_table() {
        return Err(last.fail("cannot be given together with a view"));
    }
    let view = Arg::new("view", hand.value().clone());
    let asked = Asked::to_move(api, &view, &Arg::new("options", last.value().clone()))?;
    let Asked { api, question: view, options, .. } = &asked;
    require_level(&api.rules, options)?;
    let plays = match api.robot_if_any(&api.rules) {
        Some(robot) => robot.hints_with(view, options),
        None => without_weights::hints_with(view, options),
    };
    write_hints(api, &asked.hand, plays)
}

/// A hint is cards alone, so wild cards that make several plays are listed once.
fn write_hints(api: &Api, hand: &CardsArg, mut plays: Vec<Play>) -> Result<Reply> {
    if api.rules.has_wild_cards() {
        let mut listed = FxHashSet::default();
        plays.retain(|play| listed.insert(play.cards));
    }
    Reply::one(hand.write_plays(&plays))
}

pub fn bid(api: &Api, [hand, options, ..]: [Value; 4]) -> Result<Reply> {
    let options = Arg::new("options", options);
    let ([style, bids, wild], robot_options) =
        options::with_others(&options, ["style", "bids", "wild"])?;
    let question = api.bid_question(&Arg::new("hand", hand), &style, &bids, &wild)?;
    if !wild.is_nil()
        && api.ranks_in_order(api.deck().into(), &wild)?.len() > question.rules.wild().size()
    {
        return Err(wild.fail("names a rank that is drawn only after the bidding"));
    }
    match api.robot_call(&Question::Bid(question), &robot_options)? {
        Call::Bid(bid) => Reply::one(question::write_bid(bid)),
        other => unreachable!("{other:?} is no bid"),
    }
}

pub fn double(api: &Api, [hand, options, ..]: [Value; 4]) -> Result<Reply> {
    let options = Arg::new("options", options);
    let ([seat, bottom], robot_options) = options::with_others(&options, ["seat", "bottom"])?;
    require_level(api.card_rules()?, &robot_options)?;
    let view = api.view_before_lead(&Arg::new("hand", hand), &seat, &bottom, &options)?;
    let question = Question::Double { view, factors: DoubleFactors::PLAIN };
    Reply::one(api.robot_call(&question, &robot_options)? != Call::Double(NO_DOUBLE))
}
