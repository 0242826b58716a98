// The box that asks how a scenario is to be played, and then goes to the table.
import { address } from "./address.js";
import { once, post } from "./api.js";
import { dialog, el, picture } from "./dom.js";

const OPPONENTS = [
  ["computer", "Capable"],
  ["reckless", "Reckless: fires everything at once"],
];

/** `source` is `{built_in}` or `{toml}`. A scenario with faults is refused before anything is shown. */
export async function offerBattle(source) {
  const outline = await post("/api/scenarios/outline", source);
  const opponent = el(
    "select",
    OPPONENTS.map(([value, label]) => el("option", { value }, label)),
  );
  const scripted = el("input", { type: "checkbox" });
  const realDice = el("input", { type: "checkbox" });
  const names = outline.sides.map((side) => side.name);
  const captained = outline.sides.filter((side) => side.captain).map((side) => side.name);

  async function begin(side) {
    const others = names.filter((name) => name !== side);
    const { link } = await post("/api/battles", {
      ...source,
      captains: side ? Object.fromEntries(others.map((name) => [name, opponent.value])) : undefined,
      real_dice: realDice.checked ? (side ? [side] : names) : [],
      scripted: scripted.checked,
    });
    location.assign(address(link) + (side ? `?${new URLSearchParams({ as: side })}` : "#Seats"));
  }

  const choice = (side, title, words) =>
    el(
      "button.pick",
      { onclick: once(() => begin(side)) },
      el("b", title),
      el("span.dim.small", words),
    );
  const solo = ({ name, icon, goals }) =>
    choice(
      name,
      [el("span.glyph", picture(icon)), ` Play ${name}`],
      `Against the computer.${goals.length ? ` To win: ${goals.join("; or ")}.` : ""}`,
    );
  dialog(
    outline.title,
    el("p.eyebrow", `${outline.game} · ${outline.turns} ${outline.turns === 1 ? "turn" : "turns"}`),
    outline.briefing && el("p", outline.briefing),
    outline.sides.map(solo),
    choice(null, "Referee", [
      "Give each player a link, or play every side from this screen.",
      captained.length > 0 &&
        ` The computer commands ${captained.join(" and ")} until you change that under Seats.`,
    ]),
    el(
      "details",
      el("summary", "Options"),
      el(
        ".stack",
        el("label.row.line", realDice, "Players roll real dice"),
        outline.scripted &&
          el("label.row.line", scripted, "Fill in the scenario's own orders each turn"),
        el("label.row", "Computer captain", opponent),
      ),
    ),
  );
}
