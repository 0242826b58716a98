import assert from "node:assert/strict";
import { test } from "node:test";
import { ChangeQueue } from "../../src/birdsaway/web/static/queue.js";
import { Refused } from "../../src/birdsaway/web/static/requests.js";
import { createStore, effect } from "../../src/birdsaway/web/static/store.js";

const apply = (data, { name, value }) => ({ ...data, [name]: value });

function setUp() {
  const server = { file: { a: 0, b: 0 }, status: 200, retries: [] };
  let kept = null;
  const open = () =>
    new ChangeQueue({
      saved: server.file,
      apply,
      invert: (data, { name }) => ({ name, value: data[name] }),
      async send(changes) {
        if (server.status !== 200) throw new Refused(server.status, []);
        server.file = changes.reduce(apply, server.file);
        return server.file;
      },
      shelf: {
        read: () => kept,
        write(changes) {
          kept = changes;
          return true;
        },
      },
      onUpdate() {},
      wait: () => new Promise((resolve) => server.retries.push(resolve)),
    });
  return { server, open, queue: open() };
}

test("a change shows at once, and goes by itself when the server is back", async () => {
  const { server, queue } = setUp();
  server.status = 0;
  queue.add([{ name: "a", value: 1 }]);
  assert.deepEqual(queue.shown, { a: 1, b: 0 });
  await queue.flush();
  assert.equal(queue.problem.status, 0);
  assert.equal(server.retries.length, 1);
  server.status = 200;
  server.retries.pop()();
  await new Promise(setImmediate);
  assert.deepEqual([server.file, queue.waiting, queue.problem], [{ a: 1, b: 0 }, [], null]);
});

test("a refused change stays on show with its reason, and outlasts the page", async () => {
  const { server, queue, open } = setUp();
  server.status = 422;
  queue.add([{ name: "a", value: 1 }]);
  await queue.flush();
  assert.deepEqual([queue.problem.status, server.retries], [422, []]);
  assert.deepEqual(open().shown, { a: 1, b: 0 });
});

test("undo takes back a whole run, and leaves what others changed", async () => {
  const { server, queue } = setUp();
  for (const value of [1, 2]) queue.add([{ name: "a", value }], { run: "typing" });
  await queue.flush();
  server.file = { ...server.file, b: 5 };
  queue.receive(server.file);
  queue.undo();
  await queue.flush();
  assert.deepEqual([server.file, queue.undos], [{ a: 0, b: 5 }, []]);
});

test("an update made by a subscriber is told afterwards, and an effect runs once a change", () => {
  const { state, subscribe, update } = createStore({ count: 0 });
  const seen = [];
  subscribe(() => state.count === 1 && update({ count: 2 }));
  subscribe(
    effect(
      () => [state.count],
      () => seen.push(state.count),
    ),
  );
  update({ count: 1 });
  update();
  assert.deepEqual(seen, [2]);
});
