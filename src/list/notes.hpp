#pragma once

#include <string>
#include <utility>

#include "sutomgrep/note.hpp"
#include "text/facts.hpp"
#include "text/quote.hpp"

namespace sutomgrep {

/// The way to the user, for each step of reading one list.
class ListNotes {
 public:
  ListNotes(const std::string& name, NoteSink sink)
      : name_(printable(name)), sink_(std::move(sink)) {}

  /// Of the list, and printable.
  [[nodiscard]] const std::string& name() const { return name_; }

  template <FactName... names>
  void tell(NoteCode code, Sentence<names...> cause, const Named<names>&... facts) const {
    if (!sink_) return;
    sink_(Note(code, stating("{list}: {cause}", fact<"list">(name_),
                             fact<"cause">(stating<names...>(cause, facts...)), facts...)));
  }

 private:
  std::string name_;
  NoteSink sink_;
};

}  // namespace sutomgrep
