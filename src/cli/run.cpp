#include "cli/run.hpp"

#include <unistd.h>

#include <array>
#include <csignal>
#include <new>

#include "base/files.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options/arguments.hpp"
#include "cli/options/licenses.hpp"
#include "cli/options/locale.hpp"
#include "cli/options/reference.hpp"
#include "cli/options/resume.hpp"
#include "cli/options/settings.hpp"
#include "cli/screen/remedy.hpp"
#include "sutomgrep/error.hpp"
#include "sutomgrep/messages.hpp"

namespace sutomgrep::cli {
namespace {

/// A mapped file that shrinks under the search raises SIGBUS. The program is about to end, and the
/// signal comes from a plain read of memory, so no lock that the wording needs is held.
void report_truncated_file(int /*signal*/) {
  tell(say("a file was cut short or became unreadable during the search; try again"));
  _exit(trouble);
}

/// Flags win over a saved game, and both win over the settings.
Arguments gather_arguments(std::span<const std::string> words) {
  set_message_language(language_among(words).value_or(language_of_locale()));
  Arguments arguments = parse_arguments(words);
  const Switches& wants = arguments.switches;
  const bool only_asks = wants.help || wants.version || wants.licenses || arguments.generate;
  if (wants.resume && !only_asks) resume(arguments, tell);
  try {
    if (!wants.no_config) apply_settings(load_settings(), arguments);
  } catch (const Error& error) {
    // Whoever is mending the settings may need the help.
    if (!only_asks) throw;
    tell(with_remedy(error));
  }
  if (arguments.lang) set_message_language(*arguments.lang);
  if (wants.json && !arguments.has_own("lang")) set_message_language("en");
  return arguments;
}

int dispatch(std::span<const std::string> words, Output& out) {
  const Arguments arguments = gather_arguments(words);
  const Switches& wants = arguments.switches;
  for (const Message& note : arguments.notes) {
    if (!wants.no_messages) tell(note.text());
  }
  if (wants.version) {
    out.line("sutomgrep {}", SUTOMGREP_VERSION);
  } else if (wants.licenses) {
    out.write(embedded::licenses());
  } else if (wants.help) {
    out.write(help(*arguments.command));
  } else if (arguments.generate) {
    out.write(generate(*arguments.generate));
  } else if (words.size() == std::size_t{wants.no_filename} && isatty(STDIN_FILENO) != 0) {
    // Nothing, or -h alone: someone is asking what this is, not for the whole dictionary.
    write_aside(short_help());
    return trouble;
  } else {
    constexpr std::array runners{run_search, run_regex,   run_score,  run_suggest, run_solve,
                                 run_eval,   run_explain, run_review, run_assist,  run_play};
    const auto runner = runners.at(static_cast<std::size_t>(arguments.command->verb));
    return runner(resolve(arguments, [](const Note& note) { tell(with_remedy(note)); }), out);
  }
  return found;
}

/// Results that came before a failure are still written.
int dispatch_and_flush(std::span<const std::string> words) {
  Output out(STDOUT_FILENO, phrase("standard output"));
  try {
    const int status = dispatch(words, out);
    out.flush();
    return status;
  } catch (const Error&) {
    out.flush();
    throw;
  }
}

}  // namespace

int run(std::span<const std::string> words) {
  hold_standard_descriptors();
  std::signal(SIGBUS, report_truncated_file);
  try {
    return dispatch_and_flush(words);
  } catch (const WriteFailure& failure) {
    if (failure.is_closed_pipe()) return 128 + SIGPIPE;
    tell(failure.what());
  } catch (const Error& error) {
    tell(with_remedy(error));
    if (error.code() == ErrorCode::disagreement) return cross_check_failed;
  } catch (const std::bad_alloc&) {
    tell(say("out of memory: narrow the clues, use fewer --threads or a shorter list"));
  } catch (const std::exception& error) {
    tell(error.what());
  }
  return trouble;
}

}  // namespace sutomgrep::cli
