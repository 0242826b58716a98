// The Seats pane: each seat's link and QR code, who commands it, and whose dice it rolls.
import { address } from "../address.js";
import { latest } from "../requests.js";
import { effect } from "../store.js";
import { toast } from "../ui/dialogs.js";
import { button, select } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { read, submit } from "./calls.js";
import { askToggles, confirmFirst, copyFrom, glyph, seatName, toggle } from "./parts.js";
import { openTab, REFEREE, SPECTATOR, sideStatus, state, update } from "./store.js";
import { act, refresh } from "./sync.js";

/** @import {SeatLink, SideStatus} from "#api" */

const loadLinks = latest(
  async () => openTab() === "Seats" && update({ links: await read("/seats") }),
);
export const linksEffect = effect(
  () => [openTab(), state.status.guard, state.recoveries],
  loadLinks,
);

export function seatsPane() {
  const { links, status, view } = state;
  if (!links) return null;
  /** @param {SeatLink} link */
  const rank = ({ seat }) => [SPECTATOR, REFEREE].indexOf(seat);
  // A borrowed view names no side that it has not met.
  const met = links.seats.filter(({ seat }) => !sideStatus(seat) || view.sides.includes(seat));
  return [
    !links.lan &&
      h(
        "p.dim.small",
        links.in_browser
          ? "These links work in this browser only. For other devices, install birdsaway and start it with "
          : "These links work on this computer only. For phones and laptops on your network, start with ",
        h("code", "birdsaway serve --lan"),
        ".",
      ),
    met.sort((a, b) => rank(a) - rank(b)).map(seatCard),
    toggle("Run the turn when the last player is ready", status.auto_turn, "/auto-turn"),
    status.auto_turn &&
      toggle("The players take turns on this screen", status.one_screen, "/one-screen"),
  ];
}

/** @param {SeatLink} invited */
function seatCard(invited) {
  const { seat } = invited;
  const side = sideStatus(seat);
  const dice = (label = "", checked = false) =>
    toggle(label, checked, "/real-dice", (on) => ({ seat, on }));
  return h(
    ".card.stack.tight",
    { key: seat, "data-seat": seat },
    h(".row.line", glyph(seat), h("h2.grow", seatName(seat)), side && captainChoice(side)),
    seat === SPECTATOR && h("p.dim.small", "For a projector. It shows only what every side knows."),
    side && dice("Rolls real dice", side.real_dice),
    seat === REFEREE && dice("Rolls the secret dice by hand", state.status.referee_real_dice),
    seat === REFEREE && stopToggle(),
    side &&
      !side.captain &&
      h("details", h("summary", "Choices in mid-turn"), h(".stack.tight", askToggles(side))),
    // Folded until asked for: another player may be looking at this screen.
    h("details", h("summary", "Link and QR code"), invitation(invited)),
  );
}

const stopToggle = () =>
  toggle(
    "Stops the turn before missiles attack",
    state.status.stop_before_attacks,
    "/ask",
    (on) => ({
      seat: REFEREE,
      kinds: on ? ["stop"] : [],
    }),
  );

/** @param {SideStatus} side */
function captainChoice({ name, captain }) {
  /** @type {[string | null, string][]} */
  const kinds = [[null, "A player"], ...state.about.captains];
  return select(kinds, captain, (kind) => act("/captain", { side: name, kind }), {
    "aria-label": `Who commands ${name}`,
  });
}

/** @param {SeatLink} invited */
function invitation({ seat, link, qr }) {
  const box = h("input.mono", {
    readonly: true,
    value: link,
    "aria-label": `Link for ${seat}`,
    onfocus: ({ target }) => target.select(),
  });
  const warning =
    "The old link will stop working for everyone who has it. Orders that were sent are kept; any that were not must be given again.";
  const replace = () => confirmFirst("Make a new link", warning, () => replaceLink(seat));
  return h(
    ".row.line",
    h("img.qr", { src: qr, alt: `QR code for ${seat}` }),
    h(
      ".stack.tight.grow",
      h("p.dim.small", "Whoever has this link has the seat."),
      box,
      h(
        ".row",
        button(".small", "Copy", copyFrom("input")),
        h("a.button.small", { href: link, target: "_blank" }, "Open"),
        button(".small", "New link", replace),
      ),
    ),
  );
}

/** @param {string} seat */
async function replaceLink(seat) {
  const { link } = await submit("/new-link", { seat, guard: state.status.guard });
  const query = new URLSearchParams(state.viewAs ? { as: state.viewAs } : {});
  if (seat === REFEREE) return location.replace(`${address(link)}?${query}#Seats`);
  await Promise.all([refresh(), loadLinks()]);
  toast("The new link is ready to hand out.");
}
