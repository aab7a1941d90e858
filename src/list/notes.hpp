#pragma once

#include <string>
#include <utility>

#include "sutomgrep/note.hpp"
#include "text/message.hpp"
#include "text/quote.hpp"

namespace sutomgrep {

/// The way to the user, for each step of reading one list.
class ListNotes {
 public:
  ListNotes(const std::string& name, NoteSink sink)
      : name_(printable(name)), sink_(std::move(sink)) {}

  /// Of the list, and printable.
  [[nodiscard]] const std::string& name() const { return name_; }

  void tell(NoteCode code, const Message& cause) const {
    if (sink_) sink_(Note(code, phrase("{list}: {cause}", name_, cause)));
  }

 private:
  std::string name_;
  NoteSink sink_;
};

}  // namespace sutomgrep
