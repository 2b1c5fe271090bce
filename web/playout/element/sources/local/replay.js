/** Moving about in the recorded moves of a match, and giving them as a link or in words. */
import { startDraft } from "./new-match.js";

/** @import { Match } from "../../../engine/match.js" */
/** @import { Texts } from "../../../texts/index.js" */
/** @import { View } from "../../screen/view.js" */
/** @import { LocalSource } from "./source.js" */

/** Long enough for whatever a player has passed to leave the screen. */
const SCENERY_TICKS = 120;

/**
 * A real-time scene draws what has just gone by from its memory, so it is led through the last ticks.
 * @param {Match} match
 * @param {View} view
 * @param {number} ply
 * @param {boolean} isRealTime
 */
export function jump(match, view, ply, isRealTime) {
  const from = isRealTime ? Math.max(ply - SCENERY_TICKS, 0) : ply;
  for (let tick = from; tick <= ply; tick++) {
    match.seek(tick);
    view.follow(match, tick > from);
  }
}

/**
 * Where to take a real-time game up: it waits for a press, so at the last one that was made in these moves.
 * @param {string[]} moves
 * @returns {number} Its index, or -1.
 */
export function lastPressIn(moves) {
  const count = (/** @type {string} */ text) => moves.filter((other) => other === text).length;
  const [idle] = moves.toSorted((a, b) => count(b) - count(a));
  return moves.findLastIndex((text) => text !== idle);
}

/**
 * A link to the position being set up, or to all of a replay, or else to the match so far.
 * @param {LocalSource} source
 * @param {View} view
 * @param {{base?: string | URL}} [options]
 */
export function linkOf(source, view, options) {
  const { match, isReplay } = source;
  const { draft } = view.hud();
  if (draft) {
    const drafted = startDraft(view, source, draft);
    const link = drafted.link(options);
    drafted.close();
    return link;
  }
  const ply = match.ply();
  if (isReplay) match.seek(match.length());
  const link = match.link(options);
  match.seek(ply);
  return link;
}

/**
 * Each recorded move in a few words. The match and the view are left at the last one.
 * @param {Match} match
 * @param {View} view
 * @param {Texts} texts
 */
export function transcribe(match, view, texts) {
  return Array.from({ length: match.length() }, (_, ply) => {
    match.seek(ply);
    view.follow(match, false);
    const move = match.moveAt(ply);
    const phrase = { ...match.position(), ...view.call(move), text: "listedMove", move: texts.move(move) };
    return { seat: match.turn() ?? 0, move, text: texts.phrase(phrase) };
  });
}
