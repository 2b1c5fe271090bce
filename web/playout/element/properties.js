/** The element's attributes as properties, which is how frameworks such as React 19 set them. */
import { toJson } from "../error.js";

/** These are the same text either way. */
const PLAIN = ["game", "seed", "replay", "ghost", "hand", "thinking", "hints", "controls", "theme"];
const SETTABLE = [...PLAIN, "rules", "names", "players", "paused", "sound", "speed"];

/**
 * Null, undefined and false remove the attribute. An object is written as JSON.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
export function reflect(element, name, value) {
  const isAbsent = value === null || value === undefined || value === false;
  const isJson = typeof value === "object" && !(value instanceof URL);
  if (isAbsent) element.removeAttribute(name);
  else element.setAttribute(name, isJson ? toJson(value) : String(value));
}

/**
 * @param {HTMLElement} prototype
 * @param {string[]} names
 */
export function addPlainProperties(prototype, names = PLAIN) {
  for (const name of names)
    Object.defineProperty(prototype, name, {
      configurable: true,
      get() {
        return this.getAttribute(name) ?? undefined;
      },
      set(value) {
        reflect(this, name, value);
      },
    });
}

/**
 * What was set before the element was defined hides its accessors, so that is set again.
 * @param {any} element
 * @param {string[]} names
 */
export function upgradeProperties(element, names = SETTABLE) {
  // React gives an undefined element attributes, which turns objects to text. It keeps the real values here.
  const reactProps = Object.entries(element).find(([key]) => key.startsWith("__reactProps$"))?.[1];
  for (const name of names) {
    const isJsGame = Object.hasOwn(element, name);
    if (!isJsGame && !(reactProps?.[name] instanceof Object && element.hasAttribute(name))) continue;
    const value = isJsGame ? element[name] : reactProps[name];
    delete element[name];
    element[name] = value;
  }
}

/**
 * A list of names, as JSON or with commas between them.
 * @param {string | null} text
 * @returns {string[]}
 */
export function parseNames(text) {
  try {
    const list = JSON.parse(text ?? "[]");
    if (Array.isArray(list)) return list.map((name) => String(name ?? ""));
  } catch {
    // Then it is the other form.
  }
  return String(text)
    .split(/[,，]/)
    .map((name) => name.trim());
}
