// What is particular to one framework.

import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { Command, interrupt, MessagesAnnotation, StateGraph } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { createTool } from "@mastra/core/tools";
import { generateText, Output } from "ai";
import { AIMessage, createMiddleware, ToolMessage, tool } from "langchain";
import { OutcomeUnknown } from "sayso-client";
import { z } from "zod";
import { AI, LANGCHAIN, MASTRA, NOTE, REFUND, Script } from "./agents.mjs";
import { admin, callsOf, callThatIs, newId } from "./people.mjs";
import { sdkModel } from "./workers/sdk-model.mjs";

async function decided(runner, decide = (call) => admin.approve(call), given = {}) {
  const { runId, calls } = await runner.run("Refund.", given);
  await Promise.all(calls.map(decide));
  return runner.resume(runId, given);
}

for (const [title, framework] of Object.entries({ AI, MASTRA })) {
  test(`${title}: callbacks hear of each step once, and not of the pause`, async () => {
    const options = { onStepFinish: mock.fn(), onFinish: mock.fn() };
    const runner = framework.gated(framework.agent(new Script([[NOTE], [REFUND]])));
    await decided(runner, undefined, { options });
    assert.deepEqual([options.onStepFinish.mock.callCount(), options.onFinish.mock.callCount()], [3, 1]);
  });

  test(`${title}: a resumed stream gives the waiting call's result, and no earlier one`, async () => {
    const runner = framework.gated(framework.agent(new Script([[NOTE, REFUND]])));
    const ends = (events) =>
      events
        .filter((event) => /^tool-(result|error)/.test(event.type))
        .map((event) => (event.payload ?? event).toolName);
    const before = await Array.fromAsync(runner.stream("Refund."));
    await admin.approve(before.at(-1).calls[0]);
    const after = await Array.fromAsync(runner.streamResume(before.at(-1).runId));
    assert.deepEqual([ends(before), ends(after)], [["note"], ["issue_refund"]]);
  });

  test(`${title}: an edit does not show the model what toModelOutput hides`, async () => {
    const toModelOutput = (done) => ({ type: "text", value: (done.output ?? done).status });
    const run = () => ({ status: "paid", card: "4111" });
    const script = new Script([[REFUND]], { issue_refund: { run, toModelOutput } });
    await decided(framework.gated(framework.agent(script)), (call) => admin.edit(call, { amount: 50 }));
    assert.match(script.read, /edited.*paid/);
    assert.doesNotMatch(script.read, /4111/);
  });

  test(`${title}: a turn at the limit of steps still pauses`, async () => {
    const script = new Script([[REFUND]]);
    const limit = { stopWhen: () => true, defaultOptions: { maxSteps: 1 } };
    assert.equal((await decided(framework.gated(framework.agent(script, limit)))).status, "finished");
    assert.deepEqual([script.ledger, script.views.length], [[REFUND], 1]);
  });
}

test("AI: the result of a resumed run holds the whole turn, and a structured output", async () => {
  const script = new Script([[NOTE], [REFUND]]);
  const model = sdkModel((view) => ({ ...script.ask(view), text: '{"paid": true}' }));
  const output = Output.object({ schema: z.object({ paid: z.boolean() }) });
  const outcome = await decided(AI.gated(AI.agent(script, { model, output })));
  assert.deepEqual(outcome.output, { paid: true });
  assert.deepEqual(
    outcome.native.responseMessages.map((message) => message.role),
    ["assistant", "tool", "assistant", "tool", "assistant"],
  );
});

test("AI: two calls of one turn under one id are two calls", async () => {
  const script = Object.assign(new Script([[REFUND, REFUND]]), { newId: () => "call_0" });
  await decided(AI.gated(AI.agent(script)));
  assert.deepEqual(script.ledger, [REFUND, REFUND]);
});

test("AI: tools that prepareCall brings are gated, and the agent's own denial stands", async () => {
  const script = new Script([[NOTE], [REFUND]]);
  const prepareCall = (call) => ({
    ...call,
    tools: AI.agent(script).tools,
    toolApproval: { note: "denied" },
  });
  const { calls } = await AI.gated(AI.agent(script, { tools: {}, prepareCall })).run("Refund.");
  assert.deepEqual([calls.map((call) => call.tool), script.ledger], [["issue_refund"], []]);
});

test("AI: a bare generateText in a tool cannot call its tools", async () => {
  const inner = new Script([[REFUND]]);
  const run = async () => (await generateText({ ...AI.agent(inner).settings, prompt: "Refund." })).text;
  const running = AI.gated(AI.agent(new Script([[NOTE]], { note: { run } }))).run("Refund.");
  await assert.rejects(running, { name: "Ungatable", message: /issue_refund/ });
  assert.deepEqual(inner.ledger, []);
});

