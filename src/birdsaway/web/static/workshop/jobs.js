// Long work that the server does in another process: starting it, following it and cancelling it.
import { Refused, get, once, post, send } from "../api.js";
import { el, fill } from "../dom.js";
import { store } from "../editor/store.js";
import { buildForm, showFaults } from "../form.js";
import { bench, beside, save, settings } from "./bench.js";
import { figure } from "./charts.js";

const POLL_MS = 250;
const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));

/** Enough to tell one state of the draft from another. */
const signature = () => [...JSON.stringify(store.draft)].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) | 0, 0);

/** Who commands each side in a job's battles. It starts as `captains`, and does not change the scenario. */
function commanders(key, captains) {
  const from = JSON.stringify([captains, store.review.sides.map(({ name }) => name)]);
  if (bench.kept[key]?.from !== from) bench.kept[key] = { from, chosen: { ...captains } };
  const ordered = (side) => store.draft.orders.some(({ ship }) => store.draft.ships.some((each) => each.name === ship && each.side === side));
  const fields = store.review.fields.captains.map((field) => ({ ...field, default: ordered(field.key) ? "its written orders" : "nobody: it has no orders" }));
  return el(".stack.part.captains", el("b.small", "Who commands"), buildForm(fields, bench.kept[key].chosen, { onChange: save, path: ["captains"] }));
}

/**
 * A form that starts the job `name`, whose result `show(result, work, fresh)` draws.
 * `extra` is more of the form, and `more()` more of the request. A reload finds the job again.
 */
export function jobPane(name, { words, verb, waiting, show, extra, more = () => ({}), captains = store.draft.captains }) {
  const fields = bench.questions.fields[name];
  const values = settings(name, fields);
  const key = `job-${name}`;
  const captainsKey = `captains-${name}`;
  const result = el(".stack.loose.answer", el("p.dim.empty", waiting));
  const bar = el("progress", { "aria-label": "Progress" });
  const count = el("span.dim.small.grow");
  const cancel = el("button", { onclick: once(() => send("DELETE", `/api/workshop/jobs/${bench.kept[key].job}`)) }, "Cancel");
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
    const draft = { ...store.draft, captains: bench.kept[captainsKey].chosen };
    const news = await post(`/api/workshop/${name}`, { draft, ...values, ...more() });
    bench.kept[key] = { job: news.job, signature: signature() };
    save();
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
      count.textContent = news.total ? `${figure(news.done)} of ${figure(news.total)} battles` : "Starting…";
      await pause();
      if (!form.isConnected) return;
    }
    const fresh = bench.kept[key].signature === signature();
    result.classList.remove("stale");
    showFaults(form, fresh ? news.faults : []);
    fill(
      result,
      news.state === "stopped" && el("p.warn", news.result ? "Stopped early. These are the battles fought until then." : "Stopped before there was anything to show."),
      news.result && !fresh && el("p.warn", `This is for “${news.result.title}” as it was. The scenario has changed since.`),
      news.result && show(news.result, news.work, fresh),
    );
    if (news !== first && news.result) result.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  const form = el(".stack", buildForm(fields, values, { onChange: save }), extra, commanders(captainsKey, captains), go, running, el(".faults", { role: "alert" }));
  // The server forgets old jobs, and all of them when it is restarted.
  if (bench.kept[key]) get(`/api/workshop/jobs/${bench.kept[key].job}`).then((news) => guarded(() => follow(news)), () => delete bench.kept[key]);
  return beside(words, form, result);
}
