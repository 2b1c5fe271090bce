/** Puts the site in build/site/: the page, the package in playout/ with its wasm, and each game's cover. */
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

import { transformSync } from "esbuild";

/** @param {string} path From the top of the checkout. */
const at = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

rmSync(at("build/site"), { recursive: true, force: true });
cpSync(at("web"), at("build/site"), {
  recursive: true,
  filter: (path) => !/^(dev|tsconfig.*\.json|\..*|.*\.d\.ts)$/.test(basename(path)),
});
// Comments are half of the download. The package stays readable, and keeps the comments that bundlers act on.
for (const file of readdirSync(at("build/site"), { recursive: true, encoding: "utf8" })) {
  const path = at(`build/site/${file}`);
  if (!/\.(js|css)$/.test(file) || /examples|check\.js$/.test(file)) continue;
  const loader = file.endsWith(".css") ? "css" : "js";
  const minify = !file.startsWith("playout");
  writeFileSync(path, transformSync(readFileSync(path), { loader, minify, charset: "utf8" }).code);
}
for (const file of ["engine.wasm", "view-module.js", "view-module.wasm"]) {
  cpSync(at(`build/wasm/${file}`), at(`build/site/playout/${file}`));
}
for (const game of readdirSync(at("src/games"))) {
  const cover = at(`src/games/${game}/cover.svg`);
  if (existsSync(cover)) cpSync(cover, at(`build/site/covers/${game}.svg`));
}
