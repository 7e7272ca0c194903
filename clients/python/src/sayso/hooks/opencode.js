// Puts OpenCode's tools behind Sayso. `sayso-hook opencode --settings` wrote this file.
import { execFile } from "node:child_process";

const [program, ...flags] = ["sayso-hook"];

function hook(event, signal) {
  return new Promise((resolve, reject) => {
    const child = execFile(program, flags, { signal, maxBuffer: Infinity }, (error, answer, complaint) => {
      if (error) reject(new Error(complaint || `Sayso's hook failed: ${error.message}`));
      else resolve(answer);
    });
    child.stdin.on("error", () => {});
    child.stdin.end(JSON.stringify(event));
  }).then((answer) => JSON.parse(answer || "{}"));
}

export const Sayso = async ({ directory }) => {
  const open = new Map();
  const reports = new Set();

  function report(sessionID, callID, fields) {
    const key = `${sessionID} ${callID}`;
    const call = open.get(key);
    if (!call) return {};
    open.delete(key);
    // The user may have stopped the turn while the call waited.
    call.waiting.abort();
    const sent = hook({ ...call.event, ...fields }).catch(() => ({}));
    reports.add(sent);
    return sent.finally(() => reports.delete(sent));
  }

  return {
    "tool.execute.before": async ({ tool, sessionID, callID }, { args }) => {
      const event = { session_id: sessionID, tool_use_id: callID, tool_name: tool, tool_input: args, cwd: directory };
      const waiting = new AbortController();
      open.set(`${sessionID} ${callID}`, { event, waiting });
      const answer = await hook({ ...event, hook_event_name: "tool.execute.before" }, waiting.signal);
      if (answer.run !== true) throw new Error(answer.reason ?? "Sayso did not answer, so this call did not run.");
      if (answer.args) {
        // The tool gets this very object.
        for (const name of Object.keys(args)) delete args[name];
        Object.assign(args, answer.args);
      }
    },

    "tool.execute.after": async ({ sessionID, callID }, result) => {
      const fields = { hook_event_name: "tool.execute.after", tool_response: result?.output ?? result };
      const { notice } = await report(sessionID, callID, fields);
      if (notice && Array.isArray(result.content)) result.content.unshift({ type: "text", text: notice });
      else if (notice) result.output = `${notice}\n${result.output}`;
    },

    // Only this tells of a tool that failed, or that OpenCode's own permissions stopped.
    event: async ({ event }) => {
      const part = event.type === "message.part.updated" ? event.properties.part : undefined;
      if (part?.type !== "tool" || part.state.status !== "error") return;
      const is_interrupt = part.state.metadata?.interrupted === true;
      await report(part.sessionID, part.callID, { hook_event_name: "tool.error", error: part.state.error, is_interrupt });
    },

    dispose: () => Promise.all(reports),
  };
};
