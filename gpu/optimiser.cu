// Adam, as in src/doudizhu/train/optimiser.rs, and the penalties of backward.rs.
#include "layout.cuh"

struct StepJob {
  Network network;
  float* means;
  float* squares;
  int count;
  float rate, square_correction, weight_decay, mean_decay, square_decay, epsilon, least_moment;
  float activity_penalty, active_units;
};

// Takes one weight's gradient, and returns its new value.
static __device__ float step_weight(const StepJob& job, int at) {
  const float gradient = atomicExch(&job.network.gradient[at], 0.0f);
  const float mean =
      job.mean_decay * job.means[at] + (1 - job.mean_decay) * gradient + job.least_moment;
  const float square = job.square_decay * job.squares[at] +
                       (1 - job.square_decay) * gradient * gradient + job.least_moment;
  job.means[at] = mean;
  job.squares[at] = square;
  const float spread = sqrtf(square * job.square_correction) + job.epsilon;
  float& weight = job.network.weights[at];
  weight = (1 - job.rate * job.weight_decay) * weight + job.rate * mean / spread;
  return weight;
}

// A thread for each pair of weights.
extern "C" __global__ void step(StepJob job) {
  const Network& network = job.network;
  const int at = 2 * (blockIdx.x * blockDim.x + threadIdx.x);
  if (at >= job.count) return;
  const float low = step_weight(job, at), high = step_weight(job, at + 1);
  if (at >= network.inputs * network.width) return;
  const int strip = at / STRIP;
  const int input = strip % network.inputs, unit = strip / network.inputs * STRIP + at % STRIP;
  network.rounded[(input * network.width + unit) / 2] =
      __float2int_rn(low * UNIT) + 65536 * __float2int_rn(high * UNIT);
}

// One block, with a thread for each first-layer unit.
extern "C" __global__ void set_penalties(StepJob job) {
  const Network& network = job.network;
  __shared__ u32 passes;
  if (threadIdx.x == 0) passes = atomicExch(&network.times_active[network.width], 0);
  __syncthreads();
  const float times = atomicExch(&network.times_active[threadIdx.x], 0);
  if (passes == 0) return;
  const float share = fminf(times / passes, 1);
  network.penalties[threadIdx.x] = job.activity_penalty * (share - job.active_units / network.width);
}
