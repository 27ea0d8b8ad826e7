file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
vivalab_add_part(exchange PCH widgets SOURCES ${sources} LINK vivalab_chart vivalab_experiment_plot vivalab_text)
