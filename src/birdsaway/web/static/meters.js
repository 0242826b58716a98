// Bars that show how much of something is used.
import { ruleButton } from "./rules.js";
import { h } from "./ui/patch.js";

/**
 * Draw a bar of `parts`, each a label and a size, out of `most`.
 * @param {{label: string, parts: [string, number][], most: number, rule?: string}} meter
 */
export function meter({ label, parts, most, rule }) {
  const used = Math.round(parts.reduce((sum, [, size]) => sum + size, 0) * 100) / 100;
  return h(
    ".meter",
    { class: used > most && "over" },
    h(".row.line", h("span.grow", `${label}: ${used} of ${most}`), ruleButton(rule)),
    gauge(
      parts.map(([, size]) => size),
      most,
    ),
    parts.length > 0 && h("span.dim", parts.map(([name, size]) => `${name} ${size}`).join(" · ")),
  );
}

/** @type {(sizes: number[], most: number, style?: string) => import("./ui/patch.js").Tag} */
export function gauge(sizes, most, style) {
  const share = (spec = "", size = 0) =>
    size > 0 && h(spec, { style: `flex: ${size / (most || 1)} 1 0` });
  const spare = sizes.reduce((left, size) => left - size, most);
  return h(
    ".gauge",
    { class: style },
    sizes.map((size) => share("span", size)),
    share("span.spare", spare),
  );
}
