// The Seats pane: each seat's link and QR code, who commands it, and whose dice it rolls.
import { get } from "../api.js";
import { el, fill, toast } from "../dom.js";
import { API, REFEREE, SPECTATOR, act, glyph, sideStatus, table } from "./state.js";

const CAPTAINS = [
  [null, "A player"],
  ["computer", "The computer"],
  ["reckless", "The computer, reckless"],
];
const pane = el(".stack");
let links = null;

export function seatsPane() {
  if (links) draw();
  else get(`${API}/seats`).then((answer) => draw((links = answer)));
  return pane;
}

function draw() {
  const order = ({ seat }) => [SPECTATOR, REFEREE].indexOf(seat);
  fill(
    pane,
    !links.lan &&
      el(
        "p.dim.small",
        "These links work on this computer only. For phones and laptops on your network, start with ",
        el("code", "birdsaway serve --lan"),
        ".",
      ),
    links.seats.toSorted((a, b) => order(a) - order(b)).map(seatCard),
    toggle("Run the turn when the last player is ready", "auto", table.status.auto_turn, (on) =>
      act("auto-turn", { on }),
    ),
  );
}

function toggle(label, focus, checked, set) {
  return el(
    "label.row.line.small",
    el("input", {
      type: "checkbox",
      checked,
      "data-focus": focus,
      onchange: (event) => set(event.target.checked),
    }),
    label,
  );
}

function seatCard({ seat, link, qr }) {
  const side = sideStatus(seat);
  const dice = (label, checked) =>
    toggle(label, `dice-${seat}`, checked, (on) => act("real-dice", { seat, on }));
  return el(
    ".card.stack.tight",
    { "data-seat": seat },
    el(
      ".row.line",
      glyph(seat),
      el("h2.grow", side ? seat : seat === REFEREE ? "Referee" : "Shared screen"),
      side && captainChoice(side),
    ),
    seat === SPECTATOR &&
      el("p.dim.small", "For a projector. It shows only what every side knows."),
    side && dice("Rolls real dice", side.real_dice),
    seat === REFEREE && dice("Rolls the secret dice by hand", table.status.referee_real_dice),
    // Folded until asked for: another player may be looking at this screen.
    el("details", el("summary", "Link and QR code"), invitation(seat, link, qr)),
  );
}

function captainChoice({ name, captain }) {
  const onchange = (event) =>
    act("captain", { side: name, kind: CAPTAINS[event.target.selectedIndex][0] });
  return el(
    "select",
    { "aria-label": `Who commands ${name}`, "data-focus": `captain-${name}`, onchange },
    CAPTAINS.map(([kind, label]) => el("option", { selected: kind === captain }, label)),
  );
}

function invitation(seat, link, qr) {
  const box = el("input.mono", {
    readonly: true,
    value: link,
    "aria-label": `Link for ${seat}`,
    onfocus: () => box.select(),
  });
  // The newer clipboard calls are withheld from plain HTTP on a network.
  const copy = () => {
    box.select();
    if (document.execCommand("copy")) toast("Copied.");
  };
  return el(
    ".row.line",
    el("img.qr", { src: qr, alt: `QR code for ${seat}` }),
    el(
      ".stack.tight.grow",
      el("p.dim.small", "Whoever has this link has the seat."),
      box,
      el(
        ".row",
        el("button.small", { onclick: copy }, "Copy"),
        el("a.button.small", { href: link, target: "_blank" }, "Open"),
      ),
    ),
  );
}
