import { onBoard, untilBoard } from "./browser.js";

export const untilPly = (page, ply) => untilBoard(page, (board, ply) => board.ply === ply, ply);

/** Waits for the play view to take over from the viewer, and gives its match. */
export async function untilPlaying(page) {
  await untilBoard(page, (board) => !board.isReplay);
  return onBoard(page, (board) => ({ ...board.match.replay(), players: board.players }));
}

export function linkOf(engine, replay) {
  const match = engine.open(replay);
  const link = match.link();
  match.close();
  return link;
}

/** The board, once it has drawn what it was last told. */
export async function pictureOf(page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return page.locator("playout-game canvas").screenshot();
}
