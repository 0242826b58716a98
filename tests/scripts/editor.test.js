import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { follow } from "../../src/birdsaway/web/static/answers.js";
import { entriesLost, houseRulesLost } from "../../src/birdsaway/web/static/editor/losses.js";
import { Refused } from "../../src/birdsaway/web/static/requests.js";
import { forget, recall, remember } from "../../src/birdsaway/web/static/storage.js";
import { createStore } from "../../src/birdsaway/web/static/store.js";
import { columnsOf } from "../../src/birdsaway/web/static/workshop/bench.js";

const field = (key, fields = []) => ({ key, label: key.toUpperCase(), fields });

test("an entry that is removed is named, however deep, and one that is changed is not", () => {
  const fields = [field("lasers", [field("damage"), field("sight", [field("range")])])];
  const lasers = [{ damage: "1/9", sight: { range: 2 } }, { damage: "1/6" }];
  const lost = (after) => entriesLost(fields, { lasers }, { lasers: after });
  assert.deepEqual(lost([lasers[0]]), ["LASERS: damage 1/6"]);
  assert.deepEqual(lost([{ damage: "1/9" }, lasers[1]]), ["SIGHT: range 2"]);
  assert.deepEqual(lost([lasers[0], { damage: "2/2" }, {}]), []);
});

test("a house rule is lost if it is gone or has another value", () => {
  const before = { damper: { range: 9, per_level: 2, dice: [1, 2] } };
  assert.deepEqual(houseRulesLost(before, { damper: { range: 8, dice: [1, 2] } }), [
    "the house rule damper · range = 9",
    "the house rule damper · per level = 2",
  ]);
});

test("the bench shows a design as it is now, and marks a copy that differs", () => {
  const shown = (kept, owned) =>
    columnsOf(kept, owned, [{ name: "Sample", design: { tl: 1 } }]).map(
      ({ title, design }) => `${title} ${design.tl}`,
    );
  const owned = { Dart: { tl: 12 }, Pin: { tl: 9 }, Third: { tl: 8 } };
  assert.deepEqual(shown(undefined, owned), ["Dart 12", "Pin 9"]);
  assert.deepEqual(shown([{ name: "Pin" }, { name: "Gone" }], owned), ["Pin 9"]);
  assert.deepEqual(shown([{ name: "Dart", design: { tl: 10 } }], owned), ["Dart (your copy) 10"]);
  assert.deepEqual(shown([{ name: "Dart" }], {}), ["Sample 1"]);
  assert.deepEqual(shown([], owned), []);
});

test("an answer is never shown for another subject, and is asked for again after a stop", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const store = createStore({ ship: "A", edits: 0, stopped: false });
  const { state, update } = store;
  const answer = follow(store, {
    subject: () => state.ship,
    inputs: () => [state.edits],
    async ask() {
      if (state.stopped) throw new Refused(0, [{ message: "Down", path: [] }]);
      return `${state.ship}${state.edits}`;
    },
  });
  update();
  await answer.settled();
  update({ edits: 1, stopped: true });
  await answer.settled();
  assert.deepEqual([answer.value, answer.faults.length], ["A0", 1]);
  state.stopped = false;
  t.mock.timers.tick(2000);
  await setImmediate();
  assert.deepEqual([answer.value, answer.faults], ["A1", []]);
  update({ ship: "B" });
  assert.equal(answer.value, undefined);
});

test("what a page remembers lasts even where storage is blocked", () => {
  const get = () => {
    throw new DOMException("Blocked", "SecurityError");
  };
  Object.defineProperty(globalThis, "localStorage", { get });
  assert.deepEqual([recall("salvo"), remember("salvo", [3]), recall("salvo")], [null, false, [3]]);
  forget("salvo");
  assert.equal(recall("salvo"), null);
});
