/** Chance that does not come from `random` makes proofs false and links useless, so the rules may not call Math.random. */

export class UsedMathRandom extends Error {}

let depth = 0;
let real = Math.random;

/** A library may keep the function that it finds as it loads, so this one must serve outside the rules too. */
function watched() {
  if (depth) throw new UsedMathRandom();
  return real();
}

/** Gives the way to put Math.random back. */
function watch() {
  if (Math.random === watched) return () => {};
  real = Math.random;
  Reflect.set(Math, "random", watched);
  return () => Math.random === watched && Reflect.set(Math, "random", real);
}

/**
 * @template Result
 * @param {() => Result} callRules
 */
export function withoutMathRandom(callRules) {
  const restore = watch();
  depth++;
  try {
    return callRules();
  } finally {
    depth--;
    restore();
  }
}

/**
 * @template Module
 * @param {() => Promise<Module>} load
 */
export function loadWatched(load) {
  const restore = watch();
  return load().finally(restore);
}
