/** An engine's workers. Each starts when it is first given a request, or a share of one. */
import { onAbort } from "./abort.js";
import { Queue } from "./queue.js";
import { nodeModule } from "../runtime/wasm.js";
import { Bystander, WorkerLink } from "./worker-link.js";

/** @import { PlayoutError } from "../error.js" */
/** @import { Job } from "./worker-link.js" */

/** Each worker has its own memory, and little is gained beyond this. */
const MAX_WORKERS = 16;

export const cores = () =>
  Math.min(globalThis.navigator?.hardwareConcurrency ?? nodeModule("os")?.availableParallelism() ?? 1, MAX_WORKERS);

/** How many `threads` a search can have on this device, and still leave a core free. At least 1. */
export function spareCores() {
  return Math.max(cores() - 1, 1);
}

export class Pool {
  #workers;
  #queue;
  /** @type {Set<Pool>} */
  #others = new Set();

  /**
   * @param {import("../runtime/scheduler.js").Greeting} greeting
   * @param {() => any} [startWorker]
   * @param {boolean} [hasOne]
   */
  constructor(greeting, startWorker, hasOne) {
    this.greeting = greeting;
    this.#workers = Array.from({ length: hasOne ? 1 : cores() }, () => new WorkerLink(greeting, startWorker));
    this.#queue = new Queue(this.#workers.length, spareCores());
  }

  /** @param {import("../runtime/scheduler.js").Greeting} greeting For the requests from now on. */
  greet(greeting) {
    this.greeting = greeting;
    for (const worker of this.#workers) worker.greet(greeting);
  }

  /**
   * However many workers take part, the reply is the same.
   * @param {Job} job
   * @param {import("./needs.js").Needs} needs
   * @param {AbortSignal} [signal]
   * @param {(progress: string) => void} [onProgress]
   * @returns {Promise<string>}
   */
  send(job, needs, signal, onProgress) {
    return this.#queue.run(needs, signal, async (workers) => {
      for (;;) {
        try {
          return await this.#share(job, workers, signal, onProgress);
        } catch (error) {
          if (!(error instanceof Bystander)) throw error;
        }
      }
    });
  }

  /**
   * @param {Job} job
   * @param {number[]} workers
   * @param {AbortSignal} [signal]
   * @param {(progress: string) => void} [onProgress]
   * @returns {Promise<string>}
   */
  async #share(job, workers, signal, onProgress) {
    const [first, ...helpers] = workers.map((index) => this.#workers[index]);
    if (!helpers.length) return (await first.send(job, signal, onProgress)).text;
    signal?.throwIfAborted();
    const shards = helpers.length + 1;
    const all = new AbortController();
    const stopListening = onAbort(signal, () => all.abort(signal?.reason));
    try {
      return await new Promise((resolve, reject) => {
        /** @type {import("./worker-link.js").CallHelpers} */
        const callHelpers = (request, join) =>
          helpers.forEach((helper, index) =>
            helper
              .send(
                { ...job, request, shard: index + 1, shards },
                all.signal,
                onProgress && ((findings) => join(findings, false)),
              )
              .then(({ text, isFindings }) => (isFindings ? join(text, true) : resolve(text)), reject),
          );
        first
          .send({ ...job, shards, helpers: helpers.length }, all.signal, onProgress, callHelpers)
          .then(({ text }) => resolve(text), reject);
      });
    } finally {
      all.abort();
      stopListening();
    }
  }

  /**
   * Lends a pool with the same games and weights, and just this worker.
   * @param {() => any} startWorker
   * @param {(pool: Pool) => Promise<string>} use
   */
  async withOwnThread(startWorker, use) {
    const pool = new Pool(this.greeting, startWorker, true);
    this.#others.add(pool);
    return use(pool).finally(() => this.#others.delete(pool));
  }

  /**
   * Ends the workers, and rejects all that is pending.
   * @param {PlayoutError} reason
   */
  stop(reason) {
    this.#queue.rejectWaiting(reason);
    for (const worker of [...this.#workers, ...this.#others]) worker.stop(reason);
  }
}
