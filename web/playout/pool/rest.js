/** Private to the package: an `onProgress` that returns one has the work rest until it is ended. */
export class Rest {
  end = () => {};
  /** @type {Promise<void>} */
  ended = new Promise((resolve) => (this.end = resolve));
}
