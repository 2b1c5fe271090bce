// `npx playout`: the C command from the packed tarball, and what `playout test` finds.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";

import { packageIn, sticksWith, untimed } from "../support/js-games.js";
import { projectWithPackage } from "../support/project.js";

const project = await projectWithPackage();
const { engineOf } = await packageIn(project);
const DICE = "node_modules/playout/build/site/playout/examples/liars-dice.js";
project.write("my games/sticks.js", sticksWith());

async function outcomeOf(command) {
  const [, output, status] = (await project.run(`set +e; ${command}; echo "status $?"`)).match(/^(.*)status (\d+)\n$/s);
  return { output, status: Number(status) };
}

test("it prints what the native command prints, and exits alike", async () => {
  project.write("位置.json", Buffer.from('\uFEFF{"game": "connect4", "moves": "4453"}\r\n', "utf16le"));
  const commands = [
    "playout --help",
    "playout games --json",
    "playout moves 位置.json",
    "playout play paodekuai --players easy,easy,random --seed 种子",
    "playout arena connect4 --players easy,random --games 6 --jobs 2 --seed 0 --json",
    "playout test connect4 --games 3",
    `echo '{"op": "moves", "position": {"game": "connect4"}}\n\n{]' | playout serve`,
    "playout play flappy --players easy --max-moves 3000 --seed 0 --json | playout verify - --json",
    "playout think missing.json",
    "playout thnik",
    "playout play conect4",
  ];
  for (const command of commands)
    assert.deepEqual(
      await outcomeOf(command.replaceAll("playout ", "npx playout ")),
      await outcomeOf(command),
      command,
    );
});

test("a game may be a module's path", async (t) => {
  const run = async (command) => JSON.parse(await project.run(`npx playout ${command} --json`));
  const { players } = await run("arena './my games/sticks.js' --players hard,random --games 200 --jobs 2 --seed 0");
  assert.ok(players[0].winRate >= 0.9);

  const { link, result } = await run("play 'my games/sticks.js' --players hard,hard");
  assert.deepEqual((await run(`verify '${link}' --game 'my games/sticks.js'`)).result, result);
  assert.match((await outcomeOf(`npx playout verify '${link}'`)).output, /needs the game "sticks"/);

  const position = { game: "sticks", state: { left: 33, turn: 1 } };
  project.write("position.json", JSON.stringify(position));
  assert.deepEqual(
    untimed(await run("think position.json --game 'my games/sticks.js' --bot medium --seed 0")),
    untimed(await (await engineOf(t, sticksWith())).think(position, { bot: "medium" })),
  );
});

test("a module that is missing or broken is named, and the native command points to this one", async () => {
  project.write("broken.js", "export const name = ;");
  for (const [command, message] of [
    ["npx playout test ./missing.js", /could not load .*missing\.js/],
    ["npx playout test broken.js", /could not load .*broken\.js: Unexpected token/],
    ["playout test ./broken.js", /needs the npm package's command/],
  ]) {
    const { output, status } = await outcomeOf(command);
    assert.match(output, message);
    assert.equal(status, 1);
  }
});

test("Ctrl+C prints the result so far", async () => {
  const scores = 'scores: () => (++calls === 100000 && process.getBuiltinModule("fs").writeSync(2, "!"), [0.5, 0.5])';
  project.write("endless.js", `let calls = 0; ${sticksWith(scores)}`);
  const command = spawn(
    project.path("node_modules/.bin/playout"),
    ["arena", "endless.js", "--players", "easy,easy", "--games", "1000000", "--json"],
    { cwd: project.folder },
  );
  let output = "";
  command.stdout.on("data", (text) => (output += text));
  await once(command.stderr, "data");
  command.kill("SIGINT");
  await once(command, "close");
  assert.ok(JSON.parse(output).games < 1000000);
});

const diceWith = (changes) => `import * as dice from "./${DICE}"; export default { ...dice, ${changes} };`;
const FAULTS = [
  [
    "random",
    /apply\(\).*Math\.random/,
    sticksWith(
      "apply: ({ left, turn }, move) => ({ left: left - move, turn: 1 - turn, die: left < 7 && Math.random() })",
    ),
  ],
  ["random", /start\(\)/, sticksWith("start: () => ({ left: 10, turn: 0, deal: Math.random() })")],
  [
    "mutation",
    /moves\(\)/,
    sticksWith('moves: (state) => ((state.asked = (state.asked ?? 0) + 1), ["1", "2", "3"].slice(0, state.left))'),
  ],
  ["repeatedMove", /twice/, sticksWith('moves: ({ left }) => (left === 4 ? ["1", "1"] : ["1"])')],
  ["endless", /has not ended/, sticksWith("apply: (state) => state")],
  ["error", /scores\(\) returned \[NaN/, sticksWith("scores: ({ left }) => [left ? 0 : NaN, 0]")],
  ["key", /key\(\)/, sticksWith("key: ({ turn }) => turn")],
  ["policy", /policy\(\)/, sticksWith('policy: () => "3"')],
  ["leak", /view\(\) leaks everything/, diceWith("view: (state) => state")],
  [
    "leak",
    /view\(\) leaks .*total/,
    diceWith(
      "view: (state, seat) => ({ ...dice.view(state, seat), total: state.hands.flat().reduce((a, b) => a + b, 0) })",
    ),
  ],
  [
    "sample",
    /sample\(\) disagrees .*bid/,
    diceWith("sample: (view, random) => ({ ...dice.sample(view, random), bid: -1 })"),
  ],
];

test("playout test finds each kind of fault", async () => {
  for (const [kind, message, source] of FAULTS) {
    project.write("faulty.js", source);
    const { output, status } = await outcomeOf("npx playout test faulty.js --games 10 --max-moves 400 --json");
    const [finding] = JSON.parse(output).findings;
    assert.deepEqual([finding?.kind, status], [kind, 1], `${source}\n${output}`);
    assert.match(finding.message, message);
  }
});

test("a finding's seed and moves show it, and a sound game has none", async (t) => {
  const source = sticksWith(`start: (random) => ({ left: 10 + Math.floor(50 * random()), turn: 0 }),
    moves: ({ left }) => (left === 7 ? ["1", "1"] : ["1", "2"].slice(0, left))`);
  const engine = await engineOf(t, source);
  const [{ seed, moves }] = (await engine.request({ op: "test", game: "sticks" })).findings;
  const match = engine.match("sticks", { seed });
  for (const move of moves) match.play(move);
  assert.equal(match.position().state.left, 7);

  project.write("faulty.js", source);
  assert.ok(
    (await outcomeOf("npx playout test faulty.js")).output.includes(
      `  seed    ${seed}\n  moves   ${moves.join(", ")}\n`,
    ),
  );
  assert.match(await project.run(`npx playout test ${DICE}`), /^liars-dice: no faults in 100 random games/);
});
