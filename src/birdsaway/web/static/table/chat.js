// Copying the turn on show, and its map, for the group's chat.
import { once } from "../api.js";
import { dialog, download, el, toast } from "../dom.js";
import { map } from "./battle-map.js";
import { button, seatName } from "./parts.js";
import { read } from "./requests.js";
import { eyes, REFEREE, shownSeat, state } from "./store.js";

// Sharp on a phone's screen.
const ZOOM = 2;

/** The map without the orders that are being drawn on it. */
async function mapPicture(query) {
  const wanted = map.wanted();
  const { svg } = await read("/map", { ...wanted, ...query });
  const drawing = el("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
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

function messageBox(text, index, all) {
  const label = all.length > 1 ? `message ${index + 1} of ${all.length}` : "message";
  const box = el(
    "textarea.small",
    { readonly: true, rows: 8, "aria-label": `Chat ${label}` },
    text,
  );
  // The newer clipboard calls are withheld from plain HTTP on a network.
  const copy = () => {
    box.select();
    if (document.execCommand("copy")) toast("Copied.");
  };
  return el(".stack.tight", box, el(".row", button("", `Copy ${label}`, copy)));
}

async function showChat() {
  const { turn } = state.view;
  const query = { as: eyes(), turn };
  const seat = shownSeat();
  const { messages } = await read("/chat", query);
  const copyMap = once(() => copyPicture(mapPicture(query)));
  const saveMap = once(async () => download(`turn-${turn}.png`, await mapPicture(query)));
  dialog(
    "For the chat",
    seat === REFEREE
      ? el("p.warn", "This is the referee's view, with every secret. For players, change View.")
      : el("p.dim", `This holds all that ${seatName(seat)} can see.`),
    el(
      ".row",
      isSecureContext && button("", "Copy map", copyMap),
      button("", "Save map as PNG", saveMap),
    ),
    messages.map(messageBox),
  );
}

export const chatButton = (spec = "") => button(spec, "Copy for chat", once(showChat));
