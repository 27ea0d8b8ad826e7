file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
vivalab_add_part(authoring PCH core SOURCES ${sources} LINK vivalab_evidence)
