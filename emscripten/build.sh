#!/usr/bin/env bash
# Builds the wasm modules, and puts the site and the package in build/site/. Gets the toolchain first if need be.
# PLAYOUT_GAMES names the games, as for CMake. PLAYOUT_OUT is another folder to hold build/ and a package.json.
set -euo pipefail
caller=${INIT_CWD:-$PWD}
cd "$(dirname "$0")/.."

from_caller() { if [[ $1 == /* ]]; then echo "$1"; else echo "$caller/$1"; fi; }
out=$(from_caller "${PLAYOUT_OUT:-$PWD}")
games=
IFS=',;' read -ra named <<<"${PLAYOUT_GAMES:-}"
for game in ${named[@]+"${named[@]}"}; do
    read -r game <<<"$game"
    if [[ $game == */* ]]; then games+="$(from_caller "$game");"; else games+="$game;"; fi
done

bash emscripten/setup/need.sh compiler cmake
[ -d node_modules/esbuild ] || bash emscripten/setup/need.sh npm
# shellcheck source=emscripten/setup/toolchain.sh
. emscripten/setup/toolchain.sh

wasm=$out/build/wasm
stamp="$(command -v emcc), games: $games"
if [ "$(cat "$wasm/configured" 2>/dev/null)" != "$stamp" ]; then
    say "building the wasm modules (the first build takes a few minutes)"
    rm -rf "$wasm"
    quietly emcmake cmake -S . -B "$wasm" "-DCJSON_SOURCE=$CJSON_SOURCE" "-DPLAYOUT_GAMES=$games" \
        "-DPLAYOUT_PACKAGE_DIR=$out"
    echo "$stamp" >"$wasm/configured"
fi
quietly cmake --build "$wasm" --parallel "$(getconf _NPROCESSORS_ONLN)"
