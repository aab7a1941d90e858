// The .po files of text/translations, which gettext's tools turn into tables at build time. Its
// library is not used, since it reads only files on disk, and only for a locale that is installed.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace sutomgrep {

struct Translation {
  /// A wording in this language. One that agrees with a number has several forms, in order.
  struct Form {
    std::string_view english;
    std::size_t number;
    std::string_view text;
  };

  std::string_view code;
  /// The number of the form that goes with a count.
  std::size_t (*plural_form)(std::size_t count);
  /// Fuzzy and untranslated entries are left out. The file's header is the form of "".
  std::span<const Form> forms;

  /// The wording in this language, or nothing if it has none.
  [[nodiscard]] std::string_view find(std::string_view english, std::size_t count) const;
};

/// All but English. scripts/cmake/translations.sh writes this function.
std::span<const Translation> translations();

/// Null for English. Throws Error for a language that is not built in.
const Translation* translation_named(std::string_view code);

/// Null for English.
const Translation* translation_in_force();

}  // namespace sutomgrep
