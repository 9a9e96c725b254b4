//! A variant's game up to its first lead, and what the bidder learns from it.

use crate::doudizhu::game::{Bid, BySeat, Handicap, Seat, VariantPosition};
use crate::doudizhu::neural::Value;
use crate::doudizhu::neural::choice::open_bids;
use crate::doudizhu::neural::network::Network;
use crate::doudizhu::neural::variant::{Bidder, Said, Workspace};
use crate::doudizhu::referee::{
    BidQuestion, Bidding, Deal, Game, Player, Question, Setup, Shuffle,
};
use crate::doudizhu::rules::{Rules, Switch, Variant};
use crate::doudizhu::train::backward::Gradient;
use crate::rng::Rng;

/// The share of games whose landlord is picked blind.
const BLIND_SHARE: f32 = 0.5;
/// The share of rooms with each of the variant's own switches, and of no-shuffle deals.
const SWITCH_SHARE: f32 = 0.12;
const CLUMPED_SHARE: f32 = 0.04;
/// The share of bids made at random.
const EXPLORATION: f32 = 0.08;
/// The most that chance adds to, or takes from, the value of a bid.
const NOISE: f32 = 0.2;
/// The share of auctions that the views do not tell of.
const UNTOLD_SHARE: f32 = 0.15;
/// After so many void deals, the first bidder has to be the landlord.
const MOST_REDEALS: usize = 3;
/// The largest error that counts in full, in the bidder's unit.
const MOST_ERROR: f32 = 6.0;

/// A game at its first lead.
pub struct Start {
    pub rules: Rules,
    pub position: VariantPosition,
    pub said: BySeat<Said>,
    /// Those of void deals before it too.
    bids: Vec<RecordedBid>,
}

/// A bid, kept until the result is known.
struct RecordedBid {
    player: Player,
    question: BidQuestion,
    bid: Bid,
    /// What the player wins for each point that the landlord wins in the play of the cards.
    share: f32,
}

impl Start {
    /// Draws a room, and deals until there is a landlord.
    pub fn random(
        variant: Variant,
        bidder: &Network,
        workspace: &mut Workspace,
        rng: &mut Rng,
    ) -> Self {
        let (mut setup, mut bids) = (random_room(variant, rng), Vec::new());
        let shuffle = if rng.chance(CLUMPED_SHARE) { Shuffle::Clumped } else { Shuffle::Fair };
        for redeals in 0.. {
            setup.force_landlord |= redeals == MOST_REDEALS;
            let deal = Deal::random_in(variant, rng, shuffle);
            let (mut game, earlier) = (Game::new(setup, deal), bids.len());
            while let Some(player) = game.turn().filter(|_| game.landlord().is_none()) {
                let Ok(Question::Bid(question)) = game.question(player) else {
                    unreachable!("the bidding is on")
                };
                let bid = choose(bidder, &question, workspace, rng);
                game.bid(player, bid).expect("the bid is an open one");
                bids.push(RecordedBid { player, question, bid, share: 0.0 });
            }
            let (Some(landlord), Some(view)) = (game.landlord(), game.robot_view()) else {
                continue;
            };
            for bid in &mut bids[earlier..] {
                let seat = game.deck().seat_of(bid.player, landlord);
                let enemies = if seat == Seat::Landlord { game.deck().peasants().len() } else { 1 };
                bid.share = Value::sign(seat) * (game.multiplier() * enemies as u64) as f32;
            }
            let mut handicap = view.table().handicap;
            if variant == Variant::TwoPlayers && setup.bidding == Bidding::None {
                handicap.out_at =
                    rng.below(Handicap::MOST_OUT_AT.into()) as u8 + u8::from(rng.chance(0.3));
            }
            let told = if rng.chance(UNTOLD_SHARE) { &[][..] } else { &view.opening().bids };
            let position = deal.position(landlord, handicap);
            return Self { rules: game.rules(), position, said: Said::by_seat(told), bids };
        }
        unreachable!("a forced landlord ends the redeals")
    }

    /// Adds the gradient of the bids, given the landlord's expected `points` at the first lead.
    pub fn teach_bidder(
        &self,
        network: &Network,
        points: f32,
        workspace: &mut Workspace,
        gradient: &mut Gradient,
    ) {
        for RecordedBid { question, bid, share, .. } in &self.bids {
            let bidder = Bidder::new(network, question, workspace);
            let error = points * share / bidder.stake(*bid) - bidder.value(*bid, workspace);
            let mut outputs = [0.0; 2];
            outputs[Bidder::output(*bid)] = error.clamp(-MOST_ERROR, MOST_ERROR);
            gradient.add(network, &workspace.pass, &outputs);
            gradient.add_shared(&workspace.state);
        }
    }
}

fn choose(
    network: &Network,
    question: &BidQuestion,
    workspace: &mut Workspace,
    rng: &mut Rng,
) -> Bid {
    let (bidder, open) = (Bidder::new(network, question, workspace), open_bids(question));
    if rng.chance(EXPLORATION) {
        return open[rng.below(open.len())];
    }
    let mut points =
        |bid| bidder.stake(bid) * (bidder.value(bid, workspace) + NOISE * (2.0 * rng.unit() - 1.0));
    let valued = open.iter().map(|&bid| (points(bid), bid));
    valued.max_by(|(a, _), (b, _)| a.total_cmp(b)).expect("some bid is open").1
}

fn random_room(variant: Variant, rng: &mut Rng) -> Setup {
    let mut rules = Rules::of(variant);
    for switch in [Switch::ChainBombs, Switch::LongBombs, Switch::BombLimit] {
        if switch.fits(variant) && rng.chance(SWITCH_SHARE) {
            rules = rules.with(switch);
        }
    }
    if rules.bomb_sizes().len() > 1 && rng.chance(SWITCH_SHARE) {
        let limit = if variant == Variant::FourPlayers { 7 } else { 4 };
        rules = rules.with_rocket_limit(Some(limit)).expect("both are sizes of bombs");
    }
    let usual = Setup::usual(rules);
    let styles = [usual.bidding, usual.bidding, Bidding::Rob, Bidding::Rob, Bidding::Call];
    let bidding =
        if rng.chance(BLIND_SHARE) { Bidding::None } else { styles[rng.below(styles.len())] };
    Setup { bidding, force_landlord: rng.chance(0.12), ..usual }.checked().unwrap_or(usual)
}
