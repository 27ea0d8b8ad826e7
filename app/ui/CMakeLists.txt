file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
vivalab_add_part(ui PCH widgets SOURCES ${sources}
    LINK vivalab_authoring vivalab_chart vivalab_drill vivalab_evidence vivalab_experiment_plot vivalab_exchange vivalab_import
         vivalab_practice vivalab_speech vivalab_text Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB look CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/theme/*.qss)
qt_add_resources(vivalab_ui look PREFIX / BASE ${resources} FILES ${look})
