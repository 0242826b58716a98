// Asks the browser to keep the site's data and, if it will not promise to, reminds the user to back up.

const QUIET_MS = 60 * 60 * 1000;
// A newcomer's first battle is not interrupted.
const WELCOME_MS = 10 * 60 * 1000;
const SETTLE_MS = 1000;

const bar = /** @type {HTMLElement} */ (document.querySelector("#reminder"));

/** Some browsers ask their user, who may never answer. Installing the site makes a yes likelier. */
export function askToPersist() {
  const ask = () => navigator.storage?.persist?.();
  addEventListener("appinstalled", ask);
  ask();
}

/**
 * Return a function to call after each change. It shows the reminder at most once an hour.
 * @param {string} app The address of the application.
 * @param {(link: string) => void} save Downloads a file from the application.
 */
export function backupReminder(app, save) {
  const key = `birdsaway-quiet-until-${app}`;
  localStorage[key] ??= Date.now() + WELCOME_MS;
  const [backUp, later] = bar.querySelectorAll("button");
  later.onclick = () => {
    bar.hidden = true;
    localStorage[key] = Date.now() + QUIET_MS;
  };
  backUp.onclick = () => {
    save(`${app}api/backup`);
    later.click();
  };

  async function check() {
    if (Date.now() < Number(localStorage[key])) return;
    if (await navigator.storage?.persisted?.()) return;
    const answer = await fetch(`${app}api/backup/status`);
    if (answer.ok) bar.hidden = !(await answer.json()).lacking;
  }

  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(check, SETTLE_MS);
  };
}
