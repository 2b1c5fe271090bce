/** The timeline, the buttons below it, and the keys that do the same. */
import { h, icon, menu } from "../element/dom.js";

/** @import { Texts } from "../element.js" */
/** @import { Playback } from "./playback.js" */

const LONG_STEP = 10;
/** @type {[number, string][]} */
const SPEEDS = [0.25, 0.5, 1, 2, 4].map((speed) => [speed, `${speed}×`]);

/**
 * What a key does in the viewer, if anything.
 * @param {KeyboardEvent} event
 * @param {Playback} playback
 * @returns {(() => unknown) | undefined}
 */
export function playbackKey(event, playback) {
  const { key, shiftKey } = event;
  const [target] = event.composedPath();
  const stride = shiftKey ? LONG_STEP : 1;
  const isPressable = target instanceof Element && target.matches("button, summary");
  return {
    ArrowLeft: () => playback.step(-stride),
    ArrowRight: () => playback.step(stride),
    Home: () => playback.seek(0),
    End: () => playback.seek(playback.length),
    " ": isPressable ? undefined : () => playback.togglePlay(),
  }[key];
}

export class Transport {
  element = h("div", { class: "transport" });
  #timeline = h("input", { id: "timeline", type: "range", min: 0, value: 0 });
  #counter = h("span", { class: "counter", "aria-hidden": "true" });
  #speed;
  #buttons;
  #playback;
  #texts;

  /**
   * @param {Playback} playback
   * @param {() => Texts} texts
   */
  constructor(playback, texts) {
    this.#playback = playback;
    this.#texts = texts;
    this.#timeline.max = String(playback.length);
    this.#timeline.addEventListener("input", () => playback.seek(this.#timeline.valueAsNumber));
    this.#speed = menu(SPEEDS, playback.board.speed, (speed) => (playback.board.speed = speed));
    this.#buttons = {
      toStart: h("button", { class: "quiet", onclick: () => playback.seek(0) }, icon("first")),
      stepBack: h("button", { class: "quiet", onclick: () => playback.step(-1) }, icon("back")),
      playPause: h("button", { class: "primary", onclick: () => playback.togglePlay() }),
      stepOn: h("button", { class: "quiet", onclick: () => playback.step(1) }, icon("forward")),
      toEnd: h("button", { class: "quiet", onclick: () => playback.seek(playback.length) }, icon("last")),
    };
    const buttons = h("div", { class: "steps" }, ...Object.values(this.#buttons));
    this.element.append(this.#timeline, this.#counter, buttons, this.#speed);
  }

  render() {
    const words = this.#texts();
    this.#timeline.ariaLabel = words.get("timeline");
    this.#speed.ariaLabel = words.get("speed");
    for (const [name, button] of Object.entries(this.#buttons)) button.title = button.ariaLabel = words.get(name);
    this.update();
  }

  update() {
    const { ply, length, isPlaying } = this.#playback;
    const words = this.#texts();
    const { toStart, stepBack, playPause, stepOn, toEnd } = this.#buttons;
    this.#timeline.value = String(ply);
    this.#timeline.ariaValueText = words.get("plyOf", { ply, length });
    this.#counter.textContent = `${ply} / ${length}`;
    toStart.ariaDisabled = stepBack.ariaDisabled = String(ply === 0);
    toEnd.ariaDisabled = stepOn.ariaDisabled = String(ply === length);
    const label = words.get(isPlaying ? "pause" : "playReplay");
    if (playPause.title === label) return;
    playPause.title = playPause.ariaLabel = label;
    playPause.replaceChildren(icon(isPlaying ? "pause" : "play"));
  }
}
