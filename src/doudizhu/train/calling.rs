//! A game up to its first lead, and what the bidder learns from it.

use arrayvec::ArrayVec;

use super::backward::Gradient;
use super::rooms::{self, Room};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::{Position, Seat};
use crate::doudizhu::neural::Terms;
use crate::doudizhu::neural::bidder::{Bidder, Candidate};
use crate::doudizhu::neural::encode::{AuctionStyle, Call, Inputs, Opening, QuickSplitter};
use crate::doudizhu::neural::network::{Network, Pass};
use crate::doudizhu::neural::terms::{SeatBid, Stakes};
use crate::doudizhu::referee::{Bid, Bidding, Deal, Game, Phase, Player, Setup};
use crate::doudizhu::rules::Rules;
use crate::rng::Rng;

/// The share of calls made at random.
const EXPLORATION: f32 = 0.025;
/// The most that chance adds to, or takes from, the value of a call.
const NOISE: f32 = 0.12;
/// The share of players who are too bold or too shy, and by how much at most. Without them the
/// other networks would trust a bid more than a person's deserves.
const BIASED_SHARE: f32 = 0.3;
const MOST_BIAS: f32 = 0.5;
/// The share of auctions that the play of the cards is not told of.
const UNTOLD_SHARE: f32 = 0.12;
/// The largest error that counts in full, in the bidder's unit.
const MOST_ERROR: f32 = 8.0;

/// A game at its first lead.
pub struct Start {
    pub position: Position,
    pub terms: Terms,
    pub rules: Rules,
    pub calls: Vec<RecordedCall>,
}

/// A call, kept until the result is known.
pub struct RecordedCall {
    player: Player,
    opening: Opening,
    made: Candidate,
    /// What the player wins for a point that the landlord wins in the play of the cards.
    share: f32,
}

/// One thread's working memory.
#[derive(Default)]
pub struct Calling {
    splitter: QuickSplitter,
    state: Inputs,
    pass: Pass,
    calls: Vec<RecordedCall>,
}

/// What has been said. Arrays are by player.
struct Said {
    room: Room,
    deal: Deal,
    readiness: [f32; 3],
    bids: ArrayVec<(Player, Bid), 4>,
    landlord: Option<Player>,
    doubles: [Option<u8>; 3],
    multiplier: f32,
}

impl Said {
    fn opening(&self, player: Player) -> Opening {
        let places = [player, player.next(), player.after(2)];
        let seat = self.landlord.map(|landlord| player.seat(landlord));
        let bottom = if seat.is_some() { self.deal.seated(player).bottom } else { Hand::EMPTY };
        let taken = if seat == Some(Seat::Landlord) { bottom } else { Hand::EMPTY };
        let bids = SeatBid::by_player(&self.bids);
        let hidden = self.room.summary.doubles_together && self.doubles[player].is_none();
        Opening {
            room: self.room.summary,
            hand: self.deal.seated(player).hands[Seat::Landlord] + taken,
            seat,
            bottom,
            bids: (self.room.summary.style != AuctionStyle::None)
                .then(|| places.map(|each| bids[each])),
            standing: self.bids.iter().map(|&(_, bid)| bid).rfind(|bid| !bid.is_pass()),
            doubles: places.map(|each| self.doubles[each].filter(|_| !hidden)),
            shown: places.map(|each| self.room.shown[each]),
        }
    }
}

/// The sum of the factors between `player` and each of its enemies.
fn exposure(player: Player, landlord: Player, doubles: [Option<u8>; 3]) -> f32 {
    let factor = |player: Player| f32::from(doubles[player].unwrap_or(1));
    let enemies = if player == landlord {
        factor(player.next()) + factor(player.after(2))
    } else {
        factor(landlord)
    };
    factor(player) * enemies
}

