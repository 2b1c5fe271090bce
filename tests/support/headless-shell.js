import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

import { launchChromium } from "../../web/dev/chromium.js";

/** Chromium without its windows and toolbars, which are costly to make for each page. Failing that, the whole of it. */
export function launchHeadlessShell() {
  const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium-headless-shell"));
  const executablePath = paths.find((path) => existsSync(path));
  if (!executablePath || process.env.CHROMIUM) return launchChromium();
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });
}
