cmake_minimum_required(VERSION 3.25)
project(Vivalab VERSION 0.1.0 LANGUAGES CXX)

option(VIVALAB_WERROR "Treat compiler warnings as errors" OFF)
option(VIVALAB_TESTS "Build the tests and benchmarks" ON)
set(VIVALAB_SANITIZE "" CACHE STRING "Value for -fsanitize, such as address,undefined")

find_package(Threads REQUIRED)
# Eigen 3.4 and Eigen 5 each refuse any request for a version that the other accepts.
find_package(Eigen3 REQUIRED NO_MODULE)
if(Eigen3_VERSION VERSION_LESS 3.4)
    message(FATAL_ERROR "Vivalab needs Eigen 3.4 or later, but ${Eigen3_DIR} has ${Eigen3_VERSION}")
endif()
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(yaml-cpp REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts Svg Qml Test)

include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)

add_subdirectory(engine)
add_subdirectory(app)

include(cmake/Install.cmake)
if(APPLE)
    include(cmake/Bundle.cmake)
else()
    include(cmake/Package.cmake)
endif()

if(VIVALAB_TESTS)
    enable_testing()
    set(VIVALAB_TEST_PYTHON ${PROJECT_SOURCE_DIR}/build/test-tools/bin/python) # Made by scripts/test.
    add_subdirectory(tests)
endif()
