#!/usr/bin/env bash
# Builds the npm package with its types. npm runs this before packing, and when installing from git.
set -euo pipefail
cd "$(dirname "$0")/.."

bash emscripten/build.sh
node_modules/.bin/tsc --project web/tsconfig.types.json
cp web/playout/*.d.ts build/site/playout/
