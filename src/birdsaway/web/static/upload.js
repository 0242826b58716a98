// Reading a file that someone chooses, and mending one that has faults.
import { post } from "./api.js";
import { ifRefused } from "./requests.js";
import { forget, recall, remember } from "./storage.js";
import { dialog, download } from "./ui/dialogs.js";
import { coded } from "./ui/parts.js";
import { button, h, note, row } from "./ui/tags.js";

/** @typedef {(text: string, name: string) => Promise<unknown>} Use */

/** @type {(classes: string, label: string, use: (file: File) => unknown, accept?: string) => Child} */
export function pickFile(classes, label, use, accept) {
  /** @type {Handler} */
  function onchange({ target }) {
    const [file] = target.files;
    target.value = "";
    return file && use(file);
  }
  return [
    button(classes, label, ({ currentTarget }) => currentTarget.nextSibling.click()),
    h("input", { type: "file", accept, "aria-label": label, hidden: true, onchange }),
  ];
}

/** @type {(classes: string, label: string, use: Use) => Child} The server reads the file as text. */
export function chooseFile(classes, label, use) {
  /** @param {File} file */
  const read = async (file) => use((await post("/api/text", file)).text, file.name);
  return pickFile(classes, label, read, ".toml,text/plain");
}

/** @type {typeof chooseFile} Draw the same, for a file that is offered for mending if it has faults. */
export const fileButton = (classes, label, use) =>
  chooseFile(classes, label, (text, name) =>
    use(text, name).catch(ifRefused(({ faults }) => offerMending(name, text, faults, use), 422)),
  );

/** @type {(name: string, text: string, onType: (text: string) => void) => Tag} */
export const sourceBox = (name, text, onType) =>
  h("textarea.mono.source", {
    "aria-label": name,
    spellcheck: "false",
    wrap: "off",
    value: text,
    oninput: ({ target }) => onType(target.value),
  });

/** @param {Fault[]} faults Each leads to its line, in the box within `.mending`. */
export function faultRows(faults) {
  const rows = faults.map(({ line, place, message, rule }) => {
    const where = h("span.mono.dim", [line && `Line ${line}`, place].filter(Boolean).join(" · "));
    const words = h("span.fault", coded(message), rule && ` (${rule})`);
    return button(".pick", [where, words], ({ target }) =>
      selectLine(target.closest(".mending").querySelector("textarea"), line ?? 1),
    );
  });
  return h(".stack.tight.found", { role: "alert" }, rows);
}

/**
 * The text itself is mended: no form could show a stray bracket or a key that does not exist.
 * @type {(name: string, original: string, faults: Fault[], use: Use) => void}
 */
function offerMending(name, original, faults, use) {
  const key = `mending-${name}`;
  /** @type {string | null} */
  const earlier = recall(key)?.text === original ? recall(key).mended : null;
  const words = earlier
    ? "These are your mends from last time. Press Try again to check them."
    : "Click a fault to go to its line. Your file is not changed; choose it again to come back to your mends.";
  /** @type {BoxView<{text: string, faults: Fault[]}>} */
  function view({ text, faults }, update, close) {
    const box = sourceBox(name, text, (mended) => {
      remember(key, { text: original, mended });
      update({ text: mended });
    });
    function finish() {
      forget(key);
      close();
    }
    const refused = ifRefused(({ faults }) => update({ faults }), 422);
    const again = button(".primary", "Try again", () => use(text, name).then(finish, refused));
    const save = button("", "Download this text", () => download(name, text));
    return h(".stack.mending.wide", note(words), faultRows(faults), box, row(again, save));
  }
  const first = { text: earlier ?? original, faults: earlier ? [] : faults };
  dialog(`${name} needs mending`, view, first);
}

/** @type {(source: HTMLTextAreaElement, number: number) => void} */
function selectLine(source, number) {
  const lines = source.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  source.focus();
  source.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  source.scrollTop = (source.scrollHeight * number) / lines.length - source.clientHeight / 2;
}
