import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Table } from "./draft-table.js";

const names = (draft) => draft.ships.map(({ name }) => name);
const withShip = (draft, name) => ({ ...draft, ships: [...draft.ships, { name }] });
const add = (tab, name, how) => tab.edit(withShip(tab.state.draft, name), how);
const saved = (table, name = "first") => names(table.file(name).draft);

/** As the server works out a rename or a drag. */
const addThere = (tab, name) =>
  tab.change(({ toml, draft }) => tab.send("POST", "", { toml, draft: withShip(draft, name) }));

async function setUp() {
  const table = new Table();
  return [table, await table.open()];
}

test("edits and an Undo made while the server is stopped all reach the file", async () => {
  const [table, tab] = await setUp();
  add(tab, "B");
  await table.drop();
  await tab.undo();
  for (const name of "CDE") add(tab, name);
  await table.drop();
  assert.deepEqual([tab.state.unsaved, saved(table)], ["No answer.", ["A"]]);
  await table.settle();
  add(tab, "F");
  await table.settle();
  assert.deepEqual([tab.state.unsaved, saved(table)], ["", [..."ACDEF"]]);
});

test("a lost answer and a restart leave one draft", async () => {
  const [table, tab] = await setUp();
  add(tab, "B");
  table.requests[0].act();
  await table.drop();
  table.restart();
  add(tab, "C");
  await table.settle();
  assert.deepEqual([table.files.size, saved(table)], [1, [..."ABC"]]);
});

test("a refused edit says why, and does not hold up the edit that mends it", async () => {
  const [table, tab] = await setUp();
  table.refusal = "Too large.";
  add(tab, "B");
  await table.settle();
  assert.equal(tab.state.unsaved, "Too large.");
  table.refusal = null;
  await tab.undo();
  assert.equal(table.requests.length, 1);
  await table.settle();
  assert.deepEqual([tab.state.unsaved, saved(table)], ["", ["A"]]);
});

test("what is typed while the server works out a change is kept", async () => {
  const [table, tab] = await setUp();
  addThere(tab, "B");
  await setImmediate();
  add(tab, "C");
  await table.settle();
  assert.deepEqual(saved(table), [..."ACB"]);
});

test("a run of edits is one step, and a look at the text is none", async () => {
  const [table, tab] = await setUp();
  for (const name of "BC") add(tab, name, { run: "briefing" });
  for (const step of [true, false]) tab.showAsText(step);
  tab.undo();
  await table.settle();
  assert.deepEqual([saved(table), tab.state.canUndo], [["A"], false]);
});

test("Undo takes back a visit to the text, and then what came before", async () => {
  const [table, tab] = await setUp();
  const retitled = (title) => ({ ...tab.state.draft, title });
  const titleAfter = async (step) => {
    step();
    await table.settle();
    assert.equal(tab.state.draft.title, table.file("first").draft.title);
    return tab.state.draft.title;
  };
  await titleAfter(() => tab.edit(retitled("From the form")));
  await titleAfter(() => tab.showAsText(true));
  for (const text of ["{", " ", JSON.stringify(retitled("From the text"))]) tab.type(text);
  assert.equal(await titleAfter(tab.undo), "From the text");
  assert.equal(await titleAfter(() => tab.showAsText(false)), "From the text");
  assert.equal(await titleAfter(tab.undo), "From the form");
  assert.equal(await titleAfter(tab.undo), "First");
  assert.equal(tab.state.canUndo, false);
});

test("text that the forms cannot show stays text, and its mending is not undone", async () => {
  const table = new Table();
  const sound = table.files.get("first");
  table.files.set("first", "{");
  const tab = await table.open();
  await tab.showAsText(false);
  assert.equal(tab.state.asText, true);
  tab.type(sound);
  tab.showAsText(false);
  await table.settle();
  assert.deepEqual([tab.state.asText, tab.state.canUndo], [false, false]);
});

test("another draft is not opened over an unsaved edit", async () => {
  const [table, tab] = await setUp();
  add(tab, "B");
  const refused = assert.rejects(
    tab.open(() => assert.fail("It was fetched")),
    /No answer/,
  );
  await table.drop();
  await table.drop();
  await refused;
  assert.deepEqual(names(tab.state.draft), [..."AB"]);
});

