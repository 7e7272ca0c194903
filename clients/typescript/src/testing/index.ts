/** Test a gated agent with scripted decisions and no server. */

import { connectionOf, Sayso } from "../client.ts";
import { isFields } from "../json.ts";
import type { CallView as Call } from "../schema.ts";
import type { Script } from "./decisions.ts";
import { MemoryServer } from "./server.ts";

export type { Decision, Script, ToolSettings } from "./decisions.ts";
export { allow, approve, deny, edit, expire, hold, reject, respond } from "./decisions.ts";

/**
 * A client whose server lives in memory and follows `script`. A call that the script does not cover throws.
 * A person's decision arrives only once the agent waits for it, so a runner really suspends and resumes.
 */
export class ScriptedSayso extends Sayso {
  readonly #server: MemoryServer;

  constructor(script: Script) {
    super({ url: "http://scripted.invalid", key: "scripted", leaseSeconds: 60 });
    for (const [tool, given] of Object.entries(script)) {
      if (![given].flat().every((one) => isFields(one) && "status" in one)) {
        throw new TypeError(`The script for ${tool} must be a decision, such as allow(), or a list of them`);
      }
    }
    this.#server = new MemoryServer(script);
    connectionOf(this).wire.transport = this.#server.answer;
  }

  /** Every call so far, oldest first. */
  get log(): Call[] {
    return structuredClone(this.#server.calls.all);
  }
}
