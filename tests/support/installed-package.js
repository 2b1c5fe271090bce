// The tarball is packed and installed once for all test files, and again only when what it holds has changed.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";

import { CHECKOUT, USERS_ENVIRONMENT } from "./checkout.js";

const INSTALLS = join(CHECKOUT, "build/installed");
const MANIFEST = JSON.parse(fs.readFileSync(join(CHECKOUT, "package.json"), "utf8"));
const PARTS = [...MANIFEST.files, "package.json", "README.md", "LICENSE"];

function filesUnder(path) {
  if (!fs.statSync(join(CHECKOUT, path)).isDirectory()) return [path];
  return fs.readdirSync(join(CHECKOUT, path)).flatMap((name) => filesUnder(join(path, name)));
}

/** Dates would not do, as each build writes every file again. */
function hashOfParts() {
  const hash = createHash("sha256");
  for (const file of PARTS.flatMap(filesUnder).sort()) hash.update(file).update(fs.readFileSync(join(CHECKOUT, file)));
  return hash.digest("hex").slice(0, 16);
}

function packAndInstall(folder) {
  for (const part of PARTS) fs.cpSync(join(CHECKOUT, part), join(folder, "packed", part), { recursive: true });
  // Without its scripts, npm packs the present build and starts no other.
  fs.writeFileSync(join(folder, "packed/package.json"), JSON.stringify({ ...MANIFEST, scripts: {} }));
  fs.writeFileSync(join(folder, "package.json"), '{"type": "module", "private": true}');
  const script = "npm pack ./packed && rm -r packed && npm install --offline --no-audit ./playout-*.tgz";
  execFileSync("bash", ["-c", script], { cwd: folder, env: USERS_ENVIRONMENT, stdio: "pipe" });
}

/** The folder of a project that has installed the present build's tarball. It is shared, so copy it before any change. */
export function installedPackage() {
  const hash = hashOfParts();
  const folder = join(INSTALLS, hash);
  if (fs.existsSync(folder)) return folder;

  fs.mkdirSync(INSTALLS, { recursive: true });
  for (const stale of fs.readdirSync(INSTALLS).filter((name) => !name.startsWith(hash)))
    fs.rmSync(join(INSTALLS, stale), { recursive: true, force: true });
  // Test files that start together may each get here. The first to finish wins, and none sees half an install.
  const draft = fs.mkdtempSync(`${folder}-`);
  try {
    packAndInstall(draft);
    fs.renameSync(draft, folder);
  } catch (error) {
    fs.rmSync(draft, { recursive: true, force: true });
    if (!fs.existsSync(folder)) throw error;
  }
  return folder;
}
