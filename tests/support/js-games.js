import { pathToFileURL } from "node:url";

/** Take one to three sticks; whoever takes the last wins. As the members of an object, so that more can follow. */
export const STICKS = `name: "sticks", players: 2, start: () => ({ left: 10, turn: 0 }),
  turn: ({ left, turn }) => (left ? turn : null),
  moves: ({ left }) => ["1", "2", "3"].slice(0, left),
  apply: (state, move) => ({ ...state, left: state.left - move, turn: 1 - state.turn }),
  scores: ({ left, turn }) => (left ? [0.5, 0.5] : [turn, 1 - turn])`;

export const sticksWith = (changes = "") => `export default { ${STICKS}, ${changes} };`;

/** Has the engine's searches and trainings take the seed "0" unless they are given one, so that a test repeats. */
export function seeded(engine) {
  const [think, train, request] = ["think", "train", "request"].map((method) => engine[method].bind(engine));
  const withSeed = (fields) => ({ seed: "0", ...fields });
  engine.think = (position, options) => think(position, withSeed(options));
  engine.train = (game, options) => train(game, withSeed(options));
  engine.request = (fields, options) =>
    request(["think", "play", "arena", "train"].includes(fields.op) ? withSeed(fields) : fields, options);
  return engine;
}

/** The package that a project has installed, and engines with games that are given as source. */
export async function packageIn(project, prepare = seeded) {
  const packaged = (file) => pathToFileURL(project.path("node_modules/playout/build/site/playout", file));
  const playout = await import(packaged("index.js"));
  const createEngine = async (options) => prepare(await playout.createEngine(options));
  let written = 0;

  function save(source) {
    const file = `game-${++written}.js`;
    project.write(file, source);
    return pathToFileURL(project.path(file));
  }

  async function engineOf(t, ...sources) {
    const engine = await createEngine({
      games: sources.map((source) => (source instanceof URL ? source : save(source))),
    });
    t.after(() => engine.close());
    return engine;
  }
  return { packaged, createEngine, save, engineOf };
}

/** A reply, without what differs from run to run. */
export const untimed = (reply) => ({ ...reply, timing: undefined });
