const SHOWN_MS = 3500;

/** Why a person's move was illegal. It stands in for the status line for a few seconds. */
export class Refusal {
  text = "";
  #timer = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {string} text */
  show(text) {
    this.text = text;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.clear(), SHOWN_MS);
    this.#onChange();
  }

  clear() {
    this.text = "";
    this.#onChange();
  }
}
