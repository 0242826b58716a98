// Copying the turn on show, and its map, for the group's chat.

import { awaitingDialog, download, toast } from "../ui/dialogs.js";
import { button } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { map } from "./battle-map.js";
import { read } from "./calls.js";
import { copyFrom, seatName } from "./parts.js";
import { eyes, REFEREE, shownSeat, state } from "./store.js";

// Sharp on a phone's screen.
const ZOOM = 2;

/** @param {object} query Draw the map without the orders that are being written on it. */
async function mapPicture(query) {
  const wanted = map.wanted();
  const { svg } = await read("/map", { ...wanted, ...query });
  const drawing = new Image();
  drawing.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await drawing.decode();
  const canvas = new OffscreenCanvas(wanted.width * ZOOM, wanted.height * ZOOM);
  canvas.getContext("2d")?.drawImage(drawing, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}

/** @param {Promise<Blob>} picture */
const copyPicture = (picture) =>
  navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]).then(
    () => toast("Copied."),
    () => toast("The browser would not copy the map. Save it instead.", true),
  );

/** @type {(text: string, index: number, all: string[]) => import("../ui/patch.js").Tag} */
function messageBox(text, index, all) {
  const label = all.length > 1 ? `message ${index + 1} of ${all.length}` : "message";
  return h(
    ".stack.tight",
    h("textarea.small", { readonly: true, rows: 8, "aria-label": `Chat ${label}` }, text),
    h(".row", button("", `Copy ${label}`, copyFrom("textarea"))),
  );
}

export function showChat() {
  const { turn } = state.view;
  const query = { as: eyes(), turn };
  const seat = shownSeat();
  const copyMap = () => copyPicture(mapPicture(query));
  const saveMap = async () => download(`turn-${turn}.png`, await mapPicture(query));
  return awaitingDialog("For the chat", "Writing it up…", read("/chat", query), ({ messages }) => [
    seat === REFEREE
      ? h("p.warn", "This is the referee's view, with every secret. For players, change View.")
      : h("p.dim", `This holds all that ${seatName(seat)} can see.`),
    h(
      ".row",
      isSecureContext && button("", "Copy map", copyMap),
      button("", "Save map as PNG", saveMap),
    ),
    messages.map(messageBox),
  ]);
}
