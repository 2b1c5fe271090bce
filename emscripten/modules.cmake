# The two wasm modules. The linker keeps only what each one's exports reach.

set(PLAYOUT_WASM_LINK_FLAGS
    -O3 --no-entry -Wno-version-check
    -sDEFAULT_TO_CXX=0 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0
    -sSTACK_SIZE=1MB -sINITIAL_MEMORY=4MB)

# Every visitor downloads this, so only what searches spend their time in is built for speed.
set(HOT "/(ismcts|expectimax|uct|dp)\\.c$|/draw/|/connect4/bots|/flappy/(bots|planner|safety)|/curling/(glide|aim|evaluator)"
    "/paodekuai/(policy|moves|bots|dealer|belief|baseline|sure_win|combination)|/aeroplane/(evaluator|rollout|moves)")
set(COLD "/(match|protocol)/|/core/(json|settings|names|error)|/(notation|position|evidence|odds|shot_name)\\.c$"
    "/(bot_config|thinker|grove|appraiser|cJSON|match_exports|own_games|scene[^/]*)\\.c$")
list(JOIN HOT "|" HOT)
list(JOIN COLD "|" COLD)
file(GLOB EXPORT_SOURCES emscripten/*.c)
foreach(source ${LIBRARY_SOURCES} ${SCENE_SOURCES} ${EXPORT_SOURCES} ${CJSON_SOURCE}/cJSON.c)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    if(name MATCHES ${COLD})
        set_property(SOURCE ${source} APPEND PROPERTY COMPILE_OPTIONS -Oz)
    elseif(NOT name MATCHES ${HOT})
        set_property(SOURCE ${source} APPEND PROPERTY COMPILE_OPTIONS -Os)
    endif()
endforeach()

# Links a file of stand-ins, each of which takes the place of the library function that it names.
function(use_stand_ins target file)
    file(STRINGS ${file} lines REGEX "^([A-Z_]+\\(SDL_|[a-z]+ __wrap_)")
    list(TRANSFORM lines REPLACE "^([A-Z_]+\\(|.* __wrap_)([A-Za-z0-9_]+).*" "-Wl,--wrap=\\2")
    target_sources(${target} PRIVATE ${file})
    target_link_options(${target} PRIVATE ${lines})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endfunction()

# Standalone: no generated JavaScript for a bundler to trip over, and one compiled module serves every worker.
add_executable(engine emscripten/match_exports.c emscripten/own_games.c)
target_link_libraries(engine PRIVATE playout playout_internals)
set_target_properties(engine PROPERTIES SUFFIX .wasm)
use_stand_ins(engine emscripten/small_libc.c)
set(ENGINE_EXPORTS malloc free po_match_free po_engine_new po_engine_free po_request
    po_task_start po_task_run po_task_reply po_task_free
    po_task_start_share po_task_run_share po_task_findings po_task_join)
list(JOIN ENGINE_EXPORTS ",_" ENGINE_EXPORTS)
target_link_options(engine PRIVATE ${PLAYOUT_WASM_LINK_FLAGS} -sSTANDALONE_WASM -sEXPORTED_FUNCTIONS=_${ENGINE_EXPORTS})

add_executable(view emscripten/match_exports.c emscripten/view_exports.c src/draw/sdl.c)
target_link_libraries(view PRIVATE playout_scenes playout playout_internals)
set_target_properties(view PROPERTIES OUTPUT_NAME view-module)
use_stand_ins(view emscripten/small_sdl.c)
target_compile_options(view PRIVATE -sUSE_SDL=2)
target_link_options(view PRIVATE ${PLAYOUT_WASM_LINK_FLAGS} -sUSE_SDL=2 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
    -sDYNAMIC_EXECUTION=0
    -sEXPORTED_FUNCTIONS=_malloc,_free,_po_match_free -sEXPORTED_RUNTIME_METHODS=specialHTMLTargets,HEAPU8,JSEvents)
