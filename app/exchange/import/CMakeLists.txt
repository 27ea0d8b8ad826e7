add_library(vivalab_import INTERFACE)
