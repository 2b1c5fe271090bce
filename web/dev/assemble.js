/** Puts the site in build/site/: the page, the package in playout/ with its wasm, and each game's cover. */
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

/** @param {string} path From the top of the checkout. */
const at = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

rmSync(at("build/site"), { recursive: true, force: true });
cpSync(at("web"), at("build/site"), {
  recursive: true,
  filter: (path) => !/^(dev|tsconfig.*\.json|\..*|.*\.d\.ts)$/.test(basename(path)),
});
for (const file of ["engine.wasm", "view-module.js", "view-module.wasm"]) {
  cpSync(at(`build/wasm/${file}`), at(`build/site/playout/${file}`));
}
for (const game of readdirSync(at("src/games"))) {
  const cover = at(`src/games/${game}/cover.svg`);
  if (existsSync(cover)) cpSync(cover, at(`build/site/covers/${game}.svg`));
}
