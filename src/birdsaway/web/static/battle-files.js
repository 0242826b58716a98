// Carrying a battle between this table and another, as its own file.
import { address } from "./address.js";
import { post } from "./api.js";
import { el } from "./dom.js";

/** @param {string} name */
export const downloadLink = (name) =>
  el(
    "a.button.quiet",
    { href: `/api/battle-files/${name}`, download: true, title: "It holds every side's secrets" },
    "Download",
  );

export function uploadButton() {
  const label = "Open a battle file";
  const input = el("input", { type: "file", "aria-label": label, hidden: true });
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    input.value = "";
    location.assign(address((await post("/api/battle-files", file)).link));
  };
  return [el("button.quiet", { onclick: () => input.click() }, label), input];
}
