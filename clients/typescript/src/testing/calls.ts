/** The scripted server's calls, which it keeps in memory. */

import { SaysoError } from "../errors.ts";
import { fingerprintOf } from "../gate/call-ids.ts";
import { canonical, type Fields } from "../json.ts";
import type { AdmittedCall, CallView as Call, CallStatus, Handling, PauseView as Pause } from "../schema.ts";
import type { Takes } from "../transport/connection.ts";
import type { Decision, Later, Script } from "./decisions.ts";

const STATUS_AFTER = {
  approve: "approved",
  edit: "approved",
  reject: "rejected",
  respond: "answered",
  expire: "expired",
} as const;
const USUAL: Handling = {
  idempotent: false,
  retries: 0,
  timeout: null,
  on_error: "show",
  result_budget: null,
};
const ECHOED = ["thread_id", "framework", "tool_call_id", "summary", "on_behalf_of"] as const;

/** Becomes the HTTP error that the real server would answer with. */
export class ErrorResponse extends Error {
  readonly status: number;
  readonly problem: Fields;

  constructor(status: number, code: string, detail: string, about: Fields = {}) {
    super(detail);
    this.status = status;
    this.problem = { code, detail, ...about };
  }
}

export const timestamp = () => new Date().toISOString();

export class Pauses {
  readonly #all: Pause[] = [];

  create({ reason, agents = null, tools = null }: Takes<"create_pause">): Pause {
    const made = { id: `pause_${this.#all.length + 1}`, created_by: "admin", created_at: timestamp() };
    const pause = { ...made, reason, agents, tools, lifted_by: null, lifted_at: null };
    this.#all.unshift(pause);
    return pause;
  }

  lift(id: string): null {
    const pause = this.#all.find((each) => each.id === id);
    if (!pause) throw new ErrorResponse(404, "not_found", `There is no pause ${id}.`);
    Object.assign(pause, { lifted_by: "admin", lifted_at: timestamp() });
    return null;
  }

  listed(lifted = false): Pause[] {
    return this.#all.filter((pause) => lifted || !pause.lifted_at);
  }

  /** A pause that covers this tool, or without one a pause that covers all tools. */
  covering(tool?: string): Pause | undefined {
    return this.listed().find(
      ({ agents, tools }) =>
        (agents ?? ["*"]).some((glob) => matches(glob.toLowerCase(), "agent")) &&
        (!tools || (tool !== undefined && tools.some((glob) => matches(glob, tool)))),
    );
  }
}

export class CallRecord {
  readonly call: Call;
  readonly submitted: string;
  readonly #decision: Decision;
  readonly #pauses: Pauses;
  #claimToken: string | undefined;

  constructor(id: string, body: Takes<"submit_call">, decision: Decision, pauses: Pauses) {
    const { run_id, call_id, tool, context = {} } = body;
    if (
      body.question &&
      (decision.later ? STATUS_AFTER[decision.later.action] : decision.status) === "approved"
    )
      throw new SaysoError("The script approves a question. Answer it with respond(...).");
    this.call = {
      ...Object.fromEntries(ECHOED.map((name) => [name, body[name] ?? null])),
      ...{ id, agent: "agent", run_id, call_id, tool, arguments: body.arguments, context, votes: [] },
      ...{ status: decision.status, reason: decision.reason ?? null, created_at: timestamp() },
      ...{
        original_arguments: null,
        result: null,
        error: null,
        title: null,
        question: body.question ?? false,
      },
    } as unknown as Call;
    this.call.decided_at = decision.status === "pending" ? null : this.call.created_at;
    this.submitted = canonical([tool, body.arguments]);
    this.#decision = decision;
    this.#pauses = pauses;
  }

