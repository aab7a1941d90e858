set(CMAKE_POSITION_INDEPENDENT_CODE ON)

add_library(sutomgrep STATIC
  base/isa.cpp base/parallel.cpp
  text/alphabet.cpp text/prose.cpp text/quote.cpp text/unicode.cpp
  list/byte_stream.cpp list/cells.cpp list/encoding.cpp list/held_list.cpp list/layout.cpp
  list/line_parser.cpp list/list_reader.cpp list/misread_watch.cpp list/split.cpp
  list/weight_column.cpp
  game/clue.cpp game/game.cpp game/marks.cpp game/player_regex.cpp game/referee.cpp
  game/share.cpp game/tiles.cpp game/typed_pattern.cpp
  compile/compile.cpp compile/constraints.cpp compile/match_hints.cpp compile/match_tree.cpp
  compile/pattern.cpp
  regex/engines.cpp regex/notation.cpp regex/parts.cpp regex/portable.cpp regex/regex.cpp
  regex/samples.cpp regex/shape.cpp regex/survey.cpp regex/tailor.cpp
  lexicon/built_in.cpp lexicon/lexicon.cpp
  scan/chunk_scanner.cpp scan/judge.cpp scan/matcher.cpp scan/scan.cpp scan/sieve.cpp
  solve/board.cpp solve/code_table.cpp solve/guess_bounds.cpp solve/lookahead.cpp solve/memo.cpp
  solve/opening.cpp solve/optimal.cpp solve/play_out.cpp solve/prover.cpp solve/rating.cpp
  solve/rollout.cpp solve/shortlist.cpp solve/solve.cpp solve/splitter.cpp solve/watch.cpp
  coach/explain.cpp coach/repair.cpp coach/review.cpp coach/setup.cpp
)
add_library(sutomgrep::sutomgrep ALIAS sutomgrep)
target_compile_features(sutomgrep PUBLIC cxx_std_20)
target_compile_options(sutomgrep PRIVATE -fno-semantic-interposition)
target_include_directories(sutomgrep PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(sutomgrep PRIVATE
  $<BUILD_INTERFACE:sutomgrep_internals>
  sutomgrep::re2 sutomgrep::utf8proc Threads::Threads)

set(dicts ${PROJECT_SOURCE_DIR}/dicts)
set_source_files_properties(lexicon/built_in.cpp PROPERTIES
  COMPILE_DEFINITIONS SUTOMGREP_DICTS="${dicts}"
  OBJECT_DEPENDS
  "${dicts}/french.txt;${dicts}/french-weights.tsv;${dicts}/english.txt;${dicts}/english-weights.tsv")

# The vector kernels, once for each instruction set that base/isa.hpp chooses from.
function(sutomgrep_add_kernels isa)
  add_library(sutomgrep_${isa} OBJECT
    scan/lengths_kernel.cpp scan/sieve_kernel.cpp solve/marks_kernel.cpp
    solve/tile_sums_kernel.cpp solve/tops_kernel.cpp)
  set_target_properties(sutomgrep_${isa} PROPERTIES UNITY_BUILD OFF)
  target_compile_definitions(sutomgrep_${isa} PRIVATE SUTOMGREP_ISA=${isa})
  target_compile_options(sutomgrep_${isa} PRIVATE ${ARGN})
  target_include_directories(sutomgrep_${isa} SYSTEM PRIVATE ${SIMDE_INCLUDE_DIR})
  target_link_libraries(sutomgrep_${isa} PRIVATE sutomgrep_internals)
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
  cli/advice.cpp cli/arguments.cpp cli/assist.cpp cli/assist_json.cpp cli/commands.cpp
  cli/completions.cpp cli/console.cpp cli/diagnosis.cpp cli/eval.cpp cli/explain.cpp cli/grid.cpp
  cli/live_game.cpp cli/match_printer.cpp cli/operands.cpp cli/options.cpp cli/play.cpp cli/prompt.cpp
  cli/ranking.cpp cli/reference.cpp cli/regex.cpp cli/regex_report.cpp cli/request.cpp
  cli/review.cpp cli/score.cpp cli/search.cpp cli/solve.cpp cli/solving.cpp cli/suggest.cpp
)
target_compile_definitions(sutomgrep_cli PRIVATE SUTOMGREP_VERSION="${PROJECT_VERSION}")
target_link_libraries(sutomgrep_cli
  PUBLIC sutomgrep sutomgrep_internals PRIVATE CLI11::CLI11 PkgConfig::libedit)

add_executable(sutomgrep_program cli/main.cpp)
set_target_properties(sutomgrep_program PROPERTIES
  OUTPUT_NAME sutomgrep RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
sutomgrep_static_link(static_link)
if(static_link)
  # By file, or the targets would bring their shared libraries along.
  add_dependencies(sutomgrep_program sutomgrep_cli)
  target_link_libraries(sutomgrep_program PRIVATE
    sutomgrep_internals $<TARGET_FILE:sutomgrep_cli> $<TARGET_FILE:sutomgrep> ${static_link})
  target_link_options(sutomgrep_program PRIVATE LINKER:--gc-sections)
else()
  target_link_libraries(sutomgrep_program PRIVATE sutomgrep_cli)
endif()
