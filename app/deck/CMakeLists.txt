file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
vivalab_add_part(deck PCH core SOURCES ${sources})
# Every launch reads every card. GCC 12 crashes on a header that was precompiled at another level.
set_target_properties(vivalab_deck PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
target_compile_options(vivalab_deck PRIVATE -O2 -ftree-vectorize)
# yaml-cpp 0.8 renamed its target.
target_link_libraries(vivalab_deck PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>
                                           Threads::Threads)
qt_add_resources(vivalab_deck schema PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/card.schema.json)
