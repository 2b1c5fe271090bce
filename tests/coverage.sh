#!/usr/bin/env bash
# npm run coverage: the lines of src/ that the C tests run, and those that they miss.
set -euo pipefail
cd "$(dirname "$0")/.."
out=build/coverage

bash emscripten/setup/need.sh compiler gcovr
mkdir -p $out
find $out -name '*.gcda' -delete
make -s -f Makefile.native -j"$(getconf _NPROCESSORS_ONLN)" test CC=gcc OUT=$out CFLAGS="-O1 --coverage" >$out.log 2>&1 ||
    { tail -n 30 $out.log && exit 1; }
gcovr --root . --filter src/ $out
