//! Raising the stake before the first lead: doubling, and showing the hand. The constants serve
//! weights without a bidder.

use super::bidding::WILLING_LANDLORD;
use super::calls::{DOUBLING_SHARE, SHOWING_SHARE};
use super::prepared::PreparedView;
use super::skill::readiness;
use super::{Level, Options, Robot, with_policy};
use crate::doudizhu::classic;
use crate::doudizhu::game::{Seat, View};
use crate::doudizhu::neural::Choice;
use crate::doudizhu::neural::encode::Call;
use crate::doudizhu::referee::{DoubleFactors, NO_DOUBLE, TOP_BID};

/// The expected points above which a hand that doubles takes the largest factor. Nearer to zero,
/// the estimate's error could make that a loss.
const CLEAR_GAIN: f32 = 0.25;
/// The chance of winning from which a shown hand gains more in stakes than it gives away.
const SAFE_TO_SHOW: f32 = 0.85;

impl Robot<'_> {
    /// One of `factors`, or [`NO_DOUBLE`], for the seat of a view from before the first lead.
    pub fn double(&self, view: &View, factors: DoubleFactors, options: &Options) -> u8 {
        let robot = self.in_variant(view.rules().variant());
        if view.rules().is_standard() {
            robot.double_standard(view, factors, options)
        } else {
            robot.double_in_variant(view, factors, options)
        }
    }

    fn double_standard(&self, view: &View, factors: DoubleFactors, options: &Options) -> u8 {
        if let Some(Call::Double(factor)) =
            self.learned_call(&Choice::of_double(view, factors), options)
        {
            return factor;
        }
        let (smallest, largest) = (factors.iter().next(), factors.iter().next_back());
        let factor = match options.level_in_force() {
            Level::Idle => None,
            Level::Classic => smallest.filter(|_| classic::bid(view.hand()) == TOP_BID),
            _ => match self.expected_gain(view, options) {
                gain if gain > CLEAR_GAIN => largest,
                gain => smallest.filter(|_| gain > 0.0),
            },
        };
        factor.unwrap_or(NO_DOUBLE)
    }

    /// Whether the seat shows its hand now, in a room that allows it.
    pub(super) fn shows(&self, view: &View, options: &Options) -> bool {
        let (seat, opening) = (view.seat(), view.opening());
        let may_show = view.table().is_before_lead_of(seat) && opening.shown[seat].is_none();
        let raises_the_stake = opening.scoring.show > 1 && opening.headroom() > 1.0;
        if !may_show || !raises_the_stake || !options.uses_networks() {
            return false;
        }
        let robot = self.in_variant(view.rules().variant());
        if !view.rules().is_standard() {
            return robot.shows_in_variant(view, options);
        }
        if let Some(call) = robot.learned_call(&Choice::of_showing(view), options) {
            return call == Call::Show(true);
        }
        let prepared = PreparedView::of(view);
        let outlook =
            with_policy(|policy| robot.outlook(&prepared, policy, &mut prepared.rng(options.seed)));
        outlook.win + SHOWING_SHARE * readiness(options, view.hand().bits()) >= SAFE_TO_SHOW
    }

    /// What the seat takes to be its expected points for each unit of its stake.
    fn expected_gain(&self, view: &View, options: &Options) -> f32 {
        let points = self.opening_points(&[(view.seat(), view.hand(), *view.table())])
            + DOUBLING_SHARE * readiness(options, view.hand().bits());
        if view.seat() == Seat::Landlord { points } else { points - WILLING_LANDLORD }
    }
}
