// Live updates. A browser allows a site six connections, so all its tabs share one stream:
// the tab last looked at holds it, and passes on what it hears.

const REOPEN_MS = 1000;
// The server sends a heartbeat every five seconds.
const SILENCE_MS = 12_000;

/**
 * Hear each stamp of `seat` ("BATTLE/TOKEN"), and whether the stream is up.
 * @param {string} seat
 * @param {{onStamp: (stamp: string | null) => void, onLink: (up: boolean) => void}} listener
 */
export function follow(seat, { onStamp, onLink }) {
  const channel = new BroadcastChannel("birdsaway");
  const me = Math.random();
  /** @type {string[]} */
  let seats = [];
  /** @type {EventSource | null} */
  let stream = null;
  let holder = { at: 0, id: 0 };
  let reopening = 0;
  let watchdog = 0;

  function tell(message) {
    channel.postMessage(message);
    hear(message);
  }

  function close() {
    clearTimeout(reopening);
    stream?.close();
    stream = null;
  }

  function open() {
    close();
    const listed = [...seats];
    stream = new EventSource(
      `/api/live?${new URLSearchParams(listed.map((each) => ["seat", each]))}`,
    );
    stream.onopen = () => tell({ kind: "link", up: true });
    stream.addEventListener("heartbeat", () => tell({ kind: "link", up: true }));
    stream.onerror = () => {
      tell({ kind: "link", up: false });
      close();
      reopening = setTimeout(open, REOPEN_MS);
    };
    stream.onmessage = ({ data }) => {
      const { index, stamp } = JSON.parse(data);
      tell({ kind: "stamp", seat: listed[index], stamp });
    };
  }

  // The network may drop a stream without a word, and the tab that holds it may be killed.
  function expectNews() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      onLink(false);
      if (holder.id === me || !document.hidden) claim();
    }, SILENCE_MS);
  }

  function hear(message) {
    expectNews();
    if (message.kind === "stamp" && message.seat === seat) onStamp(message.stamp);
    if (message.kind === "link") onLink(message.up);
    if (message.kind === "leaving" && !document.hidden) claim();
    if (message.kind === "here" && holder.id === me && !seats.includes(message.seat)) {
      seats.push(message.seat);
      open();
    }
    if (message.kind === "claim") {
      if (message.at > holder.at || (message.at === holder.at && message.id > holder.id))
        holder = message;
      if (holder.id !== me) close();
      if (message.id === me) seats = [];
      tell({ kind: "here", seat });
    }
  }

  const claim = () => tell({ kind: "claim", at: Math.max(Date.now(), holder.at + 1), id: me });
  const leave = () => holder.id === me && channel.postMessage({ kind: "leaving" });

  channel.onmessage = ({ data }) => hear(data);
  // A hidden tab may be put to sleep, so it hands the stream to one that is in sight.
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : claim()));
  addEventListener("focus", () => holder.id !== me && claim());
  addEventListener("pagehide", () => {
    close();
    leave();
  });
  claim();
}
