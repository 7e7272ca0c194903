/** Sends LangChain's tool calls through the gate. */

import { AsyncLocalStorage } from "node:async_hooks";
import { AIMessage, type ToolCall, ToolMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { isLangChainTool, tool as makeTool, type StructuredTool } from "@langchain/core/tools";
import { interopParseAsync, isInteropZodSchema } from "@langchain/core/utils/types";
import { interrupt, isCommand, isGraphInterrupt } from "@langchain/langgraph";
import { createMiddleware } from "langchain";
import { inputFor, withDefaults } from "../../gate/arguments.ts";
import { fingerprintOf } from "../../gate/call-ids.ts";
import type { CallResult } from "../../gate/call-result.ts";
import type { Gate } from "../../gate/gate.ts";
import type { Proposal } from "../../gate/proposal.ts";
import { UNFIT } from "../../gate/redeploys.ts";
import { asText, type Fields, isFields, storable } from "../../json.ts";
import { describe, ToolError } from "../../reporting.ts";
import { ELSEWHERE, nameOf, refuseHosted } from "../hosted-tools.ts";
import { mcpFailure } from "../mcp-errors.ts";
import { makeIdsDistinct, settingsOf } from "./model.ts";
import { reviveCommand, stored, toolMessagesOf } from "./results.ts";

const MEDIA = /^(input_)?(image|image_url|audio|video|file|document|media)$/;

/** Holds the id of the call that waits, for the middleware around one tool call. */
const pending = new AsyncLocalStorage<{ callId?: string }>();

/** Returns the outermost middleware, which pauses the agent even if another has caught the gate's interrupt. */
export function pauseMiddleware() {
  return createMiddleware({
    name: "SaysoPause",
    async wrapToolCall(request, handler) {
      const waiting: { callId?: string } = {};
      try {
        return await pending.run(waiting, () => handler(request));
      } finally {
        if (waiting.callId) interrupt({ sayso_call: waiting.callId });
      }
    },
  });
}

/** Returns the middleware that gates an agent. It adds to `tasks` each graph task whose tool may start. */
export function gateMiddleware(gate: Gate, pauses: boolean, tasks: Set<unknown>) {
  const { name, description, schema } = gate.reader;
  const reader = makeTool((given) => gate.reader.read(given), { name, description, schema });
  return createMiddleware({
    name: "Sayso",
    async wrapModelCall(request, handler) {
      gate.raiseIfFailed();
      const hosted = request.tools.filter(
        (tool) => !isLangChainTool(tool) || !("invoke" in tool),
      ) as Fields[];
      gate.refuse(hosted.map(nameOf), ELSEWHERE);
      for (const settings of [request.modelSettings, ...settingsOf(request.model)])
        refuseHosted(gate, settings);
      const reading = gate.reader.shouldOffer(request.tools.map((tool) => tool.name));
      const reply = await handler(reading ? { ...request, tools: [...request.tools, reader] } : request);
      if (AIMessage.isInstance(reply)) makeIdsDistinct(reply);
      return reply;
    },
    async wrapToolCall(request, handler) {
      const { toolCall, state } = request;
      tasks.add(request.runtime.configurable?.checkpoint_ns);
      const tool = request.tool as StructuredTool | undefined;
      if (!tool && toolCall.name === gate.reader.name) return handler({ ...request, tool: reader });
      const reply = state.messages.findLast((message) => AIMessage.isInstance(message));
      // Models reuse their ids from turn to turn.
      const key = pauses
        ? fingerprintOf(storable([reply?.id, state.messages.length, toolCall.id, toolCall.args]))
        : undefined;
      // Without a tool, the node would look one up by name after the gate.
      if (!tool && gate.knows(key))
        return answer(gate, toolCall, () => gate.missingTool(toolCall.name, key)) as never;
      if (!tool) return toolMessage(toolCall, `Error: there is no tool ${toolCall.name}.`, "error");
      const invoke = (call: ToolCall, config: RunnableConfig) =>
        answer(gate, call, () => gatedCall(gate, tool, call, config, { key, summary: reply?.text }));
      return handler({ ...request, tool: Object.create(tool, { invoke: { value: invoke } }) });
    },
  });
}

async function gatedCall(
  gate: Gate,
  tool: StructuredTool,
  call: ToolCall,
  config: RunnableConfig,
  about: Partial<Proposal>,
): Promise<CallResult> {
  const { schema } = tool;
  async function validate(input: Fields) {
    if (!isInteropZodSchema(schema)) return withDefaults(schema, input);
    const parsed = await interopParseAsync(schema, input);
    // A tool that takes a single string is reviewed with that string under the name `input`.
    return isFields(parsed) ? parsed : { input: parsed };
  }
  async function execute(approved: Fields, signal: AbortSignal) {
    const args = (await inputFor(approved, call.args, validate)) as Fields;
    const output = await tool.invoke({ ...call, args }, { ...config, signal }).catch((error) => {
      if (isGraphInterrupt(error)) throw new ToolError("A tool cannot interrupt a run that Sayso holds.");
      // LangChain's MCP adapter throws only this.
      throw error?.name === "ToolException" ? mcpFailure(error) : error;
    });
    if (ToolMessage.isInstance(output) && output.status === "error") throw new ToolError(output.text);
    return output;
  }
  let given: unknown;
  try {
    given = await validate(call.args);
  } catch (error) {
    if (!gate.knows(about.key)) throw error;
    return gate.missingTool(call.name, about.key, UNFIT);
  }
  const proposal = { tool: call.name, arguments: given, toolCallId: call.id, signal: config.signal };
  return gate.call({ ...about, ...proposal, validate }, execute, stored);
}

/** Returns what LangChain gets for a call, or interrupts if the call waits. */
async function answer(gate: Gate, call: ToolCall, ask: () => Promise<CallResult>): Promise<unknown> {
  let callResult: CallResult;
  try {
    callResult = await ask();
  } catch (error) {
    // To throw would abort the turn's other tools midway. The run stops before the model is asked again.
    // A later turn reads this message, and the policy may keep the error from the model.
    const stopped = "The run stopped at this call with an error.";
    return toolMessage(call, gate.failure ? stopped : describe(error), "error");
  }
  Object.assign(pending.getStore() ?? {}, {
    callId: callResult.kind === "waiting" ? callResult.call.id : undefined,
  });
  if (callResult.kind === "waiting") interrupt({ sayso_call: callResult.call.id });
  if (callResult.kind !== "returned")
    return toolMessage(call, callResult.text, callResult.kind === "answered" ? "success" : "error");
  return forModel(call, callResult);
}

async function forModel(call: ToolCall, callResult: CallResult): Promise<unknown> {
  const { value, replayed } = callResult;
  const output = replayed ? await reviveCommand(value) : callResult.own;
  if (isCommand(output)) {
    // After a crash, the model may have asked for the same call under a new id.
    const messages = toolMessagesOf(output);
    for (const message of messages.filter((each) => each.tool_call_id === callResult.call.tool_call_id)) {
      message.tool_call_id = call.id ?? "";
      if (!callResult.untouched) message.content = asText(callResult.shown(message.text));
    }
    return output;
  }
  if (callResult.untouched && !replayed) return output;
  const blocks =
    Array.isArray(value) && value.length && value.every((each) => each?.type) ? value : undefined;
  // An image is neither cut nor spelt out as text.
  const whole = blocks && (callResult.untouched || blocks.some(({ type }) => MEDIA.test(type)));
  const notice = callResult.editNotice ? [{ type: "text", text: callResult.editNotice }] : [];
  const message = toolMessage(call, whole ? [...notice, ...blocks] : callResult.message, "success");
  return Object.assign(message, ToolMessage.isInstance(output) && { artifact: output.artifact });
}

function toolMessage(
  call: ToolCall,
  content: ToolMessage["content"],
  status: "success" | "error",
): ToolMessage {
  return new ToolMessage({ content, status, name: call.name, tool_call_id: call.id ?? "" });
}
