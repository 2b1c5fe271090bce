import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

export const PLAYOUT = "build/native/playout";
export const MIB = 2 ** 20;

/** The program and its arguments, for `spawn` and the like, under a cap on memory and on processor time. */
export function underCap(mebibytes, seconds, ...command) {
  return ["bash", ["-c", `ulimit -d ${mebibytes * 1024} -t ${seconds}; exec "$@"`, "bash", ...command]];
}

/** The native engine's replies. */
export function capped(mebibytes, requests) {
  const input = requests.map((request) => (typeof request === "string" ? request : JSON.stringify(request))).join("\n");
  const options = { input, maxBuffer: Infinity, encoding: "utf8" };
  const { status, stdout } = spawnSync(...underCap(mebibytes, 60, PLAYOUT, "serve"), options);
  assert.equal(status, 0);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
