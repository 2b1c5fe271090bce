/** What the play view and the viewer have in common. */
import { h, icon } from "../playout/element.js";
import { menu } from "./fields.js";
import { chosenTheme, texts } from "./site.js";

/** @import { PlayoutGame } from "../playout/element.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4];

/** @param {PlayoutGame} board */
export function applyPreferences(board) {
  board.lang = document.documentElement.lang;
  board.setAttribute("theme", chosenTheme() ?? "");
}

export function galleryLink() {
  const label = texts().get("allGames");
  return h("a", { class: "button quiet", href: "#", "aria-label": label, title: label }, icon("back"));
}

/** @param {PlayoutGame} board */
export function speedMenu(board) {
  /** @type {[number, string][]} */
  const speeds = SPEEDS.map((speed) => [speed, `${speed}×`]);
  return menu(speeds, board.speed, (speed) => (board.speed = speed));
}
