/** Turns what happens to a canvas into a scene's events. */

/** @import { SceneEvent } from "./view.js" */

/** A finger that has gone further than this was not tapping. */
const TAP_PIXELS = 14;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(event: SceneEvent) => boolean} send True if the event meant something.
 */
export function forwardInput(canvas, send) {
  /** @type {number | undefined} Only one pointer at a time can drag. */
  let pressed;
  /** @type {PointerEvent | undefined} */
  let start;
  /**
   * @param {SceneEvent["kind"]} kind
   * @param {PointerEvent} event
   */
  const sendPointer = (kind, event) => send({ kind, x: event.offsetX, y: event.offsetY });

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pressed = event.pointerId;
    start = event;
    if (event.isTrusted) canvas.setPointerCapture(pressed);
    sendPointer("press", event);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (pressed === undefined || pressed === event.pointerId)
      sendPointer(pressed === undefined ? "hover" : "drag", event);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (pressed !== event.pointerId) return;
    pressed = undefined;
    // By the screen, as the page may have scrolled with the finger.
    const travel = Math.hypot(event.screenX - Number(start?.screenX), event.screenY - Number(start?.screenY));
    const isSwipe = event.pointerType !== "mouse" && travel > TAP_PIXELS;
    send({ kind: "release", x: event.offsetX, y: event.offsetY, isSwipe });
  });
  for (const type of /** @type {const} */ (["pointerleave", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      if (pressed === event.pointerId) pressed = undefined;
      sendPointer("leave", event);
    });
  }
  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    if (send({ kind: "key", name: event.key, value: Number(event.repeat) })) event.preventDefault();
  });
}
