# Writes `copyright` in the build folder: our licence, those of the word lists, and those of the
# libraries. It is installed, and the program prints it for --licenses.
function(sutomgrep_write_notices)
  set(titles sutomgrep "The word lists" MPL-2.0.txt "The libraries")
  set(files LICENSE dicts/README.md dicts/MPL-2.0.txt docs/notices.txt)
  set(text "sutomgrep holds word lists and libraries that others made. Their notices follow its own.\n")
  string(REPEAT = 80 rule)
  foreach(title file IN ZIP_LISTS titles files)
    file(READ ${PROJECT_SOURCE_DIR}/${file} content)
    string(APPEND text "\n${rule}\n${title}\n${rule}\n\n${content}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${file})
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/copyright CONTENT "@text@" @ONLY)
endfunction()
