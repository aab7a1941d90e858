find_package(Catch2 REQUIRED)
include(Catch)

add_library(sutomgrep_fuzz_targets STATIC fuzz/library.cpp fuzz/targets.cpp)
target_include_directories(sutomgrep_fuzz_targets PUBLIC .)
target_link_libraries(sutomgrep_fuzz_targets PUBLIC sutomgrep_cli sutomgrep_engines sutomgrep::re2)

option(SUTOMGREP_FUZZ "Build the libFuzzer program, with Clang" OFF)
if(SUTOMGREP_FUZZ)
  add_executable(sutomgrep_fuzz fuzz/main.cpp)
  target_link_libraries(sutomgrep_fuzz PRIVATE sutomgrep_fuzz_targets -fsanitize=fuzzer)
  # The kernels have no branches to discover, and tracing their loops would take most of the time.
  foreach(kernels sutomgrep_baseline sutomgrep_avx2 sutomgrep_avx512)
    if(TARGET ${kernels})
      target_compile_options(${kernels} PRIVATE -fno-sanitize=fuzzer-no-link)
    endif()
  endforeach()
endif()

# The program of docs/library.md.
add_executable(sutomgrep_example consumer/main.cpp)
target_link_libraries(sutomgrep_example PRIVATE sutomgrep)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(sutomgrep_tests ${test_sources})
add_dependencies(sutomgrep_tests sutomgrep_program sutomgrep_example)
target_link_libraries(sutomgrep_tests PRIVATE sutomgrep_fuzz_targets Catch2::Catch2WithMain util)
# Optimising the tests themselves would take longer than it saves.
target_compile_options(sutomgrep_tests PRIVATE -O0)
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
target_compile_definitions(sutomgrep_tests PRIVATE
  SUTOMGREP_SOURCE="${PROJECT_SOURCE_DIR}"
  SUTOMGREP_PROGRAM="$<TARGET_FILE:sutomgrep_program>"
  SUTOMGREP_EXAMPLE="$<TARGET_FILE:sutomgrep_example>"
  SUTOMGREP_EMULATOR="${emulator}")
if(emulator OR CMAKE_CXX_FLAGS MATCHES "sanitize")
  # Both reserve far more memory, and take far more time, than the program does.
  target_compile_definitions(sutomgrep_tests PRIVATE SUTOMGREP_UNCAPPED)
endif()
catch_discover_tests(sutomgrep_tests PROPERTIES TIMEOUT 900)
