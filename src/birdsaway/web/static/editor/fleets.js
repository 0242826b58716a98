// Taking ships from a saved battle or another scenario.
import { get, latest, once, post } from "../api.js";
import { el, fill } from "../dom.js";
import { fileButton } from "../upload.js";
import { draftUrl } from "./saving.js";
import { state } from "./store.js";

/** @typedef {import("./store.js").Draft} Draft */
/** @typedef {{title: string, load: () => Promise<Draft>}} Source */
/** @typedef {(wanted: {source: Draft, ships: string[], refit: boolean}) => Promise<unknown>} Take */

const open = (source) => post("/api/editor/open", source);

/** @returns {Promise<[string, Source[]][]>} Those of this draft's game, under their headings. */
async function sources() {
  const [battles, drafts, library] = await Promise.all(
    ["/api/battles", "/api/drafts", "/api/scenarios"].map(async (url) =>
      (await get(url)).filter(({ rules }) => rules === state.draft.rules),
    ),
  );
  const battle = ({ name, title, turn }) => ({
    title: `${title}, after turn ${turn}`,
    load: () => open({ battle: name }),
  });
  const draft = ({ name, title }) => ({
    title,
    load: async () => open({ toml: (await get(draftUrl(name))).toml }),
  });
  const builtIn = ({ name, title }) => ({ title, load: () => open({ built_in: name }) });
  return [
    ["Saved battles", battles.map(battle)],
    ["Your drafts", drafts.filter(({ name }) => name !== state.name).map(draft)],
    ["Built-in scenarios", library.map(builtIn)],
  ];
}

/** @param {Draft} source @param {Take} take */
function roster(source, take) {
  const ticks = source.ships.map(() => el("input", { type: "checkbox" }));
  const refit = el("input", { type: "checkbox" });
  const chosen = () => source.ships.filter((_, at) => ticks[at].checked).map(({ name }) => name);
  const onclick = once(() => take({ source, ships: chosen(), refit: refit.checked }));
  const go = el("button.primary", { onclick, disabled: true }, "Take these ships");
  /** @param {import("./store.js").Table} ship @param {number} at */
  const line = ({ name, side, damage }, at) =>
    el(
      "label.row.line",
      ticks[at],
      name,
      el("span.dim.small", side, damage > 0 && ` · damage ${damage}`),
    );
  const onchange = () => {
    go.disabled = !chosen().length;
  };
  return [
    el(".stack.tight", { onchange }, source.ships.map(line)),
    el(".row.spread", el("label.row.line", refit, "Repair and rearm them"), go),
  ];
}

/** A fold that lists the sources once it is opened. @param {Take} take */
export function otherFleets(take) {
  const ships = el(".stack");
  const chooser = el("select.grow", { "aria-label": "Battle or scenario" });
  const show = latest(async (/** @type {Source | undefined} */ source) => {
    fill(ships);
    if (source) fill(ships, roster(await source.load(), take));
  });
  async function ontoggle() {
    if (chooser.length) return;
    const groups = (await sources()).filter(([, listed]) => listed.length);
    const group = ([label, listed]) =>
      el(
        "optgroup",
        { label },
        listed.map(({ title }) => el("option", title)),
      );
    fill(chooser, el("option", "Choose…"), groups.map(group));
    const all = groups.flatMap(([, listed]) => listed);
    chooser.onchange = () => show(all[chooser.selectedIndex - 1]);
  }
  function fromFile(toml) {
    chooser.selectedIndex = 0;
    return show({ title: "", load: () => open({ toml }) });
  }
  return el(
    "details",
    { ontoggle },
    el("summary", "From a saved battle or another scenario"),
    el(".stack", el(".row.line", chooser, fileButton("button", "From a file", fromFile)), ships),
  );
}
