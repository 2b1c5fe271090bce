// The set-up's other routes, against stand-ins for the programs that it calls.
import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { test } from "node:test";

import { Project } from "../support/project.js";

const TOOLS = "bash dirname mkdir mktemp rm tail touch cp uname";

function script(project, name, text) {
  project.write(name, `#!/usr/bin/env bash\n${text}\n`);
  chmodSync(project.path(name), 0o755);
}

function emscripten(project, folder, version, binaryen) {
  script(project, `${folder}/emcc`, `echo ${version}`);
  script(project, `${folder}/em-config`, `echo "${project.path(folder)}"`);
  script(project, `${folder}/bin/wasm-opt`, `echo "wasm-opt version ${binaryen}"`);
  script(project, `${folder}/embuilder`, "true");
}

for (const [version, binaryen, chosen] of [
  ["3.1.6", 108, "ours"],
  ["4.0.9", 117, "ours"],
  ["4.0.9", 123, "theirs"],
])
  test(`with Emscripten ${version} and Binaryen ${binaryen} on PATH, the build uses ${chosen}`, async () => {
    const project = new Project();
    emscripten(project, "theirs", version, binaryen);
    emscripten(project, "ours", "4.0.9", 123);
    script(project, "emsdk/emsdk", "true");
    project.write("emsdk/emsdk_env.sh", `PATH="${project.path("ours")}:$PATH"`);
    script(project, "bin/git", 'echo "$@" >cloned; cp -R emsdk "${@: -1}"');
    const output = await project.run(`mkdir -p cache/sdl2 cache/cjson; touch cloned
      for tool in ${TOOLS}; do ln -s "$(command -v $tool)" bin; done
      HOMEBREW_PREFIX=/none PLAYOUT_CACHE=$PWD/cache PATH=$PWD/theirs:$PWD/bin \\
        bash -ec '. "$CHECKOUT/emscripten/setup/toolchain.sh"; command -v emcc'; cat cloned`);
    assert.ok(output.includes(project.path(chosen, "emcc")), output);
    assert.equal(output.includes("--branch 4.0.9"), chosen === "ours");
  });

test("inside another CMake project, a missing cJSON is an error and nothing is fetched", async () => {
  const project = new Project();
  project.write(
    "CMakeLists.txt",
    "cmake_minimum_required(VERSION 3.21)\nproject(host C)\nadd_subdirectory($ENV{CHECKOUT} playout)",
  );
  project.write("hidden/cjson/cJSON.h", "#error");
  const output = await project.run("CPPFLAGS=-I$PWD/hidden PLAYOUT_CACHE=$PWD/cache cmake -B build || true; ls");
  assert.match(output, /needs cJSON[^]*PLAYOUT_FETCH=ON/);
  assert.doesNotMatch(output, /^cache$/m);
});

test("playout.h is plain C99, and takes none of libc's names from a program", async () => {
  const project = new Project();
  project.write("host.c", "#include <playout/playout.h>\nint y1, round, index, strlen;\n");
  const flags = "-std=c99 -pedantic -Wall -Wextra -Wconversion -Werror -fno-builtin -fsyntax-only";
  assert.equal(await project.run(`cc ${flags} -I"$CHECKOUT/src/include" host.c`), "");
});

test("on Windows the build says at once that it needs WSL", async () => {
  const pretend = `data:text/javascript,Object.defineProperty(process, 'platform', { value: 'win32' })`;
  const output = await new Project().run(`node --import "${pretend}" "$CHECKOUT/web/dev/platform.js" || echo stopped`);
  assert.match(output, /in WSL[^]*needs no build[^]*stopped/);
});
