// Small plots side by side as one SVG picture, each with a logarithmic x axis and an interval on every point.
const PANEL = { width: 340, height: 240, left: 54, right: 18, top: 52, bottom: 42 };
const ACROSS = 3;
const STYLE = `text { font: 11px system-ui, sans-serif; fill: #4a5361 } .title { font-size: 14px; font-weight: 600; fill: #1c232e }
.grid { stroke: #e3e7ed } .curve { fill: none; stroke: #2563c9; stroke-width: 2 } .interval { stroke: #2563c9 } circle { fill: #2563c9 }`;

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const text = (x, y, anchor, words) => `<text x="${x}" y="${y}" text-anchor="${anchor}">${words}</text>`;

function evenTicks(low, high) {
  const power = 10 ** Math.floor(Math.log10((high - low) / 5));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => (high - low) / size <= 5);
  return range(Math.floor(low / step), Math.ceil(high / step)).map((count) => count * step);
}

function panel({ title, note, points }, xName) {
  const { width, height, left, right, top, bottom } = PANEL;
  const logs = points.map(({ x }) => Math.log10(x));
  const powers = range(Math.floor(Math.min(...logs)), Math.ceil(Math.max(...logs)));
  const levels = evenTicks(Math.min(...points.map(({ low }) => low)), Math.max(...points.map(({ high }) => high)));
  const share = (ticks, value) => (value - ticks[0]) / (ticks.at(-1) - ticks[0]);
  const toX = (x) => Math.round(left + (width - left - right) * share(powers, Math.log10(x)));
  const toY = (y) => Math.round(height - bottom - (height - top - bottom) * share(levels, y));
  const joined = points.filter(({ label }) => !label).map(({ x, y }) => `${toX(x)},${toY(y)}`);
  return [
    `<text class="title" x="${left}" y="22">${title}</text>`,
    text(left, 38, "start", note),
    ...levels.map(
      (y) =>
        `<path class="grid" d="M${left} ${toY(y)}H${width - right}"/>${text(left - 6, toY(y) + 4, "end", y.toLocaleString("en"))}`,
    ),
    ...powers.map((power) => text(toX(10 ** power), height - bottom + 16, "middle", Number(`1e${power}`))),
    text((left + width - right) / 2, height - bottom + 31, "middle", xName),
    `<polyline class="curve" points="${joined.join(" ")}"/>`,
    ...points.map(
      ({ x, y, low, high, label }) =>
        `<path class="interval" d="M${toX(x)} ${toY(low)}V${toY(high)}"/><circle cx="${toX(x)}" cy="${toY(y)}" r="3"/>` +
        (label ? text(toX(x) - 8, toY(y) + 4, "end", label) : ""),
    ),
  ].join("\n");
}

/** A panel is {title, note, points}. A point is {x, y, low, high}; one with a `label` stands apart from the curve. */
export function plotPanels(panels, xName) {
  const [width, height] = [ACROSS * PANEL.width, Math.ceil(panels.length / ACROSS) * PANEL.height];
  const placed = panels.map(
    (each, index) =>
      `<g transform="translate(${(index % ACROSS) * PANEL.width} ${Math.floor(index / ACROSS) * PANEL.height})">\n${panel(each, xName)}\n</g>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">
<style>${STYLE}</style>\n<rect width="${width}" height="${height}" fill="#fff"/>\n${placed.join("\n")}\n</svg>\n`;
}
