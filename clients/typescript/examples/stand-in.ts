/** Plays the model, so that the examples need no key for one. It asks for the refund, then repeats the result. */

import { MockLanguageModelV4 } from "ai/test";

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

export const standIn = new MockLanguageModelV4({
  async doGenerate({ prompt }) {
    const result = prompt.flatMap((message) => (message.role === "tool" ? message.content : []))[0];
    const input = JSON.stringify({ order_id: "4471", amount: 129 });
    const reply =
      result?.type === "tool-result" && "value" in result.output
        ? ({ type: "text", text: JSON.stringify(result.output.value) } as const)
        : ({ type: "tool-call", toolCallId: "call_1", toolName: "issue_refund", input } as const);
    const unified = reply.type === "text" ? "stop" : "tool-calls";
    return { content: [reply], finishReason: { unified, raw: undefined }, usage, warnings: [] };
  },
});
