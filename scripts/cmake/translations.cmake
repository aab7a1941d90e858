# Writes a source file that holds each .po file of a folder as it is, and its rule for plurals. That
# rule is an expression in C, so the compiler reads it. A new language needs only its file.
function(sutomgrep_embed_translations folder source)
  file(GLOB catalogues CONFIGURE_DEPENDS ${folder}/*.po)
  set(entries "")
  foreach(catalogue ${catalogues})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogue})
    get_filename_component(code ${catalogue} NAME_WE)
    file(READ ${catalogue} text)
    string(REPLACE "\"\n\"" "" unwrapped "${text}")
    if(NOT unwrapped MATCHES "Plural-Forms:[^\\]* plural=([-n0-9 ()<>=!&|%?:+]+)")
      message(FATAL_ERROR "${catalogue} has no Plural-Forms")
    endif()
    string(APPEND entries "      {\"${code}\", []([[maybe_unused]] std::size_t n) -> std::size_t "
                          "{ return ${CMAKE_MATCH_1}; }, R\"po(${text})po\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "text/translation.hpp"

std::span<const sutomgrep::Translation> sutomgrep::translations() {
  static constexpr Translation all[] = {
@entries@  };
  return all;
}
]])
endfunction()
