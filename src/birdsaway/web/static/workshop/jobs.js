// Long work that the server does in another process: starting it, following it and cancelling it.
import { get, send } from "../api.js";
import { whoCommands } from "../editor/parts.js";
import { ask, review, state, update, watch } from "../editor/store.js";
import { ifRefused, latest, pause, Refused, refusedWith } from "../requests.js";
import { same } from "../store.js";
import { form } from "../ui/form.js";
import { button, h, inline, smallButton, tight } from "../ui/tags.js";
import { figure } from "./charts.js";
import { beside, isShown, keep, questionForm, valuesOf } from "./panes.js";

/** @type {Record<string, string>} */
const LEVELS = { reckless: "an Easy", computer: "a Normal", veteran: "a Hard" };

/**
 * @typedef {object} JobKind
 * @property {"simulate" | "plan"} name Of its form and its route.
 * @property {string} words
 * @property {string} verb
 * @property {string} waiting What stands in for a result.
 * @property {(status: Api.JobStatus, fresh: boolean) => Child} show
 * @property {(faults: Fault[]) => Child} [extra] More of the form, for faults at `vary`.
 * @property {() => Promise<object>} [more] More of the request.
 */

const POLL_MS = 250;
const INTERRUPTED = { message: "The last run was interrupted, or is no longer kept.", path: [] };

/**
 * Give the captains of the workshop's battles. They are the draft's until others are chosen here.
 * That choice is not saved in the draft, or a stand-in for the players would take their seat in play.
 */
function trialCaptains() {
  const kept = state.settings.captains;
  const { captains, ships } = state.draft;
  if (kept?.draft !== state.file.name || !same(kept.instead, captains)) return captains;
  const chosen = Object.entries(kept.chosen);
  return Object.fromEntries(chosen.filter(([name]) => ships.some(({ side }) => side === name)));
}

/** @param {object} chosen */
const chooseCaptains = (chosen) =>
  keep("captains", { draft: state.file.name, instead: state.draft.captains, chosen });

const trialDraft = () => ({ ...state.draft, captains: trialCaptains() });

/** Sum the draft up in a number, which is enough to tell one state of it from another. */
function signature() {
  const codes = [...JSON.stringify(trialDraft())].map((letter) => letter.codePointAt(0) ?? 0);
  return codes.reduce((sum, code) => (sum * 31 + code) | 0, 0);
}

function commanders() {
  const { captains, orders, ships } = trialDraft();
  /** @param {string} side */
  const ordered = (side) =>
    orders.some(({ ship }) => ships.some((each) => each.name === ship && each.side === side));
  const fields = (review.value?.fields.captains ?? []).map((field) => ({
    ...field,
    default: ordered(field.key) ? "its written orders" : "nobody: it has no orders",
  }));
  const all = Object.fromEntries(fields.map(({ key }) => [key, "computer"]));
  const idle = !orders.length && !Object.keys(captains).length;
  return whoCommands(
    form(fields, captains, { path: ["captains"], onChange: chooseCaptains }),
    idle && smallButton("Give every side to the computer", () => chooseCaptains(all)),
  );
}

/** @param {Api.JobStatus} status */
function progress({ job, done, total }) {
  const cancel = () => send("DELETE", `/api/workshop/jobs/${job}`);
  const count = total ? `${figure(done)} of ${figure(total)} battles` : "Starting…";
  const stop = button("", "Cancel", cancel, { "data-focus": "job" });
  const value = total && { value: done / total };
  const bar = h("progress", { key: total, "aria-label": "Progress", ...value });
  return tight(bar, inline(h("span.dim.small.grow", count), stop));
}

/** @type {(kind: JobKind, status: Api.JobStatus, fresh: boolean) => Child} */
function outcome({ show }, status, fresh) {
  const { result, captains } = status;
  const stopped = status.state === "stopped";
  if (!result) return stopped && h("p.warn", "Stopped before there was anything to show.");
  const levels = Object.entries(captains);
  const named = levels.map(([side, kind]) => `${side} had ${LEVELS[kind]} captain.`);
  const rest = `${named.length ? "Any other" : "Every"} side followed its written orders.`;
  return [
    stopped && h("p.warn", "Stopped early. These are the battles fought until then."),
    !fresh &&
      h("p.warn", `This is for “${result.title}” as it was. The scenario has changed since.`),
    h("p.dim.small.commanded", [...named, rest].join(" ")),
    show(status, fresh),
  ];
}

/** @param {JobKind} kind Make a pane that starts a job and shows it. A reload finds the job again. */
export function jobPane(kind) {
  const { name } = kind;
  /** @type {() => {job: string, signature: number} | undefined} The last one for this draft. */
  function lastJob() {
    const last = state.settings[`job-${name}`];
    return last?.draft === state.file.name ? last : undefined;
  }
  /** @type {(faults: Fault[], status?: Api.JobStatus) => void} */
  const report = (faults, status = state.jobs[name]?.status) =>
    update({ jobs: { ...state.jobs, [name]: { status, faults } } });

  async function start() {
    const asked = { draft: state.file.name, signature: signature() };
    const question = { ...(await kind.more?.()), draft: trialDraft(), ...valuesOf(name) };
    const status = await ask(`/api/workshop/${name}`, question);
    keep(`job-${name}`, { job: status.job, ...asked });
    report([], status);
  }
  const begin = () => start().catch(ifRefused(({ faults }) => report(faults)));

  const poll = latest(async () => {
    for (let asks = 0, last = lastJob(); last && isShown(name); asks++, last = lastJob()) {
      try {
        const status = await get(`/api/workshop/jobs/${last.job}`);
        if (last !== lastJob()) continue;
        report([], status);
        const answer = status.result && asks ? document.querySelector(".answer") : null;
        answer?.scrollIntoView({ block: "nearest", behavior: "smooth" });
        if (status.state !== "running") return;
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        // The server forgets old jobs, and all of them when it is restarted.
        const forgotten = refusedWith(error, 404) && last === lastJob();
        if (forgotten) keep(`job-${name}`, undefined);
        report(forgotten ? [INTERRUPTED] : error.faults);
      }
      await pause(POLL_MS);
    }
  });
  watch(() => [isShown(name), lastJob()], poll);

  return () => {
    const { status: known, faults: refused = [] } = state.jobs[name] ?? {};
    const status = known?.job === lastJob()?.job ? known : undefined;
    const fresh = lastJob()?.signature === signature();
    const faults = refused.length || !fresh ? refused : (status?.faults ?? []);
    const running = status?.state === "running";
    const own = faults.filter(({ path }) => path[0] !== "vary");
    const go = running
      ? progress(status)
      : button(".primary", kind.verb, begin, { "data-focus": "job" });
    const asking = [questionForm(name, own), kind.extra?.(faults), commanders(), go];
    const answer = (status && outcome(kind, status, fresh)) || h("p.dim.empty", kind.waiting);
    return beside(kind.words, asking, answer, running);
  };
}
