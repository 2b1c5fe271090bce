#!/usr/bin/env bash
# npm run test:browsers: the golden links, the signature and a few moves of each game, in Chromium, Firefox and WebKit.
set -euo pipefail
cd "$(dirname "$0")/../.."

bash emscripten/setup/need.sh npm chromium other_browsers
bash emscripten/build.sh
# Firefox and WebKit have WebGL only with a display.
xvfb-run --auto-servernum node --test-reporter=spec "$@" tests/cross-browser/compare.js
