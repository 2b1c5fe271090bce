/** The caller's end of a worker. */
import { messageOf, PlayoutError } from "./error.js";
import { nodeModule } from "./wasm.js";

/**
 * @typedef {object} Thread
 * @property {(message: object) => void} post
 * @property {(isBusy: boolean) => void} setBusy
 * @property {() => void} stop
 */

/**
 * @typedef {object} Pending
 * @property {(reply: string) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {((progress: string) => void) | undefined} onProgress
 */

/** @typedef {{ticket: number, reply?: string, progress?: string, failure?: string}} Message */

/**
 * @param {(message: Message) => void} onMessage
 * @param {(cause: string) => void} onFailure
 * @returns {Thread}
 */
function startThread(onMessage, onFailure) {
  const threads = nodeModule("worker_threads");
  if (threads && typeof Worker === "undefined") {
    // The name is not a literal here, so that a bundler handles the file only once, as the worker below.
    const file = "./worker.js";
    const worker = new threads.Worker(new URL(file, import.meta.url), { execArgv: [] });
    worker.on("message", onMessage);
    worker.on("error", (/** @type {unknown} */ error) => onFailure(messageOf(error)));
    worker.on("exit", () => onFailure("it exited"));
    return {
      post: (message) => worker.postMessage(message),
      // An idle worker must not keep the process alive.
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      stop: () => worker.terminate(),
    };
  }
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = (event) => onMessage(event.data);
  worker.onerror = (event) => onFailure(event.message || `could not load worker.js from beside ${import.meta.url}`);
  return { post: (message) => worker.postMessage(message), setBusy() {}, stop: () => worker.terminate() };
}

/** Starts its worker when first needed, and again after one has died. */
export class WorkerLink {
  /** @type {Thread | undefined} */
  #thread;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  #lastTicket = 0;
  #module;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {string} request
   * @param {AbortSignal} [signal]
   * @param {(progress: string) => void} [onProgress]
   * @returns {Promise<string>}
   */
  async send(request, signal, onProgress) {
    signal?.throwIfAborted();
    const thread = (this.#thread ??= this.#start());
    const ticket = ++this.#lastTicket;
    const abort = () => {
      thread.post({ abort: ticket });
      this.#take(ticket)?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    try {
      return await new Promise((resolve, reject) => {
        this.#pending.set(ticket, { resolve, reject, onProgress });
        thread.setBusy(true);
        thread.post({ ticket, request, wantsProgress: Boolean(onProgress) });
      });
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  /**
   * Ends the worker, and rejects all that is pending.
   * @param {PlayoutError} reason
   */
  stop(reason) {
    for (const ticket of [...this.#pending.keys()]) this.#take(ticket)?.reject(reason);
    this.#thread?.stop();
    this.#thread = undefined;
  }

  #start() {
    /** @param {string} cause */
    const fail = (cause) => {
      if (this.#thread === thread) this.stop(new PlayoutError("worker_failed", `the search's worker failed: ${cause}`));
    };
    const thread = startThread(({ ticket, reply, progress, failure }) => {
      if (failure !== undefined) fail(failure);
      if (progress !== undefined) this.#pending.get(ticket)?.onProgress?.(progress);
      if (reply !== undefined) this.#take(ticket)?.resolve(reply);
    }, fail);
    thread.post({ module: this.#module });
    return thread;
  }

  /** @param {number} ticket */
  #take(ticket) {
    const pending = this.#pending.get(ticket);
    this.#pending.delete(ticket);
    this.#thread?.setBusy(this.#pending.size > 0);
    return pending;
  }
}
