#!/usr/bin/env bash
# npm run bench: the native and wasm engines side by side, and then the page.
set -euo pipefail
cd "$(dirname "$0")/../.."

bash emscripten/setup/need.sh compiler npm chromium
make -s -f Makefile.native -j"$(getconf _NPROCESSORS_ONLN)" >/dev/null
bash emscripten/build.sh
node tests/bench/engine.js
make -s -f Makefile.native build/native/tests/bench/curling >/dev/null
build/native/tests/bench/curling
node tests/bench/page.js
