#!/usr/bin/env bash
# Builds the two wasm modules, and puts the whole site in build/site/. Gets the toolchain first if need be.
set -euo pipefail
cd "$(dirname "$0")/.."

bash emscripten/setup/need.sh compiler cmake
[ -d node_modules/esbuild ] || bash emscripten/setup/need.sh npm
# shellcheck source=emscripten/setup/toolchain.sh
. emscripten/setup/toolchain.sh

if [ ! -f build/wasm/configured ]; then
    say "building the wasm modules (the first build takes a few minutes)"
    quietly emcmake cmake -S . -B build/wasm "-DCJSON_SOURCE=$CJSON_SOURCE"
    touch build/wasm/configured
fi
quietly cmake --build build/wasm --parallel "$(getconf _NPROCESSORS_ONLN)"
node web/dev/assemble.js
