/** The plies at which a person had a real choice, which are where undo goes back to. */
export class UndoPoints {
  /** @type {number[]} */
  #plies = [];

  /**
   * Forgets this ply and any later ones, as play has come back to it.
   * @param {number} ply
   * @param {boolean} isChoice
   */
  note(ply, isChoice) {
    while ((this.#plies.at(-1) ?? -1) >= ply) this.#plies.pop();
    if (isChoice) this.#plies.push(ply);
  }

  /** @param {number} ply */
  lastBefore(ply) {
    return this.#plies.findLast((choice) => choice < ply);
  }
}
