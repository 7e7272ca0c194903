// /// scenarios
// title = "LangChain.js"
// packages = ["langchain"]
// env = "node"
// command = [
//     ".venv/envs/node/bin/node",
//     "tests/typescript/workers/launcher.mjs",
//     "tests/scenarios/frameworks/langchain_js.mjs",
// ]
// hosted = "web_search"
// [unsupported]
// subagent_resume = "It runs inside a tool, and to suspend it would mean starting that tool again."
// ///

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { StructuredTool } from "@langchain/core/tools";
import { MemorySaver } from "@langchain/langgraph";
import { createAgent, tool } from "langchain";
import { gated } from "sayso-client/langchain";
import { chatModel } from "../../typescript/workers/chat-model.mjs";
import { carryOut, DELEGATE } from "../../typescript/workers/job.mjs";

const plain = ({ run, ...fields }) => tool((given) => run(given), fields);

/** A checkpointer that outlives the process. */
class FileSaver extends MemorySaver {
  #file;
  constructor(file) {
    super();
    this.#file = file;
    if (existsSync(file)) [this.storage, this.writes] = deserialize(readFileSync(file));
  }
  put(...given) {
    return super.put(...given).finally(() => this.#flush());
  }
  putWrites(...given) {
    return super.putWrites(...given).finally(() => this.#flush());
  }
  #flush() {
    writeFileSync(this.#file, serialize([this.storage, this.writes]));
  }
}

async function build(job) {
  const tools = Object.fromEntries(Object.values(job.tools).map((each) => [each.name, plain(each)]));
  const refund = job.tools.issue_refund;
  if (job.form === "async") {
    async function* run(given) {
      yield "under way";
      return await refund.run(given);
    }
    tools.issue_refund = plain({ ...refund, run });
  } else if (job.form === "class") {
    class Refunds extends StructuredTool {
      name = refund.name;
      description = refund.description;
      schema = refund.schema;
      _call = (given) => refund.run(given);
    }
    tools.issue_refund = new Refunds();
  } else if (job.form === "mcp") {
    const { MultiServerMCPClient } = await import("@langchain/mcp-adapters");
    const servers = { shop: { transport: "http", url: job.mcpUrl } };
    [tools.issue_refund] = await new MultiServerMCPClient({
      mcpServers: servers,
      prefixToolNameWithServerName: false,
    }).getTools();
  } else if (job.form === "hosted") {
    tools.web_search = { type: "web_search" };
  } else if (job.form === "subagent") {
    const clerk = createAgent({ model: chatModel(job.askModel, "sub"), tools: [plain(refund)] });
    const run = async ({ task }) => (await clerk.invoke({ messages: task })).messages.at(-1).text;
    tools.issue_refund = plain({ name: "delegate", schema: DELEGATE, run });
  }
  const checkpointer = job.store ? new FileSaver(`${job.store}/threads`) : undefined;
  const agent = createAgent({ model: chatModel(job.askModel), tools: Object.values(tools), checkpointer });
  return gated(agent.withConfig({ recursionLimit: 60 }), job.gating);
}

carryOut({
  build,
  options: (job) => (job.store ? { configurable: { thread_id: "chat" } } : {}),
  token: ([message]) => message.type === "ai" && message.text,
});
