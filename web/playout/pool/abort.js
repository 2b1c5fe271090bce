/** @type {WeakMap<AbortSignal, Set<() => void>>} */
const callbacksOf = new WeakMap();

/**
 * Many requests may share a signal, and Node warns of a leak when one has over ten listeners. Gives a way to cancel.
 * @param {AbortSignal | undefined} signal
 * @param {() => void} callback
 * @returns {() => void}
 */
export function onAbort(signal, callback) {
  if (!signal) return () => {};
  const callbacks = callbacksOf.get(signal) ?? new Set();
  if (!callbacksOf.has(signal)) signal.addEventListener("abort", () => callbacks.forEach((each) => each()));
  callbacksOf.set(signal, callbacks.add(callback));
  return () => callbacks.delete(callback);
}
