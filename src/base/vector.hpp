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
#include <simde/x86/avx512/test.h>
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

/// Each index, which must be under 16, picks from its own 16 bytes of the table.
inline Bytes shuffled(Bytes table, Bytes index) {
  return Bytes(SUTOMGREP_NATIVE(shuffle_epi8)(Native(table), Native(index)));
}

/// The same, but an index from 16 up gives 0.
inline Bytes look_up(Bytes table, Bytes index) {
  return shuffled(table, add_saturated(index, Bytes{} + 0x70));
}

/// A table of 64 bytes.
class ByteTable {
 public:
  ByteTable() = default;
#if defined(__AVX512BW__)
  explicit ByteTable(const std::uint8_t* bytes) : whole_(load<Native>(bytes)) {}

  template <bool halves_are_alike = false>
  [[nodiscard]] Bytes by_low_bits(Bytes index) const {
    return Bytes(simde_mm512_maskz_permutexvar_epi8(~0ULL, Native(index), whole_));
  }
#else
  explicit ByteTable(const std::uint8_t* bytes)
      : parts_{repeat_16(bytes), repeat_16(bytes + 16), repeat_16(bytes + 32),
               repeat_16(bytes + 48)} {}

  template <bool halves_are_alike = false>
  [[nodiscard, gnu::always_inline]] Bytes by_low_bits(Bytes index) const {
    const Bytes low = index & 0x0F;
    const auto is_odd_part = SignedBytes(Shorts(index) << 3) < 0;
    const auto is_late_half = SignedBytes(Shorts(index) << 2) < 0;
    const Bytes early = is_odd_part ? shuffled(parts_[1], low) : shuffled(parts_[0], low);
    if constexpr (halves_are_alike) return early;
    const Bytes late = is_odd_part ? shuffled(parts_[3], low) : shuffled(parts_[2], low);
    return is_late_half ? late : early;
  }
#endif

  /// An index from 64 up gives 0.
  [[gnu::always_inline]] Bytes operator[](Bytes index) const {
    return index < 64 ? by_low_bits(index) : Bytes{};
  }

 private:
#if defined(__AVX512BW__)
  Native whole_;
#else
  Bytes parts_[4];
#endif
};

// Of two vectors that follow one another, the lanes that start one before the second, and those
// that start one after the first.
#if defined(__AVX512BW__)
inline Longs lanes_from(Longs picks, Longs first, Longs second) {
  return Longs(simde_mm512_permutex2var_epi64(Native(first), Native(picks), Native(second)));
}
inline Longs lanes_before(Longs first, Longs second) {
  return lanes_from(Longs{7, 8, 9, 10, 11, 12, 13, 14}, first, second);
}
inline Longs lanes_after(Longs first, Longs second) {
  return lanes_from(Longs{1, 2, 3, 4, 5, 6, 7, 8}, first, second);
}
#elif defined(__AVX2__)
inline Longs lanes_before(Longs first, Longs second) {
  const Native middle = simde_mm256_permute2x128_si256(Native(first), Native(second), 0x21);
  return Longs(simde_mm256_alignr_epi8(Native(second), middle, 8));
}
inline Longs lanes_after(Longs first, Longs second) {
  const Native middle = simde_mm256_permute2x128_si256(Native(first), Native(second), 0x21);
  return Longs(simde_mm256_alignr_epi8(middle, Native(first), 8));
}
#else
inline Longs lanes_before(Longs first, Longs second) { return Longs{first[1], second[0]}; }
inline Longs lanes_after(Longs first, Longs second) { return lanes_before(first, second); }
#endif

// Each of these gives one bit for each byte.
#if defined(__AVX512BW__)
inline std::uint64_t top_bits(Bytes bytes) { return simde_mm512_movepi8_mask(Native(bytes)); }

inline std::uint64_t equal_bits(Bytes bytes, std::uint8_t value) {
  return simde_mm512_cmpeq_epi8_mask(Native(bytes), Native(Bytes{} + value));
}

inline std::uint64_t common_bits(Bytes left, Bytes right) {
  return simde_mm512_test_epi8_mask(Native(left), Native(right));
}
#else
inline std::uint64_t top_bits(Bytes bytes) {
  return static_cast<std::uint32_t>(SUTOMGREP_NATIVE(movemask_epi8)(Native(bytes)));
}

inline std::uint64_t equal_bits(Bytes bytes, std::uint8_t value) {
  return top_bits(Bytes(bytes == value));
}

inline std::uint64_t common_bits(Bytes left, Bytes right) {
  return equal_bits(left & right, 0) ^ (UINT64_MAX >> (64 - vector_bytes));
}
#endif

}  // namespace sutomgrep::SUTOMGREP_ISA
