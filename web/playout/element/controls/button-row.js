import { h, icon } from "../dom.js";

/** @import { IconName } from "../dom.js" */

/**
 * @typedef {object} Action
 * @property {string} id
 * @property {string} label
 * @property {string} [short] In place of the icon, where the label has no room.
 * @property {IconName} [icon]
 * @property {() => void} run
 * @property {boolean} [isPrimary] It shows its label however narrow the board is.
 * @property {boolean} [isDisabled]
 * @property {boolean} [isOn] Given this, it is a toggle.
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
      button.setAttribute("data-short", action.short ?? "");
      button.setAttribute("title", action.label);
      button.setAttribute("aria-label", action.label);
      button.setAttribute("aria-disabled", String(Boolean(action.isDisabled)));
      if (action.isOn === undefined) button.removeAttribute("aria-pressed");
      else button.setAttribute("aria-pressed", String(action.isOn));
      button.replaceChildren(action.icon ? icon(action.icon) : "", h("span", {}, action.label));
    });
  }
}
