#!/usr/bin/env bash
# npm run test:release -- [COMMIT…]: what was written against a release, and stored with it, against today's build.
set -euo pipefail
cd "$(dirname "$0")/../.."
[ $# -gt 0 ] || set -- ba6d024 43509d1

bash emscripten/setup/need.sh compiler npm examples
make -s -f Makefile.native -j"$(getconf _NPROCESSORS_ONLN)" >/dev/null
bash emscripten/build.sh

export RELEASE=$PWD/build/release
for commit; do
    rm -rf "$RELEASE"
    mkdir -p "$RELEASE"
    git archive "$commit" README.md docs src/include tests/golden | tar -x -C "$RELEASE"
    node --test-reporter=spec tests/release/promises.js
done
