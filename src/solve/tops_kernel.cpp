// Each lane is a guess. An answer tops its group when no heavier answer has the same code.
#include "solve/tops_kernel.hpp"

#include "base/vector.hpp"

namespace sutomgrep::SUTOMGREP_ISA {
namespace {

template <typename Vector>
Vector least(Vector left, Vector right) {
  return left < right ? left : right;
}

template <typename Vector>
Vector greatest(Vector left, Vector right) {
  return left > right ? left : right;
}

}  // namespace

std::uint32_t sum_tops(const TopsJob& job, std::uint32_t* tops) {
  constexpr std::size_t lanes = vector_bytes / sizeof(std::uint16_t);
  Shorts codes[most_paired_answers];
  Ints best{};
  for (std::size_t guess = 0; guess < job.stripes * guesses_a_stripe; guess += lanes) {
    const std::size_t stripe = guess / guesses_a_stripe;
    const std::size_t slot = guess % guesses_a_stripe;
    const std::uint16_t* start = job.codes + stripe * job.stripe_size + slot;
    Ints even{};
    Ints odd{};
    for (std::size_t answer = 0; answer < job.answers; ++answer) {
      __builtin_prefetch(start + 2 * job.stripe_size + job.offsets[answer]);
      const Shorts code = codes[answer] = load<Shorts>(start + job.offsets[answer]);
      // Two chains, so that neither waits on the other.
      Shorts is_new = Shorts{} + 1;
      Shorts is_new_too = answer % 2 != 0 ? code ^ codes[answer - 1] : is_new;
      for (std::size_t heavier = 0; heavier + 1 < answer; heavier += 2) {
        is_new = least(is_new, code ^ codes[heavier]);
        is_new_too = least(is_new_too, code ^ codes[heavier + 1]);
      }
      const auto both = Ints(least(is_new, is_new_too));
      even += -(both & 1) & job.weights[answer];
      odd += -(both >> 16) & job.weights[answer];
    }
    std::uint32_t* out = tops + stripe * guesses_a_stripe + slot / 2;
    store(out, even);
    store(out + guesses_a_stripe / 2, odd);
    best = greatest(best, greatest(even, odd));
  }
  std::uint32_t most = 0;
  for (std::size_t lane = 0; lane < lanes / 2; ++lane) {
    most = greatest(most, std::uint32_t{best[lane]});
  }
  return most;
}

}  // namespace sutomgrep::SUTOMGREP_ISA
