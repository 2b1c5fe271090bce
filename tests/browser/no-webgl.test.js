import assert from "node:assert/strict";
import { test } from "node:test";

import { onBoard, PHONE, untilBoard, useSite } from "../support/browser.js";
import { pictureOf } from "../support/viewer.js";

const visit = useSite();

function refuseWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
    return kind.includes("webgl") ? null : getContext.call(this, kind, ...options);
  };
}

/** The share of pixels that differ plainly between two pictures. It runs in a page, which can decode them. */
async function shareThatDiffers(pictures) {
  const [one, other] = await Promise.all(
    pictures.map(async (base64) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      context.drawImage(bitmap, 0, 0);
      return context.getImageData(0, 0, bitmap.width, bitmap.height).data;
    }),
  );
  let differing = 0;
  for (let at = 0; at < one.length; at += 4)
    differing += [0, 1, 2].some((channel) => Math.abs(one[at + channel] - other[at + channel]) > 32);
  return differing / (one.length / 4);
}

for (const [game, players] of [
  ["runner", "human"],
  ["curling", "human,human"],
]) {
  test(`${game}: with no WebGL, the board looks much the same`, async () => {
    const pictures = [];
    let page;
    for (const prepare of [undefined, (page) => page.addInitScript(refuseWebGl)]) {
      page = await visit(`#game=${game}&seed=7&players=${players}`, { ...PHONE, reducedMotion: "reduce", prepare });
      await untilBoard(page, () => true);
      pictures.push((await pictureOf(page)).toString("base64"));
      const isSoftware = await onBoard(page, (board) => !!board.shadowRoot.querySelector("canvas").getContext("2d"));
      assert.equal(isSoftware, Boolean(prepare));
    }
    const share = await page.evaluate(shareThatDiffers, pictures);
    assert.ok(share < 0.04, `${share} of the pixels differ`);
  });
}
