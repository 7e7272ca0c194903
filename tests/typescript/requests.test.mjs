import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { mock, test } from "node:test";
import { Sayso } from "sayso-client";
import { LANGCHAIN, NOTE, Script } from "./agents.mjs";
import { callsOf, newId } from "./people.mjs";

/** A client whose requests pass through `handle(path, forward, body)`, which gives a reply or drops it. */
async function relayed(context, handle, settings = {}) {
  const relay = createServer(async (request, response) => {
    const body = (await text(request)) || undefined;
    async function forward() {
      const headers = { authorization: request.headers.authorization, "content-type": "application/json" };
      const answer = await fetch(process.env.SAYSO_URL + request.url, {
        method: request.method,
        headers,
        body,
      });
      return [answer.status, await answer.json()];
    }
    const answer = await handle(request.url, forward, body);
    if (answer) response.writeHead(answer[0], answer[2]).end(JSON.stringify(answer[1]));
    else response.destroy();
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  context.after(() => relay.close().closeAllConnections());
  return new Sayso({ url: `http://127.0.0.1:${relay.address().port}`, ...settings });
}

const SPOILT = {
  "a grant that is only truthy": (call) => ({ ...call, granted: "true" }),
  "no word of a grant": ({ granted: _, ...call }) => call,
  "a grant of a pending call": (call) => ({ ...call, status: "pending" }),
  "a grant of another call": (call) => ({ ...call, call_id: "other" }),
  "a grant without arguments": (call) => ({ ...call, arguments: null }),
  "a status from the future": (call) => ({ ...call, granted: false, status: "blessed" }),
  "another service's page": () => "<html>",
};
for (const [name, spoil] of Object.entries(SPOILT)) {
  test(`nothing runs on ${name}`, async (context) => {
    const gate = await relayed(context, async (_, forward) => [200, spoil((await forward())[1])]);
    const body = mock.fn();
    await assert.rejects(gate.run(newId(), gate.tool("note", body)), { name: "BadReply" });
    assert.equal(body.mock.callCount(), 0);
  });
}

test("a server without threads refuses a thread that was asked for, but not a framework's own", async (context) => {
  const refusal = [422, { code: "invalid", detail: "thread_id: unknown field" }];
  const client = await relayed(context, (_, forward, body) =>
    body?.includes("thread_id") ? refusal : forward(),
  );
  const script = new Script([[NOTE]]);
  const runner = LANGCHAIN.gated(LANGCHAIN.agent(script), { client });
  const older = { name: "Invalid", message: /unknown field. .* Upgrade the server first/ };
  await assert.rejects(runner.run("Note.", { threadId: "chat" }), older);
  const warned = once(process, "warning");
  const { status, threadId } = await runner.run("Note.", { options: LANGCHAIN.thread });
  assert.deepEqual([status, threadId, script.ledger], ["finished", undefined, [NOTE]]);
  assert.match((await warned)[0].message, /goes on without a thread/);
});

test("a redirect is not followed", async (context) => {
  const handle = mock.fn(() => [307, {}, { location: "/elsewhere" }]);
  await assert.rejects((await relayed(context, handle)).getCall("x"), { name: "BadReply", status: 307 });
  assert.equal(handle.mock.callCount(), 1);
});

test("a submit and a report whose replies are lost are sent again, and the tool runs once", async (context) => {
  const lost = new Set();
  const gate = await relayed(context, async (path, forward) => {
    const answer = await forward();
    return lost.has(path) ? answer : void lost.add(path);
  });
  const [runId, body] = [newId(), mock.fn(() => "done")];
  assert.equal(await gate.run(runId, gate.tool("note", body)), "done");
  assert.deepEqual([lost.size, body.mock.callCount(), (await callsOf(runId))[0].status], [2, 1, "succeeded"]);
});

test("a call that got no answer keeps its name when it is tried again", async (context) => {
  let answers = false;
  const gate = await relayed(context, (_, forward) =>
    forward().then((answer) => (answers ? answer : [200, ""])),
  );
  const [runId, tool] = [newId(), gate.tool("note", () => "done")];
  await gate.run(runId, async () => {
    await assert.rejects(tool(), { name: "BadReply" });
    answers = true;
    assert.equal(await tool(), "done");
  });
  assert.equal((await callsOf(runId)).length, 1);
});

test("a decision is sent again only if the server cannot have acted on it", async (context) => {
  const answers = [[429, {}], undefined, [200, {}]];
  await assert.rejects((await relayed(context, () => answers.shift())).approve("x"), { name: "Unavailable" });
  assert.equal(answers.length, 1);
});

test("a report that is refused leaves the caller its result, and warns", async (context) => {
  const gate = await relayed(context, (path, forward) => (path.endsWith("/result") ? [403, {}] : forward()));
  const warned = once(process, "warning");
  assert.equal(
    await gate.run(
      newId(),
      gate.tool("note", () => "done"),
    ),
    "done",
  );
  assert.match((await warned)[0].message, /ran \(succeeded\), but Sayso did not record that/);
});

test("a result that is too large is reported as a placeholder", async (context) => {
  const refusals = [[413, { code: "too_large" }]];
  const gate = await relayed(
    context,
    (path, forward) => (path.endsWith("/result") && refusals.pop()) || forward(),
  );
  const runId = newId();
  assert.equal(
    await gate.run(
      runId,
      gate.tool("note", () => "huge"),
    ),
    "huge",
  );
  assert.equal((await callsOf(runId))[0].result.sayso_not_stored, "too large");
});

test("a long tool keeps its lease with heartbeats", async (context) => {
  const beat = Promise.withResolvers();
  async function handle(path, forward) {
    const answer = await forward();
    if (path.endsWith("/heartbeat")) beat.resolve(answer);
    return answer;
  }
  const gate = await relayed(context, handle, { leaseSeconds: 8 });
  const [status, call] = await gate.run(
    newId(),
    gate.tool("note", () => beat.promise),
  );
  assert.deepEqual([status, call.status], [200, "running"]);
});

const BATCH = "/v1/calls/batch";
// What becomes of a batch, and how many batches and other requests three parallel calls then take.
const BATCHES = {
  "is answered": [(forward) => forward(), 2, 0],
  "is unknown to the server": [() => [405, {}], 1, 5],
  "loses its answer": [(forward) => forward().then(() => undefined)],
  "has one answer too few": [async (forward) => [200, { replies: (await forward())[1].replies.slice(1) }]],
  "leaves one out": [async (forward) => [200, { replies: (await forward())[1].replies.with(0, null) }]],
};
for (const [name, [handle, batches, others]] of Object.entries(BATCHES)) {
  test(`parallel calls each run once if their batch ${name}`, async (context) => {
    const paths = [];
    const gate = await relayed(context, (path, forward) => {
      paths.push(path);
      return path === BATCH ? handle(forward) : forward();
    });
    const [runId, body] = [newId(), mock.fn(({ n }) => n)];
    const tools = ["note", "drop_table", "note"].map((tool) => gate.tool(tool, body));
    const ended = await gate.run(runId, () => Promise.allSettled(tools.map((tool, n) => tool({ n }))));
    assert.deepEqual(
      ended.map((each) => each.value ?? each.reason.name),
      [0, "NotApproved", 2],
    );
    assert.equal(body.mock.callCount(), 2);
    const statuses = (await callsOf(runId)).map((call) => call.status);
    assert.deepEqual(statuses.sort(), ["denied", "succeeded", "succeeded"]);
    const shared = paths.filter((path) => path === BATCH).length;
    assert.ok(shared);
    if (batches) assert.deepEqual([shared, paths.length - shared], [batches, others]);
  });
}
