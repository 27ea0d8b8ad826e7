vivalab_add_tests(import PCH core SUITES writing_test.cpp LINK vivalab_deck)
