#pragma once

#include "list/list_reader.hpp"
#include "scan/judge.hpp"
#include "scan/sieve.hpp"

namespace sutomgrep {

/// For --verify: has the referee decide each word of a chunk. Throws Disagreement if the sieve
/// would skip a word that fits, or if the judge differs, whether on the word alone or in a batch.
void cross_check(const Chunk& chunk, const ListReader& list, const Clues& clues, const Sieve& sieve,
                 Judge& judge);

}  // namespace sutomgrep
