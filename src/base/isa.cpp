#include "base/isa.hpp"

#include <array>

namespace sutomgrep {

std::vector<Isa> available_isas() {
  std::vector<Isa> isas{Isa::baseline};
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) isas.push_back(Isa::avx2);
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vbmi")) {
    isas.push_back(Isa::avx512);
  }
#endif
  return isas;
}

Isa best_isa() {
  static const Isa best = available_isas().back();
  return best;
}

std::string_view to_string(Isa isa) {
  constexpr std::array names{"baseline", "avx2", "avx512"};
  return names.at(static_cast<std::size_t>(isa));
}

}  // namespace sutomgrep
