# Fills in the man page from the program's own --help, so that the two cannot disagree.
# cmake -D PROGRAM=... -D TEMPLATE=... -D OUTPUT=... -P WriteManPage.cmake
cmake_minimum_required(VERSION 3.25)

function(ask result)
    execute_process(COMMAND ${PROGRAM} ${ARGN} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(escape_roff result text)
    string(REPLACE "\\" "\\e" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REPLACE "…" "..." text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# The rows under "Options:" as tagged paragraphs, without the options that follow `help`.
function(format_options result help)
    string(REGEX MATCH "(\n  --[^\n]+)+" rows "${help}")
    foreach(option IN LISTS ARGN)
        string(REGEX REPLACE "${option} [^\n]+" "" rows "${rows}")
    endforeach()
    escape_roff(rows "${rows}")
    string(REGEX REPLACE "\n  ([^ ]+)( [^ ]+|)  +" "\n.TP\n\\\\fB\\1\\\\fI\\2\\\\fR\n" rows "${rows}")
    set(${result} "${rows}" PARENT_SCOPE)
endfunction()

ask(overview --help)
format_options(options "${overview}")
string(STRIP "${options}" options)
string(REGEX MATCHALL "\n  --[a-z-]+" common_options "${overview}")

string(REGEX MATCHALL "\n  [a-z][a-z-]*" names "${overview}")
foreach(name IN LISTS names)
    string(STRIP ${name} name)
    ask(help ${name} --help)
    string(REGEX MATCH "^Usage: ([^\n]+)\n\n([^\n]+)" heading "${help}")
    escape_roff(heading ".SS ${CMAKE_MATCH_1}\n${CMAKE_MATCH_2}")
    format_options(own_options "${help}" ${common_options})
    string(APPEND commands "${heading}${own_options}\n")
endforeach()
string(STRIP "${commands}" commands)

ask(version --version)
string(STRIP "${version}" version)
string(TIMESTAMP date "%Y-%m-%d" UTC)
configure_file(${TEMPLATE} ${OUTPUT} @ONLY)
