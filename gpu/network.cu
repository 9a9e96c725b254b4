// The passes of src/doudizhu/neural/network.rs and train/backward.rs, with a warp for each query.
// A lane has four units of each 128 in the first layer, and one of each 32 in a head.
#include "layout.cuh"

constexpr int WARP = 32;
constexpr u32 ALL_LANES = 0xffffffff;
constexpr float LEAK = 0.1f;

// The twin of Query in src/doudizhu/train/gpu/query.rs.
struct Query {
  u16 situation, passes, rows_used, is_lesson;
  float numbers[320];

  __device__ const u16* lists() const { return reinterpret_cast<const u16*>(this + 1); }
};

struct Queries {
  char* first;
  u32 slots, slot_bytes, in_slot, query_bytes;
};

enum class Loss : u32 {
  // The numbers are the gradients of each pass's two outputs.
  Gradients,
  // They are a critic's targets for the win and the points, the weight of each, and the largest
  // error in the points that counts in full.
  Value,
};

struct PassJob {
  Network network;
  Queries queries;
  Loss loss;
};

extern __shared__ u32 shared_words[];

static __device__ int lane() { return threadIdx.x % WARP; }

static __device__ float sum_of_lanes(float value) {
  for (int gap = WARP / 2; gap > 0; gap /= 2) value += __shfl_xor_sync(ALL_LANES, value, gap);
  return value;
}

static __device__ const u16* after_list(const u16* list) { return list + 2 + list[0] + list[1]; }

// An active unit is one word: its number, then its sum.
static __device__ int unit_of(u32 active) { return active >> 16; }
static __device__ float sum_of(u32 active) { return (active & 0xffff) * (1 / UNIT); }

static __device__ float value_of(u32 active) {
  const float sum = sum_of(active), curved = fminf(sum, 1);
  return curved * (2 * sum - curved);
}

// The first layer before its activation, for a width of 128 * STRIPS.
template <int STRIPS>
struct Sums {
  uint2 pairs[STRIPS];

  __device__ void add(const Network& network, const u16* list) {
    const int on = list[0], count = on + list[1];
#pragma unroll 4
    for (int at = 0; at < count; at++) {
      const uint2* row = reinterpret_cast<const uint2*>(network.rounded) + list[2 + at] * STRIPS * WARP;
      const u32 sign = at < on ? 1 : -1;
#pragma unroll
      for (int strip = 0; strip < STRIPS; strip++) {
        const uint2 weights = __ldg(&row[strip * WARP + lane()]);
        pairs[strip].x += sign * weights.x;
        pairs[strip].y += sign * weights.y;
      }
    }
  }

  // Lists the units above zero, and returns how many there are.
  __device__ int find_active(u32* active) const {
    int count = 0;
    __syncwarp();
#pragma unroll
    for (int at = 0; at < 4 * STRIPS; at++) {
      const u32 pair = at & 2 ? pairs[at / 4].y : pairs[at / 4].x;
      const int low = static_cast<short>(pair);
      const int sum = at & 1 ? static_cast<int>(pair - low) >> 16 : low;
      const u32 positive = __ballot_sync(ALL_LANES, sum > 0);
      const int unit = at / 4 * 128 + 4 * lane() + at % 4;
      if (sum > 0) active[count + __popc(positive & ((1u << lane()) - 1))] = unit << 16 | sum;
      count += __popc(positive);
    }
    __syncwarp();
    return count;
  }
};

// One pass through a head of 32 * HEAD_STRIPS units.
template <int STRIPS, int HEAD_STRIPS>
struct Head {
  static constexpr int WIDTH = 128 * STRIPS, HEAD_WIDTH = WARP * HEAD_STRIPS;
  // The rows of a head, as in Layout.
  static constexpr int SECOND_BIAS = WIDTH, THIRD = WIDTH + 1, THIRD_BIAS = THIRD + HEAD_WIDTH;
  static constexpr int OUTPUT = THIRD_BIAS + 1;
  using Layer = float[HEAD_STRIPS];

  const float* weights;
  float* gradient;
  int output_bias, strip_size;
  Layer second, third;

  __device__ Head(const Network& network, int situation) {
    output_bias = OUTPUT + network.outputs;
    strip_size = (output_bias + 1) * WARP;
    const int start = network.inputs * WIDTH + situation * HEAD_STRIPS * strip_size;
    weights = network.weights + start;
    gradient = network.gradient + start;
  }

  __device__ int place(int row, int strip) const { return strip * strip_size + row * WARP + lane(); }

