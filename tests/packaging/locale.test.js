import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const HOST = String.raw`#include <locale.h>
#include <stdio.h>
#include <playout/playout.h>
int main(int count, char **words) {
    setlocale(LC_ALL, "");
    po_engine *engine = po_engine_new();
    puts(po_request(engine, words[1]));
    printf("%.1f\n", 0.5);
}`;

test("a host program in a comma-decimal locale gets the same replies", { skip: process.platform !== "linux" }, (t) => {
  const folder = mkdtempSync(join(tmpdir(), "playout-locale-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "host.c"), HOST);
  const cjson = /:= *\S/.test(readFileSync("build/native/cjson.mk", "utf8")) ? "" : "-lcjson";
  execSync(`cc -Isrc/include "${folder}/host.c" build/native/libplayout.a ${cjson} -lm -pthread -o "${folder}/host"`);
  execSync(`localedef -i de_DE -f UTF-8 "${folder}/de_DE.UTF-8"`);

  const setup = { stones: [{ team: 0, x: 0.25, y: 38.2 }], thrown: 13 };
  const request = {
    op: "play",
    seed: "0",
    game: "curling",
    rules: { ends: 1, noise: 0.5 },
    setup,
    players: ["easy", "medium:c=0.5"],
    maxMoves: 3,
  };
  const linesIn = (LC_ALL) =>
    execFileSync(join(folder, "host"), [JSON.stringify(request)], {
      env: { LC_ALL, LOCPATH: folder },
      encoding: "utf8",
    }).split("\n");
  const [plain, german] = [linesIn("C"), linesIn("de_DE.UTF-8")];
  assert.deepEqual([plain[1], german[1]], ["0.5", "0,5"]);
  assert.equal(JSON.parse(plain[0]).replay.moves.length, 3);
  assert.equal(german[0], plain[0]);
});
