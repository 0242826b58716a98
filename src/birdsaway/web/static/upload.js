// Reading a file that someone chooses, and mending one that has faults.
import { once, post } from "./api.js";
import { coded, dialog, download, el, fill } from "./dom.js";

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

/** The same, for a file that can be mended, as `useFile` does. */
export const fileButton = (spec, label, use) =>
  chooseFile(spec, label, (text, name) => useFile(name, text, use));

/** If `use(text, name)` finds faults in the text, it can be mended on the spot and tried again. */
export async function useFile(name, text, use) {
  const faults = await faultsFrom(use(text, name));
  if (faults) offerMending(name, text, faults, use);
}

const faultsFrom = (attempt) =>
  attempt.then(
    () => null,
    (error) => (error.status === 422 ? error.faults : Promise.reject(error)),
  );

// The text itself is mended: no form could show a stray bracket or a key that does not exist.
function offerMending(name, text, faults, use) {
  const page = el("textarea.mono.source", { "aria-label": name, spellcheck: "false", wrap: "off" });
  const list = el(".stack.tight.found", { role: "alert" });
  const row = ({ line, place, message, rule }) =>
    el(
      "button.pick",
      { onclick: () => selectLine(page, line ?? 1) },
      el("span.mono.dim", [line && `Line ${line}`, place].filter(Boolean).join(" · ")),
      el("span.fault", coded(message), rule && ` (${rule})`),
    );
  const again = once(async () => {
    const left = await faultsFrom(use(page.value, name));
    if (left) fill(list, left.map(row));
    else box.close();
  });
  page.value = text;
  const box = dialog(
    `${name} needs mending`,
    el(
      "p.dim.small",
      "Click a fault to go to its line. Your file is not changed: download to keep your mends.",
    ),
    fill(list, faults.map(row)),
    page,
    el(
      ".row",
      el("button.primary", { onclick: again }, "Try again"),
      el("button", { onclick: () => download(name, page.value) }, "Download this text"),
    ),
  );
  box.classList.add("wide");
}

function selectLine(page, number) {
  const lines = page.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  page.focus();
  page.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  page.scrollTop = (page.scrollHeight * number) / lines.length - page.clientHeight / 2;
}
