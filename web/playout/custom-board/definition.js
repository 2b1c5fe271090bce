/** A game written in JavaScript, made ready for the elements. This folder is loaded only where there is one. */
import { connect, Engine } from "../engine/engine.js";
import { PlayoutError } from "../error.js";
import { addTexts } from "../texts/index.js";
import { CustomView } from "./view.js";

/** @import { DefineOptions } from "../element/sources/definitions.js" */
/** @import { Painter } from "../element/screen/painter.js" */
/** @import { GameModule } from "../types.js" */

/** @typedef {{name: string, engine: Engine, viewOn: (painter: Painter) => CustomView}} Definition */

/** @type {import("../texts/index.js").Phrases} */
const PHRASES = {
  keys: [
    "The arrow keys go through what you can pick, and Enter picks it. Backspace takes a pick back, and H asks for a hint.",
    "用方向键在可选项之间移动，按回车键选定。退格键撤回选择，H 键请求提示。",
  ],
  asItIs: ["{words}", "{words}"],
  hiddenMove: ["a move", "一步"],
  pickedStep: ["{step}, picked", "{step}，已选"],
  uncover: ["Show {seat}'s side", "显示{seat}的画面"],
  position: ["The position", "当前局面"],
  legalMoves: ["Moves", "可选走法"],
};

/** @param {GameModule} module */
function addTextsOf({ name, texts }) {
  const languages = Object.entries(texts instanceof Object ? texts : {}).filter(([, own]) => own instanceof Object);
  const first = Object.fromEntries(languages).en ?? languages[0]?.[1];
  ["en", "zh"].forEach((language, index) => {
    const ours = Object.entries(PHRASES).map(([key, both]) => [key, both[index]]);
    addTexts(language, { title: name, ...Object.fromEntries(ours), ...first }, name);
  });
  for (const [language, phrases] of languages) addTexts(language, phrases, name);
}

/**
 * @param {string | URL | GameModule} game
 * @param {DefineOptions} options
 * @returns {Promise<Definition>}
 */
export async function loadDefinition(game, { weights, worker, ...others }) {
  const [unknown] = Object.keys(others);
  if (unknown) throw new PlayoutError("bad_request", `unknown option "${unknown}"; there are "weights" and "worker"`);
  const { wasm, pool, own } = await connect({ games: [game], weights: weights ? [weights].flat() : undefined, worker });
  const engine = new Engine(wasm, pool, own);
  const [rules] = own?.games ?? [];
  try {
    addTextsOf(rules.module);
  } catch (error) {
    engine.close();
    throw error;
  }
  return { name: rules.spec.name, engine, viewOn: (painter) => new CustomView(painter, engine, rules) };
}
