// How a battle ends: its verdict, what is offered afterwards, and when a side may stop ordering.

import { button, h, remark, row, smallButton, tight } from "../ui/tags.js";
import { verdictWords } from "../words.js";
import { nextBattleButton } from "./next-battle.js";
import { glyph, saveLink } from "./parts.js";
import { askToReveal, endBattle } from "./referee.js";
import { afterActionButton } from "./reports.js";
import { REFEREE, SPECTATOR } from "./seat.js";
import { enemiesOf, isOut, isReferee, shownSeat, sideStatus, state, viewer } from "./store.js";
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
  const { has_sequel, revealed, seat } = state.status;
  const toSequel = isReferee() && has_sequel;
  const playOn = button("", "Play on", () => act("/play-on"), { "data-focus": "go" });
  return [
    tight(RESTING, verdict() ?? h("p.dim", "The last turn has been played.")),
    toSequel && nextBattleButton(".primary", "On to the next battle"),
    row(
      saveLink(
        "html",
        "Save the replay",
        shownSeat(),
        `a.button.grow${toSequel ? "" : ".primary"}`,
      ),
      isReferee() && !revealed && button("", "Reveal all…", askToReveal),
      seat !== SPECTATOR && playOn,
    ),
    row(afterActionButton(".grow"), isReferee() && !toSequel && nextBattleButton()),
  ];
}

/** Whether the result is sure depends on secrets, so only the referee's own view says so. */
export const offerToEnd = () =>
  viewer() === REFEREE &&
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
