import { DARK_COLORS, ICON_STYLE, LIGHT_COLORS } from "../element/theme.js";

const DARK = `
  color-scheme: dark;
  --page: #0f1120;
  --muted: #a3a9c9;
  ${DARK_COLORS}
  --tint: #26294a;
  --best: #3ddba8;
  --red: #ff7b82;
  --amber: #f7c948;
  --blue: #74a9ff;
  --green: #3ddba8;
`;

export default `
:host {
  display: block;
  container-type: inline-size;
  color-scheme: light;
  color: var(--text);
  font: 15px/1.5 var(--playout-font, system-ui, sans-serif);
  accent-color: var(--accent);
  --page: #f4f5fb;
  --muted: #5a607d;
  ${LIGHT_COLORS}
  --tint: #ecebff;
  --best: #0a8560;
  --red: #d92d3a;
  --amber: #b87700;
  --blue: #2563eb;
  --green: #0a8560;
}
:host([theme="dark"]) { ${DARK} }
@media (prefers-color-scheme: dark) { :host(:not([theme="light"])) { ${DARK} } }
* { box-sizing: border-box; }
:host([hidden]), [hidden] { display: none !important; }
.panel { padding: 14px 16px; border-radius: var(--playout-radius, 16px); background: var(--surface); box-shadow: 0 0 0 1px var(--line); }
h2 { margin: 0; font-size: 15px; font-weight: 700; }
summary { cursor: pointer; }
button, .button, select { min-height: 40px; padding: 0 12px; border: 1px solid var(--line); border-radius: 10px; background: var(--surface); color: inherit; font: inherit; }
button, .button { display: inline-flex; align-items: center; justify-content: center; gap: 6px; min-width: 40px; font-size: 14px; font-weight: 600; text-decoration: none; white-space: nowrap; cursor: pointer; }
button:hover, .button:hover, select:hover { border-color: var(--accent); }
.primary { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
.quiet { padding: 0 10px; border-color: transparent; background: none; }
:is(button, .button)[aria-disabled="true"] { opacity: 0.4; pointer-events: none; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
${ICON_STYLE}
.note { margin: 0; color: var(--muted); font-size: 13px; }
.alert { display: grid; gap: 6px; justify-items: start; margin: 12px 0; padding: 14px 18px; border: 1px solid var(--warning); border-left-width: 6px; border-radius: 12px; background: var(--surface); overflow-wrap: anywhere; }
.alert strong { font-size: 17px; }
.alert span, .alert small { color: var(--muted); }
.proof { color: var(--muted); font-weight: 650; white-space: nowrap; }
.proof.win { color: var(--best); }
.proof.loss { color: var(--warning); }
`;