test("Mastra: a tool that a processor adds is gated", async () => {
  const [script, execute] = [new Script([[NOTE], [REFUND]]), mock.fn(async () => "paid")];
  const issue_refund = createTool({
    id: "issue_refund",
    description: "Pays.",
    inputSchema: z.object({ amount: z.number() }),
    execute,
  });
  script.tools = script.tools.filter(({ name }) => name === "note");
  const inputProcessors = [
    { id: "loader", processInputStep: ({ tools }) => ({ tools: { issue_refund, ...tools } }) },
  ];
  const runner = MASTRA.gated(MASTRA.agent(script, { inputProcessors }));
  const { runId } = await decided(runner, (call) => admin.edit(call, { amount: 50 }));
  assert.deepEqual(
    execute.mock.calls.map((call) => call.arguments[0]),
    [{ amount: 50 }],
  );
  assert.equal((await callsOf(runId)).length, 2);
});

test("Mastra: a tool cannot suspend the run, and OutcomeUnknown reaches the gate", async () => {
  const tools = {
    note: { run: (_, context) => context.agent.suspend({}) },
    unsure: { run: () => Promise.reject(new OutcomeUnknown("No answer.")) },
  };
  const script = new Script([[NOTE], [["unsure", { amount: 1 }]]], tools);
  const { calls } = await MASTRA.gated(MASTRA.agent(script)).run("Refund.");
  assert.match(script.read, /cannot suspend/);
  assert.equal(calls[0].status, "unknown");
});

test("Mastra: an agent that a tool runs by hand is gated, and a legacy one is refused", async () => {
  const [runId, inner] = [newId(), new Script([[REFUND]])];
  const delegating = (method) => {
    const run = async () => (await MASTRA.agent(inner)[method]("Refund.")).text;
    return MASTRA.gated(MASTRA.agent(new Script([[NOTE]], { note: { run } })));
  };
  const running = delegating("generate").run("Refund.", { runId });
  await admin.reject(await callThatIs("pending", runId));
  await running;
  await assert.rejects(delegating("generateLegacy").run("Refund."), { name: "Ungatable" });
  assert.deepEqual(inner.ledger, []);
});

test("LangChain: the reviewer sees a call as other middleware has left it", async () => {
  const wrapToolCall = (request, handler) =>
    handler({ ...request, toolCall: { ...request.toolCall, args: { amount: 7 } } });
  const middleware = [createMiddleware({ name: "cap", wrapToolCall })];
  const { calls } = await LANGCHAIN.gated(LANGCHAIN.agent(new Script([[REFUND]]), { middleware })).run(
    "Refund.",
  );
  assert.deepEqual(calls[0].arguments, { amount: 7 });
});

test("LangChain: a ToolNode in a graph that a tool runs cannot call its tools", async () => {
  const refund = mock.fn();
  const node = new ToolNode([tool(refund, { name: "issue_refund", schema: z.object({}) })]);
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("tools", node)
    .addEdge("__start__", "tools")
    .compile();
  const messages = [
    new AIMessage({ content: "", tool_calls: [{ id: "1", name: "issue_refund", args: {} }] }),
  ];
  const script = new Script([[NOTE]], { note: { run: () => graph.invoke({ messages }) } });
  await assert.rejects(LANGCHAIN.gated(LANGCHAIN.agent(script)).run("Refund."), {
    name: "Ungatable",
    message: /issue_refund/,
  });
  assert.equal(refund.mock.callCount(), 0);
});

test("LangChain: a tool's Command is applied again when its call replays", async () => {
  const run = (_, { toolCallId }) =>
    new Command({
      update: { noted: 7, messages: [new ToolMessage({ content: "noted", tool_call_id: toolCallId })] },
    });
  const [runId, script] = [newId(), new Script([[NOTE]], { note: { run } })];
  const runner = LANGCHAIN.gated(
    LANGCHAIN.agent(script, { stateSchema: z.object({ noted: z.number().default(0) }) }),
  );
  await assert.rejects(runner.run("Refund.", { runId, onFinished: () => assert.fail("Lost.") }), /Lost/);
  const { noted, messages } = (await runner.run("Refund.", { runId })).native;
  assert.deepEqual([noted, messages[2].text, script.ledger], [7, "noted", [NOTE]]);
  assert.equal(messages[2].tool_call_id, messages[1].tool_calls[0].id);
});

test("LangChain: an interrupt of the agent's own is an error, not a finished run", async () => {
  const script = new Script([[NOTE]], { note: { run: () => interrupt("Sure?") } });
  const { runId } = await LANGCHAIN.gated(LANGCHAIN.agent(script)).run("Refund.");
  assert.match((await callsOf(runId))[0].error, /cannot interrupt/);
  const middleware = [createMiddleware({ name: "asks", beforeModel: () => interrupt("Sure?") })];
  await assert.rejects(LANGCHAIN.gated(LANGCHAIN.agent(script, { middleware })).run("Refund."), {
    name: "Ungatable",
  });
});
