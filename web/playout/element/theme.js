/** The colours and icons that all the elements share. A page's `--playout-` properties come first. */

/** @type {Record<string, [light: string, dark: string]>} */
const COLORS = {
  accent: ["#4b45e0", "#a5a1ff"],
  "on-accent": ["#fff", "#14123a"],
  surface: ["#fff", "#191c30"],
  text: ["#1a1d33", "#eceefb"],
  line: ["#d9dcea", "#30355a"],
  warning: ["#b42318", "#ffa79c"],
};

export const [LIGHT_COLORS, DARK_COLORS] = [0, 1].map((theme) =>
  Object.entries(COLORS)
    .map(([name, usual]) => `--${name}: var(--playout-${name}, ${usual[theme]});`)
    .join(" "),
);

export const ICON_STYLE = `.icon { flex: none; width: 18px; height: 18px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }`;
