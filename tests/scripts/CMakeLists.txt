add_test(NAME scripts.arrows COMMAND ${VIVALAB_TEST_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/arrows_test.py)
