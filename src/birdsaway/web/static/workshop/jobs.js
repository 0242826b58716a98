// Long work that the server does in another process: starting it, following it and cancelling it.
import { get, once, Refused, send } from "../api.js";
import { el, fill } from "../dom.js";
import { ask, edited, state } from "../editor/store.js";
import { buildForm, showFaults } from "../form.js";
import { figure } from "./charts.js";
import { beside, saveSettings, settings } from "./panes.js";

const POLL_MS = 250;
const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));

/** Enough to tell one state of the draft from another. */
const signature = () =>
  [...JSON.stringify(state.draft)].reduce(
    (sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) | 0,
    0,
  );

/** Who commands each side. This is the draft's own setting, which every tab and the editor share. */
function commanders() {
  const { captains, orders, ships } = state.draft;
  const ordered = (side) =>
    orders.some(({ ship }) => ships.some((each) => each.name === ship && each.side === side));
  const fields = state.review.fields.captains.map((field) => ({
    ...field,
    default: ordered(field.key) ? "its written orders" : "nobody: it has no orders",
  }));
  const onChange = () => edited({ anew: true });
  const handOver = () => {
    for (const { key } of fields) captains[key] = "computer";
    onChange();
  };
  const idle = !orders.length && !Object.keys(captains).length;
  return el(
    ".stack.part.captains",
    el("b.small", "Who commands"),
    buildForm(fields, captains, { onChange, path: ["captains"] }),
    idle && el("button.small", { onclick: handOver }, "Give every side to the computer"),
  );
}

/** @param {Record<string, string>} captains */
function commandedBy(captains) {
  const named = Object.entries(captains).map(([side, kind]) => `${side} had a ${kind} captain.`);
  const rest = `${named.length ? "Any other" : "Every"} side followed its written orders.`;
  return el("p.dim.small.commanded", [...named, rest].join(" "));
}

/**
 * A form that starts a job, and its result. A reload finds the job again.
 * @param {string} name
 * @param {object} parts
 * @param {string} parts.words
 * @param {string} parts.verb
 * @param {string} parts.waiting
 * @param {(result: any, work: string, fresh: boolean) => unknown} parts.show
 * @param {HTMLElement | null} [parts.extra] More of the form.
 * @param {() => object | Promise<object>} [parts.more] More of the request.
 */
export function jobPane(name, { words, verb, waiting, show, extra = null, more = () => ({}) }) {
  const fields = state.questions.fields[name];
  const values = settings(name, fields);
  const key = `job-${name}`;
  const result = el(".stack.loose.answer", el("p.dim.empty", waiting));
  const bar = el("progress", { "aria-label": "Progress" });
  const count = el("span.dim.small.grow");
  const cancel = el(
    "button",
    { onclick: once(() => send("DELETE", `/api/workshop/jobs/${state.settings[key].job}`)) },
    "Cancel",
  );
  const running = el(".stack.tight", { hidden: true }, bar, el(".row.line", count, cancel));
  const go = el("button.primary", { onclick: once(() => guarded(start)) }, verb);

  async function guarded(work) {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      showFaults(form, error.faults);
    } finally {
      running.hidden = true;
      go.hidden = false;
    }
  }

  async function start() {
    showFaults(form, []);
    const asked = { draft: state.name, signature: signature() };
    const news = await ask(`/api/workshop/${name}`, { ...values, ...(await more()) });
    state.settings[key] = { job: news.job, ...asked };
    saveSettings();
    await follow(news);
  }

  async function follow(first) {
    let news = first;
    for (; news.state === "running"; news = await get(`/api/workshop/jobs/${news.job}`)) {
      const moving = document.activeElement === go;
      running.hidden = false;
      go.hidden = true;
      if (moving) cancel.focus({ preventScroll: true });
      result.classList.add("stale");
      if (news.total) bar.value = news.done / news.total;
      else bar.removeAttribute("value");
      count.textContent = news.total
        ? `${figure(news.done)} of ${figure(news.total)} battles`
        : "Starting…";
      await pause();
      if (!form.isConnected) return;
    }
    const fresh = state.settings[key].signature === signature();
    result.classList.remove("stale");
    showFaults(form, fresh ? news.faults : []);
    fill(
      result,
      news.state === "stopped" &&
        el(
          "p.warn",
          news.result
            ? "Stopped early. These are the battles fought until then."
            : "Stopped before there was anything to show.",
        ),
      news.result &&
        !fresh &&
        el(
          "p.warn",
          `This is for “${news.result.title}” as it was. The scenario has changed since.`,
        ),
      news.result && commandedBy(news.captains),
      news.result && show(news.result, news.work, fresh),
    );
    if (news !== first && news.result)
      result.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  const form = el(
    ".stack",
    buildForm(fields, values, { onChange: saveSettings }),
    extra,
    commanders(),
    go,
    running,
    el(".faults", { role: "alert" }),
  );
  // The server forgets old jobs, and all of them when it is restarted.
  if (state.settings[key]?.draft === state.name)
    get(`/api/workshop/jobs/${state.settings[key].job}`).then(
      (news) => guarded(() => follow(news)),
      () => delete state.settings[key],
    );
  return beside(words, form, result);
}
