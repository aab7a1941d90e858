// The widest vector that this file is being compiled for. Arithmetic uses the compiler's vector
// operators, and SIMDe supplies the few operations that they lack.
//
// For kernels only. A kernel must instantiate no inline function that other files use too: the
// linker could keep its copy, and run wide instructions on a processor that has none.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#if defined(__AVX512BW__)
#include <simde/x86/avx512/adds.h>
#include <simde/x86/avx512/cmpeq.h>
#include <simde/x86/avx512/mov_mask.h>
#include <simde/x86/avx512/permutex2var.h>
#include <simde/x86/avx512/permutexvar.h>
#include <simde/x86/avx512/shuffle.h>
#include <simde/x86/gfni.h>
#elif defined(__AVX2__)
#include <simde/x86/avx2.h>
#else
#include <simde/x86/ssse3.h>
#endif

namespace sutomgrep::SUTOMGREP_ISA {

#if defined(__AVX512BW__)
using Native = simde__m512i;
#define SUTOMGREP_NATIVE(operation) simde_mm512_##operation
#elif defined(__AVX2__)
using Native = simde__m256i;
#define SUTOMGREP_NATIVE(operation) simde_mm256_##operation
#else
using Native = simde__m128i;
#define SUTOMGREP_NATIVE(operation) simde_mm_##operation
#endif

inline constexpr std::size_t vector_bytes = sizeof(Native);

using Bytes = std::uint8_t __attribute__((vector_size(vector_bytes)));
using SignedBytes = std::int8_t __attribute__((vector_size(vector_bytes)));
using Shorts = std::uint16_t __attribute__((vector_size(vector_bytes)));
using Ints = std::uint32_t __attribute__((vector_size(vector_bytes)));
using Longs = std::uint64_t __attribute__((vector_size(vector_bytes)));

template <typename Vector>
Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <typename Vector>
void store(void* to, Vector vector) {
  std::memcpy(to, &vector, sizeof vector);
}

inline Bytes add_saturated(Bytes left, Bytes right) {
  return Bytes(SUTOMGREP_NATIVE(adds_epu8)(Native(left), Native(right)));
}

/// A table of 16 bytes, as `look_up` takes it.
inline Bytes repeat_16(const std::uint8_t* bytes) {
  Bytes table{};
  for (std::size_t at = 0; at < vector_bytes; at += 16) {
    std::memcpy(reinterpret_cast<char*>(&table) + at, bytes, 16);
  }
  return table;
}

/// Each index picks from its own 16 bytes of the table, or gives 0 from 16 up.
inline Bytes look_up(Bytes table, Bytes index) {
  const auto clamped = Native(add_saturated(index, Bytes{} + 0x70));
  return Bytes(SUTOMGREP_NATIVE(shuffle_epi8)(Native(table), clamped));
}

/// A table of 64 bytes. An index from 64 up gives 0.
class WideTable {
 public:
  explicit WideTable(const std::uint8_t* bytes)
      : parts_{repeat_16(bytes), repeat_16(bytes + 16), repeat_16(bytes + 32),
               repeat_16(bytes + 48)} {}

  [[gnu::always_inline]] Bytes operator[](Bytes index) const {
    return look_up(parts_[0], index) | look_up(parts_[1], index - 16) |
           look_up(parts_[2], index - 32) | look_up(parts_[3], index - 48);
  }

 private:
  Bytes parts_[4];
};

// Each of these gives one bit for each byte.
#if defined(__AVX512BW__)
inline std::uint64_t top_bits(Bytes bytes) { return simde_mm512_movepi8_mask(Native(bytes)); }

inline std::uint64_t equal_bits(Bytes bytes, std::uint8_t value) {
  return simde_mm512_cmpeq_epi8_mask(Native(bytes), Native(Bytes{} + value));
}
#else
inline std::uint64_t top_bits(Bytes bytes) {
  return static_cast<std::uint32_t>(SUTOMGREP_NATIVE(movemask_epi8)(Native(bytes)));
}

inline std::uint64_t equal_bits(Bytes bytes, std::uint8_t value) {
  return top_bits(Bytes(bytes == value));
}
#endif

}  // namespace sutomgrep::SUTOMGREP_ISA
