export { formatBot, parseBot } from "./engine/bot-string.js";
export { createEngine, Engine } from "./engine/engine.js";
export { PlayoutError } from "./error.js";
export { Match } from "./engine/match.js";
export { spareCores } from "./pool/pool.js";
export { randomSeed } from "./engine/seed.js";

/** @typedef {import("./types.js").BotInfo} BotInfo */
/** @typedef {import("./types.js").Candidate} Candidate */
/** @typedef {import("./types.js").Drawing} Drawing */
/** @typedef {import("./types.js").Shape} Shape */
/** @typedef {import("./types.js").GameInfo} GameInfo */
/** @typedef {import("./types.js").OptionInfo} OptionInfo */
/** @typedef {import("./types.js").Player} Player */
/** @typedef {import("./types.js").Position} Position */
/** @typedef {import("./types.js").Proven} Proven */
/** @typedef {import("./types.js").Replay} Replay */
/** @typedef {import("./types.js").Result} Result */
/** @typedef {import("./types.js").Review} Review */
/** @typedef {import("./types.js").ReviewedMove} ReviewedMove */
/** @typedef {import("./types.js").ReviewedPlayer} ReviewedPlayer */
/** @typedef {import("./types.js").Rules} Rules */
/** @typedef {import("./types.js").Thought} Thought */
/** @typedef {import("./types.js").Update} Update */
/** @typedef {import("./types.js").Random} Random */
/** @typedef {import("./engine/training.js").Training} Training */
/** @typedef {import("./engine/training.js").TrainOptions} TrainOptions */
/** @typedef {import("./engine/engine.js").SearchOptions} SearchOptions */
/**
 * @template [State=any]
 * @template [View=State]
 * @typedef {import("./types.js").GameModule<State, View>} GameModule
 */
/**
 * @template [View=any]
 * @typedef {import("./types.js").BoardContext<View>} BoardContext
 */
