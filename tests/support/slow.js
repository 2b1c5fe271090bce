/** The start of a name in a matrix of tests. `npm test` runs the cases that are kept, and `npm run test:all` the rest. */
export const slowUnless = (isKept) => (isKept ? "" : "slow: ");
