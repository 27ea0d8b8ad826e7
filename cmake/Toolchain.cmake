# Compiler, cache and linker settings that every target shares.

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and a scan would undo the unity builds.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Parts that earn a higher level ask for it themselves: widgets and tests would just compile more slowly.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                    # Designated initializers leave the other members at their defaults on purpose.
                    -Wno-missing-field-initializers)
# Before version 20, libc++ has std::jthread and std::stop_token only under this switch.
add_compile_definitions($<$<CXX_COMPILER_ID:Clang,AppleClang>:_LIBCPP_ENABLE_EXPERIMENTAL>)
if(VIVALAB_WERROR)
    add_compile_options(-Werror)
endif()

if(VIVALAB_SANITIZE)
    set(CMAKE_CXX_FLAGS_RELEASE "-O0") # Optimizing instrumented widgets would double the build.
    add_compile_options(-fsanitize=${VIVALAB_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
    add_link_options(-fsanitize=${VIVALAB_SANITIZE})
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # Without this sloppiness ccache skips every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

find_program(MOLD mold)
if(MOLD AND LINUX AND NOT VIVALAB_SANITIZE)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
    if(HAVE_MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()
