# A folder of tests is named after the part that it tests, and becomes one program.

vivalab_add_tests(engine PCH core ALSO_PORTABLE SOURCES engine/simulation.cpp LINK vivalab_engine)
vivalab_add_tests(common PCH core LINK vivalab_common)
vivalab_add_tests(markdown PCH core LINK vivalab_markdown)
vivalab_add_tests(deck PCH core SOURCES deck/fuzz_cards.cpp LINK vivalab_deck)
qt_add_resources(deck_tests fixtures PREFIX /fixtures/sample-deck BASE deck FILES deck/full_card.yaml)
vivalab_add_tests(models PCH core ALSO_PORTABLE SOURCES models/fuzz_targets.cpp LINK vivalab_models)
vivalab_add_tests(marking PCH core ALSO_PORTABLE LINK vivalab_marking)
vivalab_add_tests(evidence PCH core LINK vivalab_evidence)
vivalab_add_tests(authoring PCH core LINK vivalab_authoring)
vivalab_add_tests(speech PCH core LINK vivalab_speech)
vivalab_add_tests(hearing PCH core ALSO_PORTABLE LINK vivalab_hearing)
vivalab_add_tests(listening PCH core LINK vivalab_listening)
vivalab_add_tests(render PCH widgets LINK vivalab_render)
vivalab_add_tests(exercises PCH core LINK vivalab_coding vivalab_evidence)
vivalab_add_tests(content PCH widgets LINK vivalab_render vivalab_marking)
vivalab_add_tests(exchange PCH widgets RUNS_PROGRAM LINK vivalab_cli) # Which holds the bundled decks.
vivalab_add_tests(cli PCH widgets RUNS_PROGRAM LINK vivalab_cli)

vivalab_add_program(grader PCH core SOURCES study/grader.cpp LINK vivalab_study)
vivalab_add_tests(study PCH core LINK vivalab_study)
target_compile_definitions(study_tests PRIVATE VIVALAB_GRADER="$<TARGET_FILE:grader>")
add_dependencies(study_tests grader)

# The benchmarks of the window drive it in the same way as the tests.
add_library(driver STATIC ui/driver.cpp)
target_link_libraries(driver PUBLIC vivalab_ui Qt6::Test)
target_compile_definitions(driver PRIVATE VIVALAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
vivalab_use_qt(driver widgets)
vivalab_add_tests(ui PCH widgets RUNS_PROGRAM LINK driver vivalab_cli)

foreach(bench engine_bench demo_bench)
    add_executable(${bench} bench/${bench}.cpp)
    target_link_libraries(${bench} PRIVATE vivalab_engine)
endforeach()
vivalab_add_program(library_bench PCH core SOURCES bench/library_bench.cpp LINK vivalab_evidence)
vivalab_add_program(entailment_bench PCH core SOURCES bench/entailment_bench.cpp LINK vivalab_marking)
vivalab_add_program(marking_bench PCH core SOURCES bench/marking_bench.cpp LINK vivalab_marking)
vivalab_add_program(planner_bench PCH core SOURCES bench/planner_bench.cpp LINK vivalab_study)
vivalab_add_program(hearing_bench PCH core SOURCES bench/hearing_bench.cpp LINK vivalab_hearing)
vivalab_add_program(text_bench PCH widgets SOURCES bench/text_bench.cpp LINK driver)
vivalab_add_program(import_bench PCH core RUNS_PROGRAM SOURCES bench/import_bench.cpp LINK Qt6::Core)
vivalab_add_program(window_bench PCH widgets RUNS_PROGRAM SOURCES bench/window_bench.cpp LINK driver)
vivalab_add_program(soak_bench PCH widgets SOURCES bench/soak_bench.cpp LINK driver)

# Sanitizers add start-up code to every object, and do not run under an emulator.
if(LINUX AND TARGET vivalab_kernels_avx2 AND NOT VIVALAB_SANITIZE)
    set(check ${CMAKE_CURRENT_SOURCE_DIR}/engine/check_kernel_levels.sh)
    foreach(level avx2 avx512)
        add_test(NAME engine.symbols.${level}
                 COMMAND ${check} symbols ${level} $<TARGET_OBJECTS:vivalab_kernels_${level}>)
    endforeach()
    add_test(NAME engine.emulated.nehalem COMMAND ${check} emulate Nehalem portable $<TARGET_FILE:engine_bench>)
    add_test(NAME engine.emulated.haswell COMMAND ${check} emulate Haswell avx2 $<TARGET_FILE:engine_bench>)
    set_tests_properties(engine.emulated.nehalem engine.emulated.haswell PROPERTIES SKIP_RETURN_CODE 77)
endif()

# add_python_test(NAME FILE [VARIABLE=VALUE...])
function(add_python_test name file)
    add_test(NAME ${name} COMMAND ${VIVALAB_TEST_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${file})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "${ARGN}")
endfunction()

set(program ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/vivalab)
# These read what the program wrote with Anki's library, Python's csv and Chromium.
foreach(suite anki_test csv_test page_test subset_test)
    add_python_test(exchange.${suite} exchange/export/${suite}.py
                    VIVALAB=${program} MATHJAX=${PROJECT_BINARY_DIR}/math/node_modules/mathjax-full)
endforeach()
# These give the program packages that Anki's library writes.
foreach(suite notes refusals reviews)
    add_python_test(exchange.apkg_${suite} exchange/apkg/${suite}_test.py VIVALAB=${program})
endforeach()
add_python_test(content.snippets content/run_snippets.py)
add_python_test(content.listings content/listings_test.py)
add_python_test(exercises.libraries exercises/libraries_test.py)
add_python_test(schema schema/schema_test.py VIVALAB_PROGRAM=${program})
add_python_test(scripts.arrows scripts/arrows_test.py)
# A sanitized build has debug information, and so the checkout's path.
if(NOT VIVALAB_SANITIZE AND CMAKE_BUILD_TYPE STREQUAL "Release")
    add_python_test(install install/install_test.py CMAKE=${CMAKE_COMMAND} VIVALAB_BUILD=${PROJECT_BINARY_DIR})
endif()

# These need PulseAudio, espeak-ng, Xvfb, Poppler, Chromium or the tools that read a Linux installation.
if(NOT LINUX)
    get_directory_property(linux_only TESTS)
    list(FILTER linux_only INCLUDE REGEX
         "^(speech[.].*|ui[.](screen|voice)_test|cli[.]mark_test|exchange[.](cheat_sheet|anki|page|subset)_test|install)$")
    set_tests_properties(${linux_only} PROPERTIES DISABLED ON)
endif()