  decideIfScripted(): Call {
    if (this.call.status === "pending" && this.#decision.later) this.decide(this.#decision.later);
    return this.call;
  }

  admit(token: string | null | undefined): AdmittedCall {
    if (token && this.call.status === "approved") {
      const pause = this.#pauses.covering(this.call.tool);
      if (pause)
        throw new ErrorResponse(503, "paused", `An admin has paused this call: ${pause.reason}`, {
          call: this.call,
        });
      this.#claimToken = token;
      this.#update({ status: "running", started_at: timestamp() });
    }
    const granted = this.call.status === "running" && token === this.#claimToken;
    return { ...this.call, granted, can_release: true, handling: { ...USUAL, ...this.#decision.handling } };
  }

  claim({ claim_token }: Takes<"claim_call">): AdmittedCall {
    const admitted = this.admit(claim_token);
    if (!admitted.granted) throw this.#conflict();
    return admitted;
  }

  heartbeat({ claim_token }: Takes<"extend_claim">): Call {
    if (claim_token !== this.#claimToken) {
      throw new ErrorResponse(409, "lease_lost", "This token does not hold the call.", { call: this.call });
    }
    return this.call;
  }

  result(body: Takes<"report_result">): Call {
    this.heartbeat(body);
    return this.#update({ status: body.status, result: body.result ?? null, error: body.error ?? null });
  }

  release(body: Takes<"release_claim">): Call {
    this.heartbeat(body);
    return this.#update({ status: "approved" });
  }

  decide({ action, reason = null, ...body }: Later): Call {
    this.#expect(body.expected_status ?? "pending");
    if (action === "edit")
      this.#update({ original_arguments: this.call.arguments, arguments: body.arguments ?? {} });
    if (action !== "expire")
      this.call.votes.push({ by: "reviewer", action, via: "api", reason, at: timestamp() });
    const result = body.response ?? null;
    const decided_at = action === "expire" ? this.call.decided_at : timestamp();
    return this.#update({ status: STATUS_AFTER[action], reason, result, decided_at });
  }

  cancel({ expected_status = "pending", reason = null }: Takes<"cancel_call">): Call {
    this.#expect(expected_status);
    return this.#update({ status: "cancelled", reason });
  }

  reconcile({ status, reason, result = null }: Takes<"reconcile_call">): Call {
    this.#expect("unknown");
    this.#claimToken = undefined;
    return this.#update({ status, reason, result, error: status === "failed" ? reason : null });
  }

  #update(fields: Partial<Call>): Call {
    return Object.assign(this.call, fields);
  }

  #expect(status: CallStatus): void {
    if (this.call.status !== status) throw this.#conflict();
  }

  #conflict(): ErrorResponse {
    return new ErrorResponse(409, "status_conflict", `The call is ${this.call.status}.`, { call: this.call });
  }
}

export class Calls {
  readonly byId = new Map<string, CallRecord>();
  readonly pauses = new Pauses();
  readonly #script: Script;
  readonly #used = new Map<string, number>();

  constructor(script: Script) {
    this.#script = script;
  }

  get all(): Call[] {
    return [...this.byId.values()].map((record) => record.call);
  }

  find(id: string): CallRecord {
    const record = this.byId.get(id);
    if (!record) throw new ErrorResponse(404, "not_found", `There is no call ${id}.`);
    return record;
  }

  submit(body: Takes<"submit_call">): AdmittedCall {
    const id = `call_${fingerprintOf([body.run_id, body.call_id])}`;
    const record = this.byId.get(id) ?? new CallRecord(id, body, this.#next(body.tool), this.pauses);
    this.byId.set(id, record);
    if (record.submitted !== canonical([body.tool, body.arguments])) {
      throw new ErrorResponse(409, "call_mismatch", "The call was first submitted otherwise.", {
        call: record.call,
      });
    }
    return record.admit(body.claim_token);
  }

  cancelMatching({ reason, ...filters }: Takes<"cancel_calls">): { cancelled: number } {
    const wanted = Object.entries(filters) as [keyof Call, unknown][];
    if (!wanted.length)
      throw new ErrorResponse(422, "invalid", "give at least one of agent, tool, run_id and thread_id");
    const matching = this.all.filter(
      (call) =>
        ["pending", "approved"].includes(call.status) &&
        wanted.every(([name, value]) => call[name] === value),
    );
    for (const call of matching) Object.assign(call, { status: "cancelled", reason });
    return { cancelled: matching.length };
  }

  #next(tool: string): Decision {
    const [pattern = "", decisions] =
      Object.entries(this.#script).find(([each]) => matches(each, tool)) ?? [];
    if (!decisions) throw unscripted(`The script has no decision for ${tool}.`);
    if ("status" in decisions) return decisions;
    const count = (this.#used.get(pattern) ?? 0) + 1;
    this.#used.set(pattern, count);
    const decision = decisions[count - 1];
    if (!decision) throw unscripted(`The script has no decision for call ${count} of ${tool}.`);
    return decision;
  }
}

export function unscripted(message: string): SaysoError {
  return Object.assign(new SaysoError(message), { code: "not_scripted" });
}

function matches(pattern: string, tool: string): boolean {
  const pieces = pattern.split("*").map((piece) => piece.replace(/[\\^$.+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`^${pieces.join(".*")}$`, "s").test(tool);
}
