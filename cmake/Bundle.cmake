# The target `bundle` makes build/bundle/Vivalab.app, with its libraries inside, and build/Vivalab.dmg of that.

set(icon ${PROJECT_SOURCE_DIR}/packaging/macos/vivalab.icns)
set_source_files_properties(${icon} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
set(bundle_folder ${PROJECT_BINARY_DIR}/bundle)

# Apart from `vivalab`, so that build/bin/vivalab is the program on every system.
add_executable(vivalab_app MACOSX_BUNDLE EXCLUDE_FROM_ALL app/main.cpp ${icon})
target_link_libraries(vivalab_app PRIVATE vivalab_cli vivalab_ui)
vivalab_use_qt(vivalab_app widgets)
set_target_properties(vivalab_app PROPERTIES OUTPUT_NAME Vivalab RUNTIME_OUTPUT_DIRECTORY ${bundle_folder}
                      MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in)

set(app ${bundle_folder}/Vivalab.app)
add_custom_target(bundle
    COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/packaging/NOTICES.md
            ${app}/Contents/Resources
    COMMAND Qt6::macdeployqt ${app} -always-overwrite -libpath=${Qt6_DIR}/../..
    # Moving the libraries breaks their signatures, without which Apple's processors run nothing.
    COMMAND codesign --force --deep --sign - ${app}
    COMMAND hdiutil create -ov -volname Vivalab -srcfolder ${bundle_folder} ${PROJECT_BINARY_DIR}/Vivalab.dmg
    DEPENDS vivalab_app
    VERBATIM)
