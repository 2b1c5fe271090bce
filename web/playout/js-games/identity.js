/** A hash of 64 bits for a whole state, which finds equal ones far more quickly than their JSON would. */

/** The two halves of the latest hash. */
export const halves = new Int32Array(2);

const real = new Float64Array(1);
const wordsOfReal = new Int32Array(real.buffer);
const [REAL, TEXT, LIST, RECORD, END] = [1, 2, 3, 4, 5].map((mark) => Math.imul(mark, 0x9e3779b1));

/** @type {(half: number, word: number) => number} */
const stirLow = (half, word) => Math.imul((half ^ (half >>> 15)) + word, 0x2c1b3c6d) + 1;
/** @type {(half: number, word: number) => number} */
const stirHigh = (half, word) => Math.imul(((half << 13) | (half >>> 19)) ^ word, 0x85ebca6b) + 1;

/** @param {number} word */
function add(word) {
  halves[0] = stirLow(halves[0], word);
  halves[1] = stirHigh(halves[1], word);
}

/** @param {string} text */
function addText(text) {
  add(TEXT + text.length);
  let low = halves[0];
  let high = halves[1];
  for (let i = 0; i < text.length; i++) {
    const letter = text.charCodeAt(i);
    low = stirLow(low, letter) | 0;
    high = stirHigh(high, letter) | 0;
  }
  halves[0] = low;
  halves[1] = high;
}

/** @param {ArrayLike<any>} list */
function addList(list) {
  add(LIST + list.length);
  let low = halves[0];
  let high = halves[1];
  for (let i = 0; i < list.length; i++) {
    let item = list[i];
    if (typeof item !== "number" || item !== (item | 0)) {
      halves[0] = low;
      halves[1] = high;
      addValue(item);
      low = halves[0];
      high = halves[1];
      item = END;
    }
    low = stirLow(low, item) | 0;
    high = stirHigh(high, item) | 0;
  }
  halves[0] = low;
  halves[1] = high;
}

/** @param {any} value */
function addValue(value) {
  if (typeof value === "number") {
    real[0] = value;
    add(REAL ^ wordsOfReal[0]);
    add(wordsOfReal[1]);
  } else if (typeof value === "string") addText(value);
  else if (value === null || typeof value === "boolean") add(END + (value === null ? 1 : value ? 2 : 3));
  else if (typeof value !== "object") addText(`${typeof value} ${String(value)}`);
  else if (Array.isArray(value) || ArrayBuffer.isView(value)) addList(/** @type {any} */ (value));
  else if (value instanceof Set || value instanceof Map) addList([...value]);
  else {
    // Two classes may have the same fields.
    if (value.constructor !== Object) addText(value.constructor?.name ?? "");
    for (const key in value) {
      addText(key);
      addValue(value[key]);
    }
    add(RECORD);
  }
}

/** @param {unknown} state */
export function identify(state) {
  halves[0] = halves[1] = 0;
  addValue(state);
}
