// The Seats pane: each seat's link and QR code, who commands it, and whose dice it rolls.
import { address } from "../address.js";
import { latest } from "../api.js";
import { el, fill, toast } from "../dom.js";
import { oneScreenChoice } from "./handover.js";
import { askToggles, button, confirmFirst, glyph, seatName, toggle } from "./parts.js";
import { read, submit } from "./requests.js";
import { about, REFEREE, SPECTATOR, sideStatus, state, update, whenChanged } from "./store.js";
import { act, refresh } from "./sync.js";

/** @typedef {import("./types.js").Links["seats"][number]} SeatLink */

const pane = el(".stack");

const loadLinks = latest(async () => update({ links: await read("/seats") }));
const wantLinks = whenChanged(loadLinks);

export function seatsPane() {
  wantLinks(state.status.guard, state.recoveries);
  draw(state.links, state.status, state.behind, state.view.sides.join());
  return pane;
}

const draw = whenChanged((/** @type {typeof state.links} */ links) => {
  if (!links) return;
  const rank = ({ seat }) => [SPECTATOR, REFEREE].indexOf(seat);
  const { auto_turn } = state.status;
  // A borrowed view names no side that it has not met.
  const met = ({ seat }) => !sideStatus(seat) || state.view.sides.includes(seat);
  fill(
    pane,
    !links.lan &&
      el(
        "p.dim.small",
        links.in_browser
          ? "These links work in this browser only. For other devices, install birdsaway and start it with "
          : "These links work on this computer only. For phones and laptops on your network, start with ",
        el("code", "birdsaway serve --lan"),
        ".",
      ),
    links.seats
      .filter(met)
      .toSorted((a, b) => rank(a) - rank(b))
      .map(seatCard),
    toggle("Run the turn when the last player is ready", auto_turn, "/auto-turn"),
    auto_turn && oneScreenChoice(),
  );
});

/** @param {SeatLink} invited */
function seatCard(invited) {
  const { seat } = invited;
  const side = sideStatus(seat);
  const dice = (label, checked) => toggle(label, checked, "/real-dice", (on) => ({ seat, on }));
  return el(
    ".card.stack.tight",
    { "data-seat": seat },
    el(".row.line", glyph(seat), el("h2.grow", seatName(seat)), side && captainChoice(side)),
    seat === SPECTATOR &&
      el("p.dim.small", "For a projector. It shows only what every side knows."),
    side && dice("Rolls real dice", side.real_dice),
    seat === REFEREE && dice("Rolls the secret dice by hand", state.status.referee_real_dice),
    seat === REFEREE && stopToggle(),
    side &&
      !side.captain &&
      el("details", el("summary", "Choices in mid-turn"), el(".stack.tight", askToggles(side))),
    // Folded until asked for: another player may be looking at this screen.
    el("details", el("summary", "Link and QR code"), invitation(invited)),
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

/** @param {import("./types.js").Side} side */
function captainChoice({ name, captain }) {
  const kinds = [[null, "A player"], ...about.captains];
  const onchange = ({ target }) =>
    act("/captain", { side: name, kind: kinds[target.selectedIndex][0] });
  return el(
    "select",
    { "aria-label": `Who commands ${name}`, "data-focus": `captain-${name}`, onchange },
    kinds.map(([kind, label]) => el("option", { selected: kind === captain }, label)),
  );
}

/** @param {SeatLink} invited */
function invitation({ seat, link, qr }) {
  const box = el("input.mono", { readonly: true, value: link, "aria-label": `Link for ${seat}` });
  box.onfocus = () => box.select();
  // The newer clipboard calls are withheld from plain HTTP on a network.
  const copy = () => {
    box.select();
    if (document.execCommand("copy")) toast("Copied.");
  };
  const warning =
    "The old link will stop working for everyone who has it. Orders that were sent are kept; any that were not must be given again.";
  const replace = () => confirmFirst("Make a new link", warning, () => replaceLink(seat));
  return el(
    ".row.line",
    el("img.qr", { src: qr, alt: `QR code for ${seat}` }),
    el(
      ".stack.tight.grow",
      el("p.dim.small", "Whoever has this link has the seat."),
      box,
      el(
        ".row",
        button(".small", "Copy", copy, { "data-focus": `copy-${seat}` }),
        el("a.button.small", { href: link, target: "_blank" }, "Open"),
        button(".small", "New link", replace, { "data-focus": `new-${seat}` }),
      ),
    ),
  );
}

/** @param {string} seat */
async function replaceLink(seat) {
  const { link } = await submit("/new-link", { seat, guard: state.status.guard });
  if (seat === REFEREE) return location.replace(`${address(link)}${location.search}#Seats`);
  await Promise.all([refresh(), loadLinks()]);
  toast("The new link is ready to hand out.");
}
