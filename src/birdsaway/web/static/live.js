// Live updates. A browser allows a site six connections, so all its tabs share one wait for news:
// the tab last looked at holds it, and passes on what it hears.
import { ROOT } from "./address.js";
import { get } from "./api.js";
import { pause } from "./requests.js";

/** @typedef {{kind: string, [key: string]: any}} Message What one tab tells the others. */

const RETRY_MS = 1000;
// The server answers within eight seconds, news or none.
const SILENCE_MS = 12_000;

/**
 * Hear each stamp of `seat` ("BATTLE/TOKEN"), and whether the table is answering. While `onStamp` is
 * at work, for a second at most, no more news is asked for: the table is busy with the other screens.
 * @param {string} seat
 * @param {{onStamp: (stamp: string | null) => unknown, onLink: (up: boolean) => void}} listener
 */
export function follow(seat, { onStamp, onLink }) {
  const channel = new BroadcastChannel(`birdsaway-live${ROOT}`);
  const me = Math.random();
  /** @type {string[]} */
  let seats = [];
  let asking = new AbortController();
  let holder = { at: 0, id: 0 };
  let watchdog = 0;
  /** @type {unknown} */
  let showing;

  /** @param {Message} message */
  function tell(message) {
    channel.postMessage(message);
    hear(message);
  }

  const close = () => asking.abort();

  async function open() {
    close();
    asking = new AbortController();
    const [{ signal }, listed] = [asking, [...seats]];
    for (let seen = ""; !signal.aborted; ) {
      const news = await get("/api/live", { seat: listed, seen }, signal).catch(() => null);
      if (signal.aborted) return;
      tell({ kind: "link", up: news !== null });
      const stamps = news && news.seen !== seen ? news.stamps : [];
      for (const [at, stamp] of stamps.entries()) tell({ kind: "stamp", seat: listed[at], stamp });
      seen = news?.seen ?? "";
      await Promise.race([pause(RETRY_MS), ...(news ? [Promise.allSettled([showing])] : [])]);
    }
  }

  // The network may drop a request without a word, and the tab that holds it may be killed.
  function expectNews() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      onLink(false);
      if (holder.id === me || !document.hidden) claim();
    }, SILENCE_MS);
  }

  /** @param {Message} message */
  function hear(message) {
    expectNews();
    if (message.kind === "stamp" && message.seat === seat) showing = onStamp(message.stamp);
    if (message.kind === "link") onLink(message.up);
    if (message.kind === "leaving" && !document.hidden) claim();
    if (message.kind === "here" && holder.id === me && !seats.includes(message.seat)) {
      seats.push(message.seat);
      open();
    }
    if (message.kind === "claim") {
      if (message.at > holder.at || (message.at === holder.at && message.id > holder.id))
        holder = { at: message.at, id: message.id };
      if (holder.id !== me) close();
      if (message.id === me) seats = [];
      tell({ kind: "here", seat });
    }
  }

  const claim = () => tell({ kind: "claim", at: Math.max(Date.now(), holder.at + 1), id: me });
  const leave = () => holder.id === me && channel.postMessage({ kind: "leaving" });

  channel.onmessage = ({ data }) => hear(data);
  // A hidden tab may be put to sleep, so it hands the wait to one that is in sight.
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : claim()));
  addEventListener("focus", () => holder.id !== me && claim());
  addEventListener("pagehide", () => {
    close();
    leave();
  });
  claim();
}
