cmake_minimum_required(VERSION 3.22)
project(sutomgrep VERSION 3.0.0 LANGUAGES CXX
        DESCRIPTION "Find the words that fit a game of Sutom, Motus or Wordle")

option(SUTOMGREP_PROGRAM "Build the sutomgrep program" ${PROJECT_IS_TOP_LEVEL})
option(SUTOMGREP_TESTS "Build the tests and the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(SUTOMGREP_INSTALL "Add the install and packaging rules" ${PROJECT_IS_TOP_LEVEL})
option(SUTOMGREP_STATIC "Link all but libc statically where possible, for a quicker start" ON)
set(SUTOMGREP_TESTS_NAMED "" CACHE STRING "Build only the files that have a test with this in its name")
string(COMPARE NOTEQUAL "${CMAKE_SYSTEM_NAME}" Linux is_not_linux)
option(SUTOMGREP_POSIX "Use none of the calls and flags that only Linux has" ${is_not_linux})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# src/CMakeLists.txt says why each target is compiled as one file.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

include(GNUInstallDirs)
include(scripts/cmake/dependencies.cmake)
set(static_link "")
if(SUTOMGREP_PROGRAM)
  sutomgrep_static_link(static_link)
endif()
if(SUTOMGREP_PROGRAM OR SUTOMGREP_INSTALL)
  include(scripts/cmake/notices.cmake)
  sutomgrep_write_notices()
endif()

# What the project's own targets share, and do not pass on to the library's users.
add_library(sutomgrep_internals INTERFACE)
target_compile_features(sutomgrep_internals INTERFACE cxx_std_20)
target_compile_options(sutomgrep_internals INTERFACE
  -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
  # GCC 12 sees overlaps in std::string that are not there.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
  # With no fused multiply-add, the solver breaks ties alike on every machine.
  -ffp-contract=off)
if(CMAKE_UNITY_BUILD)
  # A file's names would seem to shadow those of every other. scripts/trials checks each file alone.
  target_compile_options(sutomgrep_internals INTERFACE -Wno-shadow)
  # GCC builds the same code sooner if it looks for no warnings, and collects its garbage later.
  # scripts/lint has Clang's warnings, and a build of each file alone has GCC's.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(sutomgrep_internals INTERFACE -w --param=ggc-min-heapsize=786432)
  endif()
endif()
if(SUTOMGREP_POSIX)
  target_compile_definitions(sutomgrep_internals INTERFACE SUTOMGREP_POSIX)
endif()
target_link_libraries(sutomgrep_internals INTERFACE
                      fmt::fmt-header-only FastFloat::fast_float nlohmann_json::nlohmann_json)

# The headers of every folder of src. The program does without this.
add_library(sutomgrep_engines INTERFACE)
target_include_directories(sutomgrep_engines INTERFACE src include)
target_link_libraries(sutomgrep_engines INTERFACE sutomgrep_internals)

add_subdirectory(src)
if(SUTOMGREP_TESTS AND (SUTOMGREP_PROGRAM OR SUTOMGREP_TESTS_NAMED))
  enable_testing()
  add_subdirectory(tests)
endif()
if(SUTOMGREP_TESTS AND SUTOMGREP_PROGRAM)
  add_subdirectory(bench)
endif()
if(SUTOMGREP_INSTALL)
  include(scripts/cmake/install.cmake)
endif()
