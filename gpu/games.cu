// The kernels that run the Rust game code, with a thread for each slot, and the few things that
// this code expects of a C library.
#include "layout.cuh"

using u64 = unsigned long long;

// The twin of TurnJob in src/doudizhu/train/gpu/group.rs.
struct TurnJob {
  char* slots;
  u32 slot_bytes, heap_bytes;
  u32* order;
  u32* work;
  const void* deals;
  void* totals;
  u64 seed;
  u32 deal_count, step;
  float temperature;
};

constexpr int BLOCK = 32;
constexpr int TILE = 1024;
constexpr u32 KINDS_OF_WORK = 64;

// A slot's own memory. Blocks are 64 bytes times a power of two, and freed ones wait in a list for
// their size. The GPU's own heap is far slower, and serves only when this one cannot.
constexpr u32 SIZES = 7;
struct alignas(16) Block {
  Block* next_free;
  u32 bytes;
  // SIZES for a block of the GPU's own heap.
  u32 size;
};
struct alignas(16) Heap {
  Block* free[SIZES];
  u32 used, bytes;
};

static __shared__ Heap* heaps[BLOCK];

extern "C" __device__ void* qipai_malloc(size_t bytes) {
  Heap& heap = *heaps[threadIdx.x];
  u32 size = 0;
  while (size < SIZES && (64u << size) < bytes) size++;
  const u32 needed = sizeof(Block) + (64u << size);
  Block* block;
  if (size < SIZES && heap.free[size]) {
    block = heap.free[size];
    heap.free[size] = block->next_free;
  } else if (size < SIZES && heap.used + needed <= heap.bytes) {
    block = reinterpret_cast<Block*>(reinterpret_cast<char*>(&heap) + heap.used);
    heap.used += needed;
  } else {
    block = static_cast<Block*>(malloc(sizeof(Block) + bytes + sizeof(u64)));
    if (!block) return nullptr;
    size = SIZES;
  }
  block->bytes = bytes;
  block->size = size;
  return block + 1;
}

extern "C" __device__ void qipai_free(void* memory) {
  Block* block = static_cast<Block*>(memory) - 1;
  if (block->size == SIZES) return free(block);
  Heap& heap = *heaps[threadIdx.x];
  block->next_free = heap.free[block->size];
  heap.free[block->size] = block;
}

extern "C" __device__ void* qipai_realloc(void* memory, size_t bytes) {
  Block* block = static_cast<Block*>(memory) - 1;
  if (block->size < SIZES && bytes <= (64u << block->size)) {
    block->bytes = bytes;
    return memory;
  }
  u64* moved = static_cast<u64*>(qipai_malloc(bytes));
  if (!moved) return nullptr;
  const size_t kept = bytes < block->bytes ? bytes : block->bytes;
  for (size_t at = 0; at * sizeof(u64) < kept; at++) moved[at] = static_cast<u64*>(memory)[at];
  qipai_free(memory);
  return moved;
}

extern "C" __device__ float qipai_exp(float power) { return __expf(power); }
extern "C" __device__ float qipai_tanh(float value) { return tanhf(value); }

// Returns the slot that this thread takes, and makes its heap the thread's.
static __device__ char* take_slot(const TurnJob& job, size_t index) {
  char* slot = job.slots + index * job.slot_bytes;
  heaps[threadIdx.x] = reinterpret_cast<Heap*>(slot + job.slot_bytes - job.heap_bytes);
  return slot;
}

#define KERNELS(GAME)                                                                           \
  extern "C" __device__ void qipai_create_##GAME(void*, u64);                                   \
  extern "C" __device__ u32 qipai_step_##GAME(void*, u32, const void*, u32, void*, float);      \
  extern "C" __global__ void create_##GAME(TurnJob job) {                                       \
    const u32 index = blockIdx.x * BLOCK + threadIdx.x;                                         \
    char* slot = take_slot(job, index);                                                         \
    *heaps[threadIdx.x] = Heap{{}, sizeof(Heap), job.heap_bytes};                               \
    qipai_create_##GAME(slot, job.seed + index);                                                \
  }                                                                                             \
  extern "C" __global__ void play_##GAME(TurnJob job) {                                         \
    const u32 index = job.order[blockIdx.x * BLOCK + threadIdx.x];                              \
    job.work[index] = qipai_step_##GAME(take_slot(job, index), job.step, job.deals,             \
                                        job.deal_count, job.totals, job.temperature);           \
  }

KERNELS(standard)
KERNELS(variant)

// Orders the slots of each tile, those with the most work first.
extern "C" __global__ void __launch_bounds__(TILE) sort_by_work(TurnJob job) {
  __shared__ u32 counts[KINDS_OF_WORK];
  const u32 first = blockIdx.x * TILE, index = first + threadIdx.x;
  const u32 work = min(job.work[index], KINDS_OF_WORK - 1);
  if (threadIdx.x < KINDS_OF_WORK) counts[threadIdx.x] = 0;
  __syncthreads();
  u32 place = atomicAdd(&counts[work], 1u);
  __syncthreads();
  for (u32 more = work + 1; more < KINDS_OF_WORK; more++) place += counts[more];
  job.order[first + place] = index;
}
