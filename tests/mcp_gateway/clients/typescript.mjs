// Both versions of the official TypeScript client: typescript.mjs COMMAND ARGUMENTS, both JSON.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import "../../typescript/offline.mjs";

const require = createRequire(new URL("../../../clients/typescript/", import.meta.url));
const [[command, ...args], refund] = process.argv.slice(2).map((given) => JSON.parse(given));
const { SAYSO_URL, SAYSO_KEY, ADMIN_KEY, AGENT } = process.env;
const server = { command, args, env: { SAYSO_URL, SAYSO_KEY, SHOP_VERSION: "2025-11-25" } };
const about = { name: "clerk", version: "1" };

async function decide(decision) {
  const headers = { authorization: `Bearer ${ADMIN_KEY}`, "content-type": "application/json" };
  const listed = await fetch(`${SAYSO_URL}/v1/calls?status=pending&agent=${AGENT}`, { headers });
  const [call] = (await listed.json()).items;
  const request = { method: "POST", headers, body: JSON.stringify(decision) };
  assert.ok((await fetch(`${SAYSO_URL}/v1/calls/${call.id}/decision`, request)).ok);
  return call;
}

{
  const { Client } = require("@modelcontextprotocol/client");
  const { StdioClientTransport } = require("@modelcontextprotocol/client/stdio");
  const client = new Client(about, { capabilities: { roots: {} } });
  client.setRequestHandler("roots/list", () => ({ roots: [{ uri: "file:///billing" }] }));
  await client.connect(new StdioClientTransport(server));
  await client.listTools();

  assert.ok((await client.callTool({ name: "pay", arguments: refund })).isError);
  const edited = await decide({ action: "edit", arguments: { ...refund, amount: 50 } });
  assert.deepEqual(edited.context.mcp.roots, ["file:///billing"]);
  const { structuredContent } = await client.callTool({ name: "pay", arguments: refund });
  assert.equal(structuredContent.paid, 50);
  assert.match(structuredContent.sayso_notice, /edited/);

  // The client gives up on this tool halfway, and the tool goes on.
  const slow = { name: "issue_refund", arguments: { ...refund, amount: 5, seconds: 2 } };
  await assert.rejects(client.callTool(slow, { timeout: 900 }), /timed out/);
  let result;
  do result = await client.callTool(slow);
  while (result.isError && /still running/.test(result.content[0].text));
  assert.match(result.content[0].text, /slowly refunded/);
  await client.close();
}

{
  const { Client } = require("@modelcontextprotocol/sdk/client/index.js");
  const { StdioClientTransport } = require("@modelcontextprotocol/sdk/client/stdio.js");
  const client = new Client(about);
  await client.connect(new StdioClientTransport(server));
  await client.listTools();
  await client.listTools({ cursor: "more" });

  async function asTask(decision) {
    for await (const message of client.experimental.tasks.callToolStream({
      name: "pay",
      arguments: refund,
    })) {
      assert.ifError(message.error);
      if (message.type === "taskCreated") await decide(decision);
      if (message.type === "result") return message.result;
    }
  }
  assert.match((await asTask({ action: "reject", reason: "No photo" })).content[0].text, /No photo/);
  assert.deepEqual((await asTask({ action: "approve" })).structuredContent, { paid: 129 });
  await client.close();
}
