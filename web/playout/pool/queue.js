/**
 * Decides when a request starts, and in which workers. Each kind of request has a line of its own, and the lines take
 * turns, so a short request never stands behind long ones. What a worker has started shares its time in slices.
 */
import { onAbort } from "./abort.js";
import { PlayoutError } from "../error.js";
import { USUAL_MEBIBYTES } from "./needs.js";

/** @import { Needs } from "./needs.js" */

const MAX_WAITING = 10000;
/** Of the 2 GiB that a worker can have. The rest is for requests, sessions and gaps in the heap. */
const WORKER_MEBIBYTES = 1280;
/** A worker runs this many of one kind at once, so that a slow one holds up no other. */
const MOST_ALIKE = 8;
/** It takes more of a kind that it already has only while this much is left for other kinds. */
const KEPT_MEBIBYTES = 512;

/** @typedef {{needs: Needs, start: (workers: number[]) => void, reject: (reason: unknown) => void}} Waiter */

export class Queue {
  /** @type {Map<string | undefined, Set<Waiter>>} In the order of their turns. */
  #lines = new Map();
  #waiting = 0;
  /** @type {Set<Needs>[]} What each worker is running. */
  #running;
  #spare;

  /**
   * @param {number} workers
   * @param {number} spare How many of them may be given requests of their own, rather than only help.
   */
  constructor(workers, spare) {
    this.#running = Array.from({ length: workers }, () => new Set());
    this.#spare = Math.min(spare, workers);
  }

  /**
   * Calls `work` when its turn comes, which may be at once.
   * @template Reply
   * @param {Needs} needs
   * @param {AbortSignal | undefined} signal
   * @param {(workers: number[]) => Promise<Reply>} work
   * @returns {Promise<Reply>}
   */
  async run(needs, signal, work) {
    signal?.throwIfAborted();
    if (needs.kind === undefined) return work(this.#choices(needs)[0]);
    if (this.#waiting >= MAX_WAITING)
      throw new PlayoutError("too_large", `${MAX_WAITING} requests are waiting already`, { reason: "busy" });
    return new Promise((resolve, reject) => {
      /** @type {Waiter} */
      const waiter = {
        needs,
        reject: (reason) => (this.#leaveLine(waiter), stopListening(), reject(reason)),
        start: (workers) => {
          stopListening();
          for (const worker of workers) this.#running[worker].add(needs);
          work(workers)
            .then(resolve, reject)
            .finally(() => {
              for (const worker of workers) this.#running[worker].delete(needs);
              this.#admit();
            });
        },
      };
      const stopListening = onAbort(signal, () => waiter.reject(signal?.reason));
      this.#lines.set(needs.kind, (this.#lines.get(needs.kind) ?? new Set()).add(waiter));
      this.#waiting++;
      this.#admit();
    });
  }

  /** @param {unknown} reason */
  rejectWaiting(reason) {
    for (const line of this.#lines.values()) for (const waiter of line) waiter.reject(reason);
  }

  /** @param {Waiter} waiter */
  #leaveLine(waiter) {
    const line = this.#lines.get(waiter.needs.kind);
    if (line?.delete(waiter)) this.#waiting--;
    if (!line?.size) this.#lines.delete(waiter.needs.kind);
  }

  /** @param {number} worker */
  #freeMebibytes(worker) {
    return [...this.#running[worker]].reduce((free, { mebibytes }) => free - mebibytes, WORKER_MEBIBYTES);
  }

  /**
   * The sets of workers that could do it, the least busy first.
   * @param {Needs} needs
   */
  #choices({ pieces, isPinned }) {
    const all = [...this.#running.keys()];
    if (pieces > 1 || isPinned) return [all.slice(0, pieces > 1 ? pieces : 1)];
    const byLoad = all.slice(0, this.#spare).sort((a, b) => this.#running[a].size - this.#running[b].size);
    return byLoad.map((worker) => [worker]);
  }

  /**
   * @param {Needs} needs
   * @param {number} worker
   * @param {number} kept
   */
  #fits({ kind, mebibytes }, worker, kept) {
    const alike = [...this.#running[worker]].filter((other) => other.kind === kind).length;
    return alike < MOST_ALIKE && this.#freeMebibytes(worker) - mebibytes >= (alike ? kept : 0);
  }

  #admit() {
    let kept = KEPT_MEBIBYTES;
    // A line that is served goes to the back, where this loop comes to it again.
    for (const [kind, line] of this.#lines) {
      if (this.#running.slice(0, this.#spare).every((_, worker) => this.#freeMebibytes(worker) < USUAL_MEBIBYTES))
        return;
      const [waiter] = line;
      const { needs } = waiter;
      const workers = this.#choices(needs).find((set) => set.every((worker) => this.#fits(needs, worker, kept)));
      if (!workers) {
        // Or a large request could wait for ever, behind a stream of small ones.
        kept = Math.max(kept, needs.mebibytes);
        continue;
      }
      this.#leaveLine(waiter);
      if (this.#lines.delete(kind)) this.#lines.set(kind, line);
      waiter.start(workers);
    }
  }
}
