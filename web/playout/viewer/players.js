/** Who played, whose cards are shown, and the ways to take a seat. */
import { h, icon, menu } from "../element/dom.js";
import { seatTag } from "./seat-marks.js";

/** @import { Texts } from "../element.js" */
/** @import { Playback } from "./playback.js" */

const EVERY_HAND = -1;

export class Players {
  element = h("section", { class: "panel match" });
  #playFromHere = h("a", { id: "play-from-here", class: "button" });
  #hand = EVERY_HAND;
  #playback;
  #texts;
  #hasHiddenHands;

  /**
   * @param {Playback} playback
   * @param {() => Texts} texts
   * @param {boolean} hasHiddenHands
   */
  constructor(playback, texts, hasHiddenHands) {
    this.#playback = playback;
    this.#texts = texts;
    this.#hasHiddenHands = hasHiddenHands;
  }

  render() {
    const words = this.#texts();
    const { board, replay, result, offer } = this.#playback;
    const rows = replay.players.map((name, seat) =>
      h(
        "li",
        {},
        seatTag(replay, seat, words),
        h("bdi", {}, words.player(name)),
        result.winners.includes(seat) && h("strong", {}, words.get("won")),
        replay.players.length === 1 && h("strong", {}, words.get("score", { score: result.scores[0] })),
      ),
    );
    const label = words.get(board.isRealTime ? "raceThisRun" : "challenge");
    const challenge = h("a", { id: "challenge", class: "button" }, icon("flag"), label);
    const seat = this.#hand === EVERY_HAND ? this.#playback.person : this.#hand;
    offer(challenge, { seat, hasGhost: board.isRealTime });
    this.#playFromHere.replaceChildren(icon("person"), words.get("playFromHere"));
    this.element.ariaLabel = words.get("players");
    this.element.replaceChildren(
      h("ul", {}, ...rows),
      this.#hasHiddenHands ? this.#handMenu() : "",
      h("div", { class: "actions" }, challenge, this.#playFromHere),
    );
  }

  update() {
    const { ply, turn, length, result, offer } = this.#playback;
    const isOver = turn === null || (ply === length && result.status === "finished");
    this.#playFromHere.ariaDisabled = String(isOver);
    if (isOver) this.#playFromHere.removeAttribute("href");
    else offer(this.#playFromHere, { at: ply, seat: turn });
  }

  #handMenu() {
    const words = this.#texts();
    const { board, replay } = this.#playback;
    /** @type {[number, string][]} */
    const seats = replay.players.map((_, seat) => [seat, words.seat(seat, replay.players.length)]);
    const select = menu([[EVERY_HAND, words.get("everyHand")], ...seats], this.#hand, (seat) => {
      this.#hand = seat;
      board.setAttribute("hand", seat === EVERY_HAND ? "all" : String(seat));
      this.render();
      this.element.querySelector("select")?.focus();
    });
    select.id = "hand";
    return h("label", { class: "field" }, h("span", {}, words.get("handShown")), select);
  }
}
