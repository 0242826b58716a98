// Reading a file that someone chooses, and mending one that has faults.
import { once, post } from "./api.js";
import { coded, dialog, download, el, fill } from "./dom.js";
import { forget, recall, remember } from "./storage.js";

/** A button that hands a file to `use(text, name)`. The server turns its bytes into text. */
export function chooseFile(spec, label, use) {
  const input = el("input", {
    type: "file",
    accept: ".toml,text/plain",
    "aria-label": label,
    hidden: true,
  });
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    input.value = "";
    const { text } = await post("/api/text", file);
    await use(text, file.name);
  };
  return [el(spec, { onclick: () => input.click() }, label), input];
}

/** The same, for a file that is offered for mending if `use` finds faults in it. */
export const fileButton = (spec, label, use) =>
  chooseFile(spec, label, async (text, name) => {
    const faults = await faultsFrom(use(text));
    if (faults) offerMending(name, text, faults, use);
  });

const faultsFrom = (attempt) =>
  attempt.then(
    () => null,
    (error) => (error.status === 422 ? error.faults : Promise.reject(error)),
  );

/**
 * A box for the text of a file.
 * @param {string} name
 * @param {string} text
 * @param {(text: string) => void} onType
 */
export function sourceBox(name, text, onType) {
  const box = el("textarea.mono.source", { "aria-label": name, spellcheck: "false", wrap: "off" });
  box.value = text;
  box.oninput = () => onType(box.value);
  return box;
}

/**
 * Faults, each of which leads to its line in `source`.
 * @param {HTMLTextAreaElement} source
 */
export const faultRows = (faults, source) =>
  faults.map(({ line, place, message, rule }) =>
    el(
      "button.pick",
      { onclick: () => selectLine(source, line ?? 1) },
      el("span.mono.dim", [line && `Line ${line}`, place].filter(Boolean).join(" · ")),
      el("span.fault", coded(message), rule && ` (${rule})`),
    ),
  );

// The text itself is mended: no form could show a stray bracket or a key that does not exist.
function offerMending(name, text, faults, use) {
  const key = `mending-${name}`;
  const earlier = recall(key)?.text === text ? recall(key).mended : null;
  const source = sourceBox(name, earlier ?? text, (mended) => remember(key, { text, mended }));
  const list = el(".stack.tight.found", { role: "alert" });
  const again = once(async () => {
    const left = await faultsFrom(use(source.value));
    if (left) return fill(list, faultRows(left, source));
    forget(key);
    box.close();
  });
  const words = earlier
    ? "These are your mends from last time. Press Try again to check them."
    : "Click a fault to go to its line. Your file is not changed; choose it again to come back to your mends.";
  const box = dialog(
    `${name} needs mending`,
    el("p.dim.small", words),
    fill(list, earlier ? [] : faultRows(faults, source)),
    source,
    el(
      ".row",
      el("button.primary", { onclick: again }, "Try again"),
      el("button", { onclick: () => download(name, source.value) }, "Download this text"),
    ),
  );
  box.classList.add("wide");
}

/** @param {HTMLTextAreaElement} source @param {number} number */
function selectLine(source, number) {
  const lines = source.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  source.focus();
  source.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  source.scrollTop = (source.scrollHeight * number) / lines.length - source.clientHeight / 2;
}
