// The .po files of text/translations, which are built in. gettext's own library is not used, since
// it reads only files on disk, and only for a locale that is installed.
#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sutomgrep {

struct Translation {
  std::string_view code;
  std::size_t (*plural_form)(std::size_t count);
  std::string_view po_text;

  /// The wording in this language, or nothing if it has none. The first call reads the file.
  [[nodiscard]] std::string_view find(std::string_view english, std::size_t count) const;
};

/// All but English. The build writes this function.
std::span<const Translation> translations();

/// Null for English.
const Translation* translation_in_force();

/// By English wording, its translation or each of its plural forms. Fuzzy entries are left out.
using Catalogue = std::map<std::string, std::vector<std::string>, std::less<>>;
Catalogue read_po(std::string_view text);

/// Words messages in English for as long as it lives.
class InEnglish {
 public:
  InEnglish();
  InEnglish(const InEnglish&) = delete;
  InEnglish& operator=(const InEnglish&) = delete;
  ~InEnglish();

 private:
  const Translation* before_;
};

}  // namespace sutomgrep
