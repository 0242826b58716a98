// What surrounds the forms of the editor and the workshop: the draft's bar, notices and tabs.
import { withQuery } from "../address.js";
import { ruleButton, showBook } from "../rules.js";
import { dialog } from "../ui/dialogs.js";
import { faultList } from "../ui/form.js";
import { find, wrapEach } from "../ui/parts.js";
import { patch } from "../ui/patch.js";
import { button, card, h, note, quietButton, row, smallButton, tight } from "../ui/tags.js";
import { faultRows, fileButton, sourceBox } from "../upload.js";
import { counted } from "../words.js";
import { choices, fetchChoices } from "./opening.js";
import { downloadDraft, liveAnswer, review, state, store, takeHouseRules } from "./store.js";

const isChoosing = () => state.started && !state.file.name;
const offered = liveAnswer({ subject: isChoosing, ask: fetchChoices });

/** @param {Child} tools */
function draftBar(tools) {
  const [{ draft, file, canUndo }, reviewed] = [state, review.value];
  const changes = reviewed?.house_rules ?? [];
  const lines = changes.map(({ rule, words }) => h("p.small", ruleButton(rule), " ", words));
  const list = () => dialog("House rules", () => lines);
  const title = `The rules of ${reviewed?.game}`;
  const naming = reviewed && [
    h("h1", { title: `${file.name}.toml` }, draft.title || "Untitled battle"),
    button(".rule", draft.rules.toUpperCase(), showBook, { title }),
    lines.length > 0 && button(".rule.changes", counted(lines.length, "house rule"), list),
  ];
  const undo = quietButton("Undo", store.undo, { disabled: !canUndo, "data-repeats": true });
  return h(
    ".draft-bar.row.line",
    { id: "heading" },
    h(".row.line.grow", naming ?? h("h1", `${file.name}.toml`)),
    reviewed && [tools, undo, quietButton("Text", () => store.showAsText(true))],
    quietButton("Open…", offerChoices),
  );
}

async function offerChoices() {
  const found = await fetchChoices();
  dialog("Open a scenario", (_, __, close) => choices(found, close));
}

function notices() {
  const { notice, unsaved } = state;
  const lost = wrapEach("li", notice?.lost ?? []);
  const retry = smallButton("Try again", store.allSaved);
  const copy = smallButton("Download a copy", downloadDraft);
  const dismiss = quietButton("OK", () => store.update({ notice: null }));
  return tight(
    { id: "notices", role: "status" },
    unsaved && card(h("p.fault", `Not saved yet. ${unsaved}`), row(retry, copy)),
    !unsaved && review.faults.length > 0 && h(".card", faultList(review.faults)),
    notice &&
      card(
        h("p", notice.words, lost.length > 0 && " This took away:"),
        lost.length > 0 && h("ul.small", lost),
        row(smallButton("Take it back", notice.undo ?? store.undo), dismiss),
      ),
  );
}

/** Show the draft's file as text: for its comments, and for faults that no form could show. */
function textPane() {
  const { file, saved } = state;
  const namesFile = saved.faults.some(({ path }) => path.join() === "house_rules");
  const choose = fileButton(".primary", "Choose the house-rules file", takeHouseRules);
  const leave = () => store.showAsText(false);
  const toForms = button(".primary", "Go on to the forms", leave, { disabled: !saved.draft });
  const body = h(
    ".stack.mending",
    note("This is the draft's own file, saved as you type. Click a fault to go to its line."),
    sourceBox(`${file.name}.toml`, file.toml, store.type),
    namesFile && row(h("p", "Its house rules are in a file of their own."), choose),
    faultRows(namesFile ? [] : saved.faults),
    row(toForms, button("", "Download", downloadDraft)),
  );
  return h("main.page", { id: "source" }, body);
}

/** @param {MouseEvent} event A link to the editor or the workshop leads to this draft, once saved. */
async function followLink(event) {
  const { target, ctrlKey, metaKey, shiftKey } = event;
  const link = target instanceof Element && target.closest("[href$='/editor'],[href$='/workshop']");
  const plain = !ctrlKey && !metaKey && !shiftKey;
  if (!(link instanceof HTMLAnchorElement && plain && state.file.name)) return;
  event.preventDefault();
  await store.allSaved();
  location.assign(withQuery(link.pathname, { draft: state.file.name }));
}

/**
 * Draw `forms` while the draft is in them; otherwise its text, or the ways to get a draft.
 * @param {{title: string, words: string, tools?: Child, forms: (review: Api.DraftReview) => Child}} page
 */
export function startFrame({ title, words, tools, forms }) {
  const heading = tight(h("h1", title), h("p.dim", words));
  store.subscribe(() => {
    const ways = offered.value ? choices(offered.value, () => {}) : faultList(offered.faults);
    patch(
      find("#page"),
      isChoosing() && h("main.page.stack.loose", { id: "welcome" }, heading, ways),
      (review.value || review.faults.length > 0 || state.asText) && draftBar(tools),
      notices(),
      state.asText && textPane(),
      review.value && forms(review.value),
    );
  });
  addEventListener("click", followLink);
  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("input, textarea");
    if ((event.ctrlKey || event.metaKey) && event.key === "z" && !typing) store.undo();
  });
}