function randomFrom(seed) {
  let state = seed * 7919 + 1;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
}

/** One thing that the network or the server may do. */
function mishap(table, random, late) {
  const take = (list) => list.splice(random(list.length || 1), 1)[0];
  const kind = random(9);
  if (kind === 0) {
    table.restart();
    late.length = 0;
  } else if (kind === 1) take(late)?.act();
  else if (kind === 2) take(table.retries)?.resume();
  else {
    const request = take(table.requests);
    if (kind === 3) request?.act();
    if (kind === 4 && request) late.push(request);
    if (kind <= 5) request?.fail();
    else request?.answer();
  }
}

/** Play a random evening. `watch` sees each draft that a tab shows, and the act that led to it. */
async function play(seed, tabCount, watch) {
  const [table, random, late] = [new Table(), randomFrom(seed), []];
  for (let count = 0; count < tabCount; count++) await table.open();
  for (let step = 0; step < 60; step++) {
    const tab = table.tabs[random(tabCount)];
    const [act, name] = [random(16), `S${step}`];
    const before = tab.state.draft;
    const seen = (did, after = tab.state.draft) => watch(did, names(before), names(after));
    if (act < 3) {
      add(tab, name);
      seen("edit");
    } else if (act === 3) {
      // A double click's second press finds the same ship gone.
      const gone = before.ships[random(before.ships.length || 1)];
      for (const _ of "12")
        tab.edit({ ...tab.state.draft, ships: tab.state.draft.ships.filter((s) => s !== gone) });
      seen("edit");
    } else if (act === 4) {
      await tab.undo();
      seen("undo");
    } else if (act === 5 && random(3) === 0) {
      table.close(tab, random(2) === 0);
      late.length = 0;
      seen("reload", (await table.open(tab.state.file.name)).state.draft);
    } else if (act === 6) tab.catchUp();
    else mishap(table, random, late);
    await setImmediate();
    for (const { state, page } of table.tabs) {
      const isOnItsWay = table.requests.some((each) => each.page === page);
      assert.ok(
        state.file.draft === state.saved.draft || isOnItsWay || state.unsaved,
        `seed ${seed}`,
      );
    }
  }
  await table.settle();
  for (const tab of table.tabs) tab.catchUp();
  await table.settle();
  for (const { state } of table.tabs)
    assert.deepEqual([state.unsaved, state.draft], ["", table.file(state.file.name).draft]);
  return table;
}

test("in one tab, whatever goes wrong, the one file ends as the edits left it", async () => {
  for (let seed = 0; seed < 150; seed++) {
    let steps = [["A"]];
    const table = await play(seed, 1, (did, before, after) => {
      assert.deepEqual(before, steps.at(-1), `seed ${seed}`);
      if (did === "edit" && `${before}` !== `${after}`) steps.push(after);
      if (did === "undo" && steps.length > 1) steps.pop();
      if (did === "reload") steps = steps.slice(-1);
      assert.deepEqual(after, steps.at(-1), `seed ${seed}`);
    });
    assert.deepEqual([table.files.size, saved(table)], [1, steps.at(-1)], `seed ${seed}`);
  }
});

test("in two tabs, each ship that nobody took out is in a file, and in none twice", async () => {
  for (let seed = 0; seed < 150; seed++) {
    const [added, removed] = [new Set(), new Set()];
    const table = await play(seed, 2, (did, before, after) => {
      if (did === "reload") return;
      for (const name of after) added.add(name);
      for (const name of before) if (!after.includes(name)) removed.add(name);
    });
    const files = [...table.files.keys()].map((name) => saved(table, name));
    const lost = [...added].filter((name) => !removed.has(name) && !files.flat().includes(name));
    assert.deepEqual(lost, [], `seed ${seed}`);
    for (const ships of files) assert.equal(new Set(ships).size, ships.length, `seed ${seed}`);
    assert.ok(files.length === 1 || table.warnings.length > 0, `seed ${seed}`);
  }
});
