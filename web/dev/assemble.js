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
/**
 * The package keeps its names, for readable stack traces. A file with a comment for bundlers keeps that too.
 * @param {string} file
 * @param {string} text
 */
function shrunk(file, text) {
  const options = {
    minifySyntax: true,
    minifyWhitespace: !text.includes("webpackIgnore"),
    minifyIdentifiers: !file.startsWith("playout"),
  };
  return transformSync(text, { ...options, loader: file.endsWith(".css") ? "css" : "js", charset: "utf8" }).code;
}

/**
 * Chats follow only a full address.
 * @param {string} html
 */
function withPreviewAddress(html) {
  const site = process.env.PLAYOUT_SITE_URL?.replace(/\/?$/, "/");
  return site ? html.replaceAll('content="preview.png"', `content="${new URL("preview.png", site)}"`) : html;
}

for (const file of readdirSync(at("build/site"), { recursive: true, encoding: "utf8" })) {
  const path = at(`build/site/${file}`);
  // The examples are for reading, and check.js must stay in the syntax of old browsers.
  const isShrunk = /\.(js|css)$/.test(file) && !/examples|check\.js$/.test(file);
  if (isShrunk) writeFileSync(path, shrunk(file, readFileSync(path, "utf8")));
  if (file.endsWith(".html")) writeFileSync(path, withPreviewAddress(readFileSync(path, "utf8")));
}
for (const file of ["engine.wasm", "view-module.js", "view-module.wasm"]) {
  cpSync(at(`build/wasm/${file}`), at(`build/site/playout/${file}`));
}
for (const game of readdirSync(at("src/games"))) {
  const cover = at(`src/games/${game}/cover.svg`);
  if (existsSync(cover)) cpSync(cover, at(`build/site/covers/${game}.svg`));
}
