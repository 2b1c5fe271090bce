/** Replays as files: saving one, and reading one. */
import { h, icon } from "../playout/element.js";
import { alertBox, texts } from "./site.js";

/** @import { Engine, Replay } from "../playout/index.js" */

/** The engine's own limit on a request. */
const MAX_BYTES = 16 * 2 ** 20;
const DOWNLOAD_LIFETIME_MS = 60000;

class FileFault extends Error {
  /** @param {string} phrase The key of the words that explain it. */
  constructor(phrase) {
    super("the file can't be opened as a replay");
    this.phrase = phrase;
  }
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}

/** @param {Replay} replay */
export function downloadReplay(replay) {
  const blob = new Blob([JSON.stringify(replay), "\n"], { type: "application/json" });
  saveFile(blob, `playout-${replay.game}-${replay.hash.slice(0, 8)}.json`);
}

/**
 * Unlike `file.text()`, this honours the byte-order mark of UTF-16, which some shells write.
 * @param {File} file
 * @returns {Promise<string>}
 */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new FileFault("file.unreadable"));
    reader.readAsText(file);
  });
}

/**
 * @param {string} text
 * @returns {Replay | string}
 */
function replayIn(text) {
  if (!text) throw new FileFault("file.empty");
  let json;
  try {
    json = Object(JSON.parse(text));
  } catch {
    // The engine finds a link within any text.
    if (text.includes("#r=") && !text.includes('"moves"')) return text;
    throw new FileFault(/^\W*\{/.test(text) ? "file.badJson" : "file.noReplay");
  }
  if (json instanceof String && json.includes("#r=")) return String(json);
  const replay = json.replay ?? json.link ?? (json.game && json.moves && json);
  if (!replay) throw new FileFault("file.noReplay");
  return replay;
}

/**
 * @param {Engine} engine
 * @param {File} file
 */
async function linkIn(engine, file) {
  if (file.size > MAX_BYTES) throw new FileFault("file.tooLarge");
  const match = await engine.load(replayIn((await readText(file)).trim()));
  const link = match.link();
  match.close();
  return link;
}

/**
 * A file that can't be opened leaves the page as it is, with a message on top.
 * @param {Engine} engine
 * @param {File} file
 */
async function openFile(engine, file) {
  document.getElementById("file-alert")?.remove();
  try {
    location.hash = await linkIn(engine, file);
  } catch (error) {
    const words = texts();
    const { message } = /** @type {Error} */ (error);
    const cause = error instanceof FileFault ? words.get(error.phrase) : `${words.failure(error)} (${message})`;
    const dismiss = h("button", { onclick: () => alert.remove() }, words.get("dismiss"));
    const alert = alertBox(words.get("file.failed", { name: file.name }), cause, dismiss);
    alert.id = "file-alert";
    document.querySelector("main")?.prepend(alert);
    scrollTo(0, 0);
  }
}

/** @param {Engine} engine */
export function openFileButton(engine) {
  const picker = h("input", { type: "file", onchange });
  function onchange() {
    if (picker.files?.[0]) openFile(engine, picker.files[0]);
    // Otherwise the same file could not be picked again once it is mended.
    picker.value = "";
  }
  return h("button", { id: "open-file", onclick: () => picker.click() }, icon("folder"), texts().get("openFile"));
}

/** @param {Engine} engine */
export function acceptDroppedFiles(engine) {
  const { dataset } = document.body;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dataset.drop = texts().get("dropFile");
  });
  addEventListener("dragleave", (event) => event.relatedTarget || delete dataset.drop);
  addEventListener("drop", (event) => {
    delete dataset.drop;
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(engine, file);
  });
}
