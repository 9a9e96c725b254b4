//! The calls that are not left to the bidder, by the judge's value of the hand.

use super::call_settings::CallSettings;
use super::calls_before_bottom::by_judge;
use super::knowledge::draw;
use super::networks::Networks;
use crate::doudizhu::cards::{Hand, RankSet};
use crate::doudizhu::encoding::{Call, HistorySummary, OpeningSummary, SeatView};
use crate::doudizhu::referee::{BidQuestion, Bidding, NO_DOUBLE, Question};
use crate::doudizhu::trick::{Bid, Handicap, Seat, Table, View};
use crate::rng::Rng;

/// Bottoms imagined for one hand.
const BOTTOMS: usize = 24;
/// The points that a hand gains as landlord for each rival that has passed, and loses for each that
/// has bid, in self-play. The judge is not told of bids here.
const RIVAL_PASSED: f32 = 0.04;
const RIVAL_BID: f32 = 0.5;
/// The points that a peasant loses because the landlord chose to be one.
const WILLING_LANDLORD: f32 = 0.4;
/// The points as landlord from which a hand bids 2, and 3, when it need not.
const RAISES: [f32; 2] = [0.05, 0.3];
/// How much more a hand needs to take the largest factor than to double.
const CLEAR_GAIN: f32 = 0.25;
/// How much a peasant's declining says, beside a double, which is rarer.
const DECLINED: f32 = 0.43;
/// The chance of winning from which a shown hand gains more in stakes than it gives away.
const SAFE_TO_SHOW: f32 = 0.88;

/// The call wanted, which may not be open; `None` to decline. `readiness` is added to its worth.
pub fn choose(
    question: &Question,
    readiness: f32,
    seed: u64,
    networks: &mut Networks,
) -> Option<Call> {
    let (view, factors) = match question {
        Question::Bid(question) => return bid(question, readiness, seed, networks).map(Call::Bid),
        Question::Double { view, factors } => (view, factors),
        Question::Play { view, .. } => {
            let win = by_judge(view, seed, networks, |outlook, _, _| outlook.win);
            return Some(Call::Show(win + readiness >= SAFE_TO_SHOW));
        }
    };
    let (settings, is_peasant) = (CallSettings::of(question), view.seat() != Seat::Landlord);
    // A judge learns what a bid means only from a bidder.
    let overrates = is_peasant && !networks.weights.has_trained_bidder();
    let gain = by_judge(view, seed, networks, |outlook, knowledge, networks| {
        let unit = networks.encoding().judge_unit(&knowledge.seat_view());
        let gain = if settings.doubles_by_chance {
            2.0 * outlook.win - 1.0
        } else {
            outlook.points / unit
        };
        gain - if overrates { WILLING_LANDLORD / unit } else { 0.0 }
    });
    let for_peasants = settings.for_each_doubler * peasants_doubles(view);
    let gain = if is_peasant { gain + for_peasants } else { gain - for_peasants };
    let least = settings.doubles_from[usize::from(is_peasant)];
    let factor = match gain + readiness {
        gain if gain > least.max(0.0) + CLEAR_GAIN => factors.iter().next_back(),
        gain => factors.iter().next().filter(|_| gain > least),
    };
    factor.map(Call::Double)
}

/// The peasants who have doubled, less a share for each who has declined.
fn peasants_doubles(view: &View) -> f32 {
    let peasants = view.table().deck.peasants().iter();
    let answers = peasants.filter_map(|&peasant| view.opening().doubles[peasant]);
    answers.map(|factor| if factor == NO_DOUBLE { -DECLINED } else { 1.0 }).sum()
}

/// The seat's expected points after a double or a showing, for each point that it then has at stake.
pub fn value(view: &View, call: Call, networks: &mut Networks) -> f32 {
    let mut opening = view.opening().clone();
    if call == Call::Show(true) {
        opening.shown[view.seat()] = Some(view.hand());
        opening.multiplier = opening.multiplier.map(|now| now.saturating_mul(opening.scoring.show));
    }
    let view = view.clone().with_opening(opening).expect("a seat may show its own hand");
    by_judge(&view, 0, networks, |outlook, _, _| outlook.points)
}

fn bid(question: &BidQuestion, readiness: f32, seed: u64, networks: &mut Networks) -> Option<Bid> {
    let BidQuestion { rules, earlier, .. } = question;
    let (players, yeses) =
        (rules.deck().player_count(), earlier.iter().filter(|bid| !bid.is_pass()));
    // The latest bid of each rival. One that is yet to speak has to pass for this hand to be the landlord.
    let rivals = earlier.iter().rev().map(|bid| !bid.is_pass()).chain(std::iter::repeat(false));
    let from_rivals: f32 = rivals
        .take(players - 1)
        .map(|has_bid| if has_bid { -RIVAL_BID } else { RIVAL_PASSED })
        .sum();
    let [landlord, peasant] = points_by_role(question, seed, networks);
    let (landlord, peasant) = (landlord + from_rivals + readiness, peasant - WILLING_LANDLORD);

    let (bid, stake, standing) = if question.bidding == Bidding::Points {
        let standing = yeses.map(|bid| bid.points()).max().unwrap_or(0);
        let wanted = 1 + RAISES.iter().filter(|&&least| landlord >= least).count() as u8;
        let points = wanted.max(standing.saturating_add(1));
        (Bid::Points(points), f32::from(points), f32::from(standing))
    } else {
        (Bid::Call(true), question.scoring.rob as f32, f32::from(yeses.count() > 0))
    };
    ((players - 1) as f32 * stake * landlord > standing * peasant).then_some(bid)
}

/// The hand's expected points as the landlord and as a peasant, for a stake of 1 against each enemy.
fn points_by_role(question: &BidQuestion, seed: u64, networks: &mut Networks) -> [f32; 2] {
    let BidQuestion { rules, hand, .. } = *question;
    let (deck, history) = (rules.deck(), HistorySummary::default());
    let (mut rng, mut sums) = (Rng::stream(seed, hand.bits()), [0.0; 2]);
    let bottom_size = (deck.most_held() - hand.len()).min(deck.bottom_size());
    let may_be_wild = Hand::each(RankSet::ALL - RankSet::JOKERS - rules.wild(), 1);
    for &peasant in deck.peasants().iter().cycle().take(BOTTOMS) {
        let undrawn =
            draw(may_be_wild, rules.variant().wild_count() - rules.wild().size(), &mut rng);
        let rules = rules.with_wild(Hand::each(rules.wild(), 1) + undrawn).unwrap_or(rules);
        let bottom = draw(deck.ranks() - hand, bottom_size, &mut rng);
        let (table, opening) =
            (Table::with_deck(deck, bottom, Handicap::NONE), OpeningSummary::usual(&rules));
        for (sum, (seat, hand)) in
            sums.iter_mut().zip([(Seat::Landlord, hand + bottom), (peasant, hand)])
        {
            let view = SeatView::new(seat, hand, &table, Some(&history), &opening);
            *sum += networks.judge(&view).outlook().points;
        }
    }
    sums.map(|sum| sum / BOTTOMS as f32 / networks.encoding().typical_stake(&rules))
}
