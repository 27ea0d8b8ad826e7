# Debian's cmark-gfm has no CMake package.
find_path(CMARK_GFM_INCLUDE cmark-gfm.h PATH_SUFFIXES cmark-gfm REQUIRED)
find_library(CMARK_GFM_LIBRARY cmark-gfm REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
vivalab_add_part(import PCH core SOURCES ${sources} LINK vivalab_deck)
target_include_directories(vivalab_import SYSTEM PRIVATE ${CMARK_GFM_INCLUDE})
target_link_libraries(vivalab_import PRIVATE ${CMARK_GFM_LIBRARY} vivalab_text)
