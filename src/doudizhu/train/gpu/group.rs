//! Slots that take their turns together, on a stream of their own. Several groups share a GPU, so
//! that it has work while one waits for its slowest hand.

use std::mem::offset_of;
use std::sync::Arc;

use cudarc::driver::{CudaSlice, CudaStream, DriverError};

use super::device::{Address, Device, Kernel, Plain, Threads, address};
use super::game::Game;
use super::network::{Loss, Networks, Queries};
use super::query::{MOVE_ROWS, Query};
use super::slot::{ERROR_UNIT, Slot, Step, Totals};
use super::trail::{LESSONS, Trail};
use crate::doudizhu::neural::Weights;
use crate::doudizhu::train::report::Report;
use crate::rng::Rng;

/// Slots are sorted by their work within so many, which lie close together in memory.
const TILE: usize = 1024;
const BLOCK: usize = 32;
/// Each slot's heap, which follows it.
const HEAP_BYTES: usize = 16 << 10;
/// A turn ends at most about one in so many games.
const FEWEST_TURNS: usize = 16;

/// The twin of `TurnJob` in gpu/games.cu.
#[derive(Clone, Copy)]
#[repr(C)]
struct TurnJob {
    slots: Address,
    slot_bytes: u32,
    heap_bytes: u32,
    order: Address,
    work: Address,
    deals: Address,
    totals: Address,
    seed: u64,
    deal_count: u32,
    step: Step,
    temperature: f32,
}

/// A group, whichever game it plays.
pub trait Turns: Send {
    /// Plays a turn in every slot and adds its gradients. Returns the games that it ended.
    fn turn(
        &mut self,
        networks: &Networks,
        weights: &Weights,
        temperature: f32,
    ) -> Result<Report, DriverError>;
}

/// Deals a game and plays it up to its first lead, on the CPU.
pub type Dealer<G> = Box<dyn FnMut(&Weights, &mut Rng) -> G + Send>;

pub struct Group<G> {
    stream: Arc<CudaStream>,
    play: Kernel,
    sort: Kernel,
    slots: CudaSlice<u8>,
    /// Which slot each thread takes, and each slot's guess at its work.
    order: CudaSlice<u32>,
    work: CudaSlice<u32>,
    totals: CudaSlice<u64>,
    /// The games that slots may begin. Those that they have begun are replaced a turn later.
    deals: Vec<Plain<G>>,
    deals_on_gpu: CudaSlice<Plain<G>>,
    /// The deals begun so far, and those replaced.
    begun: usize,
    replaced: usize,
    dealer: Dealer<G>,
    rng: Rng,
}

impl<G: Game> Group<G> {
    const SLOT_BYTES: usize = size_of::<Slot<G>>().next_multiple_of(16) + HEAP_BYTES;

    /// `name` ends the names of the game's kernels.
    pub fn new(
        device: &Device,
        name: &str,
        tiles: usize,
        weights: &Weights,
        mut dealer: Dealer<G>,
        mut rng: Rng,
    ) -> Result<Self, DriverError> {
        let (stream, slots) = (device.stream()?, tiles * TILE);
        let deal = |_| Plain(dealer(weights, &mut rng));
        let deals: Vec<_> = (0..2 * slots / FEWEST_TURNS).map(deal).collect();
        let mut group = Self {
            play: device.kernel(&format!("play_{name}"))?,
            sort: device.kernel("sort_by_work")?,
            slots: stream.alloc_zeros(slots * Self::SLOT_BYTES)?,
            order: stream.clone_htod(&(0..slots as u32).collect::<Vec<_>>())?,
            work: stream.alloc_zeros(slots)?,
            totals: stream.alloc_zeros(size_of::<Totals>() / size_of::<u64>())?,
            deals_on_gpu: stream.clone_htod(&deals)?,
            deals,
            begun: 0,
            replaced: 0,
            stream,
            dealer,
            rng,
        };
        let job = TurnJob { seed: group.rng.next_u64(), ..group.job(Step::List, 0.0) };
        device.kernel(&format!("create_{name}"))?.launch(
            &group.stream,
            group.threads(BLOCK),
            job,
        )?;
        group.stream.synchronize()?;
        Ok(group)
    }

    fn job(&self, step: Step, temperature: f32) -> TurnJob {
        TurnJob {
            slots: address(&self.slots),
            slot_bytes: Self::SLOT_BYTES as u32,
            heap_bytes: HEAP_BYTES as u32,
            order: address(&self.order),
            work: address(&self.work),
            deals: address(&self.deals_on_gpu),
            totals: address(&self.totals),
            seed: 0,
            deal_count: self.deals.len() as u32,
            step,
            temperature,
        }
    }

    fn threads(&self, in_block: usize) -> Threads {
        Threads { all: self.order.len(), in_block, shared_bytes: 0 }
    }

    /// The query at `offset` in each slot.
    fn queries(&self, offset: usize) -> Queries {
        Queries {
            first: address(&self.slots) + offset as Address,
            slots: self.order.len() as u32,
            slot_bytes: Self::SLOT_BYTES as u32,
            in_slot: 1,
            query_bytes: 0,
        }
    }

    fn launch_turn(&self, networks: &Networks, temperature: f32) -> Result<(), DriverError> {
        let stream = &*self.stream;
        let play =
            |step| self.play.launch(stream, self.threads(BLOCK), self.job(step, temperature));
        let sort = || self.sort.launch(stream, self.threads(TILE), self.job(Step::List, 0.0));
        let [actor, critic] =
            [offset_of!(Slot<G>, actor), offset_of!(Slot<G>, critic)].map(|at| self.queries(at));
        let trail = Queries {
            in_slot: LESSONS as u32,
            query_bytes: size_of::<Query<MOVE_ROWS>>() as u32,
            ..self.queries(offset_of!(Slot<G>, trail) + offset_of!(Trail, lessons))
        };
        play(Step::List)?;
        sort()?;
        if G::ASKS_JUDGE {
            networks.judge.answer(stream, critic)?;
        }
        play(Step::AskActor)?;
        networks.actor.answer(stream, actor)?;
        play(Step::AskCritic)?;
        networks.critic.answer(stream, critic)?;
        play(Step::Move)?;
        sort()?;
        networks.actor.learn(stream, actor, Loss::Gradients)?;
        networks.critic.learn(stream, trail, Loss::Value)
    }
}

impl<G: Game> Turns for Group<G> {
    fn turn(
        &mut self,
        networks: &Networks,
        weights: &Weights,
        temperature: f32,
    ) -> Result<Report, DriverError> {
        self.stream.memcpy_htod(&self.deals, &mut self.deals_on_gpu)?;
        self.stream.memset_zeros(&mut self.totals.slice_mut(1..))?;
        self.launch_turn(networks, temperature)?;
        for number in self.replaced..self.begun {
            let at = number % self.deals.len();
            self.deals[at] = Plain((self.dealer)(weights, &mut self.rng));
        }
        // Waiting here leaves the core to others, which a copy that has to wait does not.
        self.stream.synchronize()?;
        let totals = self.stream.clone_dtoh(&self.totals)?;
        self.stream.synchronize()?;
        let [dealt, games, landlord_wins, estimates, error] = totals[..] else {
            unreachable!("`Totals` has these fields")
        };
        (self.replaced, self.begun) = (self.begun, dealt as usize);
        let squared_error = error as f64 / f64::from(ERROR_UNIT);
        Ok(Report { games, landlord_wins, estimates, squared_error })
    }
}
