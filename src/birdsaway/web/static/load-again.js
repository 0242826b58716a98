// Loads the page again if a script or a style did not arrive, as when a tunnel is busy.
// Every page holds this inline, so that it cannot go missing too. What did arrive is cached.
{
  const KEY = "birdsaway-loads";
  const MOST_LOADS = 5;
  let failed = false;

  /** Count this failure, and return how many came in a row. Blocked storage cannot count. */
  const failures = () => {
    try {
      const count = Number(sessionStorage.getItem(KEY)) + 1;
      sessionStorage.setItem(KEY, String(count));
      return count;
    } catch {
      return MOST_LOADS;
    }
  };

  const loadAgain = async () => {
    const count = failures();
    const notice = document.createElement("p");
    Object.assign(notice, { className: "fault", role: "alert" });
    notice.textContent = "Part of this page did not arrive. Trying again…";
    document.body.prepend(notice);
    for (let tries = count; tries < MOST_LOADS; tries++) {
      // At random, so that the players' browsers do not all ask together again.
      await new Promise((resolve) => setTimeout(resolve, 1000 * tries * (0.5 + Math.random())));
      // A refused reload would leave the proxy's own page, which tries nothing.
      if ((await fetch(location.href).catch(() => null))?.ok) return location.reload();
    }
    notice.textContent = "Part of this page did not arrive. Reload it to try again.";
    return undefined;
  };

  const noteFailure = (/** @type {Event} */ { target }) => {
    failed ||= target instanceof Element && target.matches("script, link[rel=stylesheet]");
  };
  addEventListener("error", noteFailure, true);
  addEventListener("load", () => {
    if (failed) return loadAgain();
    try {
      return sessionStorage.removeItem(KEY);
    } catch {
      return undefined;
    }
  });
}
