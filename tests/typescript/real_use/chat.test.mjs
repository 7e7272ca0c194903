// A runner behind useChat, whose client is the SDK's own chat class over its own HTTP transport.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  AbstractChat,
  DefaultChatTransport,
  isToolUIPart,
  lastAssistantMessageIsCompleteWithApprovalResponses,
  validateUIMessages,
} from "ai";
import { answerChat, resumeChat } from "sayso-client/ui";
import { AI, LANGCHAIN, MASTRA, NOTE, REFUND, Script } from "../agents.mjs";
import { admin, callsOf, gate, newId } from "../people.mjs";

/** What `useChat` makes, without React. */
class Chat extends AbstractChat {
  constructor(runner, options = {}, init = {}) {
    const id = init.id ?? newId();
    const given = { onBehalfOf: "sam", wait: 0, ...options };
    const fetch = async (_, { method, body }) =>
      method === "POST" ? answerChat(runner, JSON.parse(body), given) : resumeChat(runner, id, given);
    const state = {
      status: "ready",
      messages: [],
      pushMessage: (message) => state.messages.push(structuredClone(message)),
      popMessage: () => state.messages.pop(),
      replaceMessage: (index, message) => state.messages.splice(index, 1, structuredClone(message)),
      snapshot: structuredClone,
    };
    super({ id, state, transport: new DefaultChatTransport({ fetch }), ...init });
  }

  turn(index = 1) {
    assert.equal(this.error, undefined);
    const { parts } = this.messages[index];
    return {
      text: parts.flatMap((part) => (part.type === "text" ? part.text : [])).join(" "),
      tools: parts.filter(isToolUIPart).map((part) => part.output ?? part.errorText ?? part.state),
      ...parts.find((part) => part.type === "data-sayso").data,
    };
  }
}

async function waiting(options, init, framework = AI, tools = {}) {
  const script = new Script([[NOTE], [REFUND]], tools);
  const runner = framework.gated(framework.agent(script), { queue: newId() });
  const chat = new Chat(runner, options, init);
  await chat.sendMessage({ text: "Refund." });
  return { script, runner, chat, call: chat.turn().calls[0].id };
}

for (const [title, framework] of Object.entries({ AI, MASTRA, LANGCHAIN })) {
  for (const by of ["the browser", "a worker"]) {
    test(`${title}: a turn shows that it waits, and is whole once ${by} has resumed it`, async () => {
      const { script, runner, chat, call } = await waiting({}, {}, framework);
      await chat.resumeStream();
      assert.deepEqual(
        [chat.turn().status, chat.turn().tools],
        ["suspended", ["note worked", "approval-requested"]],
      );
      await admin.approve(call);
      if (by === "a worker") await runner.work({ idle: 0 });
      await chat.resumeStream();
      const { status, tools, text } = chat.turn();
      assert.deepEqual(
        [status, tools, chat.messages.length],
        ["finished", ["note worked", "issue_refund worked"], 2],
      );
      assert.match(text, /^Working\..*Done\.$/);
      assert.deepEqual(script.ledger, [NOTE, REFUND]);
      await validateUIMessages({ messages: chat.messages });
    });
  }
}

test("the user writes while the call waits, and the call is kept", async () => {
  const { script, chat, call } = await waiting();
  await chat.sendMessage({ text: "Hello." });
  assert.deepEqual(
    [chat.turn(3).text, script.read],
    ["Done.", "note worked\nThis call is waiting for a person."],
  );
  await admin.approve(call);
  await chat.resumeStream();
  assert.deepEqual([chat.turn().status, chat.messages.length], ["finished", 4]);
  await chat.sendMessage({ text: "Hello." });
  assert.equal(script.read, "note worked\nissue_refund worked");
});

test("the user writes while the call waits, and the call is cancelled or the message refused", async () => {
  const { script, chat, call } = await waiting({ ifWaiting: "cancel" });
  await chat.sendMessage({ text: "Hello." });
  assert.equal((await gate.getCall(call)).status, "cancelled");
  assert.match(script.read, /was cancelled/);
  await chat.resumeStream();
  assert.equal(chat.turn().status, "cancelled");
  const refusing = await waiting({ ifWaiting: "refuse" });
  await refusing.chat.sendMessage({ text: "Hello." });
  assert.match(refusing.chat.error.message, /turn that waits/);
});

test("the history has a result that the browser never saw, as toModelOutput gives it", async () => {
  const toModelOutput = ({ output }) => ({ type: "text", value: output.status });
  const issue_refund = { run: () => ({ status: "paid", card: "4111" }), toModelOutput };
  const { script, runner, chat, call } = await waiting({}, {}, AI, { issue_refund });
  await admin.edit(call, { amount: 50 });
  await runner.work({ idle: 0 });
  await chat.sendMessage({ text: "Hello." });
  assert.match(script.read, /edited.*paid/);
  assert.doesNotMatch(script.read, /4111/);
});

test("a later turn is not told the error of a call that its history has no result for", async () => {
  const run = () => {
    throw new Error("The password hunter2 is wrong.");
  };
  const { script, runner, chat, call } = await waiting({}, {}, AI, { issue_refund: { run } });
  await admin.approve(call);
  await runner.work({ idle: 0 });
  await chat.sendMessage({ text: "Hello." });
  assert.equal(script.read, "note worked\nThe tool failed.");
  await chat.resumeStream();
  assert.deepEqual(chat.turn().tools, ["note worked", "The tool failed."]);
});

test("the browser cannot approve, repeat a turn or reach another user's chat", async () => {
  const { script, runner, chat, call } = await waiting(
    {},
    { sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses },
  );
  await chat.addToolApprovalResponse({ id: call, approved: true });
  await chat.sendMessage();
  assert.deepEqual(
    [chat.turn().tools[1], (await gate.getCall(call)).status],
    ["approval-requested", "pending"],
  );
  await admin.approve(call);
  assert.equal((await resumeChat(runner, chat.id, { onBehalfOf: "eve" })).status, 204);
  for (const _ of [1, 2]) await chat.regenerate();
  assert.deepEqual([chat.turn().status, script.ledger], ["finished", [NOTE, REFUND]]);
  assert.equal(answerChat(runner, { id: "chat", messages: [null] }).status, 400);
});

test("a turn goes on after the browser has left, and an error is not shown to it", async () => {
  const runner = AI.gated(AI.agent(new Script([[NOTE], [REFUND]])));
  const messages = [{ id: "1", role: "user", parts: [{ type: "text", text: "Refund." }] }];
  const reader = answerChat(runner, { id: newId(), messages }).body.getReader();
  const [runId] = /turn-\w+/.exec(new TextDecoder().decode((await reader.read()).value));
  await reader.cancel();
  while ((await callsOf(runId)).length < 2);
  assert.equal((await gate.getRun(runId, { wait: 30, whileStatus: "active" })).status, "suspended");
  const chat = new Chat(AI.gated(AI.agent(new Script([() => assert.fail("A secret.")]))));
  await chat.sendMessage({ text: "Refund." });
  assert.equal(chat.error.message, "The agent failed. Try again.");
});
