/** The colours that a page sets for the board and the pieces, as CSS properties. */
import { h } from "../dom.js";

const PROPERTIES = ["board", ...Array.from({ length: 8 }, (_, seat) => `seat-${seat}`)];

/** @type {Map<string, number>} */
const known = new Map();
const MOST_KNOWN = 4096;

/**
 * As 0xRRGGBBAA.
 * @param {string} color In any of CSS's forms.
 */
export function packColor(color) {
  if (known.size > MOST_KNOWN) known.clear();
  if (!known.has(color)) {
    const canvas = h("canvas", { width: 1, height: 1 });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
    known.set(color, new DataView(context.getImageData(0, 0, 1, 1).data.buffer).getUint32(0));
  }
  return Number(known.get(color));
}

export class Palette {
  /** Nothing tells of a change to a CSS property, except a transition on an element that uses it. */
  #probes = PROPERTIES.map((name) => {
    const probe = h("i");
    probe.style.color = `var(--playout-${name}, transparent)`;
    return probe;
  });
  element = h("div", { class: "palette unseen" }, ...this.#probes);

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.element.addEventListener("transitionend", onChange);
  }

  /** The board's colour and then each seat's, as 0xRRGGBBAA, or 0 where none is set. */
  read() {
    const colors = this.#probes.map((probe) => getComputedStyle(probe).color);
    const packed = colors.map((color) => (!color || color === "rgba(0, 0, 0, 0)" ? 0 : packColor(color)));
    return packed.map((color) => (color & 0xff ? (color | 0xff) >>> 0 : 0));
  }
}
