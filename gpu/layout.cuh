// A network's memory. Its twin is NetworkOnGpu, in src/doudizhu/train/gpu/network.rs.
#pragma once

using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned int;

// The rounded first layer's integer for 1.0. It is half the CPU's, since these sums do not saturate.
constexpr float UNIT = 512.0f;
// The units in a strip of the unrounded first layer.
constexpr int STRIP = 64;

struct Network {
  int inputs, width, head_width, outputs;
  // One input's whole row after another. Two units share a word, as low + 65536 * high, so that one
  // addition serves both.
  u32* rounded;
  // Every input's first strip, then every input's second, and so on; then the heads.
  float* weights;
  float* gradient;
  float* penalties;
  // By unit, and then the passes in all.
  u32* times_active;
  u8* is_used;
};
