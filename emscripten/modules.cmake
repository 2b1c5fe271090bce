# The two wasm modules. The linker keeps only what each one's exports reach.

set(PLAYOUT_WASM_LINK_FLAGS
    -O3 -msimd128 --no-entry -Wno-version-check
    -sDEFAULT_TO_CXX=0 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sSTACK_SIZE=1MB -sINITIAL_MEMORY=4MB)

# Only what searches spend their time in is built for speed. The rest is built small, as every visitor downloads it.
set(COLD_SOURCES ${LIBRARY_SOURCES} ${SCENE_SOURCES})
list(FILTER COLD_SOURCES INCLUDE REGEX
    "/(core|match|protocol)/[^/]*$|/(notation|position|evidence|shots|shot_name|odds|bot_config|thinker|ranking|scene[^/]*)\\.c$")
list(FILTER COLD_SOURCES EXCLUDE REGEX "/core/(math|random)\\.c$")
set_property(SOURCE ${COLD_SOURCES} ${CJSON_SOURCE}/cJSON.c emscripten/match_exports.c emscripten/own_games.c
    APPEND PROPERTY COMPILE_OPTIONS -Os)

# Standalone: no generated JavaScript for a bundler to trip over, and one compiled module serves every worker.
add_executable(engine emscripten/match_exports.c emscripten/own_games.c)
target_link_libraries(engine PRIVATE playout playout_internals)
set_target_properties(engine PROPERTIES SUFFIX .wasm)
set(ENGINE_EXPORTS malloc free po_match_free po_engine_new po_engine_free po_request
    po_task_start po_task_run po_task_reply po_task_free)
list(JOIN ENGINE_EXPORTS ",_" ENGINE_EXPORTS)
target_link_options(engine PRIVATE ${PLAYOUT_WASM_LINK_FLAGS} -sSTANDALONE_WASM -sEXPORTED_FUNCTIONS=_${ENGINE_EXPORTS})

add_executable(view emscripten/match_exports.c emscripten/view_exports.c src/draw/sdl.c)
target_link_libraries(view PRIVATE playout_scenes playout playout_internals)
set_target_properties(view PROPERTIES OUTPUT_NAME view-module)
target_compile_options(view PRIVATE -sUSE_SDL=2)
target_link_options(view PRIVATE ${PLAYOUT_WASM_LINK_FLAGS} -sUSE_SDL=2 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
    -sEXPORTED_FUNCTIONS=_malloc,_free,_po_match_free -sEXPORTED_RUNTIME_METHODS=specialHTMLTargets,HEAPU8,JSEvents)
