/** Says what a step does, with the search's own numbers. */
import { spellCount } from "../shared/page.js";
import { boundsBelow, spellTerm } from "./bound.js";
import { nodeAt } from "./iteration.js";

/** @import { Texts } from "../../playout/element.js" */
/** @import { Lesson } from "./lesson.js" */

/**
 * @param {Lesson} lesson
 * @param {Texts} words
 */
export function describeResult({ settings, iteration: { path, result } }, words) {
  if (result === 0.5) return words.get("draw");
  const lastMover = (settings.moves.length + path.length + 1) % 2;
  return words.get("seatWins", { seat: words.seat(result ? lastMover : 1 - lastMover) });
}

/**
 * @param {Lesson} lesson
 * @param {boolean} isOver Whether the game has ended at the node in hand.
 * @param {Texts} words
 */
export function narrate(lesson, isOver, words) {
  const { settings, iteration, step } = lesson;
  const bounds = boundsBelow(nodeAt(step.tree, step.fork), settings.exploration);
  const picked = bounds.find(({ move }) => move === step.picked);
  const isTied = bounds.some((other) => other !== picked && other.bound === picked?.bound);
  const key = {
    start: "start",
    select: !picked ? "selectRoot" : isTied ? "selectTied" : "select",
    expand: iteration.addsNode ? "expand" : "expandNothing",
    simulate: isOver ? "simulateNothing" : "simulate",
    backUp: iteration.result === 0.5 ? "backUpDraw" : "backUp",
    done: "done",
  }[step.phase];
  return words.get(`say.${key}`, {
    seat: words.seat((settings.moves.length + step.fork.length) % 2),
    column: step.picked ?? "",
    result: describeResult(lesson, words),
    budget: spellCount(settings.budget),
    ...(picked && {
      visits: spellCount(picked.visits),
      mean: spellTerm(picked.mean),
      bonus: spellTerm(picked.bonus),
      bound: spellTerm(picked.bound),
    }),
  });
}
