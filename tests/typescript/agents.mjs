// The same scripted agent in each framework, for the tests that run in one process.

import { MemorySaver } from "@langchain/langgraph";
import { Agent } from "@mastra/core/agent";
import { InMemoryStore } from "@mastra/core/storage";
import { createTool } from "@mastra/core/tools";
import { Memory } from "@mastra/memory";
import { ToolLoopAgent } from "ai";
import { createAgent, tool } from "langchain";
import * as ai from "sayso-client/ai";
import * as langchain from "sayso-client/langchain";
import * as mastra from "sayso-client/mastra";
import { z } from "zod";
import { newId } from "./people.mjs";
import { chatModel } from "./workers/chat-model.mjs";
import { sdkModel } from "./workers/sdk-model.mjs";

export const REFUND = ["issue_refund", { amount: 129 }];
export const NOTE = ["note", { amount: 1 }];

/** `steps` holds each turn's calls. A tool is `{schema, run}` and any fields of the framework's own. */
export class Script {
  views = [];
  ledger = [];
  newId = newId;

  constructor(steps, tools = {}) {
    this.steps = steps;
    this.tools = Object.entries({ issue_refund: {}, note: {}, ...tools }).map(([name, fields]) => {
      const { run = () => `${name} worked`, schema = z.object({ amount: z.number() }), ...own } = fields;
      const execute = async (...given) => this.ledger.push([name, given[0]]) && run(...given);
      return { name, schema, execute, own: { description: name, ...own } };
    });
  }

  ask = (view) => {
    this.views.push(view);
    const step = view.prompts.at(-1) === "Hello." ? [] : (this.steps[view.turn] ?? []);
    const calls = (typeof step === "function" ? step(view) : step).map(([tool, given]) => ({
      id: this.newId(),
      tool,
      arguments: given,
    }));
    return { text: calls.length ? "Working." : "Done.", calls, signature: "c2ln" };
  };

  get read() {
    return this.views.at(-1).results.join("\n");
  }
}

const byName = (script, make) => Object.fromEntries(script.tools.map((each) => [each.name, make(each)]));

export const AI = {
  gated: ai.gated,
  agent: (script, own) =>
    new ToolLoopAgent({
      model: sdkModel(script.ask),
      tools: byName(script, ({ schema, execute, own }) => ({ inputSchema: schema, execute, ...own })),
      ...own,
    }),
  plainRun: (agent) => agent.generate({ prompt: "Refund." }),
  needsPerson: { needsApproval: true },
};

export const MASTRA = {
  gated: mastra.gated,
  agent: (script, own) =>
    new Agent({
      id: "refunds",
      name: "refunds",
      instructions: "Help.",
      model: sdkModel(script.ask),
      tools: byName(script, ({ name, schema, execute, own }) =>
        createTool({ id: name, inputSchema: schema, execute, ...own }),
      ),
      ...own,
    }),
  plainRun: (agent) => agent.generate("Refund."),
  needsPerson: { requireApproval: true },
  store: () => ({ memory: new Memory({ storage: new InMemoryStore() }) }),
  thread: { memory: { thread: "chat", resource: "sam" } },
};

export const LANGCHAIN = {
  gated: langchain.gated,
  agent: (script, own) =>
    createAgent({
      model: chatModel(script.ask),
      tools: script.tools.map(({ name, schema, execute, own }) => tool(execute, { name, schema, ...own })),
      ...own,
    }),
  plainRun: (agent) => agent.invoke({ messages: "Refund." }),
  store: () => ({ checkpointer: new MemorySaver() }),
  thread: { configurable: { thread_id: "chat" } },
};
