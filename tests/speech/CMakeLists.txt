find_package(Qt6 REQUIRED COMPONENTS Multimedia)
vivalab_add_tests(speech PCH core
    SUITES devices_test.cpp sound_test.cpp
    LINK vivalab_speech Qt6::Multimedia)
