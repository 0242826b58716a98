// The Seats pane: each seat's link and QR code, who commands it, and whose dice it rolls.
import { address, withQuery } from "../address.js";
import { latest } from "../requests.js";
import { toast } from "../ui/dialogs.js";
import { fold, named, select } from "../ui/parts.js";
import { card, h, inline, note, row, smallButton, tight } from "../ui/tags.js";
import { REFEREE, SPECTATOR, seatName } from "../words.js";
import { askToggles, confirmFirst, copyFrom, glyph, toggle } from "./parts.js";
import { read, submit } from "./seat.js";
import { openTab, sideStatus, state, update, watch } from "./store.js";
import { act, refresh } from "./sync.js";

const RENEWAL =
  "The old link will stop working for everyone who has it. Orders that were sent are kept; any that were not must be given again.";

const loadLinks = latest(
  async () => openTab() === "Seats" && update({ links: await read("/seats") }),
);
watch(() => [openTab(), state.status.guard, state.recoveries], loadLinks);

export function seatsPane() {
  const { links, status, view } = state;
  if (!links) return null;
  const last = [SPECTATOR, REFEREE];
  // A borrowed view names no side that it has not met.
  const met = links.seats.filter(({ seat }) => !sideStatus(seat) || view.sides.includes(seat));
  const reach = links.in_browser
    ? "These links work in this browser only. For other devices, install birdsaway and start it with "
    : "These links work on this computer only. For phones and laptops on your network, start with ";
  return [
    !links.lan && note(reach, h("code", "birdsaway serve --lan"), "."),
    met.sort((a, b) => last.indexOf(a.seat) - last.indexOf(b.seat)).map(seatCard),
    toggle("Run the turn when the last player is ready", status.auto_turn, "/auto-turn"),
    status.auto_turn &&
      toggle("The players take turns on this screen", status.one_screen, "/one-screen"),
  ];
}

/** @param {Api.SeatLink} invited */
function seatCard(invited) {
  const [{ seat }, { referee_real_dice, stop_before_attacks }] = [invited, state.status];
  const side = sideStatus(seat);
  const dice = (label = "", checked = false) =>
    toggle(label, checked, "/real-dice", (on) => ({ seat, on }));
  const kinds = [...named([null], () => "A player"), ...state.about.captains];
  const who = { "aria-label": `Who commands ${seat}` };
  const list = select(kinds, side?.captain, (kind) => act("/captain", { side: seat, kind }), who);
  const stops = (/** @type {boolean} */ on) => ({ seat, kinds: on ? ["stop"] : [] });
  return card(
    { key: seat, "data-seat": seat },
    inline(glyph(seat), h("h2.grow", seatName(seat)), side && list),
    seat === SPECTATOR && note("For a projector. It shows only what every side knows."),
    side && dice("Rolls real dice", side.real_dice),
    seat === REFEREE && dice("Rolls the secret dice by hand", referee_real_dice),
    seat === REFEREE &&
      toggle("Stops the turn before missiles attack", stop_before_attacks, "/ask", stops),
    side && !side.captain && fold("Choices in mid-turn", tight(askToggles(side))),
    // Folded until asked for: another player may be looking at this screen.
    fold("Link and QR code", invitation(invited)),
  );
}

/** @param {Api.SeatLink} invited */
function invitation({ seat, link, qr }) {
  const box = h("input.mono", {
    readonly: true,
    value: link,
    "aria-label": `Link for ${seat}`,
    onfocus: ({ target }) => target.select(),
  });
  const renewal = { "Make a new link": () => replaceLink(seat) };
  const buttons = row(
    smallButton("Copy", copyFrom("input")),
    h("a.button.small", { href: link, target: "_blank" }, "Open"),
    smallButton("New link", () => confirmFirst("Make a new link?", RENEWAL, renewal)),
  );
  const words = h(".stack.tight.grow", note("Whoever has this link has the seat."), box, buttons);
  return inline(h("img.qr", { src: qr, alt: `QR code for ${seat}` }), words);
}

/** @param {string} seat */
async function replaceLink(seat) {
  const { link } = await submit("/new-link", { seat, guard: state.status.guard });
  const page = withQuery(address(link), { as: state.viewAs });
  if (seat === REFEREE) return location.replace(`${page}#Seats`);
  await Promise.all([refresh(), loadLinks()]);
  toast("The new link is ready to hand out.");
}
