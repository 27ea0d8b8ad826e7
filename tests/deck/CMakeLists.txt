vivalab_add_tests(deck PCH core
    SUITES card_test.cpp fast_paths_test.cpp library_test.cpp robustness_test.cpp saving_test.cpp text_test.cpp
           yaml_test.cpp
    SOURCES fuzz_cards.cpp
    LINK vivalab_deck)
qt_add_resources(deck_tests fixtures PREFIX /fixtures/sample-deck FILES full_card.yaml)
