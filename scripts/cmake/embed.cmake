# Gives a target the function `std::string_view sutomgrep::embedded::<name>()`, which returns a
# text file as it is. Compilers take in megabytes at once as a raw string, where an array of bytes
# would take minutes, and the assembler's .incbin needs directives that differ between systems.
function(sutomgrep_embed target name file)
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name})
  file(CONFIGURE OUTPUT ${stem}.head @ONLY CONTENT [[
#include <string_view>
namespace sutomgrep::embedded {
std::string_view @name@() {
  // The string opens with a line break that is not the file's.
  static const char text[] = R"embedded(
]])
  file(CONFIGURE OUTPUT ${stem}.tail CONTENT [[)embedded";
  return {text + 1, sizeof text - 2};
}
}
]])
  add_custom_command(OUTPUT ${stem}.cpp DEPENDS ${stem}.head ${file} ${stem}.tail VERBATIM
    COMMAND ${CMAKE_COMMAND} -E cat ${stem}.head ${file} ${stem}.tail > ${stem}.cpp)
  # In the target itself, that command would hold its files back until its libraries are linked.
  add_library(sutomgrep_embedded_${name} OBJECT ${stem}.cpp)
  set_target_properties(sutomgrep_embedded_${name} PROPERTIES UNITY_BUILD OFF)
  target_compile_features(sutomgrep_embedded_${name} PRIVATE cxx_std_20)
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:sutomgrep_embedded_${name}>)
endfunction()
