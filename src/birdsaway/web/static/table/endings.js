// How the battle stands: who is ready, the verdict, and the step to the next battle.
import { openInEditor } from "../api.js";
import { ifRefused } from "../requests.js";
import { offerBattle } from "../start.js";
import { toggled } from "../store.js";
import { awaitingDialog, download, toast } from "../ui/dialogs.js";
import { remark, tick } from "../ui/parts.js";
import { button, h, row, smallButton, tight } from "../ui/tags.js";
import { SPECTATOR, verdictWords } from "../words.js";
import { glyph, saveLink } from "./parts.js";
import { askToReveal, endBattle } from "./referee.js";
import { afterActionButton } from "./reports.js";
import { read } from "./seat.js";
import { enemiesOf, isOut } from "./ships.js";
import { eyes, isOver, isReferee, seesAll, shownSeat, sideStatus, state, viewer } from "./store.js";
import { act } from "./sync.js";

// The main button hands its focus to these words, so that one more Enter does nothing.
export const RESTING = { tabindex: -1, "data-focus": "go" };

export function verdict() {
  const { result } = state;
  if (!result) return null;
  const { later } = result;
  const when = later?.edited ? "the referee's edits" : `playing on to turn ${later?.turn}`;
  return [
    h("p.result", glyph(result.winner), " ", h("b", verdictWords(result))),
    later && h("p.small.later", glyph(later.winner), ` After ${when}: ${verdictWords(later)}`),
  ];
}

/** The scenario's last turn is played. Nothing stops a group from going on. */
export function ending() {
  if (!isOver()) return null;
  const { has_sequel, revealed, seat } = state.status;
  const toSequel = isReferee() && has_sequel;
  const look = toSequel ? "a.button.grow" : "a.button.grow.primary";
  // Someone who played alone is shown the secrets already.
  const mayReveal = isReferee() && !revealed && eyes() === state.viewAs;
  const playOn = button("", "Play on", () => act("/play-on"), { "data-focus": "go" });
  return [
    tight(RESTING, verdict() ?? h("p.dim", "The last turn has been played.")),
    toSequel && nextBattleButton(".primary", "On to the next battle"),
    row(
      saveLink("html", "Save the replay", shownSeat(), look),
      mayReveal && button("", "Reveal all…", askToReveal),
      seat !== SPECTATOR && playOn,
    ),
    row(afterActionButton(".grow"), isReferee() && !toSequel && nextBattleButton()),
  ];
}

/** Whether the result is sure depends on secrets, so only the referee's own view says so. */
export const offerToEnd = () =>
  seesAll() &&
  state.status.decided &&
  remark("Nothing can change the result now.", smallButton("End the battle", endBattle));

/** Say why this view's side may have nothing more to order. It goes only by what the side can see. */
export function reasonToStop() {
  const { status, view } = state;
  if (state.past !== null || !status.turn) return "";
  const enemies = enemiesOf(viewer(), "").filter(({ side }) => !view.neutral.includes(side));
  if (sideStatus(viewer())?.in_action === false) return "You have no ship left to command.";
  const isClear = enemies.length > 0 && enemies.every(isOut) && !view.bogeys.length;
  return isClear ? "Every enemy in sight is out of the fight." : "";
}

export function readiness() {
  const { sides, companion } = state.status;
  // A borrowed view names no side that it has not met.
  const known = sides.filter(({ name }) => state.view.sides.includes(name));
  // One person with a companion enters every move, and waits for nobody.
  if (companion && seesAll() && !known.some(({ ready }) => ready)) return null;
  const playsAlone =
    isReferee() && sides.every(({ name, captain }) => !captain === (name === viewer()));
  const entries = known.map(({ name, ready, in_action, captain, no_more_orders }) => {
    const progress = captain ? "computer" : playsAlone ? "you" : ready ? "ready" : "not ready";
    const word = no_more_orders ? "no more orders" : in_action ? progress : "no ship to command";
    return h("span", glyph(name), ` ${name} `, h("span", { class: ready ? "good" : "dim" }, word));
  });
  // Send hands its focus to this line once the turn has run.
  return h(".row.readiness", state.status.auto_turn && RESTING, entries);
}

/** @typedef {{bring: string[], sequel: boolean}} Wanted */
/** @typedef {{wanted: Wanted, carried: Api.CarryOver, shown: Wanted}} Box `carried` is for `shown`. */

/** @type {(title: string, listed: Api.Carried[]) => Child} */
function shipList(title, listed) {
  const lines = listed.map(({ name, text }) => h("p.small", h("b", name), ` · ${text}`));
  const section = h("section.stack.tight", { "aria-label": title }, h("h3", title), lines);
  return lines.length > 0 && section;
}

/** @type {(box: Box, update: (changes: Partial<Box>) => void) => Child} What goes on, and where. */
function nextBattle(box, update) {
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
    return awaitingDialog("Next battle", "Seeing what goes on…", answer, nextBattle);
  });
