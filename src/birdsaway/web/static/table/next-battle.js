// The step to the next battle: what goes on, what is left behind, and where to go from here.

import { address } from "../address.js";
import { post } from "../api.js";
import { refusedWith } from "../requests.js";
import { offerBattle } from "../start.js";
import { dialog, download, toast } from "../ui/dialogs.js";
import { button, checkbox, once } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { read } from "./calls.js";

/** @import {Carried, CarryOver} from "#api" */
/** @import {Child} from "../ui/patch.js" */
/** @typedef {{bring: string[], sequel: boolean}} Wanted */
/** @typedef {{wanted: Wanted, carried: CarryOver, shown: Wanted}} Box `carried` is for `shown`. */

/** @param {string} toml */
async function openInEditor(toml) {
  const { name } = await post("/api/drafts", { toml });
  location.assign(address(`/editor?${new URLSearchParams({ draft: name })}`));
}

/**
 * Only the host can start or edit a battle. A referee on another machine gets it as a file.
 * @type {(toml: string, go: (toml: string) => Promise<unknown>) => Promise<void>}
 */
async function goOrSave(toml, go) {
  try {
    await go(toml);
  } catch (error) {
    if (!refusedWith(error, 403)) throw error;
    download("next.toml", toml);
    toast("Saved as next.toml. Open it from the home page, on the machine that runs the table.");
  }
}

/** @type {(box: Box, update: (changes: Partial<Box>) => void) => Child} */
function view(box, update) {
  const { wanted, carried, shown } = box;

  /** @param {Partial<Wanted>} changes */
  async function want(changes) {
    const asked = { ...box.wanted, ...changes };
    update({ wanted: asked });
    try {
      const answer = await read("/next", asked);
      if (box.wanted === asked) update({ carried: answer, shown: asked });
    } catch (error) {
      if (box.wanted === asked) update({ wanted: box.shown });
      throw error;
    }
  }

  /** @param {string} name */
  function offer(name) {
    const others = wanted.bring.filter((each) => each !== name);
    const set = (on = false) => want({ bring: on ? [...others, name] : others });
    return h("label.row.line", { key: name }, checkbox(wanted.bring.includes(name), set), name);
  }

  /** @type {(title: string, listed: Carried[]) => Child} */
  const list = (title, listed) =>
    listed.length > 0 &&
    h(
      "section.stack.tight",
      { "aria-label": title },
      h("h3", title),
      listed.map(({ name, text }) => h("p.small", h("b", name), ` · ${text}`)),
    );

  /** @type {(classes: string, label: string, go: (toml: string) => Promise<unknown>) => Child} */
  const way = (classes, label, go) =>
    button(
      classes,
      label,
      once(() => goOrSave(box.carried.toml, go)),
      { disabled: wanted !== shown },
    );

  return [
    h("p.eyebrow", carried.title),
    list("Goes on", carried.goes_on),
    list("Left behind", carried.left_behind),
    carried.offered.length > 0 &&
      h(".row.small", h("span.dim", "Bring as well:"), carried.offered.map(offer)),
    carried.sequel &&
      h(
        "label.row.line.small",
        checkbox(!wanted.sequel, (stay) => want({ sequel: !stay })),
        "Stay at this table, and leave the sequel for later",
      ),
    h(
      ".row",
      way(".primary.grow", "Play it", (toml) => offerBattle({ toml })),
      way("", "Open it in the editor", openInEditor),
    ),
  ];
}

async function offerNextBattle() {
  /** @type {Wanted} */
  const wanted = { bring: [], sequel: true };
  dialog("Next battle", view, { wanted, shown: wanted, carried: await read("/next", wanted) });
}

export const nextBattleButton = (spec = "", label = "Next battle from this one") =>
  button(spec, label, once(offerNextBattle));
