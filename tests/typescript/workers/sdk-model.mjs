// A scripted model in the AI SDK's provider protocol, which Mastra speaks too.

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };

function viewOf({ prompt, tools = [] }) {
  const parts = (role) => prompt.filter((each) => each.role === role).flatMap((each) => each.content);
  const sinceUser = prompt.slice(prompt.findLastIndex((message) => message.role === "user"));
  const read = ({ value, reason }) => (typeof value === "string" ? value : JSON.stringify(value ?? reason));
  return {
    turn: sinceUser.filter((message) => message.role === "assistant").length,
    results: parts("tool").flatMap((part) => (part.output ? [read(part.output)] : [])),
    prompts: parts("user").map((part) => part.text),
    signatures: parts("assistant").flatMap((part) => part.providerOptions?.scripted?.signature ?? []),
    tools: tools.map((tool) => tool.name),
  };
}

/** `ask(view)` gives `{text, calls, signature}`. */
export function sdkModel(ask, agent = "main") {
  async function doGenerate(request) {
    const view = viewOf(request);
    const { text, calls, signature } = await ask({ ...view, agent });
    const content = [
      ...(signature
        ? [
            {
              type: "reasoning",
              text: `Thought ${view.turn}.`,
              providerMetadata: { scripted: { signature } },
            },
          ]
        : []),
      { type: "text", text },
      ...calls.map(({ id, tool, arguments: given }) => ({
        type: "tool-call",
        toolCallId: id,
        toolName: tool,
        input: typeof given === "string" ? given : JSON.stringify(given),
      })),
    ];
    return { content, usage, warnings: [], finishReason: { unified: calls.length ? "tool-calls" : "stop" } };
  }

  async function doStream(request) {
    const { content, finishReason } = await doGenerate(request);
    const parts = content.flatMap(({ text, providerMetadata, ...part }) => {
      if (text === undefined) return [part];
      const { type } = part;
      const deltas = [...text].map((delta) => ({ type: `${type}-delta`, id: type, delta }));
      return [
        { type: `${type}-start`, id: type },
        ...deltas,
        { type: `${type}-end`, id: type, providerMetadata },
      ];
    });
    const start = { type: "stream-start", warnings: [] };
    return { stream: ReadableStream.from([start, ...parts, { type: "finish", finishReason, usage }]) };
  }

  return {
    specificationVersion: "v4",
    provider: "scripted",
    modelId: agent,
    supportedUrls: {},
    doGenerate,
    doStream,
  };
}
