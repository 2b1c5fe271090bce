import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";

import { CHECKOUT, USERS_ENVIRONMENT } from "./checkout.js";
import { installedPackage } from "./installed-package.js";

export { CHECKOUT };

const PROJECTS = mkdtempSync(join(tmpdir(), "playout-"));
process.on("exit", () => rmSync(PROJECTS, { recursive: true, force: true }));

/** Someone else's project, in a folder that lasts for one file's tests. */
export class Project {
  folder = mkdtempSync(join(PROJECTS, "project-"));

  constructor() {
    this.write("package.json", '{"type": "module", "private": true}');
  }

  path(...parts) {
    return join(this.folder, ...parts);
  }

  write(name, text) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  /** Stands for installing one of the checkout's own development packages. */
  borrow(name) {
    symlinkSync(join(CHECKOUT, "node_modules", name), this.path("node_modules", name));
  }

  /** Runs shell commands, which must succeed, with the bundlers and the playout command at hand. Gives all their output. */
  async run(script) {
    const PATH = [join(CHECKOUT, "node_modules/.bin"), join(CHECKOUT, "build/native"), process.env.PATH].join(
      delimiter,
    );
    const env = { ...USERS_ENVIRONMENT, PATH, CHECKOUT, PREFIX: this.path("prefix"), NO_COLOR: "1" };
    try {
      // npx would look for the bundlers only in the project, where they are not installed.
      const shell = `exec 2>&1; npx() { PATH="$PWD/node_modules/.bin:$PATH" "$@"; }\n${script}`;
      return (await promisify(execFile)("bash", ["-ec", shell], { cwd: this.folder, env, maxBuffer: 1 << 26 })).stdout;
    } catch (cause) {
      throw new Error(`${script}\n${cause.stdout}`, { cause });
    }
  }

  node(source) {
    this.write("script.js", source);
    return this.run("node script.js");
  }
}

/** A project with its own copy of the installed tarball. */
export async function projectWithPackage() {
  const project = new Project();
  cpSync(installedPackage(), project.folder, { recursive: true, verbatimSymlinks: true });
  return project;
}
