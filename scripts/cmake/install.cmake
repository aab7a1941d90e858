include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/sutomgrep)
install(TARGETS sutomgrep EXPORT sutomgrepTargets)
install(DIRECTORY include/sutomgrep TYPE INCLUDE)
install(EXPORT sutomgrepTargets NAMESPACE sutomgrep:: DESTINATION ${package_dir})
write_basic_package_version_file(sutomgrepConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES scripts/cmake/sutomgrepConfig.cmake scripts/cmake/linked.cmake
              ${PROJECT_BINARY_DIR}/sutomgrepConfigVersion.cmake
        DESTINATION ${package_dir})

install(DIRECTORY dicts DESTINATION ${CMAKE_INSTALL_DATADIR}/sutomgrep)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)
# The lists are inside the library and the program, so their notices go wherever those do.
file(READ LICENSE own_licence)
file(READ dicts/README.md list_notices)
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${own_licence}\n${list_notices}")
install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)

if(NOT SUTOMGREP_PROGRAM)
  return()
endif()

install(TARGETS sutomgrep_program)
install(FILES man/sutomgrep.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES man/fr/sutomgrep.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/fr/man1)
install(FILES man/completions/sutomgrep.bash RENAME sutomgrep
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES man/completions/sutomgrep.fish
        DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
# Debian's zsh reads site-functions under /usr/local, and vendor-completions under /usr.
install(CODE "
  set(folder site-functions)
  if(EXISTS /etc/debian_version AND CMAKE_INSTALL_PREFIX MATCHES \"(^|/)usr/?$\")
    set(folder vendor-completions)
  endif()
  file(INSTALL \"${PROJECT_SOURCE_DIR}/man/completions/_sutomgrep\"
       DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/zsh/\${folder}\")")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The sutomgrep developers")
set(CPACK_PACKAGE_DESCRIPTION
    "It compiles the feedback so far into one regex, streams it over a dictionary,
and suggests the best next guess. French and English word lists are built in.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# Only a program that is linked to the library needs these.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libre2-dev, libutf8proc-dev, pkg-config")
if(SUTOMGREP_STATIC AND SUTOMGREP_CAN_LINK_STATICALLY)
  # It loads no library, but its prompt reads the UTF-8 locale and the terminal's description.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc-bin, ncurses-base")
else()
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
