set(CMAKE_POSITION_INDEPENDENT_CODE ON)

add_library(sutomgrep STATIC
  base/files.cpp base/isa.cpp base/parallel.cpp
  text/alphabet.cpp text/decimal.cpp text/error.cpp text/folding.cpp text/message.cpp text/prose.cpp
  text/quote.cpp text/translation.cpp text/typos.cpp text/unicode.cpp text/wrap.cpp
  list/byte_stream.cpp list/cells.cpp list/code_pages.cpp list/column_names.cpp list/columns.cpp
  list/data.cpp list/data_json.cpp list/data_source.cpp list/data_tables.cpp list/data_tree.cpp
  list/encoding.cpp list/entries.cpp list/formats.cpp list/layout.cpp list/line_parser.cpp
  list/list_reader.cpp list/list_source.cpp list/misread_watch.cpp list/records.cpp list/rows.cpp
  list/sample.cpp list/source_lexer.cpp list/split.cpp list/weight_column.cpp
  game/board.cpp game/chat.cpp game/clue.cpp game/game.cpp game/hard_mode.cpp game/marks.cpp
  game/player_regex.cpp game/referee.cpp game/share.cpp game/shared_boards.cpp game/shared_grid.cpp
  game/tiles.cpp game/typed_pattern.cpp game/wide_rows.cpp
  compile/compile.cpp compile/constraints.cpp compile/match_hints.cpp compile/match_tree.cpp
  compile/pattern.cpp
  regex/engines.cpp regex/line_case.cpp regex/notation.cpp regex/parts.cpp regex/portable.cpp
  regex/regex.cpp regex/samples.cpp regex/shape.cpp regex/survey.cpp regex/tailor.cpp
  lexicon/built_in.cpp lexicon/lexicon.cpp lexicon/loaded_list.cpp
  scan/chunk_scanner.cpp scan/judge.cpp scan/match_store.cpp scan/matcher.cpp scan/ranking.cpp
  scan/scan.cpp scan/sieve.cpp
  solve/code_table.cpp solve/deals.cpp solve/guess_bounds.cpp solve/lookahead.cpp solve/memo.cpp
  solve/named_guesses.cpp solve/opening.cpp solve/optimal.cpp solve/play_out.cpp solve/prover.cpp
  solve/puzzle.cpp solve/rating.cpp solve/rollout.cpp solve/second_guess.cpp solve/shortlist.cpp
  solve/solve.cpp solve/solve_across.cpp solve/splitter.cpp solve/watch.cpp solve/wide_node.cpp
  solve/wide_ranking.cpp solve/wide_rollout.cpp
  coach/draw.cpp coach/entered.cpp coach/explain.cpp coach/repair.cpp coach/review.cpp
  coach/session.cpp coach/setup.cpp coach/tally.cpp coach/word_finder.cpp
)
include(${PROJECT_SOURCE_DIR}/scripts/cmake/translations.cmake)
set(translations ${CMAKE_CURRENT_BINARY_DIR}/translations.cpp)
sutomgrep_embed_translations(${CMAKE_CURRENT_SOURCE_DIR}/text/translations ${translations})
target_sources(sutomgrep PRIVATE ${translations})
set_source_files_properties(${translations} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(sutomgrep::sutomgrep ALIAS sutomgrep)
target_compile_features(sutomgrep PUBLIC cxx_std_20)
if(NOT SUTOMGREP_POSIX)
  target_compile_options(sutomgrep PRIVATE -fno-semantic-interposition)
endif()
target_include_directories(sutomgrep PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(sutomgrep PRIVATE
  $<BUILD_INTERFACE:sutomgrep_engines>
  sutomgrep::re2 sutomgrep::utf8proc Threads::Threads)

include(${PROJECT_SOURCE_DIR}/scripts/cmake/embed.cmake)
foreach(language french english)
  sutomgrep_embed(sutomgrep ${language} ${PROJECT_SOURCE_DIR}/dicts/${language}.txt)
  sutomgrep_embed(sutomgrep ${language}_weights ${PROJECT_SOURCE_DIR}/dicts/${language}-weights.tsv)
endforeach()

# The vector kernels, once for each instruction set that base/isa.hpp chooses from.
function(sutomgrep_add_kernels isa)
  add_library(sutomgrep_${isa} OBJECT
    scan/lengths_kernel.cpp scan/sieve_kernel.cpp solve/marks_kernel.cpp
    solve/tile_sums_kernel.cpp solve/next_wins_kernel.cpp)
  target_compile_definitions(sutomgrep_${isa} PRIVATE SUTOMGREP_ISA=${isa})
  target_compile_options(sutomgrep_${isa} PRIVATE ${ARGN})
  target_include_directories(sutomgrep_${isa} SYSTEM PRIVATE ${SIMDE_INCLUDE_DIR})
  target_link_libraries(sutomgrep_${isa} PRIVATE sutomgrep_engines)
  target_sources(sutomgrep PRIVATE $<TARGET_OBJECTS:sutomgrep_${isa}>)
endfunction()

sutomgrep_add_kernels(baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  sutomgrep_add_kernels(avx2 -mavx2)
  sutomgrep_add_kernels(avx512 -mavx512bw -mavx512vl -mavx512dq -mavx512vbmi -mgfni)
endif()

if(NOT SUTOMGREP_PROGRAM)
  return()
endif()

add_library(sutomgrep_cli STATIC
  cli/run.cpp
  cli/commands/assist.cpp cli/commands/assist_json.cpp cli/commands/assist_memory.cpp
  cli/commands/assistant.cpp cli/commands/conversation.cpp cli/commands/eval.cpp
  cli/commands/explain.cpp cli/commands/play.cpp cli/commands/player_commands.cpp
  cli/commands/regex.cpp cli/commands/review.cpp cli/commands/score.cpp cli/commands/search.cpp
  cli/commands/setup.cpp cli/commands/solve.cpp cli/commands/suggest.cpp cli/commands/thinking.cpp
  cli/home/folders.cpp cli/home/saved_games.cpp cli/home/state.cpp cli/home/struck_words.cpp
  cli/options/arguments.cpp cli/options/clues.cpp cli/options/completions.cpp cli/options/files.cpp
  cli/options/locale.cpp cli/options/operands.cpp cli/options/other_letters.cpp
  cli/options/reference.cpp cli/options/request.cpp cli/options/resume.cpp cli/options/settings.cpp
  cli/options/settings_file.cpp cli/options/table.cpp cli/options/values.cpp
  cli/screen/advice.cpp cli/screen/assist_screens.cpp cli/screen/console.cpp
  cli/screen/diagnosis.cpp cli/screen/grades.cpp cli/screen/grep_colors.cpp cli/screen/grid.cpp
  cli/screen/keyboard.cpp cli/screen/match_printer.cpp cli/screen/prompt.cpp
  cli/screen/regex_report.cpp cli/screen/remedy.cpp
)
sutomgrep_embed(sutomgrep_cli licenses ${PROJECT_BINARY_DIR}/licenses.txt)
# The program is the library's first customer: it sees the public headers, and of src only these.
set(seen_by_cli ${CMAKE_CURRENT_BINARY_DIR}/seen-by-cli)
file(MAKE_DIRECTORY ${seen_by_cli})
foreach(folder base text cli)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${seen_by_cli}/${folder} SYMBOLIC)
endforeach()
target_include_directories(sutomgrep_cli PRIVATE ${seen_by_cli})
target_include_directories(sutomgrep_cli SYSTEM PRIVATE ${TOML_INCLUDE_DIR})
target_compile_definitions(sutomgrep_cli PRIVATE SUTOMGREP_VERSION="${PROJECT_VERSION}")
target_link_libraries(sutomgrep_cli
  PUBLIC sutomgrep sutomgrep_internals PRIVATE CLI11::CLI11 PkgConfig::libedit)

add_executable(sutomgrep_program cli/main.cpp)
target_include_directories(sutomgrep_program PRIVATE ${seen_by_cli})
set_target_properties(sutomgrep_program PROPERTIES
  OUTPUT_NAME sutomgrep RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(static_link)
  # By file, or the targets would bring their shared libraries along.
  add_dependencies(sutomgrep_program sutomgrep_cli)
  target_link_libraries(sutomgrep_program PRIVATE
    sutomgrep_internals $<TARGET_FILE:sutomgrep_cli> $<TARGET_FILE:sutomgrep> ${static_link})
  target_link_options(sutomgrep_program PRIVATE LINKER:--gc-sections)
else()
  target_link_libraries(sutomgrep_program PRIVATE sutomgrep_cli)
endif()
