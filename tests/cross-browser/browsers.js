// Each of these opens an address in a fresh browser, and gives the way to close it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

import { launchChromium } from "../support/browser.js";

async function end(child) {
  if (child.exitCode !== null) return;
  child.kill();
  await once(child, "exit");
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function chromium(address) {
  const browser = await launchChromium();
  await (await browser.newPage()).goto(address);
  return () => browser.close();
}

/** No welcome pages in front of ours, and no calls home. */
const FIREFOX_PREFERENCES = {
  "browser.aboutwelcome.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
};

export async function firefox(address) {
  const profile = mkdtempSync(join(tmpdir(), "playout-firefox-"));
  const lines = Object.entries(FIREFOX_PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});`);
  writeFileSync(join(profile, "user.js"), lines.join("\n"));
  const browser = spawn(process.env.FIREFOX ?? "firefox-esr", ["--no-remote", "--profile", profile, address], {
    stdio: "ignore",
  });
  await once(browser, "spawn");
  return async () => {
    await end(browser);
    rmSync(profile, { recursive: true, maxRetries: 10 });
  };
}

export async function webkit(address) {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  async function command(method, path, body) {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(value.message);
    return value;
  }
  try {
    while (driver.exitCode === null && !(await command("GET", "status").catch(() => false))) await setTimeout(100);
    const { sessionId } = await command("POST", "session", { capabilities: {} });
    await command("POST", `session/${sessionId}/url`, { url: address });
    return () => command("DELETE", `session/${sessionId}`).finally(() => end(driver));
  } catch (error) {
    await end(driver);
    throw error;
  }
}
