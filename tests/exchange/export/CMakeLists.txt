vivalab_add_tests(export PCH widgets SUITES cheat_sheet_test.cpp dialog_test.cpp exporter_test.cpp LINK vivalab_ui)
add_dependencies(export_tests vivalab)

# These run the program, and read what it wrote with Anki's library, Chromium and Python's csv.
foreach(suite anki_test csv_test page_test)
    add_test(NAME export.${suite} COMMAND ${VIVALAB_TEST_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${suite}.py)
    set_tests_properties(export.${suite} PROPERTIES TIMEOUT 900 ENVIRONMENT
        "VIVALAB=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/vivalab;MATHJAX=${PROJECT_BINARY_DIR}/app/render/text/math/node_modules/mathjax-full")
endforeach()
