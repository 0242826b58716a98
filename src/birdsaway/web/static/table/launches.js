// The part of a ship's orders that launches missiles: its magazine, the targets, and each salvo.
import { post } from "../api.js";
import { el, fill } from "../dom.js";
import { buildForm } from "../form.js";
import { meter } from "../meters.js";
import { map } from "./chart.js";
import { API, glyph, table } from "./state.js";

const countOf = (launch) => Number(launch.count ?? 1) || 0;

const assumed = (notes) =>
  el(
    "details.small",
    el("summary", "What the odds assume"),
    el(
      ".stack.tight.dim",
      notes.map((note) => el("p", note)),
    ),
  );

/** `forecast(launches, meters)` fills in what the server expects of each salvo. */
export function launchPart(field, { side, order, console }, options, redraw) {
  const launches = order.launch ?? [];
  const magazine = el(".magazine");
  const targets = el(".stack.tight", { hidden: true });
  const forecasts = launches.map(() => el(".stack.tight"));
  const capacity = el(".stack.tight");
  let armed = null;

  function change(next) {
    if (next.length) order.launch = next;
    else delete order.launch;
    options.onChange();
    redraw();
  }

  function fire(missile, target) {
    const same = launches.findLast((each) => each.missile === missile && each.target === target);
    if (same && target) same.count = countOf(same) + 1;
    change(same && target ? launches : [...launches, target ? { missile, target } : { missile }]);
    const card =
      document.querySelectorAll(".launch")[
        same && target ? launches.indexOf(same) : launches.length
      ];
    if (target) return card?.scrollIntoView({ block: "nearest" });
    const fold = card.querySelector(".fold");
    fold.open = true;
    fold.firstChild.focus({ preventScroll: true });
    fold.scrollIntoView({ block: "start" });
  }

  function showMagazine() {
    const tile = ({ name, count, words }) => {
      const left = launches.reduce(
        (sum, each) => sum - (each.missile === name ? countOf(each) : 0),
        count,
      );
      return el(
        "button.tile",
        {
          "aria-pressed": armed === name,
          "data-focus": `missile-${name}`,
          "data-missile": name,
          disabled: left <= 0,
          onclick: () => (armed === name ? map.cancel() : arm(name)),
        },
        el("span.row.line", el("b.grow", name), el("span.mono", `×${Math.max(left, 0)}`)),
        el("span.dim.small", words),
      );
    };
    fill(magazine, console.magazine.map(tile));
  }

  async function arm(missile) {
    const enemies = table.view.ships.filter((ship) => ship.side !== side);
    const isEnemy = ({ piece }) => piece?.kind === "ship" && piece.side !== side;
    const picked = map.pick(`${missile}: click a target`, { accept: isEnemy });
    armed = missile;
    showMagazine();
    offerTargets(missile, enemies);
    const spot = await picked;
    if (armed !== missile) return;
    armed = null;
    map.overlay("aim", []);
    if (spot) return fire(missile, spot.piece.name);
    targets.hidden = true;
    showMagazine();
  }

  async function offerTargets(missile, enemies) {
    const ring = ({ name, xy }) => ({ kind: "ring", at: xy, ship: name, style: "target" });
    const rings = enemies.map(ring);
    const notes = new Map(enemies.map((ship) => [ship.name, el("span.forecast.small", "\u00a0")]));
    const tile = ({ name, side, disabled }) =>
      el(
        "button.tile.target",
        {
          "data-target": name,
          "data-focus": `missile-${missile}`,
          onclick: () => map.cancel({ piece: { name } }),
        },
        el(
          "span.row.line",
          glyph(side),
          el("b.grow", name),
          disabled && el("span.tag", "disabled"),
        ),
        notes.get(name),
      );
    const optional = !field.fields.find((each) => each.key === "target").needed;
    const seek =
      optional &&
      el(
        "button.quiet.small",
        { onclick: () => map.cancel({ piece: {} }) },
        "Let it find its own target…",
      );
    fill(
      targets,
      el("p.small", "Now click a target, here or on the map."),
      enemies.map(tile),
      seek,
    ).hidden = false;
    targets.scrollIntoView({ block: "nearest" });
    map.overlay("aim", rings);
    const aims = await post(`${API}/aim`, { side, order, missile });
    if (armed !== missile) return;
    for (const aim of aims) notes.get(aim.target)?.replaceChildren(aim.words.join("\n"));
    targets.scrollIntoView({ block: "nearest" });
    map.overlay("aim", [...rings, ...aims.flatMap((aim) => aim.shapes)]);
  }

  const salvo = (launch, index) =>
    el(
      ".card.stack.launch",
      el(
        ".row.line",
        el("h3.grow", `Salvo ${index + 1}`),
        el("button.quiet.small", { onclick: () => change(launches.toSpliced(index, 1)) }, "Remove"),
      ),
      forecasts[index],
      buildForm(field.fields, launch, {
        ...options,
        path: ["launch", index],
        more: "Guidance and timing",
      }),
    );

  function forecast(answers, launchers) {
    fill(capacity, launchers.map(meter));
    forecasts.forEach((slot, index) => {
      const { words = [], notes = [], meters = [] } = answers[index] ?? {};
      fill(
        slot,
        words.map((line) => el("p.forecast", line)),
        notes.length > 0 && assumed(notes),
        meters.map(meter),
      );
    });
    showMagazine();
  }

  showMagazine();
  const node = el(
    ".stack.part",
    { "data-path": '["launch"]' },
    el("h3", "Launch"),
    !launches.length && el("p.dim.small", "Choose a missile, then click a target."),
    magazine,
    targets,
    el(".faults", { role: "alert" }),
    launches.map(salvo),
    capacity,
  );
  return { node, forecast };
}
