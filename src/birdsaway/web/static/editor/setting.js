// The fold of what few battles need: landmarks, allies and neutrals, and companion play.
import { once } from "../api.js";
import { el } from "../dom.js";
import { buildForm } from "../form.js";
import { map } from "./map.js";
import { glyph, removeButton, renameButton } from "./parts.js";
import { change, edited, state } from "./store.js";

const onChange = () => edited();

function landmarkCard(landmark, index) {
  const how = { onChange, point: map.pointer(), path: ["landmarks", index] };
  return el(
    ".card.stack.tight.landmark",
    el(
      ".row.line",
      el("b.grow", landmark.name),
      renameButton("landmark", landmark.name),
      removeButton("landmark", landmark.name),
    ),
    buildForm(state.review.fields.landmark, landmark, how),
  );
}

function stance({ name: side }) {
  const { allies, neutral } = state.draft;
  const others = state.review.sides.map(({ name }) => name).filter((name) => name !== side);
  const ally = allies.find((group) => group.includes(side))?.find((name) => name !== side);
  const choices = [
    { words: "Fights on its own" },
    { words: "Neutral", selected: neutral.includes(side), wanted: { neutral: true } },
    ...others.map((name) => ({
      words: `Allied with ${name}`,
      selected: name === ally,
      wanted: { ally: name },
    })),
  ];
  const onchange = ({ target }) =>
    change({ do: "align", side, ...choices[target.selectedIndex].wanted });
  return el(
    "label.row.line.small",
    glyph(side),
    el("span.grow", side),
    el(
      "select",
      { "aria-label": `Stance of ${side}`, "data-focus": `stance-${side}`, onchange },
      choices.map(({ words, selected }) => el("option", { selected }, words)),
    ),
  );
}

export function settingFold() {
  const { draft, review } = state;
  const { landmarks, allies, neutral, companion } = draft;
  const addLandmark = once(() => change({ do: "add landmark" }).then(() => map.fit()));
  return el(
    "details.part",
    { open: Boolean(landmarks.length || allies.length || neutral.length || companion) },
    el("summary.small", "Landmarks, allies and companion play"),
    el(
      ".stack",
      el(
        ".row.line",
        el("b.small.grow", "Landmarks"),
        el("button.small", { "aria-label": "Add a landmark", onclick: addLandmark }, "Add"),
      ),
      landmarks.length
        ? landmarks.map(landmarkCard)
        : el("p.dim.small", "A planet, a station or a jump point, to drag about the map."),
      review.sides.length > 1 && [el("b.small", "Allies and neutrals"), review.sides.map(stance)],
      buildForm(review.fields.setting, draft, { onChange }),
    ),
  );
}
