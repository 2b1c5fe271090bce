/** The JavaScript half of src/cli/tournament/connection.h. */
import { messageOf } from "../error.js";
import { nodeModule } from "../runtime/wasm.js";

export class Connection {
  /** @type {import("node:net").Socket | undefined} */
  #socket;
  /** @type {AsyncIterator<Uint8Array> | undefined} */
  #chunks;
  /** @type {Uint8Array} */
  #unread = new Uint8Array();

  /**
   * Gives the cause of a failure, or nothing.
   * @param {string} host
   * @param {number} port
   */
  async open(host, port) {
    try {
      this.#socket = nodeModule("net").connect({ host, port, noDelay: true });
      // The end of what is received tells of any later failure.
      this.#socket?.on("error", () => {});
      await nodeModule("events").once(this.#socket, "connect");
      this.#chunks = this.#socket?.[Symbol.asyncIterator]();
      return "";
    } catch (error) {
      return messageOf(error instanceof AggregateError ? error.errors[0] : error);
    }
  }

  /** @param {number} capacity */
  async receive(capacity) {
    if (!this.#unread.length) this.#unread = (await this.#chunks?.next().catch(() => {}))?.value ?? this.#unread;
    const bytes = this.#unread.subarray(0, capacity);
    this.#unread = this.#unread.subarray(capacity);
    return bytes;
  }

  /** @param {string} text */
  send(text) {
    this.#socket?.write(text);
  }

  close() {
    this.#socket?.destroy();
  }
}
