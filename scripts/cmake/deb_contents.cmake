# cpack runs this on the installed files, before it packs them.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)

# The program and the library hold the word lists, and never read these.
file(REMOVE_RECURSE ${share}/sutomgrep)

# The date is SOURCE_DATE_EPOCH where that is set. Debian wants the brackets even with no address.
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(maintainer ${CPACK_PACKAGE_CONTACT})
if(NOT maintainer MATCHES ">$")
  string(APPEND maintainer " <>")
endif()
set(changelog ${share}/doc/sutomgrep/changelog)
file(WRITE ${changelog} "sutomgrep (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Release ${CPACK_PACKAGE_VERSION}.

 -- ${maintainer}  ${date}
")
file(CHMOD ${changelog} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB_RECURSE man_pages ${share}/man/*.1)
execute_process(COMMAND gzip --best --no-name ${changelog} ${man_pages} COMMAND_ERROR_IS_FATAL ANY)
