/** The element's hold on the browser: a canvas with its painter, and the frames that it is drawn on. */
import { PlayoutError } from "../../error.js";
import { Painter } from "./painter.js";
import { textChanges } from "../../texts/index.js";
import { h } from "../dom.js";
import { forwardInput } from "./input.js";
import { Palette } from "./palette.js";

/** @import { SceneEvent, Surface } from "./view.js" */

/**
 * @typedef {object} ScreenListener
 * @property {(seconds: number) => boolean} onFrame True if it wants another.
 * @property {(event: SceneEvent) => boolean} onInput
 * @property {() => void} onHidden
 */

/** Beyond this, more pixels cost battery and show nothing more. */
const MAX_PIXEL_RATIO = 3;
const [PREFERS_DARK, PREFERS_CALM] = ["(prefers-color-scheme: dark)", "(prefers-reduced-motion: reduce)"];

export class Screen {
  canvas = h("canvas", { tabindex: 0, role: "application" });

  #lifetime = new AbortController();
  #size = { width: 0, height: 0 };
  #palette = new Palette(() => this.#restyle());
  /** @type {number[] | undefined} */
  #colors;
  /** @type {MediaQueryList[]} */
  #preferences = [];
  #frame = 0;
  /** @type {number | undefined} */
  #lastTime;
  /** @type {Promise<Painter> | undefined} */
  #painter;
  #listener;

  /**
   * @param {HTMLElement} board
   * @param {ScreenListener} listener
   */
  constructor(board, listener) {
    this.#listener = listener;
    board.prepend(this.canvas, this.#palette.element);
    // A DOM made for tests, such as jsdom, lays nothing out.
    if (globalThis.ResizeObserver) this.#listen();
    else this.#lifetime.abort(new PlayoutError("load_failed", "this document can't draw: it has no ResizeObserver"));
  }

  /** After a failure, the next call tries again. */
  async painter() {
    const { signal } = this.#lifetime;
    signal.throwIfAborted();
    this.#painter ??= Painter.create(this.canvas, this.wake);
    this.#painter.catch(() => (this.#painter = undefined));
    return this.#painter;
  }

  /**
   * @param {string | null} theme "light" or "dark"; anything else follows the system.
   * @returns {Surface}
   */
  surface(theme) {
    const [prefersDark, isCalm] = this.#preferences.map(({ matches }) => matches);
    return {
      ...this.#size,
      pixelRatio: Math.min(devicePixelRatio, MAX_PIXEL_RATIO),
      isDark: theme ? theme === "dark" : prefersDark,
      isCalm,
      hasFocus: this.canvas.matches(":focus-visible"),
      colors: (this.#colors ??= this.#palette.read()),
    };
  }

  /** Asks for a frame. When nothing moves, none are drawn. */
  wake = () => {
    if (!this.#lifetime.signal.aborted) this.#frame ||= requestAnimationFrame((time) => this.#draw(time));
  };

  close() {
    this.#lifetime.abort();
    if (this.#frame) cancelAnimationFrame(this.#frame);
    this.#painter?.then((painter) => painter.close()).catch(() => {});
    this.canvas.remove();
    this.#palette.element.remove();
  }

  #restyle() {
    this.#colors = undefined;
    this.wake();
  }

  #listen() {
    const { canvas } = this;
    const options = { signal: this.#lifetime.signal };
    forwardInput(canvas, (event) => {
      this.wake();
      return this.#listener.onInput(event);
    });
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      this.#size = { width: contentRect.width, height: contentRect.height };
      // A hidden element has no transitions to tell of new colours.
      this.#restyle();
    });
    resizes.observe(canvas);
    options.signal.addEventListener("abort", () => resizes.disconnect());
    this.#preferences = [PREFERS_DARK, PREFERS_CALM].map((query) => matchMedia(query));
    for (const source of [...this.#preferences, textChanges]) source.addEventListener("change", this.wake, options);
    // Zooming, or moving to another monitor, changes the pixel ratio.
    addEventListener("resize", this.wake, options);
    for (const type of ["focus", "blur"]) canvas.addEventListener(type, this.wake, options);
    document.addEventListener("visibilitychange", () => document.hidden && this.#listener.onHidden(), options);
  }

  /** @param {number} time */
  #draw(time) {
    this.#frame = 0;
    if (this.#listener.onFrame((time - (this.#lastTime ?? time)) / 1000)) this.wake();
    this.#lastTime = this.#frame ? time : undefined;
  }
}
