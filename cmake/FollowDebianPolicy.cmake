# CPack runs this on the installed files, just before it packs them.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(documents ${share}/doc/vivalab)
set(debian ${CMAKE_CURRENT_LIST_DIR}/../packaging/debian)

# Debian's zsh does not look in /usr/share/zsh/site-functions.
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

configure_file(${debian}/copyright ${documents}/copyright COPYONLY NO_SOURCE_PERMISSIONS)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${debian}/changelog.in ${documents}/changelog @ONLY NO_SOURCE_PERMISSIONS)
execute_process(COMMAND gzip --best --no-name ${share}/man/man1/vivalab.1 ${documents}/changelog
                COMMAND_ERROR_IS_FATAL ANY)
