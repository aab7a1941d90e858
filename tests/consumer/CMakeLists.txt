# A user of the library, which scripts/trials builds from outside the project.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(SUTOMGREP_URL)
  include(FetchContent)
  FetchContent_Declare(sutomgrep GIT_REPOSITORY ${SUTOMGREP_URL} GIT_TAG ${SUTOMGREP_TAG})
  FetchContent_MakeAvailable(sutomgrep)
else()
  find_package(sutomgrep 1 REQUIRED)
endif()

add_executable(consumer game.cpp)
target_link_libraries(consumer PRIVATE sutomgrep::sutomgrep)
