find_package(Qt6 REQUIRED COMPONENTS Concurrent Multimedia Network Sql)
find_package(PkgConfig REQUIRED)
find_package(SQLite3 REQUIRED)
pkg_check_modules(gumbo REQUIRED IMPORTED_TARGET gumbo)
find_library(csv_library csv REQUIRED)
# These have neither a pkg-config nor a CMake file, and Homebrew's folder is not one that compilers search.
find_path(csv_headers csv.h REQUIRED)
find_path(protozero_headers protozero/pbf_reader.hpp REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c md4c-html)
pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)
include(${PROJECT_SOURCE_DIR}/cmake/MathJax.cmake)

set(resources ${PROJECT_SOURCE_DIR}/resources)

vivalab_add_part(common PCH core LINK Qt6::Concurrent)
vivalab_add_part(markdown PCH core LINK Qt6::Core PkgConfig::md4c)

# yaml-cpp 0.8 renamed its target.
vivalab_add_part(deck PCH core LINK vivalab_common vivalab_markdown
                 $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp> SQLite::SQLite3 PkgConfig::muparser)
qt_add_resources(vivalab_deck schema PREFIX / BASE ${resources} FILES ${resources}/card.schema.json)

vivalab_add_part(models PCH core LINK vivalab_common vivalab_engine Qt6::Network)
vivalab_add_part(evidence PCH core LINK vivalab_deck vivalab_models)
vivalab_add_part(authoring PCH core LINK vivalab_evidence)
vivalab_add_part(study PCH core LINK vivalab_deck Qt6::Sql)
vivalab_add_part(speech PCH core LINK vivalab_study Qt6::Multimedia)
if(LINUX)
    # Not by pkg-config, whose -D_REENTRANT would not match the precompiled header.
    find_library(pulse_library pulse REQUIRED)
    find_path(pulse_headers pulse/pulseaudio.h REQUIRED)
    target_link_libraries(vivalab_speech PUBLIC ${pulse_library})
    target_include_directories(vivalab_speech SYSTEM PRIVATE ${pulse_headers})
endif()

vivalab_add_part(marking PCH core LINK vivalab_models vivalab_study)

# Whisper, and the sound that it is given.
pkg_check_modules(sound_files REQUIRED IMPORTED_TARGET sndfile soxr)
vivalab_add_part(hearing PCH core LINK vivalab_models vivalab_speech PkgConfig::sound_files)

vivalab_add_part(listening PCH core LINK vivalab_hearing vivalab_marking)

vivalab_add_part(render PCH widgets LINK vivalab_evidence Qt6::Charts Qt6::Qml Qt6::Svg Qt6::Widgets)
qt_add_resources(vivalab_render math PREFIX /math BASE ${math_build} FILES ${math_build}/mathjax.js
                 OPTIONS --compress-algo zlib)

vivalab_add_part(coding PCH core LINK vivalab_deck)
qt_add_resources(vivalab_coding runner PREFIX / FILES coding/runner.py)

vivalab_add_part(exchange PCH widgets LINK vivalab_render vivalab_study PkgConfig::gumbo PkgConfig::libzip
                 PkgConfig::zstd ${csv_library})
target_include_directories(vivalab_exchange SYSTEM PUBLIC ${csv_headers} ${protozero_headers})
file(GLOB styles CONFIGURE_DEPENDS exchange/export/markup/*.css)
qt_add_resources(vivalab_exchange export_styles PREFIX /export BASE exchange/export FILES ${styles})

vivalab_add_part(cli PCH core LINK vivalab_authoring vivalab_coding vivalab_exchange vivalab_listening)
target_compile_definitions(vivalab_cli PRIVATE VIVALAB_VERSION="${PROJECT_VERSION}")
# The bundled decks travel inside the program.
file(GLOB_RECURSE content CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/content/*)
qt_add_resources(vivalab_cli content PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${content})
add_executable(prepare_decks prepare_decks.cpp)
target_link_libraries(prepare_decks PRIVATE vivalab_deck)
target_precompile_headers(prepare_decks REUSE_FROM pch_core)
list(FILTER content INCLUDE REGEX "[.]yaml$")
set(prepared ${CMAKE_CURRENT_BINARY_DIR}/prepared-decks)
add_custom_command(OUTPUT ${prepared} COMMAND prepare_decks ${prepared} ${PROJECT_SOURCE_DIR} ${content}
                   DEPENDS prepare_decks ${content} COMMENT "Preparing the bundled decks" VERBATIM)
qt_add_resources(vivalab_cli prepared PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${prepared})

vivalab_add_part(ui PCH widgets LINK vivalab_authoring vivalab_coding vivalab_exchange vivalab_listening)
file(GLOB look CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/theme/*.qss)
qt_add_resources(vivalab_ui look PREFIX / BASE ${resources} FILES ${look})

add_executable(vivalab main.cpp)
target_link_libraries(vivalab PRIVATE vivalab_cli vivalab_ui)
vivalab_use_qt(vivalab widgets)
