//! The calls open to a player before the first lead, and what each puts at stake.

use arrayvec::ArrayVec;

use crate::doudizhu::cards::Deck;
use crate::doudizhu::referee::{
    BidQuestion, Bidding, DoubleFactors, NO_DOUBLE, Question, TOP_BID, is_too_strong_to_pass,
};
use crate::doudizhu::trick::{Bid, BySeat, Factor, Scoring, Seat, View};

/// A bid, a double or a showing: a choice before the first lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// A bid, a rob or a pass.
    Bid(Bid),
    /// The factor; 1 declines.
    Double(u8),
    /// Whether the landlord shows their hand.
    Show(bool),
}

impl Call {
    /// Whether it leaves things as they are.
    pub fn declines(self) -> bool {
        match self {
            Self::Bid(bid) => bid.is_pass(),
            Self::Double(factor) => factor == NO_DOUBLE,
            Self::Show(shows) => !shows,
        }
    }
}

/// A call that a player may make.
#[derive(Clone, Copy, Debug)]
pub struct Alternative {
    pub call: Call,
    /// What the player then wins or loses, before any bomb, spring or later call. In the auction, a
    /// bid counts as the landlord's and a pass as a peasant's.
    pub stake: f32,
}

impl Alternative {
    /// That of any legal `call`.
    pub fn of(question: &Question, call: Call) -> Self {
        if let (Question::Double { view, .. }, Call::Double(factor)) = (question, call) {
            return double(view, factor);
        }
        let found = alternatives(question).into_iter().find(|each| each.call == call);
        found.expect("every legal bid and showing is listed")
    }

    /// The expected points, from the bidder's `value` of the call. `readiness` is added to the value
    /// of every call that does not decline.
    pub fn points(&self, value: f32, readiness: f32) -> f32 {
        self.stake * if self.call.declines() { value } else { value + readiness }
    }
}

/// The calls that answer `question`, from the lowest: never none. A question of play stands for
/// whether to show the hand first.
pub fn alternatives(question: &Question) -> ArrayVec<Alternative, 4> {
    match question {
        Question::Bid(question) => bids(question),
        Question::Double { view, factors } => doubles(view, *factors),
        Question::Play { view, .. } => showing(view),
    }
}

/// The bids that the referee would accept.
fn bids(question: &BidQuestion) -> ArrayVec<Alternative, 4> {
    let BidQuestion { rules, scoring, .. } = question;
    let earlier = question.earlier.iter().copied();
    let mut bids: ArrayVec<_, 4> = if question.bidding == Bidding::Points {
        let standing = earlier.clone().map(Bid::points).max().unwrap_or(0);
        (0..=TOP_BID).filter(|&points| points == 0 || points > standing).map(Bid::Points).collect()
    } else {
        [false, true].map(Bid::Call).into_iter().collect()
    };
    if question.must_bid && is_too_strong_to_pass(question.hand, earlier.clone()) {
        bids.retain(|bid| !bid.is_pass());
    }
    let alternative = |bid: Bid| {
        let enemies = if bid.is_pass() { 1 } else { rules.deck().peasants().len() };
        let all_bids = earlier.clone().chain([bid]);
        let factors: Vec<Factor> = scoring.factors_of_bids(rules.variant(), all_bids).collect();
        let stake = enemies as f32 * scoring.multiplier(&factors) as f32;
        Alternative { call: Call::Bid(bid), stake }
    };
    bids.into_iter().map(alternative).collect()
}

/// The points grow in line with the factor, so those between the smallest and the largest are left out.
fn doubles(view: &View, factors: DoubleFactors) -> ArrayVec<Alternative, 4> {
    let mut ascending = factors.iter();
    let factors = [Some(NO_DOUBLE), ascending.next(), ascending.next_back()];
    factors.into_iter().flatten().map(|factor| double(view, factor)).collect()
}

fn double(view: &View, factor: u8) -> Alternative {
    let mut doubles = view.opening().doubles;
    doubles[view.seat()] = Some(factor);
    Alternative { call: Call::Double(factor), stake: stake(view, doubles) }
}

/// The most that the room's cap lets the player win or lose after `call`, in units of its base.
pub fn most_at_stake(question: &Question, call: Call) -> f32 {
    let (deck, cap) = (question.rules().deck(), question.scoring().cap);
    let (seat, mut doubles, offered) = match question {
        Question::Bid(question) => (
            Seat::Landlord,
            BySeat::default(),
            question.doubling.map(|doubling| doubling.offered()),
        ),
        Question::Double { view, factors } => (view.seat(), view.opening().doubles, Some(*factors)),
        Question::Play { view, .. } => (view.seat(), view.opening().doubles, None),
    };
    if let Call::Double(factor) = call {
        doubles[seat] = Some(factor);
    }
    let largest = offered.and_then(|factors| factors.iter().next_back());
    let exposure = exposure(deck, seat, doubles.map(|factor| factor.or(largest)));
    exposure * cap.unwrap_or(Scoring::MAX_AMOUNT) as f32
}

fn showing(view: &View) -> ArrayVec<Alternative, 4> {
    let opening = view.opening();
    let stake = stake(view, opening.doubles);
    let factor = (opening.scoring.show as f32).min(opening.headroom());
    let hidden = Alternative { call: Call::Show(false), stake };
    [hidden, Alternative { call: Call::Show(true), stake: factor * stake }].into_iter().collect()
}

fn stake(view: &View, doubles: BySeat<Option<u8>>) -> f32 {
    let multiplier = view.opening().multiplier.unwrap_or(1).max(1) as f32;
    multiplier * exposure(view.table().deck, view.seat(), doubles)
}

/// What `seat` wins or loses for each unit of the multiplier, after these `doubles`.
pub fn exposure(deck: Deck, seat: Seat, doubles: BySeat<Option<u8>>) -> f32 {
    let factor = |seat: Seat| f32::from(doubles[seat].unwrap_or(NO_DOUBLE));
    let enemies = deck.others(seat).filter(|other| !other.sides_with(seat));
    factor(seat) * enemies.map(factor).sum::<f32>()
}