impl Calling {
    /// Deals until an auction finds a landlord, and plays on to the first lead.
    pub fn open(&mut self, bidder: &Network, gradient: &mut Gradient, rng: &mut Rng) -> Start {
        let room = rooms::room(rng);
        for attempt in 0.. {
            let mut room = room;
            if attempt == 3 {
                room.summary.landlord_is_forced = true;
            }
            let bias = |()| if rng.chance(BIASED_SHARE) { MOST_BIAS * spread(rng) } else { 0.0 };
            let readiness = [(); 3].map(bias);
            let mut said = Said {
                room,
                deal: rooms::deal(rng),
                readiness,
                bids: ArrayVec::new(),
                landlord: None,
                doubles: [None; 3],
                multiplier: 1.0,
            };
            self.auction(bidder, &mut said, rng);
            if let Some(landlord) = said.landlord {
                self.double_and_show(bidder, &mut said, landlord, rng);
                return self.start(&said, landlord, rng);
            }
            let calls = std::mem::take(&mut self.calls);
            self.teach(bidder, &calls, 0.0, gradient);
        }
        unreachable!()
    }

    fn auction(&mut self, bidder: &Network, said: &mut Said, rng: &mut Rng) {
        let (summary, cap) = (said.room.summary, said.room.stakes.ceiling);
        let bidding = match summary.style {
            AuctionStyle::Points => Bidding::Points,
            AuctionStyle::Rob | AuctionStyle::FirstCall => Bidding::Rob,
            AuctionStyle::None => Bidding::None,
        };
        let setup =
            Setup { bidding, force_landlord: summary.landlord_is_forced, ..Setup::default() };
        let mut game = Game::new(setup, said.deal);
        let mut standing = 0u8;
        while let (Phase::Bidding, Some(player)) = (game.phase(), game.turn()) {
            let offer = |bid, stake: u8| Candidate {
                call: Call::Bid(bid),
                stake: 2.0 * f32::from(stake).min(cap),
            };
            let pass = |bid| Candidate {
                call: Call::Bid(bid),
                stake: f32::from(standing.max(1)).min(cap),
            };
            let mut candidates = ArrayVec::<_, 4>::new();
            if bidding == Bidding::Points {
                candidates.push(pass(Bid::Points(0)));
                candidates
                    .extend((standing + 1..=3).map(|points| offer(Bid::Points(points), points)));
            } else {
                candidates.extend([
                    pass(Bid::Call(false)),
                    offer(Bid::Call(true), (2 * standing).max(1)),
                ]);
            }
            let Call::Bid(bid) = self.choose(bidder, said, player, &candidates, rng) else {
                unreachable!()
            };
            game.bid(player, bid).expect("every candidate is legal");
            said.bids.push((player, bid));
            match bid {
                Bid::Points(points) => standing = standing.max(points),
                Bid::Call(true) => standing = (2 * standing).max(1),
                Bid::Call(false) => {}
            }
            if summary.style == AuctionStyle::FirstCall && standing > 0 {
                said.landlord = Some(player);
                return;
            }
        }
        said.landlord = game.landlord();
        said.multiplier = f32::from(standing.max(1)).min(cap);
    }

    fn double_and_show(
        &mut self,
        bidder: &Network,
        said: &mut Said,
        landlord: Player,
        rng: &mut Rng,
    ) {
        let summary = said.room.summary;
        for player in [landlord.next(), landlord.after(2), landlord] {
            let none_doubled = said.doubles.iter().all(|factor| factor.unwrap_or(1) == 1);
            if summary.most_double == 1
                || (player == landlord && summary.only_redouble && none_doubled)
            {
                continue;
            }
            let seen = if summary.doubles_together { [None; 3] } else { said.doubles };
            let candidate = |factor| {
                let mut doubles = seen;
                doubles[player] = Some(factor);
                Candidate {
                    call: Call::Double(factor),
                    stake: said.multiplier * exposure(player, landlord, doubles),
                }
            };
            let candidates: ArrayVec<_, 3> = [1, 2, 4]
                .into_iter()
                .filter(|&factor| factor <= summary.most_double)
                .map(candidate)
                .collect();
            if let Call::Double(factor) = self.choose(bidder, said, player, &candidates, rng) {
                said.doubles[player] = Some(factor);
            }
        }
        if summary.may_show && !said.room.shown[landlord] {
            let raised = (2.0 * said.multiplier).min(said.room.stakes.ceiling);
            let exposure = exposure(landlord, landlord, said.doubles);
            let candidates =
                [(false, said.multiplier), (true, raised)].map(|(shows, multiplier)| Candidate {
                    call: Call::Show(shows),
                    stake: multiplier * exposure,
                });
            if self.choose(bidder, said, landlord, &candidates, rng) == Call::Show(true) {
                (said.room.shown[landlord], said.multiplier) = (true, raised);
            }
        }
    }

