set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# Most of a compiler's time goes on the headers that every file has, and on the templates that every
# file uses. So several folders are compiled as one file, unless CMAKE_UNITY_BUILD is off.
# There are a few such parts, of about the same size, so that the cores finish together.
#
# sutomgrep_add_part(NAME LEVEL FOLDER...) makes the objects sutomgrep_NAME. LEVEL is the
# optimisation of a Release build: only the parts with hot loops repay the time that -O3 takes.
function(sutomgrep_add_part name level)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE globs)
  # A file's place and name say what it is built into, so a new one needs no line here.
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${globs})
  list(FILTER sources EXCLUDE REGEX "(_kernel|/main)[.]cpp$")
  add_library(sutomgrep_${name} OBJECT ${sources})
  target_compile_options(sutomgrep_${name} PRIVATE $<$<CONFIG:Release>:${level}>)
  set_property(GLOBAL APPEND PROPERTY sutomgrep_parts sutomgrep_${name})
endfunction()

add_library(sutomgrep STATIC)
function(sutomgrep_add_library_part name)
  sutomgrep_add_part(${name} ${ARGN})
  if(NOT SUTOMGREP_POSIX)
    target_compile_options(sutomgrep_${name} PRIVATE -fno-semantic-interposition)
  endif()
  target_link_libraries(sutomgrep_${name} PRIVATE
    sutomgrep_engines sutomgrep::re2 sutomgrep::utf8proc Iconv::Iconv Threads::Threads)
  target_sources(sutomgrep PRIVATE $<TARGET_OBJECTS:sutomgrep_${name}>)
endfunction()

# The slowest part comes first, since Ninja starts them in this order.
sutomgrep_add_library_part(solving -O3 solve grid anagram equation cryptogram)
sutomgrep_add_library_part(searching -O3 base text list compile scan lexicon)
if(SUTOMGREP_PROGRAM)
  sutomgrep_add_part(command_line -O1 cli)
endif()
sutomgrep_add_library_part(playing -O1 game coach regex)
include(${PROJECT_SOURCE_DIR}/scripts/cmake/translations.cmake)
sutomgrep_embed_translations(sutomgrep ${CMAKE_CURRENT_SOURCE_DIR}/text/translations)
add_library(sutomgrep::sutomgrep ALIAS sutomgrep)
target_compile_features(sutomgrep PUBLIC cxx_std_20)
target_include_directories(sutomgrep PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(sutomgrep PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(sutomgrep PRIVATE sutomgrep::re2 sutomgrep::utf8proc Iconv::Iconv Threads::Threads)

include(${PROJECT_SOURCE_DIR}/scripts/cmake/embed.cmake)
foreach(language french english)
  sutomgrep_embed(sutomgrep ${language} ${PROJECT_SOURCE_DIR}/dicts/${language}.txt)
  foreach(table weights pairs apostrophes)
    sutomgrep_embed(sutomgrep ${language}_${table} ${PROJECT_SOURCE_DIR}/dicts/${language}-${table}.tsv)
  endforeach()
endforeach()
sutomgrep_embed(sutomgrep lemot_weights ${PROJECT_SOURCE_DIR}/dicts/lemot-weights.tsv)

# The vector kernels, once for each instruction set that base/isa.hpp chooses from.
file(GLOB_RECURSE kernel_sources CONFIGURE_DEPENDS *_kernel.cpp)
function(sutomgrep_add_kernels isa)
  add_library(sutomgrep_${isa} OBJECT ${kernel_sources})
  target_compile_definitions(sutomgrep_${isa} PRIVATE SUTOMGREP_ISA=${isa})
  target_compile_options(sutomgrep_${isa} PRIVATE ${ARGN})
  target_include_directories(sutomgrep_${isa} SYSTEM PRIVATE ${SIMDE_INCLUDE_DIR})
  target_link_libraries(sutomgrep_${isa} PRIVATE sutomgrep_engines)
  target_sources(sutomgrep PRIVATE $<TARGET_OBJECTS:sutomgrep_${isa}>)
endfunction()

sutomgrep_add_kernels(baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  sutomgrep_add_kernels(avx2 -mavx2)
  sutomgrep_add_kernels(avx512 -mavx512bw -mavx512vl -mavx512dq -mavx512vbmi)
endif()

# Of each inline function, the linker keeps the first copy that it meets. Unless the library comes
# first, its loops would call the less optimised copies of the program or of the tests.
function(sutomgrep_link_library_first target)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(${target} PRIVATE
                        LINKER:--whole-archive,$<TARGET_FILE:sutomgrep>,--no-whole-archive)
  endif()
endfunction()

if(NOT SUTOMGREP_PROGRAM)
  return()
endif()

add_library(sutomgrep_cli STATIC $<TARGET_OBJECTS:sutomgrep_command_line>)
sutomgrep_embed(sutomgrep_cli licenses ${PROJECT_BINARY_DIR}/copyright)
# The program is the library's first customer: it sees the public headers, and of src only these.
set(seen_by_cli ${CMAKE_CURRENT_BINARY_DIR}/seen-by-cli)
file(MAKE_DIRECTORY ${seen_by_cli})
foreach(folder base text cli)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${seen_by_cli}/${folder} SYMBOLIC)
endforeach()
target_include_directories(sutomgrep_command_line PRIVATE ${seen_by_cli} ${PROJECT_SOURCE_DIR}/include)
target_include_directories(sutomgrep_command_line SYSTEM PRIVATE ${TOML_INCLUDE_DIR})
target_compile_definitions(sutomgrep_command_line PRIVATE SUTOMGREP_VERSION="${PROJECT_VERSION}")
target_link_libraries(sutomgrep_command_line PRIVATE sutomgrep_internals CLI11::CLI11 PkgConfig::libedit)
target_link_libraries(sutomgrep_cli PUBLIC sutomgrep sutomgrep_internals PRIVATE PkgConfig::libedit)

add_executable(sutomgrep_program cli/main.cpp)
target_include_directories(sutomgrep_program PRIVATE ${seen_by_cli})
set_target_properties(sutomgrep_program PROPERTIES
  OUTPUT_NAME sutomgrep RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
sutomgrep_link_library_first(sutomgrep_program)
if(static_link)
  # By file, or the targets would bring their shared libraries along.
  add_dependencies(sutomgrep_program sutomgrep_cli)
  target_link_libraries(sutomgrep_program PRIVATE
    sutomgrep_internals $<TARGET_FILE:sutomgrep_cli> $<TARGET_FILE:sutomgrep> ${static_link}
    Iconv::Iconv)
  target_link_options(sutomgrep_program PRIVATE LINKER:--gc-sections)
else()
  target_link_libraries(sutomgrep_program PRIVATE sutomgrep_cli)
endif()
