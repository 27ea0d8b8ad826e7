vivalab_add_tests(import PCH widgets
    SUITES command_test.cpp dialog_test.cpp identity_test.cpp notes_test.cpp tables_test.cpp writing_test.cpp
    LINK vivalab_cli vivalab_ui) # The bundled decks are resources of vivalab_cli.
add_dependencies(import_tests vivalab)

add_executable(import_bench import_bench.cpp)
target_compile_definitions(import_bench PRIVATE VIVALAB_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/vivalab")
target_link_libraries(import_bench PRIVATE Qt6::Core)
vivalab_use_qt(import_bench core)
add_dependencies(import_bench vivalab)
