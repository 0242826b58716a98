// The step to the next battle: what goes on, what is left behind, and where to go from here.
import { openInEditor } from "../api.js";
import { ifRefused } from "../requests.js";
import { offerBattle } from "../start.js";
import { toggled } from "../store.js";
import { awaitingDialog, download, toast } from "../ui/dialogs.js";
import { tick } from "../ui/parts.js";
import { button, h, row } from "../ui/tags.js";
import { read } from "./seat.js";

/** @typedef {{bring: string[], sequel: boolean}} Wanted */
/** @typedef {{wanted: Wanted, carried: Api.CarryOver, shown: Wanted}} Box `carried` is for `shown`. */

/** @type {(title: string, listed: Api.Carried[]) => Child} */
function shipList(title, listed) {
  const lines = listed.map(({ name, text }) => h("p.small", h("b", name), ` · ${text}`));
  const section = h("section.stack.tight", { "aria-label": title }, h("h3", title), lines);
  return lines.length > 0 && section;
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
    } finally {
      if (box.wanted === asked) update({ wanted: box.shown });
    }
  }
  // Only the host can start or edit a battle. A referee on another machine gets it as a file.
  const saveInstead = ifRefused(() => {
    download("next.toml", carried.toml);
    toast("Saved as next.toml. Open it from the home page, on the machine that runs the table.");
  }, 403);
  const disabled = wanted !== shown;
  /** @type {(classes: string, label: string, go: (toml: string) => Promise<void>) => Tag} */
  const way = (classes, label, go) =>
    button(classes, label, () => go(carried.toml).catch(saveInstead), { disabled });
  const offers = carried.offered.map((name) => {
    const set = (/** @type {boolean} */ on) => want({ bring: toggled(wanted.bring, name, on) });
    return tick(name, wanted.bring.includes(name), set, { key: name });
  });
  const stay = "Stay at this table, and leave the sequel for later";
  return [
    h("p.eyebrow", carried.title),
    shipList("Goes on", carried.goes_on),
    shipList("Left behind", carried.left_behind),
    offers.length > 0 && h(".row.small", h("span.dim", "Bring as well:"), offers),
    carried.sequel && tick(stay, !wanted.sequel, (on) => want({ sequel: !on }), { class: "small" }),
    row(
      way(".primary.grow", "Play it", (toml) => offerBattle({ toml })),
      way("", "Open it in the editor", openInEditor),
    ),
  ];
}

export const nextBattleButton = (spec = "", label = "Next battle from this one") =>
  button(spec, label, () => {
    const wanted = { bring: /** @type {string[]} */ ([]), sequel: true };
    const answer = read("/next", wanted).then((carried) => ({ wanted, shown: wanted, carried }));
    return awaitingDialog("Next battle", "Seeing what goes on…", answer, view);
  });
