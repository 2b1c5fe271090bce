// The stores, and a little for the seeds on one's own side.
import * as game from "../kalah.js";
import { alphaBeta } from "./alpha-beta.js";

function lead({ pits }) {
  let seeds = 4 * (pits[6] - pits[13]);
  for (let pit = 0; pit < 6; pit++) seeds += pits[pit] - pits[7 + pit];
  return seeds;
}

export default (state, { ms }) => alphaBeta(game, state, { ms, lead });
