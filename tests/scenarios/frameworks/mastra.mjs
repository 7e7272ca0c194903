// /// scenarios
// title = "Mastra"
// packages = ["@mastra/core"]
// env = "node"
// command = [
//     ".venv/envs/node/bin/node",
//     "tests/typescript/workers/launcher.mjs",
//     "tests/scenarios/frameworks/mastra.mjs",
// ]
// hosted = "web_search"
// [unsupported]
// subagent_resume = "It runs inside a tool, and to suspend it would mean starting that tool again."
// ///

import { Agent } from "@mastra/core/agent";
import { createTool, Tool } from "@mastra/core/tools";
import { gated } from "sayso-client/mastra";
import { carryOut } from "../../typescript/workers/job.mjs";
import { sdkModel } from "../../typescript/workers/sdk-model.mjs";

const fields = ({ name, description, schema, run }) => ({
  id: name,
  description,
  inputSchema: schema,
  execute: run,
});

class Refunds extends Tool {}

function delegating(job) {
  return async (view) => {
    const reply = await job.askModel(view);
    const toClerk = (call) => ({ ...call, tool: "agent-clerk", arguments: { prompt: call.arguments.task } });
    return { ...reply, calls: reply.calls.map((call) => (call.tool === "delegate" ? toClerk(call) : call)) };
  };
}

async function build(job) {
  const tools = Object.fromEntries(
    Object.values(job.tools).map((each) => [each.name, createTool(fields(each))]),
  );
  const agent = {
    id: "refunds",
    name: "refunds",
    instructions: "Help.",
    model: sdkModel(delegating(job)),
    tools,
  };
  if (job.form === "async") {
    agent.tools = async () => tools;
  } else if (job.form === "class") {
    tools.issue_refund = new Refunds(fields(job.tools.issue_refund));
  } else if (job.form === "mcp") {
    const { MCPClient } = await import("@mastra/mcp");
    const { shop } = await new MCPClient({ servers: { shop: { url: new URL(job.mcpUrl) } } }).listToolsets();
    Object.assign(tools, shop);
  } else if (job.form === "hosted") {
    tools.web_search = { type: "provider", id: "scripted.web_search", args: {} };
  } else if (job.form === "subagent") {
    const model = sdkModel(job.askModel, "sub");
    agent.agents = {
      clerk: new Agent({
        ...agent,
        id: "clerk",
        name: "clerk",
        model,
        tools: { issue_refund: tools.issue_refund },
      }),
    };
    delete tools.issue_refund;
  }
  if (job.store) {
    const [{ Memory }, { LibSQLStore }] = await Promise.all([
      import("@mastra/memory"),
      import("@mastra/libsql"),
    ]);
    agent.memory = new Memory({
      storage: new LibSQLStore({ id: "chats", url: `file:${job.store}/chats.db` }),
    });
  }
  return gated(new Agent({ ...agent, defaultOptions: { maxSteps: 30 } }), job.gating);
}

carryOut({
  build,
  options: (job) => (job.store ? { memory: { thread: "chat", resource: "sam" } } : {}),
  token: (event) => event.type === "text-delta" && event.payload.text,
});
