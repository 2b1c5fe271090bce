import assert from "node:assert/strict";

/** Takes a step until the condition holds, and fails once it has taken the most that are allowed. */
export async function repeatUntil(isDone, step, mostSteps) {
  for (let steps = 0; !(await isDone()); steps++) {
    assert.ok(steps < mostSteps, `after ${mostSteps} steps, this is still false: ${isDone}`);
    await step();
  }
}

/** A function that does the work at its first call, so that tests can share a result in any order, or run alone. */
export function shared(work) {
  let result;
  return () => (result ??= work());
}
