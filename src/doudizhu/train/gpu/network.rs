//! A network on the GPU. The `#[repr(C)]` structs have twins in gpu/network.cu and gpu/optimiser.cu.

use std::sync::Arc;

use cudarc::driver::{CudaSlice, CudaStream, DriverError};

use super::device::{Address, Device, Kernel, Threads, address};
use crate::doudizhu::neural::kernel::INTS;
use crate::doudizhu::neural::network::{Layout, Network};
use crate::doudizhu::train::backward::ACTIVITY_PENALTY;
use crate::doudizhu::train::optimiser::{
    EPSILON, LEAST_MOMENT, MEAN_DECAY, SQUARE_DECAY, StepSize,
};
use crate::doudizhu::train::parameters::Parameters;
use crate::doudizhu::train::recipe::WEIGHT_DECAY;

/// The threads that answer one query together, and those in a block.
const WARP: usize = 32;
const BLOCK: usize = 2 * WARP;

#[derive(Clone, Copy)]
#[repr(C)]
struct NetworkOnGpu {
    inputs: u32,
    width: u32,
    head_width: u32,
    outputs: u32,
    rounded: Address,
    weights: Address,
    gradient: Address,
    penalties: Address,
    times_active: Address,
    is_used: Address,
}

/// Where the queries for a network lie: so many in a row, in each slot.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Queries {
    pub first: Address,
    pub slots: u32,
    pub slot_bytes: u32,
    pub in_slot: u32,
    pub query_bytes: u32,
}

/// What the numbers of a lesson are.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Loss {
    Gradients,
    Value,
}

#[derive(Clone, Copy)]
#[repr(C)]
struct PassJob {
    network: NetworkOnGpu,
    queries: Queries,
    loss: Loss,
}

#[derive(Clone, Copy)]
#[repr(C)]
struct StepJob {
    network: NetworkOnGpu,
    means: Address,
    squares: Address,
    count: u32,
    rate: f32,
    square_correction: f32,
    weight_decay: f32,
    mean_decay: f32,
    square_decay: f32,
    epsilon: f32,
    least_moment: f32,
    activity_penalty: f32,
    active_units: f32,
}

pub struct GpuNetwork {
    layout: Layout,
    active_units: f32,
    /// The first layer in pairs of integers, for the forward pass.
    rounded: CudaSlice<u32>,
    /// These four lie as [`Parameters::numbers`] does.
    weights: CudaSlice<f32>,
    gradient: CudaSlice<f32>,
    means: CudaSlice<f32>,
    squares: CudaSlice<f32>,
    penalties: CudaSlice<f32>,
    /// By unit, and then the passes in all.
    times_active: CudaSlice<u32>,
    /// By input, whether any lesson has had it.
    is_used: CudaSlice<u8>,
    forward: Kernel,
    backward: Kernel,
    step: Kernel,
    set_penalties: Kernel,
}

impl GpuNetwork {
    pub fn new(
        device: &Device,
        stream: &Arc<CudaStream>,
        parameters: &Parameters,
        active_units: f32,
    ) -> Result<Self, DriverError> {
        let (layout, numbers) = (parameters.layout, parameters.numbers().collect::<Vec<_>>());
        let sizes = format!("{}_{}", layout.width / INTS, layout.head_width / WARP);
        let network = Self {
            layout,
            active_units,
            rounded: stream.alloc_zeros(layout.inputs * layout.width / 2)?,
            weights: stream.clone_htod(&numbers)?,
            gradient: stream.alloc_zeros(numbers.len())?,
            means: stream.alloc_zeros(numbers.len())?,
            squares: stream.alloc_zeros(numbers.len())?,
            penalties: stream.alloc_zeros(layout.width)?,
            times_active: stream.alloc_zeros(layout.width + 1)?,
            is_used: stream.alloc_zeros(layout.inputs)?,
            forward: device.kernel(&format!("forward_{sizes}"))?,
            backward: device.kernel(&format!("backward_{sizes}"))?,
            step: device.kernel("step")?,
            set_penalties: device.kernel("set_penalties")?,
        };
        // A step of no size fills `rounded`.
        network.step(stream, StepSize::new(0.0, 1))?;
        stream.synchronize()?;
        Ok(network)
    }

