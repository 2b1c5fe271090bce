/** All the elements on a page share one engine, and so one worker, for as long as any of them needs it. */
import { createEngine } from "../../engine/engine.js";

/** @type {Promise<import("../../engine/engine.js").Engine> | undefined} */
let shared;
/** @type {Set<object>} */
const borrowers = new Set();

/**
 * After a failure, the next call tries again.
 * @param {object} borrower
 */
export function borrowEngine(borrower) {
  borrowers.add(borrower);
  shared ??= createEngine().catch((error) => {
    shared = undefined;
    throw error;
  });
  return shared;
}

/** @param {object} borrower */
export function returnEngine(borrower) {
  borrowers.delete(borrower);
  if (borrowers.size) return;
  shared?.then((engine) => engine.close()).catch(() => {});
  shared = undefined;
}
