// What can be done with the scenario once it is sound, and the list of faults until then.
import { address } from "../address.js";
import { once } from "../api.js";
import { coded, dialog, download, el, fill, find } from "../dom.js";
import { buildForm } from "../form.js";
import { offerBattle } from "../start.js";
import { ownField } from "./parts.js";
import { ask, look, savedText, state } from "./store.js";

const TABS = { ships: "Ships", missiles: "Missiles", orders: "Orders", house_rules: "House rules" };
export const tabOf = ([key]) => TABS[key] ?? "Battle";

function whereIs([key, which]) {
  const { ships, orders, missiles } = state.draft;
  if (which === undefined) return [tabOf([key]), {}];
  if (key === "ships") return [ships[which].name, { ship: which }];
  if (key === "landmarks") return [state.draft.landmarks[which].name, {}];
  if (key === "missiles") return [which, { design: Object.keys(missiles).indexOf(which) }];
  if (key === "orders")
    return [`Turn ${orders[which].turn ?? "?"}, ${orders[which].ship}`, { order: which }];
  return key === "house_rules" ? [`House rules: ${which}`, { table: which }] : [tabOf([key]), {}];
}

function listFaults() {
  const row = ({ path, message }) => {
    const [words, at] = whereIs(path);
    const onclick = () => {
      box.close();
      look({ tab: tabOf(path), ...at });
      document.querySelector("#pane .fault")?.scrollIntoView({ block: "center" });
    };
    return el(
      "button.pick",
      { onclick },
      el(
        "b",
        words,
        path.length > 2 &&
          el(
            "span.dim",
            ` · ${path
              .slice(2)
              .filter((step) => typeof step === "string")
              .join(" · ")}`,
          ),
      ),
      el("span.fault", coded(message)),
    );
  };
  const box = dialog("To mend", state.review.faults.map(row));
}

const asToml = async () => (await ask("/api/editor/toml")).toml;

function offerPrint() {
  const wanted = { paper: "a4" };
  const parts = [
    ["cards", "Missile cards"],
    ["ships", "Ship sheets"],
    ["rules", "Rules reference"],
    ["map", "Map"],
  ];
  const fields = [
    ownField("side", "For", "one", {
      options: state.review.sides.map(({ name }) => [name, name]),
      default: "the referee",
    }),
    ownField("paper", "Paper", "one", {
      options: [
        ["a4", "A4"],
        ["letter", "Letter"],
      ],
      needed: true,
    }),
    ownField("only", "Only", "many", { options: parts, hint: "Empty: all of them." }),
  ];
  const print = once(async () => {
    window.open(address((await ask("/api/editor/print", wanted)).link));
    box.close();
  });
  const box = dialog(
    "Printed aids",
    buildForm(fields, wanted),
    el(".row", el("button.primary", { onclick: print }, "Lay out the pages")),
  );
}

// These stay in the page, so that a click lands even if leaving a field has just changed the draft.
const mend = el("button.grow.danger", { onclick: listFaults });
const sound = [
  el(
    "button.primary.grow",
    { onclick: once(async () => offerBattle({ toml: await asToml() })) },
    "Play",
  ),
  el("a.button", { href: "/workshop" }, "Analyse"),
  el("button", { onclick: offerPrint }, "Print"),
  el(
    "button",
    {
      onclick: once(async () => {
        const text = await savedText();
        download(`${state.name}.toml`, text);
      }),
    },
    "Download",
  ),
];
fill(find("#actions"), mend, sound);

export function showActions() {
  const count = state.review.faults.length;
  mend.textContent = `${count} ${count === 1 ? "thing" : "things"} to mend before it can be played`;
  mend.hidden = !count;
  for (const button of sound) button.hidden = count > 0;
}