  __device__ int place_of_bias(int output) const {
    return output / WARP * strip_size + output_bias * WARP + output % WARP;
  }

  __device__ void add_row(Layer& sums, int row, float factor) const {
#pragma unroll
    for (int strip = 0; strip < HEAD_STRIPS; strip++) {
      sums[strip] += factor * __ldg(&weights[place(row, strip)]);
    }
  }

  __device__ float times_row(const Layer& layer, int row) const {
    float sum = 0;
#pragma unroll
    for (int strip = 0; strip < HEAD_STRIPS; strip++) {
      sum += layer[strip] * __ldg(&weights[place(row, strip)]);
    }
    return sum_of_lanes(sum);
  }

  __device__ void add_gradient(int row, const Layer& layer, float factor) const {
#pragma unroll
    for (int strip = 0; strip < HEAD_STRIPS; strip++) {
      atomicAdd(&gradient[place(row, strip)], factor * layer[strip]);
    }
  }

  __device__ void forward(const u32* active, int count) {
    for (int strip = 0; strip < HEAD_STRIPS; strip++) second[strip] = third[strip] = 0;
    add_row(second, SECOND_BIAS, 1);
#pragma unroll 8
    for (int at = 0; at < count; at++) add_row(second, unit_of(active[at]), value_of(active[at]));
    for (float& unit : second) unit = fmaxf(unit, LEAK * unit);
    add_row(third, THIRD_BIAS, 1);
#pragma unroll
    for (int strip = 0; strip < HEAD_STRIPS; strip++) {
#pragma unroll 8
      for (int from = 0; from < WARP; from++) {
        add_row(third, THIRD + strip * WARP + from, __shfl_sync(ALL_LANES, second[strip], from));
      }
    }
    for (float& unit : third) unit = fmaxf(unit, LEAK * unit);
  }

  __device__ float output(int output) const {
    return times_row(third, OUTPUT + output) + __ldg(&weights[place_of_bias(output)]);
  }

  // From the gradients of the two `outputs`, fills `to_second` with those of the second layer's sums.
  __device__ void backward(const float (&outputs)[2], Layer& to_second) const {
    Layer to_third = {};
    for (int output = 0; output < 2; output++) {
      add_row(to_third, OUTPUT + output, outputs[output]);
      add_gradient(OUTPUT + output, third, outputs[output]);
      if (lane() == 0) atomicAdd(&gradient[place_of_bias(output)], outputs[output]);
    }
    for (int strip = 0; strip < HEAD_STRIPS; strip++) to_third[strip] *= third[strip] > 0 ? 1 : LEAK;
    add_gradient(THIRD_BIAS, to_third, 1);
#pragma unroll
    for (int strip = 0; strip < HEAD_STRIPS; strip++) {
#pragma unroll 4
      for (int from = 0; from < WARP; from++) {
        const int row = THIRD + strip * WARP + from;
        const float slope = times_row(to_third, row);
        if (lane() == from) to_second[strip] = slope * (second[strip] > 0 ? 1 : LEAK);
        add_gradient(row, to_third, __shfl_sync(ALL_LANES, second[strip], from));
      }
    }
    add_gradient(SECOND_BIAS, to_second, 1);
  }
};

// Adds the gradient of the first layer's sums to the rows of `list`, and leaves `of_sums` at zero.
static __device__ void add_to_rows(const Network& network, const u16* list, float* of_sums) {
  const int on = list[0], count = on + list[1];
  __syncwarp();
  for (int at = lane(); at < count; at += WARP) {
    if (!network.is_used[list[2 + at]]) network.is_used[list[2 + at]] = 1;
  }
  for (int unit = lane(); unit < network.width; unit += WARP) {
    const float slope = of_sums[unit];
    if (slope == 0) continue;
    of_sums[unit] = 0;
    float* column = network.gradient + unit / STRIP * network.inputs * STRIP + unit % STRIP;
    for (int at = 0; at < count; at++) {
      atomicAdd(&column[list[2 + at] * STRIP], at < on ? slope : -slope);
    }
  }
  __syncwarp();
}

static __device__ Query* query_of_warp(const Queries& queries, int in_slot) {
  const size_t slot = (blockIdx.x * blockDim.x + threadIdx.x) / WARP;
  return reinterpret_cast<Query*>(queries.first + slot * queries.slot_bytes +
                                  in_slot * queries.query_bytes);
}

