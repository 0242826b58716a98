// The host's front page.
import { get, once, send } from "./api.js";
import { el, fill, find, picture, toast } from "./dom.js";
import { offerBattle, resumeLink } from "./start.js";
import { fileButton } from "./upload.js";

const SHOWN = 3;

function scenarioCard({ name, first, title, briefing, sides }) {
  const fleet = (side) =>
    el(
      "span",
      el("span.glyph", picture(side.icon)),
      ` ${side.name} `,
      el("span.dim", `×${side.ships}`),
    );
  return el(
    "button.scenario",
    { "data-scenario": name, onclick: once(() => offerBattle({ built_in: name })) },
    el("img", { src: `/api/scenarios/${name}/map.svg`, alt: "" }),
    el(
      "span.stack",
      el("span.row.line", el("b.grow", title), first && el("span.tag.good", "start here")),
      el("span.briefing.dim.small", briefing),
      el("span.row.sides.small", sides.map(fleet)),
    ),
  );
}

function savedRow(battle) {
  const archive = once(async () => {
    await send("DELETE", `/api/battles/${battle.name}`);
    toast(`${battle.title} is off the list. Its file is kept.`);
    await showSaved();
  });
  const when = new Date(battle.saved * 1000).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return el(
    ".card.saved.row.line",
    el(
      ".grow",
      el("b", battle.title),
      battle.fault
        ? el("p.fault", battle.fault)
        : el("p.dim.small", `${battle.turn} of ${battle.turns} turns played · ${when}`),
    ),
    el("button.quiet", { onclick: archive }, "Archive"),
    !battle.fault && el("a.button.primary", { href: resumeLink(battle) }, "Resume"),
  );
}

async function showSaved() {
  const rows = (await get("/api/battles")).map(savedRow);
  const section = find("#saved");
  section.hidden = !rows.length;
  const older =
    rows.length > SHOWN &&
    el("details", el("summary", `${rows.length - SHOWN} older`), el(".stack", rows.slice(SHOWN)));
  fill(section, el("h3", "Saved battles"), rows.slice(0, SHOWN), older);
}

const open = fileButton("button", "Open a scenario file", (toml) => offerBattle({ toml }));
find("#ways").prepend(...open);
showSaved();
const scenarios = await get("/api/scenarios");
const shelf = (game) =>
  el(
    "section.stack",
    el("h3", game),
    el(".cards", scenarios.filter((each) => each.game === game).map(scenarioCard)),
  );
fill(find("#library"), [...new Set(scenarios.map((each) => each.game))].map(shelf));
