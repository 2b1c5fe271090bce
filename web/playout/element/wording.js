/** What the element says and offers in each state of a match. */
import { messageOf } from "../error.js";
import { say } from "./hud.js";
import { HUMAN, isYou, nameOf } from "./players.js";

/** @import { Texts } from "../texts/index.js" */
/** @import { Action, Notice } from "./chrome.js" */
/** @import { Command, Commands } from "./commands.js" */
/** @import { Director } from "./director.js" */

/**
 * @param {Director} director
 * @param {Texts} texts
 */
function outcomeOf(director, texts) {
  const { status, scores, winner } = director.match.result();
  if (scores.length === 1) return texts.get("score", { score: scores[0] });
  if (status !== "finished") return texts.get("replayEnds");
  if (winner === null) return texts.get("draw");
  return isYou(director, winner)
    ? texts.get("youWin")
    : texts.get("seatWins", { seat: texts.seat(winner, scores.length) });
}

/**
 * @param {Director} director
 * @param {Texts} texts
 */
export function statusOf(director, texts) {
  const turn = director.match.turn();
  if (director.isReplay)
    return texts.get("replayOf", { players: director.header.players.map(texts.player).join(" · ") });
  const { status, draft } = director.hud;
  if (draft && status && !director.isPaused) return say(director, texts, status);
  if (turn === null) return director.isSettled ? outcomeOf(director, texts) : "";
  if (director.isPaused) return texts.get("paused");
  if (status) return say(director, texts, status);
  const bot = texts.player(nameOf(director.players[turn]));
  if (director.scene.realTime) return director.isPersonsTurn ? texts.get("youPlay") : texts.get("botPlays", { bot });
  if (isYou(director, turn)) return texts.get("yourTurn");
  const seat = texts.seat(turn, director.match.seats());
  return texts.get(director.isPersonsTurn ? "seatsTurn" : "seatThinks", { seat, bot });
}

/**
 * @param {Texts} texts
 * @param {Commands} commands
 */
function actionMaker(texts, commands) {
  /** @type {(id: Command, icon: Action["icon"], more?: Partial<Action>) => Action} */
  return (id, icon, more) => ({ id, icon, label: texts.get(id), run: commands[id], ...more });
}

/**
 * @param {Director} director
 * @param {Texts} texts
 * @param {Commands} commands
 * @returns {Action[]}
 */
export function actionsOf(director, texts, commands) {
  const action = actionMaker(texts, commands);
  const isOver = director.match.turn() === null;
  const hasPerson = !director.isReplay && director.players.includes(HUMAN);
  const actions = [];
  if (director.isReplay || !hasPerson) {
    const label = texts.get(director.isReplay ? "playFromHere" : "takeOver");
    actions.push(action("takeOver", "person", { label, isPrimary: true, isDisabled: isOver }));
  } else {
    if (director.scene.realTime) actions.push(action("handOver", "bot", { isPrimary: true, isDisabled: isOver }));
    actions.push(action("hint", "hint", { isDisabled: !director.isPersonsTurn || Boolean(director.hud.draft) }));
    if (!director.scene.realTime) actions.push(action("undo", "undo", { isDisabled: !director.canUndo }));
  }
  const isDisabled = director.isAtEnd;
  actions.push(director.isPaused ? action("resume", "play", { isDisabled }) : action("pause", "pause", { isDisabled }));
  return [...actions, action("newGame", "again")];
}

/**
 * @param {Director} director
 * @param {Texts} texts
 * @param {Commands} commands
 * @returns {Notice | undefined}
 */
export function noticeOf(director, texts, commands) {
  const action = actionMaker(texts, commands);
  if (director.isAtEnd && director.isSettled && !director.hud.draft) {
    const again = action(director.isReplay ? "newGame" : "playAgain", "again", { isPrimary: true });
    if (director.hud.next && !director.isReplay) again.label = texts.get("nextMatch");
    const actions = director.isReplay ? [action("rewind", "play", { isPrimary: true }), again] : [again];
    return { kind: "result", title: outcomeOf(director, texts), actions };
  }
  if (director.isAwaitingPerson && !director.isPaused) return { kind: "prompt", title: texts.get("begin") };
  return undefined;
}

/**
 * @param {unknown} fault
 * @param {Texts} texts
 * @param {() => void} [carryOn] If there is a match to carry on with.
 * @returns {Notice}
 */
export function faultNoticeOf(fault, texts, carryOn) {
  /** @type {Action[]} */
  const actions = carryOn
    ? [{ id: "carryOn", icon: "play", label: texts.get("carryOn"), isPrimary: true, run: carryOn }]
    : [];
  return { kind: "error", title: texts.failure(fault), detail: messageOf(fault), actions };
}