template <int STRIPS, int HEAD_STRIPS>
static __device__ void answer(const Network& network, Query& query) {
  const int passes = query.passes;
  if (passes == 0) return;
  u32* active = shared_words + threadIdx.x / WARP * 128 * STRIPS;
  const u16* list = query.lists();
  Sums<STRIPS> shared = {};
  shared.add(network, list);
  Head<STRIPS, HEAD_STRIPS> head(network, query.situation);
  for (int pass = 0; pass < passes; pass++) {
    list = after_list(list);
    Sums<STRIPS> sums = shared;
    sums.add(network, list);
    head.forward(active, sums.find_active(active));
    for (int output = 0; output < network.outputs; output++) {
      const float value = head.output(output);
      if (lane() == 0) query.numbers[pass * network.outputs + output] = value;
    }
  }
}

// Turns a critic's two outputs into their gradients.
static __device__ void value_gradients(const float* numbers, float (&outputs)[2]) {
  const float win = tanhf(outputs[0]), most = numbers[4];
  outputs[1] = numbers[3] * fminf(fmaxf(numbers[1] - win - outputs[1], -most), most);
  outputs[0] = numbers[2] * (numbers[0] - win);
}

// Repeats the forward passes with the newest weights, and runs each backward.
template <int STRIPS, int HEAD_STRIPS>
static __device__ void learn(const Network& network, const Query& query, Loss loss) {
  constexpr int WIDTH = 128 * STRIPS;
  u32* active = shared_words + threadIdx.x / WARP * 3 * WIDTH;
  float* of_pass = reinterpret_cast<float*>(active + WIDTH);
  float* of_shared = of_pass + WIDTH;
  for (int unit = lane(); unit < 2 * WIDTH; unit += WARP) of_pass[unit] = 0;
  const u16* list = query.lists();
  Sums<STRIPS> shared = {};
  shared.add(network, list);
  Head<STRIPS, HEAD_STRIPS> head(network, query.situation);
  for (int pass = 0; pass < query.passes; pass++) {
    list = after_list(list);
    float outputs[2] = {query.numbers[2 * pass], query.numbers[2 * pass + 1]};
    if (loss == Loss::Gradients && outputs[0] == 0 && outputs[1] == 0) continue;
    Sums<STRIPS> sums = shared;
    sums.add(network, list);
    const int count = sums.find_active(active);
    head.forward(active, count);
    if (loss == Loss::Value) {
      for (int output = 0; output < 2; output++) outputs[output] = head.output(output);
      value_gradients(query.numbers, outputs);
    }
    float to_second[HEAD_STRIPS] = {};
    head.backward(outputs, to_second);
    const float size = fabsf(outputs[0]) + fabsf(outputs[1]);
#pragma unroll 4
    for (int at = 0; at < count; at++) {
      const int unit = unit_of(active[at]);
      const float slope = head.times_row(to_second, unit);
      if (lane() == 0) of_pass[unit] = slope;
      head.add_gradient(unit, to_second, value_of(active[at]));
    }
    __syncwarp();
    for (int at = lane(); at < count; at += WARP) {
      const int unit = unit_of(active[at]);
      of_pass[unit] = 2 * fminf(sum_of(active[at]), 1) * of_pass[unit] - size * network.penalties[unit];
      of_shared[unit] += of_pass[unit];
      atomicAdd(&network.times_active[unit], 1u);
    }
    if (lane() == 0) atomicAdd(&network.times_active[WIDTH], 1u);
    add_to_rows(network, list, of_pass);
  }
  add_to_rows(network, query.lists(), of_shared);
}

#define KERNELS(STRIPS, HEAD_STRIPS)                                          \
  extern "C" __global__ void forward_##STRIPS##_##HEAD_STRIPS(PassJob job) {  \
    answer<STRIPS, HEAD_STRIPS>(job.network, *query_of_warp(job.queries, 0)); \
  }                                                                           \
  extern "C" __global__ void backward_##STRIPS##_##HEAD_STRIPS(PassJob job) { \
    for (int at = 0; at < job.queries.in_slot; at++) {                        \
      Query& query = *query_of_warp(job.queries, at);                         \
      if (!query.is_lesson) continue;                                         \
      learn<STRIPS, HEAD_STRIPS>(job.network, query, job.loss);               \
      if (lane() == 0) query.is_lesson = 0;                                   \
    }                                                                         \
  }
#define KERNELS_OF_WIDTH(STRIPS) KERNELS(STRIPS, 1) KERNELS(STRIPS, 2)

KERNELS_OF_WIDTH(1)
KERNELS_OF_WIDTH(2)
KERNELS_OF_WIDTH(3)
KERNELS_OF_WIDTH(4)
KERNELS_OF_WIDTH(5)
KERNELS_OF_WIDTH(6)
