/** The DOM around the canvas: the status line, the buttons, and the notice over the board. */
import { h, icon, setText } from "./dom.js";

/** @import { IconName } from "./dom.js" */

/**
 * @typedef {object} Action
 * @property {string} id
 * @property {string} label
 * @property {IconName} [icon]
 * @property {() => void} run
 * @property {boolean} [isPrimary] It shows its label however narrow the board is.
 * @property {boolean} [isDisabled]
 * @property {boolean} [isOn] Given this, it is a toggle.
 */

/**
 * @typedef {object} Notice
 * @property {"prompt" | "result" | "error"} kind A prompt lets input through to the board.
 * @property {string} title
 * @property {string} [detail]
 * @property {Action[]} [actions]
 */

/** Buttons keep their elements from one update to the next, so that focus stays where it is. */
export class ButtonRow {
  element = h("div", { class: "buttons" });
  /** @type {Action[]} */
  #actions = [];

  /** @param {Action[]} actions */
  update(actions) {
    const shown = this.#actions;
    this.#actions = actions;
    while (this.element.children.length > actions.length) this.element.lastElementChild?.remove();
    actions.forEach((action, index) => {
      if (JSON.stringify(action) === JSON.stringify(shown[index])) return;
      const run = () => this.#actions[index].isDisabled || this.#actions[index].run();
      const button =
        this.element.children[index] ?? this.element.appendChild(h("button", { type: "button", onclick: run }));
      button.className = action.isPrimary ? "primary" : "";
      button.setAttribute("part", "button");
      button.setAttribute("data-action", action.id);
      button.setAttribute("title", action.label);
      button.setAttribute("aria-label", action.label);
      button.setAttribute("aria-disabled", String(Boolean(action.isDisabled)));
      if (action.isOn === undefined) button.removeAttribute("aria-pressed");
      else button.setAttribute("aria-pressed", String(action.isOn));
      button.replaceChildren(action.icon ? icon(action.icon) : "", h("span", {}, action.label));
    });
  }
}

export class Chrome {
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