    fn start(&mut self, said: &Said, landlord: Player, rng: &mut Rng) -> Start {
        let shares = Player::ALL.map(|player| {
            let sign = if player == landlord { 1.0 } else { -1.0 };
            sign * said.multiplier * exposure(player, landlord, said.doubles)
        });
        let mut calls = std::mem::take(&mut self.calls);
        calls.iter_mut().for_each(|call| call.share = shares[call.player]);
        let players = Seat::ALL.map(|seat| Player::in_seat(seat, landlord));
        let (bids, is_told) = (SeatBid::by_player(&said.bids), !rng.chance(UNTOLD_SHARE));
        let terms = Terms {
            bids: (is_told && !said.bids.is_empty()).then(|| players.map(|player| bids[player])),
            doubles: players.map(|player| said.doubles[player].filter(|_| is_told)),
            shown: players.map(|player| said.room.shown[player]),
            stakes: Stakes {
                ceiling: said.room.stakes.ceiling / said.multiplier,
                ..said.room.stakes
            },
            chain_bombs: said.room.summary.chain_bombs,
        };
        Start {
            position: Position::new(said.deal.seated(landlord)),
            terms,
            rules: Rules::TOURNAMENT,
            calls,
        }
    }

    /// Makes and records one call.
    fn choose(
        &mut self,
        network: &Network,
        said: &Said,
        player: Player,
        candidates: &[Candidate],
        rng: &mut Rng,
    ) -> Call {
        let opening = said.opening(player);
        let bidder = Bidder::new(network, &opening, &mut self.splitter, &mut self.state);
        let explores = rng.chance(EXPLORATION);
        let mut appeal = |candidate: &Candidate| {
            if explores {
                return rng.unit();
            }
            let value = bidder.value(candidate.call, &mut self.pass) + NOISE * spread(rng);
            candidate.points(value, said.readiness[player])
        };
        let appealing = candidates.iter().map(|candidate| (appeal(candidate), candidate));
        let (_, chosen) =
            appealing.max_by(|(a, _), (b, _)| a.total_cmp(b)).expect("a player has a choice");
        self.calls.push(RecordedCall { player, opening, made: *chosen, share: 0.0 });
        chosen.call
    }

    /// Adds the gradient of the `calls`, given the landlord's expected `points` at the first lead.
    pub fn teach(
        &mut self,
        network: &Network,
        calls: &[RecordedCall],
        points: f32,
        gradient: &mut Gradient,
    ) {
        for RecordedCall { opening, made, share, .. } in calls {
            let bidder = Bidder::new(network, opening, &mut self.splitter, &mut self.state);
            let error = points * share / made.stake - bidder.value(made.call, &mut self.pass);
            let error = (error / bidder.points_scale()).clamp(-MOST_ERROR, MOST_ERROR);
            gradient.add(network, &self.pass, &[error]);
            gradient.add_shared(&self.state);
        }
    }
}

/// A number between -1 and 1.
fn spread(rng: &mut Rng) -> f32 {
    2.0 * rng.unit() - 1.0
}
