// The ways to stop giving orders: saying so, playing the battle out, and ending it where it stands.
import { dialog } from "../ui/dialogs.js";
import { button } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { enemiesOf, isOut, isReferee, sideStatus, state, viewer } from "./store.js";
import { act } from "./sync.js";

export const playOut = () => act("/play-out");

/** @type {(side: string, on: boolean) => Promise<void>} */
export async function setNoMoreOrders(side, on) {
  await act("/no-more-orders", { side, on, guard: state.guards[side] });
  // Someone who plays alone has no automatic turn to do this.
  if (on && isReferee() && state.status.no_orders_left) await playOut();
}

/** Say why this view's side may have nothing more to order. It goes only by what the side can see. */
export function reasonToStop() {
  const { status, view } = state;
  if (state.past !== null || !status.turn) return "";
  const enemies = enemiesOf(viewer(), "").filter(({ side }) => !view.neutral.includes(side));
  if (sideStatus(viewer())?.in_action === false) return "You have no ship left to command.";
  return enemies.length > 0 && enemies.every(isOut) && !view.bogeys.length
    ? "Every enemy in sight is out of the fight."
    : "";
}

/** Missiles that are still flying may change the result, so the referee is asked about them. */
export function endBattle() {
  const flying = state.view.missiles.filter(({ fate }) => !fate).length;
  if (!flying || state.status.decided) return act("/end");
  const missiles = flying === 1 ? "One missile is" : `${flying} missiles are`;
  return void dialog("End the battle?", (_state, _update, close) => {
    const choice = (classes = "", label = "", job = playOut) =>
      button(classes, label, () => Promise.all([close(), job()]));
    return [
      h("p", `${missiles} still in flight, and may change the result.`),
      h(
        ".row",
        choice(".primary", "Play it out"),
        choice("", "End it as it stands", () => act("/end")),
      ),
    ];
  });
}
