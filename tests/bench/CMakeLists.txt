add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE vivalab_driver)
target_compile_definitions(window_bench PRIVATE VIVALAB_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/vivalab")
vivalab_use_qt(window_bench widgets)
add_dependencies(window_bench vivalab)

add_executable(soak_bench soak_bench.cpp)
target_link_libraries(soak_bench PRIVATE vivalab_driver)
vivalab_use_qt(soak_bench widgets)

add_executable(demo_bench demo_bench.cpp)
target_link_libraries(demo_bench PRIVATE vivalab_engine)

add_executable(library_bench library_bench.cpp)
target_link_libraries(library_bench PRIVATE vivalab_evidence)
target_compile_definitions(library_bench PRIVATE VIVALAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
vivalab_use_qt(library_bench core)
