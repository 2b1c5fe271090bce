/** The visit counts of the searches in signature.json, as one number. It needs no outer scope, so a browser can run it. */
export async function signatureOf(engine, requests) {
  let hash = 0x811c9dc5;
  for (const request of requests)
    for (const { visits } of (await engine.request({ ...request, seed: 0 })).candidates)
      hash = Math.imul(hash ^ visits, 0x01000193);
  return hash >>> 0;
}
