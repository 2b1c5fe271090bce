/** The DOM around the canvas: the status line, the buttons, and the notice over the board. */
import { ButtonRow } from "../controls/button-row.js";
import { h, setText } from "../dom.js";

/** @import { Action } from "../controls/button-row.js" */

/**
 * @typedef {object} Notice
 * @property {"prompt" | "result" | "error"} kind A prompt lets input through to the board.
 * @property {string} title
 * @property {string} [detail]
 * @property {Action[]} [actions]
 */

export class Layout {
  #status = h("p", { class: "status", part: "status" });
  #announcer = h("p", { class: "unseen", "aria-live": "polite" });
  #buttons = new ButtonRow();
  #noticeTitle = h("strong");
  #noticeDetail = h("span");
  #noticeButtons = new ButtonRow();
  #notice = h(
    "div",
    { class: "notice", hidden: true },
    this.#noticeTitle,
    this.#noticeDetail,
    this.#noticeButtons.element,
  );
  board = h("div", { class: "board", part: "board" }, this.#notice);
  element = h(
    "div",
    { class: "game" },
    this.board,
    h("div", { class: "bar", part: "bar" }, this.#status, this.#buttons.element),
    this.#announcer,
  );

  /**
   * @param {string} status
   * @param {boolean} isWarning
   * @param {Action[]} actions
   * @param {Notice} [notice]
   */
  update(status, isWarning, actions, notice) {
    setText(this.#status, status);
    this.#status.classList.toggle("warning", isWarning);
    this.#buttons.update(actions);
    if (notice && notice.title !== this.#noticeTitle.textContent)
      this.announce(`${notice.title} ${notice.detail ?? ""}`);
    this.#notice.hidden = !notice;
    this.#notice.dataset.kind = notice?.kind ?? "";
    setText(this.#noticeTitle, notice?.title ?? "");
    setText(this.#noticeDetail, notice?.detail ?? "");
    this.#noticeButtons.update(notice?.actions ?? []);
  }

  /**
   * Tells a screen reader.
   * @param {string} text
   */
  announce(text) {
    this.#announcer.textContent = text;
  }
}
