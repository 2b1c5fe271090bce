/** The site's own files, which Studio hands to the sandbox and packs into a download. */

/** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
const fetched = new Map();

/**
 * A failure is not remembered, so the next call tries again.
 * @param {string} path From the site's root.
 */
function siteFile(path) {
  const load = async () => {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`could not load ${path}: the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  };
  const file = fetched.get(path) ?? load();
  fetched.set(path, file);
  file.catch(() => fetched.delete(path));
  return file;
}

/** @param {string} path */
export const siteText = async (path) => new TextDecoder().decode(await siteFile(path));

/**
 * @param {string} folder
 * @param {string[]} names
 */
export async function siteFiles(folder, names) {
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await siteFile(folder + name)])));
}

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
