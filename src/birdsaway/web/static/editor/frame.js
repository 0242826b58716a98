// What surrounds the forms of the editor and the workshop: the draft's bar, notices and tabs.
import { once } from "../api.js";
import { dialog, el, fill, find } from "../dom.js";
import { ruleButton, showBook } from "../rules.js";
import { choices } from "./opening.js";
import { savedText, showText, state, subscribe, undo, update } from "./store.js";
import { textPane } from "./text.js";

const listChanges = () =>
  dialog(
    "House rules",
    state.review.house_rules.map(({ rule, words }) => el("p.small", ruleButton(rule), " ", words)),
  );

function naming() {
  if (state.mode === "text") return el("h1", `${state.name}.toml`);
  const changes = state.review.house_rules.length;
  return [
    el("h1", { title: `${state.name}.toml` }, state.draft.title || "Untitled battle"),
    el(
      "button.rule",
      { title: `The rules of ${state.review.game}`, onclick: showBook },
      state.draft.rules.toUpperCase(),
    ),
    changes > 0 &&
      el(
        "button.rule.changes",
        { onclick: listChanges },
        `${changes} house ${changes === 1 ? "rule" : "rules"}`,
      ),
  ];
}

function notices() {
  const { notice, unsaved } = state;
  return [
    unsaved && el(".card", el("p.fault", `Not saved yet. ${unsaved}`)),
    notice &&
      el(
        ".card.stack.tight",
        el("p", notice.words, notice.lost.length > 0 && " This took away:"),
        notice.lost.length > 0 &&
          el(
            "ul.small",
            notice.lost.map((words) => el("li", words)),
          ),
        el(
          ".row",
          el("button.small", { onclick: undo }, "Take it back"),
          el("button.quiet.small", { onclick: () => update({ notice: null }) }, "OK"),
        ),
      ),
  ];
}

/** A link to the editor or the workshop leads to this draft, once it is saved. */
function followLink(event) {
  const link = event.target.closest?.('a[href$="/editor"], a[href$="/workshop"]');
  if (!link || !state.name || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  savedText().then(() =>
    location.assign(`${link.pathname}?${new URLSearchParams({ draft: state.name })}`),
  );
}

/**
 * Show `page` while the draft is in the forms; otherwise its text, or the ways to get a draft.
 * @param {HTMLElement} page
 * @param {string} title
 * @param {string} words
 * @param {HTMLElement[]} [tools]
 */
export function startFrame(page, title, words, tools = []) {
  const [welcome, heading, source] = ["#welcome", "#heading", "#source"].map((id) => find(id));
  const name = el(".row.line.grow");
  const undoButton = el("button.quiet.small", { onclick: undo }, "Undo");
  const formTools = [
    ...tools,
    undoButton,
    el("button.quiet.small", { onclick: once(showText) }, "Text"),
  ];
  const offer = once(async () => dialog("Open a scenario", await choices()));
  fill(heading, name, formTools, el("button.quiet.small", { onclick: offer }, "Open…"));
  /** @type {{revision: number, update: () => void} | undefined} */
  let text;
  subscribe(({ mode, revision, past }) => {
    page.hidden = mode !== "forms";
    source.hidden = mode !== "text";
    welcome.hidden = mode !== "choosing";
    heading.hidden = page.hidden && source.hidden;
    for (const tool of formTools) tool.hidden = page.hidden;
    undoButton.disabled = !past.length;
    fill(find("#notices"), notices());
    if (!heading.hidden) fill(name, naming());
    if (welcome.hidden) fill(welcome);
    else
      choices().then((parts) =>
        fill(welcome, el(".stack.tight", el("h1", title), el("p.dim", words)), parts),
      );
    if (source.hidden) return;
    if (text?.revision !== revision) {
      const pane = textPane();
      fill(source, pane.node);
      text = { revision, update: pane.update };
    }
    text.update();
  });
  addEventListener("click", followLink);
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("input, textarea");
    if ((event.ctrlKey || event.metaKey) && event.key === "z" && !typing) undo();
  });
}

/**
 * Returns a function that marks the `current` tab, and gives each its `badge(name)`.
 * @param {string[]} names
 * @param {(name: string) => void} choose
 */
export function makeTabs(names, choose) {
  const tabs = names.map((name) => {
    const badge = el("span.badge");
    return {
      name,
      badge,
      button: el(
        "button",
        { role: "tab", "data-tab": name, onclick: () => choose(name) },
        name,
        badge,
      ),
    };
  });
  fill(
    find("#tabs"),
    tabs.map(({ button }) => button),
  );
  return (current, badge) => {
    for (const tab of tabs) {
      tab.button.ariaSelected = String(tab.name === current);
      fill(tab.badge, badge(tab.name));
    }
  };
}
