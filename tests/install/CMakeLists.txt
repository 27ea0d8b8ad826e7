# A sanitized build has debug information, and so the checkout's path.
if(NOT VIVALAB_SANITIZE AND CMAKE_BUILD_TYPE STREQUAL "Release")
    add_test(NAME install COMMAND ${VIVALAB_TEST_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/install_test.py)
    set_tests_properties(install PROPERTIES ENVIRONMENT "CMAKE=${CMAKE_COMMAND};VIVALAB_BUILD=${PROJECT_BINARY_DIR}")
endif()
