find_package(Catch2 REQUIRED)
include(Catch)

add_library(sutomgrep_fuzz_targets STATIC fuzz/home.cpp fuzz/library.cpp fuzz/targets.cpp)
target_include_directories(sutomgrep_fuzz_targets PUBLIC .)
target_link_libraries(sutomgrep_fuzz_targets PUBLIC sutomgrep_cli sutomgrep_engines sutomgrep::re2)

option(SUTOMGREP_FUZZ "Build the libFuzzer program, with Clang" OFF)
if(SUTOMGREP_FUZZ)
  add_executable(sutomgrep_fuzz fuzz/main.cpp)
  target_link_libraries(sutomgrep_fuzz PRIVATE sutomgrep_fuzz_targets -fsanitize=fuzzer)
else()
  target_compile_options(sutomgrep_fuzz_targets PRIVATE -O0)
  if(CMAKE_CXX_FLAGS MATCHES "sanitize")
    # The program's time is spent in the library, and its own code takes minutes to optimise.
    target_compile_options(sutomgrep_cli PRIVATE -O0)
  endif()
endif()

foreach(kernels sutomgrep_baseline sutomgrep_avx2 sutomgrep_avx512)
  if(TARGET ${kernels} AND SUTOMGREP_FUZZ)
    # The kernels have no branches to discover, and tracing their loops would take most of the time.
    target_compile_options(${kernels} PRIVATE -fno-sanitize=fuzzer-no-link)
  endif()
  if(TARGET ${kernels} AND CMAKE_CXX_FLAGS MATCHES "-O[0g]")
    # Unoptimised, each of their vector operations is a call.
    target_compile_options(${kernels} PRIVATE -O1)
  endif()
endforeach()

# The program of docs/library.md.
add_executable(sutomgrep_example consumer/main.cpp)
target_link_libraries(sutomgrep_example PRIVATE sutomgrep)

set(SUTOMGREP_TESTS_NAMED "" CACHE STRING "Build only the files that have a test with this in its name")
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
if(SUTOMGREP_TESTS_NAMED)
  foreach(source ${test_sources})
    file(READ ${source} text)
    if(NOT text MATCHES "TEST_CASE[A-Z_]*\\([^{]*${SUTOMGREP_TESTS_NAMED}")
      list(REMOVE_ITEM test_sources ${source})
    endif()
  endforeach()
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_executable(sutomgrep_tests ${test_sources} ${support_sources})
add_dependencies(sutomgrep_tests sutomgrep_program sutomgrep_example)
target_link_libraries(sutomgrep_tests PRIVATE sutomgrep_fuzz_targets Catch2::Catch2WithMain)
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
option(SUTOMGREP_PRECOMPILE "Precompile the libraries' headers" OFF)
if(SUTOMGREP_PRECOMPILE)
  include(${PROJECT_SOURCE_DIR}/scripts/cmake/precompiled.cmake)
endif()
catch_discover_tests(sutomgrep_tests PROPERTIES TIMEOUT 900)
