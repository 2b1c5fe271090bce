/**
 * Runs a game in a frame with an origin of its own, so that it can reach neither this page nor its storage.
 * The frame has no address and no network: all that it runs is handed to it from here.
 */
import { h } from "../../playout/element.js";
import { siteFiles, siteText } from "./files.js";

/** @import { Order, Report, Start } from "./stage/main.js" */

const POLICY = `default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob: data:; worker-src blob:; style-src 'unsafe-inline'; img-src data: blob: https:`;
const PAGE = `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<body style="display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; margin: 0; padding: 1px"><script>
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  onmessage = null;
  document.body.append(Object.assign(document.createElement("script"), { text: data.stage }));
  stage.run(data, ports[0]);
};
</script>`;
const TALLEST = 2000;

export class Sandbox {
  frame = h("iframe", { sandbox: "allow-scripts", srcdoc: PAGE, class: "pending" });
  #channel = new MessageChannel();

  /** @param {(report: Report) => void} onReport The game's code can send anything, so reports are only ever text. */
  constructor(onReport) {
    this.#channel.port1.onmessage = ({ data }) => {
      if (data?.height) this.frame.style.height = `${Math.min(Number(data.height), TALLEST)}px`;
      else onReport(Object(data));
    };
  }

  /**
   * @param {HTMLElement} parent
   * @param {Omit<Start, "worker" | "files">} start
   */
  async run(parent, start) {
    const loaded = new Promise((resolve) => this.frame.addEventListener("load", resolve));
    parent.append(this.frame);
    const [stage, worker, files] = await Promise.all([
      siteText("page/studio/stage.js"),
      siteText("page/studio/worker.js"),
      siteFiles("playout/", ["engine.wasm", "view-module.wasm"]),
      loaded,
    ]);
    this.frame.contentWindow?.postMessage({ ...start, stage, worker, files }, "*", [this.#channel.port2]);
  }

  /** @param {Order} order */
  tell(order) {
    this.#channel.port1.postMessage(order);
  }

  /** Its workers end with it. */
  close() {
    this.#channel.port1.close();
    this.frame.remove();
  }
}
