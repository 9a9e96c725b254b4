//! Calls that are made before the bottom is taken, valued by their mean over the bottoms that may come.

use std::borrow::Cow;

use arrayvec::ArrayVec;

use super::knowledge::{Knowledge, draw};
use super::networks::{Networks, Outlook};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::encoding::Alternative;
use crate::doudizhu::referee::Question;
use crate::doudizhu::trick::View;
use crate::rng::Rng;

/// Bottoms imagined for one call.
const BOTTOMS: usize = 16;

/// The mean of a `figure` of the judge's outlook. A view that has its bottom gives just its own.
pub fn by_judge(
    view: &View,
    seed: u64,
    networks: &mut Networks,
    figure: impl Fn(Outlook, &Knowledge, &mut Networks) -> f32,
) -> f32 {
    let views = with_each_bottom(view);
    let of_view = |view: &Cow<View>| {
        let knowledge = &Knowledge::of(view);
        let outlook = knowledge.outlook(&knowledge.tables(&mut knowledge.rng(seed)), networks);
        figure(outlook, knowledge, networks)
    };
    views.iter().map(of_view).sum::<f32>() / views.len() as f32
}

/// The same of [`Networks::call_values`].
pub fn by_bidder(
    question: &Question,
    calls: &[Alternative],
    networks: &mut Networks,
) -> ArrayVec<f32, 4> {
    let mut imagined = question.clone();
    let views = match question {
        Question::Double { view, .. } | Question::Play { view, .. } => with_each_bottom(view),
        Question::Bid(_) => return networks.call_values(question, calls),
    };
    let (share, mut means) =
        (1.0 / views.len() as f32, ArrayVec::from_iter(calls.iter().map(|_| 0.0)));
    for whole in views {
        if let Question::Double { view, .. } | Question::Play { view, .. } = &mut imagined {
            *view = whole.into_owned();
        }
        for (mean, value) in means.iter_mut().zip(networks.call_values(&imagined, calls)) {
            *mean += share * value;
        }
    }
    means
}

fn with_each_bottom(view: &View) -> Vec<Cow<'_, View>> {
    if !view.awaits_bottom() {
        return vec![Cow::Borrowed(view)];
    }
    let (deck, mut rng) = (view.table().deck, Rng::new(view.hand().bits()));
    let shown = deck.others(view.seat()).filter_map(|other| view.opening().shown[other]);
    let pool = shown.fold(view.unseen(), Hand::saturating_sub);
    let imagine = |_| Cow::Owned(view.after_taking(draw(pool, deck.bottom_size(), &mut rng)));
    (0..BOTTOMS).map(imagine).collect()
}
