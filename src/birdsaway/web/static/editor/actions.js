// What can be done with the scenario once it is sound, and the list of faults until then.
import { address } from "../address.js";
import { offerBattle } from "../start.js";
import { dialog } from "../ui/dialogs.js";
import { form } from "../ui/form.js";
import { button, coded, once } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { named, ownField, sides } from "./parts.js";
import { ask, downloadDraft, look, state } from "./store.js";

/** @import {DraftReview, FaultJson} from "#api" */
/** @import {Path} from "../ui/form.js" */
/** @import {Values} from "../ui/widgets.js" */
/** @import {View} from "./store.js" */

/** @type {Record<string, string>} */
const TABS = { ships: "Ships", missiles: "Missiles", orders: "Orders", house_rules: "House rules" };

/** @param {Path} path */
export const tabOf = ([key]) => TABS[key] ?? "Battle";

/** @type {(path: Path) => [string, Partial<View>]} Name a fault's owner, and the view of it. */
function whereIs([key, which]) {
  const { ships, orders, landmarks, missiles } = state.draft;
  const [index, name] = [Number(which), String(which)];
  if (which === undefined) return [tabOf([key]), {}];
  if (key === "ships") return [ships[index]?.name, { ship: index }];
  if (key === "landmarks") return [landmarks[index]?.name, {}];
  if (key === "missiles") return [name, { design: Object.keys(missiles).indexOf(name) }];
  if (key === "orders")
    return [`Turn ${orders[index]?.turn ?? "?"}, ${orders[index]?.ship}`, { order: index }];
  return key === "house_rules" ? [`House rules: ${name}`, { table: name }] : [tabOf([key]), {}];
}

/** @type {(fault: FaultJson, close: () => void) => import("../ui/patch.js").Tag} */
function faultRow({ path, message }, close) {
  const [owner, view] = whereIs(path);
  const keys = path.slice(2).filter((step) => typeof step === "string");
  function goThere() {
    close();
    look({ tab: tabOf(path), ...view });
    document.querySelector("#pane .fault")?.scrollIntoView({ block: "center" });
  }
  const place = h("b", owner, keys.length > 0 && h("span.dim", ` · ${keys.join(" · ")}`));
  return button(".pick", [place, h("span.fault", coded(message))], goThere);
}

function offerPrint() {
  const fields = [
    ownField("side", "For", "one", { options: named(sides()), default: "the referee" }),
    ownField("paper", "Paper", "one", {
      options: Object.entries({ a4: "A4", letter: "Letter" }),
      needed: true,
    }),
    ownField("only", "Only", "many", {
      options: Object.entries({
        cards: "Missile cards",
        ships: "Ship sheets",
        rules: "Rules reference",
        map: "Map",
      }),
      hint: "Empty: all of them.",
    }),
  ];
  dialog(
    "Printed aids",
    ({ wanted }, update, close) => {
      async function print() {
        window.open(address((await ask("/api/editor/print", wanted)).link));
        close();
      }
      return [
        form(fields, wanted, { onChange: (wanted) => update({ wanted }), name: "print" }),
        h(".row", button(".primary", "Lay out the pages", once(print))),
      ];
    },
    { wanted: /** @type {Values} */ ({ paper: "a4" }) },
  );
}

const play = async () => offerBattle(await ask("/api/editor/toml"));

/** @param {DraftReview} review */
export function actions({ faults }) {
  const things = `${faults.length} ${faults.length === 1 ? "thing" : "things"}`;
  const listFaults = () =>
    dialog("To mend", (_, __, close) => faults.map((fault) => faultRow(fault, close)));
  return h(
    ".panel-foot.row.line",
    { id: "actions" },
    faults.length
      ? button(".grow.danger", `${things} to mend before it can be played`, listFaults)
      : [
          button(".primary.grow", "Play", once(play)),
          h("a.button", { href: "/workshop" }, "Analyse"),
          button("", "Print", offerPrint),
          button("", "Download", once(downloadDraft)),
        ],
  );
}
