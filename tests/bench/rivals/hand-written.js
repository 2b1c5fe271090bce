// Connect Four UCT as one would write it for speed in JavaScript alone: typed arrays, and no allocation.
const COLUMNS = 7;
const ROWS = 6;
/** A column's cells with an empty one on top, and three empty columns on each side, so lines need no bounds checks. */
const STRIDE = ROWS + 1;
const MARGIN = 3 * STRIDE + 3;
const DRAW = 3;
const CAPACITY = 1 << 17;

const cells = new Uint8Array(COLUMNS * STRIDE + 2 * MARGIN);
const heights = new Uint8Array(COLUMNS);
const open = new Uint8Array(COLUMNS);
const path = new Int32Array(COLUMNS * ROWS + 1);
const [firsts, visits] = [new Int32Array(CAPACITY), new Int32Array(CAPACITY)];
const [counts, columns] = [new Uint8Array(CAPACITY), new Uint8Array(CAPACITY)];
const wins = new Float64Array(CAPACITY);
let used = 0;
let seed = 1;

function below(count) {
  seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
  return ((seed >>> 16) * count) >>> 16;
}

function joinsFour(cell, step, player) {
  let length = 1;
  for (let next = cell + step; cells[next] === player; next += step) length++;
  for (let next = cell - step; cells[next] === player; next -= step) length++;
  return length >= 4;
}

/** Gives the winner, DRAW, or 0 while the game goes on. `ply` counts from 1. */
function drop(column, ply) {
  const cell = MARGIN + column * STRIDE + heights[column]++;
  const player = (cells[cell] = 2 - (ply & 1));
  const hasWon =
    joinsFour(cell, 1, player) ||
    joinsFour(cell, STRIDE, player) ||
    joinsFour(cell, STRIDE - 1, player) ||
    joinsFour(cell, STRIDE + 1, player);
  return hasWon ? player : ply === COLUMNS * ROWS ? DRAW : 0;
}

function listOpen() {
  let count = 0;
  for (let column = 0; column < COLUMNS; column++) if (heights[column] < ROWS) open[count++] = column;
  return count;
}

function rollOut(ply) {
  for (let count = listOpen(); ;) {
    const pick = below(count);
    const result = drop(open[pick], ++ply);
    if (result) return result;
    if (heights[open[pick]] === ROWS) open[pick] = open[--count];
  }
}

function expand(node) {
  firsts[node] = used;
  counts[node] = listOpen();
  for (let i = 0; i < counts[node]; i++, used++) {
    columns[used] = open[i];
    visits[used] = wins[used] = counts[used] = 0;
  }
}

function choose(node) {
  const reach = 2 * Math.log(visits[node]);
  let best = 0;
  let highest = -1;
  for (let child = firsts[node], end = child + counts[node]; child < end; child++) {
    if (!visits[child]) return child;
    const bound = wins[child] / visits[child] + Math.sqrt(reach / visits[child]);
    if (bound <= highest) continue;
    highest = bound;
    best = child;
  }
  return best;
}

export function handWritten(iterations) {
  used = 1;
  visits[0] = counts[0] = 0;
  for (let iteration = 0; iteration < iterations; iteration++) {
    cells.fill(0);
    heights.fill(0);
    let ply = 0;
    let result = 0;
    for (let node = 0; !result && (node === 0 || visits[node]);) {
      if (!counts[node]) expand(node);
      node = path[++ply] = choose(node);
      result = drop(columns[node], ply);
    }
    result ||= rollOut(ply);
    for (let i = 0; i <= ply; i++) {
      visits[path[i]]++;
      wins[path[i]] += result === DRAW ? 0.5 : Number(result === 2 - (i & 1));
    }
  }
  return iterations;
}
