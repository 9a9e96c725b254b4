//! Self-play on an NVIDIA GPU: the same method and the same game code, in many games at once.
//!
//! [`slot`] and all that it uses run on the GPU, between the kernels in gpu/ that compute the
//! networks. [`run`] and all that it uses drive them from the CPU.

mod device;
mod entry;
mod game;
mod group;
mod network;
mod query;
mod run;
mod slot;
#[cfg(test)]
mod slot_check;
mod standard_game;
mod trail;
mod variant_game;

pub use device::GpuError;
pub use run::Gpu;
