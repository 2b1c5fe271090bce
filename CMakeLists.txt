cmake_minimum_required(VERSION 3.21)
project(playout VERSION 0.1.0 DESCRIPTION "A Monte Carlo game AI engine" LANGUAGES C)

option(PLAYOUT_COMMAND "Build the playout command" ${PROJECT_IS_TOP_LEVEL})
option(PLAYOUT_TESTS "Build the C tests, which need cmocka" OFF)
option(PLAYOUT_WASM_SIMD "Use vectors in wasm; the benchmark compares a build without" ON)
set(CJSON_SOURCE "" CACHE PATH "A folder with cJSON.c, to use instead of the system's library")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()
include(GNUInstallDirs)

# How all of our own code is compiled. Fused multiply-adds round differently, and replays must come out the same.
add_library(playout_internals INTERFACE)
target_include_directories(playout_internals INTERFACE src/include src tests)
target_compile_features(playout_internals INTERFACE c_std_11)
target_compile_definitions(playout_internals INTERFACE _XOPEN_SOURCE=700)
target_compile_options(playout_internals INTERFACE -ffp-contract=off -fno-math-errno -fvisibility=hidden
    $<$<AND:$<BOOL:${EMSCRIPTEN}>,$<BOOL:${PLAYOUT_WASM_SIMD}>>:-msimd128>)

file(GLOB SCENE_SOURCES CONFIGURE_DEPENDS src/draw/*.c src/games/scenes.c src/games/*/scene*.c src/match/stage.c)
file(GLOB LIBRARY_SOURCES CONFIGURE_DEPENDS
    src/core/*.c src/search/*.c src/games/*.c src/games/*/*.c src/match/*.c src/protocol/*.c)
list(REMOVE_ITEM LIBRARY_SOURCES ${SCENE_SOURCES})
list(FILTER LIBRARY_SOURCES EXCLUDE REGEX "/trainer[^/]*$")
list(FILTER SCENE_SOURCES EXCLUDE REGEX "/sdl\\.c$")

add_library(playout_objects OBJECT ${LIBRARY_SOURCES})
target_link_libraries(playout_objects PRIVATE playout_internals)

if(NOT CJSON_SOURCE)
    execute_process(COMMAND ${CMAKE_COMMAND} -E env CC=${CMAKE_C_COMPILER}
        bash ${PROJECT_SOURCE_DIR}/emscripten/setup/need.sh cjson
        OUTPUT_VARIABLE CJSON_SOURCE OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endif()
if(CJSON_SOURCE)
    target_sources(playout_objects PRIVATE ${CJSON_SOURCE}/cJSON.c)
    target_include_directories(playout_objects SYSTEM PRIVATE ${CJSON_SOURCE})
    # Our copy's functions take our prefix, so that they can't clash with a cJSON of the user's own.
    file(READ ${CJSON_SOURCE}/cJSON.h header)
    string(REGEX MATCHALL "\\) cJSON_[A-Za-z]+\\(" functions "${header}")
    list(TRANSFORM functions REPLACE "^\\) (.*)\\($" "\\1=po_\\1")
    target_compile_definitions(playout_objects PRIVATE ${functions} cJSON_Duplicate_rec=po_cJSON_Duplicate_rec)
else()
    set(PLAYOUT_CJSON_FLAG -lcjson)
endif()

function(playout_library target kind)
    add_library(${target} ${kind} $<TARGET_OBJECTS:playout_objects>)
    target_include_directories(${target} PUBLIC
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_compile_features(${target} PUBLIC c_std_11)
    if(NOT EMSCRIPTEN)
        target_link_libraries(${target} PRIVATE ${PLAYOUT_CJSON_FLAG} m -pthread)
    endif()
endfunction()

playout_library(playout STATIC)
add_library(playout::playout ALIAS playout)
if(NOT EMSCRIPTEN)
    set_target_properties(playout_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
    playout_library(playout_shared SHARED)
    add_library(playout::shared ALIAS playout_shared)
    set_target_properties(playout_shared PROPERTIES
        OUTPUT_NAME playout EXPORT_NAME shared VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
endif()

add_library(playout_scenes STATIC EXCLUDE_FROM_ALL ${SCENE_SOURCES})
target_link_libraries(playout_scenes PRIVATE playout playout_internals)

if(EMSCRIPTEN)
    include(emscripten/modules.cmake)
    return()
endif()

if(PLAYOUT_COMMAND OR PLAYOUT_TESTS)
    file(GLOB COMMAND_SOURCES CONFIGURE_DEPENDS src/cli/*.c)
    add_executable(playout_command ${COMMAND_SOURCES} tests/bench/workloads.c tests/bench/yardstick.c)
    target_link_libraries(playout_command PRIVATE playout playout_internals)
    set_target_properties(playout_command PROPERTIES OUTPUT_NAME playout)
    install(TARGETS playout_command)
endif()

if(PLAYOUT_TESTS)
    enable_testing()
    file(GLOB SUPPORT_SOURCES CONFIGURE_DEPENDS tests/support/*.c)
    add_library(playout_test_support OBJECT ${SUPPORT_SOURCES})
    target_link_libraries(playout_test_support PUBLIC playout_scenes playout playout_internals cmocka)
    file(GLOB TEST_SOURCES CONFIGURE_DEPENDS tests/*/test_*.c)
    list(FILTER TEST_SOURCES EXCLUDE REGEX "test_memory") # It needs the link flags of Makefile.native.
    foreach(source ${TEST_SOURCES})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE playout_test_support)
        add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT PLAYOUT=$<TARGET_FILE:playout_command>)
    endforeach()
endif()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(playout-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/playout-config-version.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/playout)
install(TARGETS playout playout_shared EXPORT playout)
install(DIRECTORY src/include/playout TYPE INCLUDE)
install(EXPORT playout NAMESPACE playout:: FILE playout-config.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/playout)
file(RELATIVE_PATH PLAYOUT_PC_TO_PREFIX /prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig /prefix)
configure_file(src/include/playout.pc.in playout.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/playout.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
