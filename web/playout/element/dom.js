/** Building DOM without markup, so that no text from outside is ever parsed as HTML. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes */

// Node has no HTMLElement, and an import there must not fail.
export const Base = globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (/** @type {unknown} */ (Object));

/**
 * @param {string} tag
 * @param {CustomElementConstructor} Class
 */
export function defineElement(tag, Class) {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, Class);
}

/** @param {Element} element */
export const languageOf = (element) => element.closest("[lang]")?.getAttribute("lang") ?? navigator.language;

/**
 * Names that start with "on" are listeners. True and false set and omit an attribute.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * As `h`, for SVG.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Filled
 * @param {Filled} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

/**
 * @template Value
 * @param {[value: Value, label: string][]} choices
 * @param {Value} chosen
 * @param {(value: Value) => void} onChange
 */
export function menu(choices, chosen, onChange) {
  const options = choices.map(([value, label]) =>
    h("option", { value: String(value), selected: value === chosen }, label),
  );
  const select = h("select", { onchange: () => onChange(choices[select.selectedIndex][0]) }, ...options);
  return select;
}

/**
 * Leaves the node alone if it already says this, which spares layout and screen readers.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Strokes on a grid of 24. */
const ICONS = {
  play: "M8 5l11 7-11 7z",
  pause: "M8.5 5v14M15.5 5v14",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 6 0 0112 0c0 3.5-3 4.5-3 6.5z",
  again: "M19.5 9A8 8 0 1020 13M20 4v5h-5",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9a4.5 4.5 0 010 6M18.5 6.5a8 8 0 010 11",
  silent: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM5 20c1-6 13-6 14 0",
  bot: "M7 8h10a2 2 0 012 2v7a2 2 0 01-2 2H7a2 2 0 01-2-2v-7a2 2 0 012-2zM12 8V4M9.5 13v1M14.5 13v1",
  link: "M10 14a4 4 0 005.7 0l3.5-3.5a4 4 0 00-5.7-5.7L12.5 6M14 10a4 4 0 00-5.7 0l-3.5 3.5a4 4 0 005.7 5.7l1-1.2",
  back: "M14.5 5l-7 7 7 7",
  forward: "M9.5 5l7 7-7 7",
  first: "M17.5 5l-7 7 7 7M6.5 5v14",
  last: "M6.5 5l7 7-7 7M17.5 5v14",
  share: "M12 15V4M8 7.5L12 4l4 3.5M6 12H5v8h14v-8h-1",
  download: "M12 4v11M8 11.5l4 3.5 4-3.5M5 20h14",
  folder: "M4 19V6h5l2 2.5h9V19z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  moon: "M20 14A8 8 0 1110 4a6.5 6.5 0 0010 10z",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg("svg", { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}
