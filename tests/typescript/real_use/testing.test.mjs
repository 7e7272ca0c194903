// ScriptedSayso, and the link to a trace.

import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { test } from "node:test";
import { context, ROOT_CONTEXT, trace } from "@opentelemetry/api";
import {
  allow,
  approve,
  deny,
  edit,
  expire,
  hold,
  reject,
  respond,
  ScriptedSayso,
} from "sayso-client/testing";
import { AI, NOTE, REFUND, Script } from "../agents.mjs";
import { admin, callsOf, gate, newId } from "../people.mjs";

test("a scripted runner really suspends, and the model hears each decision", async () => {
  const decisions = [
    approve(),
    edit({ amount: 5 }),
    reject("No photo"),
    respond("By hand"),
    expire(),
    deny("Too much"),
  ];
  const client = new ScriptedSayso({ "issue_*": decisions, note: allow() });
  const script = new Script([[NOTE], ...decisions.map(() => [REFUND])]);
  const runner = AI.gated(AI.agent(script), { client });
  assert.equal((await runner.run("Refund.")).status, "suspended");
  await runner.work({ idle: 0 });
  assert.deepEqual(script.ledger, [NOTE, REFUND, ["issue_refund", { amount: 5 }]]);
  assert.match(script.read, /edited.*No photo.*By hand.*expired.*Too much/s);
  assert.deepEqual(
    client.log.map((call) => call.status),
    ["succeeded", "succeeded", "succeeded", "rejected", "answered", "expired", "denied"],
  );
  const count = async (filters) => (await Array.fromAsync(client.calls(filters))).length;
  const start = client.log[0].created_at;
  assert.deepEqual([await count({ decided_since: start }), await count({ decided_until: start })], [6, 0]);
});

test("a held call waits for the test, and a long result can be read on", async () => {
  const client = new ScriptedSayso({ issue_refund: hold({ result_budget: 5 }) });
  const find = ({ results }) => [
    ["read_result", { call_id: /call_id="(\w+)"/.exec(results[0])[1], find: "WORK" }],
  ];
  const script = new Script([[REFUND], find]);
  const runner = AI.gated(AI.agent(script), { client });
  const { runId, calls } = await runner.run("Refund.");
  assert.equal((await runner.resume(runId)).status, "suspended");
  await client.approve(calls[0]);
  await runner.resume(runId);
  assert.match(script.read, /At offset 13: issue_refund worked/);
});

test("a function is decided too, and a call that the script lacks throws", async () => {
  const client = new ScriptedSayso({ pay: [approve()] });
  const pay = client.tool("pay", () => "paid");
  assert.equal(await client.run("one", pay), "paid");
  await assert.rejects(client.run("two", pay), /no decision for call 2 of pay/);
  await assert.rejects(client.run("three", client.tool("other", assert.fail)), /no decision for other/);
  assert.throws(() => new ScriptedSayso({ pay: approve }), /must be a decision/);
});

test("a call joins the application's trace", async () => {
  const store = new AsyncLocalStorage();
  context.setGlobalContextManager({
    active: () => store.getStore() ?? ROOT_CONTEXT,
    with: (active, work) => store.run(active, work),
  });
  const [runId, note, traceId] = [
    newId(),
    gate.tool("note", () => "noted"),
    "4bf92f3577b34da6a3ce929d0e0e4736",
  ];
  const span = trace.setSpanContext(ROOT_CONTEXT, { traceId, spanId: "00f067aa0ba902b7", traceFlags: 1 });
  await gate.run(runId, async () => [await context.with(span, note), await note()]);
  assert.deepEqual(
    (await callsOf(runId)).map((call) => call.trace_id),
    [traceId, null],
  );
});

for (const [title, client, boss] of [
  ["a server", gate, admin],
  ["a script", ...Array(2).fill(new ScriptedSayso({ "*": allow() }))],
]) {
  test(`under a pause on ${title}, a runner suspends and a function waits`, async () => {
    const [script, kept, dropped] = [new Script([[NOTE]]), newId(), newId()];
    const runner = AI.gated(AI.agent(script), { client, queue: newId() });
    const note = client.tool("note", () => "noted");
    const pause = await boss.pause("An incident.", { tools: ["note"] });
    const first = await runner.run("Note it.");
    const [waits, fails] = [kept, dropped].map((runId) => client.run(runId, () => note({})));
    try {
      for (const { status, calls } of [first, await runner.resume(first.runId)]) {
        assert.deepEqual([status, calls[0].status, script.ledger], ["suspended", "approved", []]);
      }
      assert.equal((await boss.pauses().next()).value.id, pause.id);
      const refused = assert.rejects(fails, /Not needed/);
      while (!(await boss.cancelCalls("Not needed.", { run_id: dropped })));
      await refused;
    } finally {
      await boss.liftPause(pause);
    }
    assert.deepEqual([await waits, (await runner.resume(first.runId)).status], ["noted", "finished"]);
    assert.deepEqual(script.ledger, [NOTE]);
  });
}
