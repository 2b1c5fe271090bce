/** Has the browser draw a shape's words and picture, and keeps the pixels for as long as the canvas shows them. */
import { h } from "../element/dom.js";
import { cssColor } from "./shapes.js";

/** @import { Painter } from "../element/screen/painter.js" */
/** @import { Shape } from "../types.js" */

/** In pixels: of a side, and of all that one drawing has. */
const LONGEST_SIDE = 4096;
const MOST_AREA = 2 ** 25;
const LONGEST_TEXT = 500;
const FONT = `system-ui, "PingFang SC", "Noto Sans CJK SC", sans-serif`;

export class Images {
  /** How many pictures have finished loading. */
  loaded = 0;
  /** @type {Map<string, {handle: number, drop: () => void}>} */
  #made = new Map();
  /** @type {Map<string, HTMLImageElement>} */
  #pictures = new Map();
  /** The keys of those in the present drawing, and in the one before. */
  #now = new Set();
  #before = new Set();
  #area = 0;
  #painter;

  /** @param {Painter} painter */
  constructor(painter) {
    this.#painter = painter;
  }

  /** @param {boolean} isMove The drawing so far is then shown a little longer, as it fades. */
  begin(isMove) {
    if (isMove) this.#before = this.#now;
    this.#now = new Set();
    this.#area = 0;
  }

  /**
   * Gives its handle, or 0.
   * @param {Shape} shape
   * @param {number} ink
   * @param {number} width In device pixels.
   * @param {number} height
   * @param {number} unit
   */
  of({ text, textSize, picture }, ink, width, height, unit) {
    const words = String(text ?? "").slice(0, LONGEST_TEXT);
    const loaded = picture ? this.#picture(String(picture)) : undefined;
    if (Math.max(width, height) > LONGEST_SIDE || (this.#area += width * height) > MOST_AREA) return 0;
    const size = Number(textSize) * unit || 0.55 * height;
    const key = JSON.stringify([this.#painter.era, words, ink, width, height, size, loaded?.src]);
    const made = this.#made.get(key) ?? this.#painter.addImage(pixelsOf(words, size, ink, width, height, loaded));
    this.#made.set(key, made);
    this.#now.add(key);
    return made.handle;
  }

  end() {
    for (const [key, made] of this.#made) {
      if (this.#now.has(key) || this.#before.has(key)) continue;
      made.drop();
      this.#made.delete(key);
    }
  }

  close() {
    this.#now = this.#before = new Set();
    this.end();
  }

  /** @param {string} address */
  #picture(address) {
    const onload = () => (this.loaded++, this.#painter.wake());
    const onerror = () => console.warn(`playout: the picture ${address.slice(0, 200)} could not be loaded`);
    const picture = this.#pictures.get(address) ?? h("img", { crossorigin: "", onload, onerror, src: address });
    this.#pictures.set(address, picture);
    return picture.complete && picture.naturalWidth ? picture : undefined;
  }
}

/**
 * Both are in the middle, and made smaller if they would not fit.
 * @param {string} words
 * @param {number} size
 * @param {number} ink
 * @param {number} width
 * @param {number} height
 * @param {HTMLImageElement} [picture]
 */
function pixelsOf(words, size, ink, width, height, picture) {
  const pen = /** @type {CanvasRenderingContext2D} */ (
    h("canvas", { width, height }).getContext("2d", { willReadFrequently: true })
  );
  if (picture) {
    const scale = Math.min(width / picture.naturalWidth, height / picture.naturalHeight);
    const [across, down] = [scale * picture.naturalWidth, scale * picture.naturalHeight];
    pen.drawImage(picture, (width - across) / 2, (height - down) / 2, across, down);
  }
  pen.font = `650 ${size}px ${FONT}`;
  pen.font = `650 ${size * Math.min(1, (0.94 * width) / (pen.measureText(words).width || 1))}px ${FONT}`;
  pen.textAlign = "center";
  pen.fillStyle = cssColor(ink);
  pen.fillText(words, width / 2, (height + pen.measureText("H").actualBoundingBoxAscent) / 2);
  return pen.getImageData(0, 0, width, height);
}
