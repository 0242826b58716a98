// Bars that show how much of something is used.
import { el } from "./dom.js";
import { ruleButton } from "./rules.js";

/** A bar of `parts`, each a label and a size, out of `most`. */
export function meter({ label, parts, most, rule }) {
  const used = Math.round(parts.reduce((sum, [, size]) => sum + size, 0) * 100) / 100;
  return el(
    used > most ? ".meter.over" : ".meter",
    el(".row.line", el("span.grow", `${label}: ${used} of ${most}`), ruleButton(rule)),
    gauge(
      parts.map(([, size]) => size),
      most,
    ),
    parts.length > 0 && el("span.dim", parts.map(([name, size]) => `${name} ${size}`).join(" · ")),
  );
}

export function gauge(sizes, most) {
  const share = (spec, size) => {
    const node = el(spec);
    node.style.flex = `${size / (most || 1)} 1 0`;
    return size > 0 && node;
  };
  return el(
    ".gauge",
    sizes.map((size) => share("span", size)),
    share(
      "span.spare",
      sizes.reduce((left, size) => left - size, most),
    ),
  );
}
