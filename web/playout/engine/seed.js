const LETTERS = "abcdefghijklmnopqrstuvwxyz234567";

/** A seed that nobody can guess: 130 bits from the system's secure source. */
export function randomSeed() {
  return Array.from(crypto.getRandomValues(new Uint8Array(26)), (byte) => LETTERS[byte % LETTERS.length]).join("");
}
