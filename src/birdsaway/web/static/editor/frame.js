// What surrounds the forms of the editor and the workshop: the draft's bar, notices and tabs.
import { follow } from "../answers.js";
import { ruleButton, showBook } from "../rules.js";
import { dialog } from "../ui/dialogs.js";
import { faultList } from "../ui/form.js";
import { button, find, once } from "../ui/parts.js";
import { h, patch } from "../ui/patch.js";
import { choices, fetchChoices } from "./opening.js";
import { downloadDraft, review, state, store, subscribe, undo, update } from "./store.js";
import { textPane } from "./text.js";

/** @import {DraftReview} from "#api" */
/** @import {Child} from "../ui/patch.js" */

const isChoosing = () => state.started && !state.file.name;
const offered = follow(store, { subject: isChoosing, ask: fetchChoices });

/** @param {DraftReview} reviewed */
function naming({ game, house_rules }) {
  const count = house_rules.length;
  const listChanges = () =>
    dialog("House rules", () =>
      house_rules.map(({ rule, words }) => h("p.small", ruleButton(rule), " ", words)),
    );
  return [
    h("h1", { title: `${state.file.name}.toml` }, state.draft.title || "Untitled battle"),
    button(".rule", state.draft.rules.toUpperCase(), showBook, { title: `The rules of ${game}` }),
    count > 0 &&
      button(".rule.changes", `${count} house ${count === 1 ? "rule" : "rules"}`, listChanges),
  ];
}

async function offerChoices() {
  const found = await fetchChoices();
  dialog("Open a scenario", (_, __, close) => choices(found, close));
}

/** @param {Child} tools */
function heading(tools) {
  const reviewed = review.value;
  const showText = () => store.showAsText(true);
  return h(
    ".draft-bar.row.line",
    { id: "heading" },
    h(".row.line.grow", reviewed ? naming(reviewed) : h("h1", `${state.file.name}.toml`)),
    reviewed && [
      tools,
      button(".quiet.small", "Undo", undo, { disabled: !state.canUndo, "data-repeats": true }),
      button(".quiet.small", "Text", showText),
    ],
    button(".quiet.small", "Open…", once(offerChoices)),
  );
}

function notices() {
  const { notice, unsaved } = state;
  const lost = notice?.lost ?? [];
  return h(
    ".stack.tight",
    { id: "notices", role: "status" },
    unsaved &&
      h(
        ".card.stack.tight",
        h("p.fault", `Not saved yet. ${unsaved}`),
        h(
          ".row",
          button(".small", "Try again", store.allSaved),
          button(".small", "Download a copy", once(downloadDraft)),
        ),
      ),
    !unsaved && review.faults.length > 0 && h(".card", faultList(review.faults)),
    notice &&
      h(
        ".card.stack.tight",
        h("p", notice.words, lost.length > 0 && " This took away:"),
        lost.length > 0 &&
          h(
            "ul.small",
            lost.map((words) => h("li", words)),
          ),
        h(
          ".row",
          button(".small", "Take it back", notice.undo ?? undo),
          button(".quiet.small", "OK", () => update({ notice: null })),
        ),
      ),
  );
}

/** @param {MouseEvent} event A link to the editor or the workshop leads to this draft, once saved. */
async function followLink(event) {
  const { target, ctrlKey, metaKey, shiftKey } = event;
  const link =
    target instanceof Element && target.closest('[href$="/editor"], [href$="/workshop"]');
  const plain = !ctrlKey && !metaKey && !shiftKey;
  if (!(link instanceof HTMLAnchorElement && plain && state.file.name)) return;
  event.preventDefault();
  await store.allSaved();
  location.assign(`${link.pathname}?${new URLSearchParams({ draft: state.file.name })}`);
}

/**
 * Draw `forms` while the draft is in them; otherwise its text, or the ways to get a draft.
 * @param {{title: string, words: string, tools?: Child, forms: (review: DraftReview) => Child}} page
 */
export function startFrame({ title, words, tools, forms }) {
  const welcome = () =>
    h(
      "main.page.stack.loose",
      { id: "welcome" },
      h(".stack.tight", h("h1", title), h("p.dim", words)),
      offered.value ? choices(offered.value, () => {}) : faultList(offered.faults),
    );
  const root = find("#page");
  subscribe(() =>
    patch(
      root,
      isChoosing() && welcome(),
      (review.value || review.faults.length > 0 || state.asText) && heading(tools),
      notices(),
      state.asText && textPane(),
      review.value && forms(review.value),
    ),
  );
  addEventListener("click", followLink);
  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("input, textarea");
    if ((event.ctrlKey || event.metaKey) && event.key === "z" && !typing) undo();
  });
}

/**
 * @param {string[]} names
 * @param {string} current
 * @param {(name: string) => unknown} choose
 * @param {(name: string) => Child} [badge]
 */
export const tabs = (names, current, choose, badge) =>
  h(
    ".tabs",
    { id: "tabs", role: "tablist" },
    names.map((name) =>
      button("", [name, badge?.(name)], () => choose(name), {
        key: name,
        role: "tab",
        "data-tab": name,
        "aria-selected": name === current,
      }),
    ),
  );
