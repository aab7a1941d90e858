cmake_minimum_required(VERSION 3.22)
project(sutomgrep VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Find the words that fit a game of Sutom, Motus or Wordle")

option(SUTOMGREP_PROGRAM "Build the sutomgrep program" ${PROJECT_IS_TOP_LEVEL})
option(SUTOMGREP_TESTS "Build the tests and the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(SUTOMGREP_INSTALL "Add the install and packaging rules" ${PROJECT_IS_TOP_LEVEL})
option(SUTOMGREP_STATIC "Link the program statically where possible, for a quicker start" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(scripts/cmake/dependencies.cmake)

# What the project's own targets share, and do not pass on to the library's users.
add_library(sutomgrep_internals INTERFACE)
target_compile_features(sutomgrep_internals INTERFACE cxx_std_20)
target_compile_options(sutomgrep_internals INTERFACE
  -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
  # GCC 12 sees overlaps in std::string that are not there.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
  # With no fused multiply-add, the solver breaks ties alike on every machine.
  -ffp-contract=off)
target_link_libraries(sutomgrep_internals INTERFACE
                      fmt::fmt-header-only nlohmann_json::nlohmann_json)

# The headers of every folder of src. The program does without this.
add_library(sutomgrep_engines INTERFACE)
target_include_directories(sutomgrep_engines INTERFACE src include)
target_link_libraries(sutomgrep_engines INTERFACE sutomgrep_internals)

add_subdirectory(src)
if(SUTOMGREP_TESTS AND SUTOMGREP_PROGRAM)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
if(SUTOMGREP_INSTALL)
  include(scripts/cmake/install.cmake)
endif()
