import { svg } from "../../playout/element.js";

/** A picture that is drawn again at whatever size the styles give it, so that its text never shrinks. */
export class Figure {
  /** @type {(width: number, height: number) => SVGElement[]} */
  #draw = () => [];

  /** @param {string} name Its class. */
  constructor(name) {
    this.element = svg("svg", { class: `figure ${name}`, role: "img" });
    new ResizeObserver(() => this.#paint()).observe(this.element);
  }

  /**
   * @param {string} description For those who can't see it.
   * @param {(width: number, height: number) => SVGElement[]} draw
   */
  show(description, draw) {
    this.element.setAttribute("aria-label", description);
    this.#draw = draw;
    this.#paint();
  }

  #paint() {
    const { width, height } = this.element.getBoundingClientRect();
    if (width) this.element.replaceChildren(...this.#draw(width, height));
  }
}
