// Calls a player back to the table: in the tab's title and, if they like, with a sound.
import { recall, remember } from "../storage.js";
import { tick } from "../ui/parts.js";
import { REFEREE } from "../words.js";
import { isOver, sideStatus, state, update, viewer } from "./store.js";

const SOUND = "sound";
/** @type {string | undefined} */
let announced;

/** What the table is waiting for from this screen, if anything. */
function awaited() {
  const { roll, question, locked, sides } = state.status;
  const seat = viewer();
  if (state.gone || isOver()) return "";
  if (roll?.roller === seat) return "Your roll";
  if (question?.side === seat) return "Your choice";
  if (locked) return "";
  if (seat === REFEREE) return sides.every((side) => side.ready) ? "Everyone is ready" : "";
  return sideStatus(seat)?.ready === false ? "Your move" : "";
}

function chime() {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio, { gain: 0.2 });
  volume.gain.setTargetAtTime(0, 0.05, 0.1);
  tone.connect(volume).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(0.6);
}

export function callAttention() {
  const title = `${state.status.title} · ${state.status.seat}`;
  const call = awaited();
  document.title = call ? `● ${call} · ${title}` : title;
  const news = call && `${call} ${state.status.turn}`;
  if (news && announced !== undefined && news !== announced && recall(SOUND)) chime();
  announced = news;
}

export const soundChoice = () =>
  tick("Play a sound when it is my move or roll", recall(SOUND), (on) => {
    remember(SOUND, on || null);
    update();
    if (on) chime();
  });
