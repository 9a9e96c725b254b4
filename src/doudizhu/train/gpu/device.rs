//! The GPU's memory and kernels. All the `unsafe` of driving it is here.

#![allow(unsafe_code)]

use std::sync::Arc;

use cudarc::driver::sys::{CUlimit, is_culib_present};
use cudarc::driver::{
    CudaContext, CudaFunction, CudaModule, CudaSlice, CudaStream, DevicePtr, DeviceRepr,
    DriverError, LaunchConfig, PushKernelArg,
};
use cudarc::nvrtc::Ptx;

/// Each thread's stack, and the memory for blocks that are too large for a slot's own heap.
const STACK_BYTES: usize = 16 << 10;
const SHARED_HEAP_BYTES: usize = 2 << 30;

/// Why a GPU cannot train.
#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    /// The machine has no `libcuda`.
    #[error("no NVIDIA driver is installed")]
    NoDriver,
    /// The driver's own complaint.
    #[error("the GPU failed: {0}")]
    Driver(#[from] DriverError),
}

/// An address on the GPU.
pub type Address = u64;

/// A value that means the same on the GPU, byte for byte.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Plain<T>(pub T);

// SAFETY: it is only ever sent to the GPU, whose code has the same layout for it.
unsafe impl<T: Copy> DeviceRepr for Plain<T> {}

/// The first GPU, with the kernels loaded.
pub struct Device {
    context: Arc<CudaContext>,
    module: Arc<CudaModule>,
}

impl Device {
    pub fn new(kernels: Vec<u8>) -> Result<Self, GpuError> {
        // SAFETY: loading the driver's library runs only its own initialisers.
        if !unsafe { is_culib_present() } {
            return Err(GpuError::NoDriver);
        }
        let context = CudaContext::new(0)?;
        context.set_blocking_synchronize()?;
        context.set_limit(CUlimit::CU_LIMIT_STACK_SIZE, STACK_BYTES)?;
        context.set_limit(CUlimit::CU_LIMIT_MALLOC_HEAP_SIZE, SHARED_HEAP_BYTES)?;
        // SAFETY: the streams share only weights and gradients, which they mean to use at once, and
        // every stream is waited for before any memory is freed.
        unsafe { context.disable_event_tracking() };
        Ok(Self { module: context.load_module(Ptx::from_binary(kernels))?, context })
    }

    pub fn stream(&self) -> Result<Arc<CudaStream>, DriverError> {
        self.context.new_stream()
    }

    /// A stream whose kernels go before those of the others.
    pub fn urgent_stream(&self) -> Result<Arc<CudaStream>, DriverError> {
        self.context.new_stream_with_priority(-1)
    }

    pub fn kernel(&self, name: &str) -> Result<Kernel, DriverError> {
        self.module.load_function(name).map(Kernel)
    }
}

/// A kernel of gpu/, each of which takes one struct.
pub struct Kernel(CudaFunction);

/// How a kernel is spread over threads.
#[derive(Clone, Copy)]
pub struct Threads {
    pub all: usize,
    pub in_block: usize,
    pub shared_bytes: usize,
}

impl Kernel {
    /// `job` must be the `#[repr(C)]` twin of the kernel's own.
    pub fn launch<T: Copy>(
        &self,
        stream: &CudaStream,
        threads: Threads,
        job: T,
    ) -> Result<(), DriverError> {
        let config = LaunchConfig {
            grid_dim: (threads.all.div_ceil(threads.in_block) as u32, 1, 1),
            block_dim: (threads.in_block as u32, 1, 1),
            shared_mem_bytes: threads.shared_bytes as u32,
        };
        // SAFETY: a kernel touches only the GPU's memory, and a fault there comes back as an error.
        unsafe { stream.launch_builder(&self.0).arg(&Plain(job)).launch(config) }.map(drop)
    }
}

pub fn address<T>(memory: &CudaSlice<T>) -> Address {
    memory.device_ptr(memory.stream()).0
}
