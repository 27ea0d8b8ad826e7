find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
vivalab_add_part(exchange PCH widgets SOURCES ${sources}
    LINK vivalab_chart vivalab_experiment_plot vivalab_store vivalab_text PkgConfig::libzip)
qt_add_resources(vivalab_exchange export_styles PREFIX /export FILES markup/anki.css markup/card.css markup/page.css)
