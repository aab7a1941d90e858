#pragma once

namespace sutomgrep {

/// A language that has a built-in word list.
enum class Language { french, english };

}  // namespace sutomgrep
