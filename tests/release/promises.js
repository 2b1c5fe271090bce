// The saved matches of earlier releases are in tests/browser/my-games.test.js.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { blocksOf, runExamples } from "../support/examples.js";
import { projectWithPackage } from "../support/project.js";

const { RELEASE } = process.env;
const project = await projectWithPackage();

for (const guide of readdirSync(`${RELEASE}/docs/guides`))
  test(`the release's ${guide} runs unchanged`, () => runExamples(project, blocksOf(`docs/guides/${guide}`, RELEASE)));

test("the release's README runs unchanged", () =>
  runExamples(
    project,
    blocksOf("README.md", RELEASE).filter(({ language }) => language !== "sh"),
  ));

test("its C guide's program, compiled with its headers, runs with today's shared library", async () => {
  const output = await project.run(`cc -O2 -I"$RELEASE/src/include" sticks.c -L"$PREFIX/lib" -lplayout -lm -o old
    LD_LIBRARY_PATH="$PREFIX/lib" ./old`);
  assert.match(output, /{"move":"2",/);
});

test("each of its headers still compiles as strict C++", async () => {
  const includes = readdirSync(`${RELEASE}/src/include/playout`).map((header) => `#include <playout/${header}>\n`);
  project.write("host.cc", includes.join(""));
  assert.equal(await project.run('c++ -pedantic -Wall -Wextra -fsyntax-only -I"$CHECKOUT/src/include" host.cc'), "");
});

test("each of its stored links is still among those that the golden tests open", () => {
  const linesOf = (root) => readFileSync(`${root}/tests/golden/links.txt`, "utf8").trim().split("\n");
  const today = new Set(linesOf("."));
  assert.deepEqual(
    linesOf(RELEASE).filter((line) => !today.has(line)),
    [],
  );
});
