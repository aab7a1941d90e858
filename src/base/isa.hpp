// Vector kernels are compiled once for each instruction set, and one is chosen at run time.
#pragma once

#include <string_view>
#include <vector>

namespace sutomgrep {

/// `baseline` is what every processor of the family has: SSE2 on x86-64, NEON on arm64.
/// `avx512` is that of Ice Lake and Zen 4, with VBMI.
enum class Isa { baseline, avx2, avx512 };

/// What this machine can run, the fastest last.
std::vector<Isa> available_isas();

Isa best_isa();

std::string_view to_string(Isa isa);

}  // namespace sutomgrep

/// The build of `kernel` for an instruction set.
#ifdef __x86_64__
#define SUTOMGREP_KERNEL(isa, kernel) \
  ((isa) == Isa::avx512 ? avx512::kernel : (isa) == Isa::avx2 ? avx2::kernel : baseline::kernel)
#else
#define SUTOMGREP_KERNEL(isa, kernel) (static_cast<void>(isa), baseline::kernel)
#endif

/// Declares a kernel in the namespace of each instruction set.
#define SUTOMGREP_DECLARE_KERNEL(...) \
  namespace baseline {                \
  __VA_ARGS__;                        \
  }                                   \
  namespace avx2 {                    \
  __VA_ARGS__;                        \
  }                                   \
  namespace avx512 {                  \
  __VA_ARGS__;                        \
  }
