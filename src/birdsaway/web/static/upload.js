// Reading a file that someone chooses.
import { Refused } from "./api.js";
import { dialog, el } from "./dom.js";

/** A button that reads a text file. If `use(text, name)` is refused, the file's faults are shown. */
export function fileButton(spec, label, use) {
  const input = el("input", {
    type: "file",
    accept: ".toml,text/plain",
    "aria-label": label,
    hidden: true,
  });
  input.onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    const bytes = await file.arrayBuffer();
    input.value = "";
    await use(utf8(bytes), file.name).catch((error) => showFileFaults(file.name, error));
  };
  return [el(spec, { onclick: () => input.click() }, label), input];
}

function utf8(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refused(0, [
      { message: "This is not UTF-8 text. Save it again as UTF-8.", path: [] },
    ]);
  }
}

function showFileFaults(name, error) {
  if (!(error instanceof Refused)) throw error;
  const where = ({ line, place }) => [line && `Line ${line}`, place].filter(Boolean).join(" · ");
  const row = (fault) =>
    el(
      ".card",
      el("p.mono.dim", where(fault)),
      el("p.fault", fault.message, fault.rule && ` (${fault.rule})`),
    );
  dialog(`${name} needs mending`, error.faults.map(row));
}