    /// Writes each query's outputs.
    pub fn answer(&self, stream: &CudaStream, queries: Queries) -> Result<(), DriverError> {
        let job = PassJob { network: self.on_gpu(), queries, loss: Loss::Gradients };
        self.forward.launch(stream, self.warps(queries, 1), job)
    }

    /// Adds the gradient of the queries that are lessons.
    pub fn learn(
        &self,
        stream: &CudaStream,
        queries: Queries,
        loss: Loss,
    ) -> Result<(), DriverError> {
        let job = PassJob { network: self.on_gpu(), queries, loss };
        self.backward.launch(stream, self.warps(queries, 3), job)
    }

    /// Moves along the gradient so far, while other streams go on adding to it.
    pub fn step(&self, stream: &CudaStream, size: StepSize) -> Result<(), DriverError> {
        let job = StepJob {
            network: self.on_gpu(),
            means: address(&self.means),
            squares: address(&self.squares),
            count: self.weights.len() as u32,
            rate: size.rate,
            square_correction: size.square_correction,
            weight_decay: WEIGHT_DECAY,
            mean_decay: MEAN_DECAY,
            square_decay: SQUARE_DECAY,
            epsilon: EPSILON,
            least_moment: LEAST_MOMENT,
            activity_penalty: ACTIVITY_PENALTY,
            active_units: self.active_units,
        };
        let pairs = Threads { all: self.weights.len() / 2, in_block: 256, shared_bytes: 0 };
        self.step.launch(stream, pairs, job)?;
        let units =
            Threads { all: self.layout.width, in_block: self.layout.width, shared_bytes: 0 };
        self.set_penalties.launch(stream, units, job)
    }

    /// The weights so far.
    pub fn download(&self, stream: &Arc<CudaStream>) -> Result<Network, DriverError> {
        let (numbers, mut parameters) =
            (stream.clone_dtoh(&self.weights)?, Parameters::zeroed(self.layout));
        stream.synchronize()?;
        parameters.numbers_mut().zip(numbers).for_each(|(to, from)| *to = from);
        Ok(parameters.rounded())
    }

    /// For each input, whether any lesson has had it.
    pub fn used_inputs(
        &self,
        stream: &Arc<CudaStream>,
    ) -> Result<impl Iterator<Item = bool>, DriverError> {
        let is_used = stream.clone_dtoh(&self.is_used)?;
        stream.synchronize()?;
        Ok(is_used.into_iter().map(|flag| flag != 0))
    }

    /// A warp for each slot, with so many arrays of a word for each first-layer unit.
    fn warps(&self, queries: Queries, arrays: usize) -> Threads {
        let shared_bytes = BLOCK / WARP * arrays * self.layout.width * size_of::<u32>();
        Threads { all: queries.slots as usize * WARP, in_block: BLOCK, shared_bytes }
    }

    fn on_gpu(&self) -> NetworkOnGpu {
        let Layout { inputs, width, head_width, outputs, .. } = self.layout;
        NetworkOnGpu {
            inputs: inputs as u32,
            width: width as u32,
            head_width: head_width as u32,
            outputs: outputs as u32,
            rounded: address(&self.rounded),
            weights: address(&self.weights),
            gradient: address(&self.gradient),
            penalties: address(&self.penalties),
            times_active: address(&self.times_active),
            is_used: address(&self.is_used),
        }
    }
}

/// The networks that self-play on a GPU needs. The judge only answers.
pub struct Networks {
    pub actor: GpuNetwork,
    pub critic: GpuNetwork,
    pub judge: GpuNetwork,
}
