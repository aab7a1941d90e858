# Builds each .po file of a folder into a target. A new language needs only its file.
function(sutomgrep_embed_translations target folder)
  find_program(GETTEXT_MSGEXEC msgexec REQUIRED)
  get_filename_component(tools ${GETTEXT_MSGEXEC} DIRECTORY)
  file(GLOB catalogues CONFIGURE_DEPENDS ${folder}/*.po)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/translations.sh)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/translations.cpp)
  add_custom_command(OUTPUT ${source} DEPENDS ${script} ${catalogues} VERBATIM
    COMMAND sh ${script} ${tools} ${catalogues} > ${source})
  # In the target itself, that command would hold its other files back.
  add_library(sutomgrep_translations OBJECT ${source})
  set_target_properties(sutomgrep_translations PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(sutomgrep_translations PRIVATE sutomgrep_engines)
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:sutomgrep_translations>)
endfunction()
