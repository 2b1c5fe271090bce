#!/usr/bin/env node
/** `npx playout`: the C command, compiled to wasm. */
import { nodeModule } from "../runtime/wasm.js";
import runCommand from "./command-module.js";
import { Host } from "./host.js";

const { argv, stdout, stderr } = nodeModule("process");
// The C code writes to the files themselves, and can't wait for a full pipe unless it blocks.
for (const stream of [stdout, stderr]) stream._handle?.setBlocking(true);
await runCommand({ arguments: argv.slice(2), host: new Host() });
