/** `Sayso`: gating functions, and reading and deciding calls. */

import { randomUUID } from "node:crypto";
import { gateFunction, type ToolFunction, type ToolOptions } from "./gate/functions.ts";
import { Gate, scope } from "./gate/gate.ts";
import type { Terms } from "./gate/proposal.ts";
import { type Fields, jsonable } from "./json.ts";
import { ask } from "./questions.ts";
import { warn } from "./reporting.ts";
import type {
  CallView as Call,
  CallStatus,
  CreatedPause,
  PauseView as Pause,
  RunView as Run,
  RunStatus,
} from "./schema.ts";
import { getCall, getRun, pages, type Waiting } from "./transport/api.ts";
import { Connection, type Settings, type Takes } from "./transport/connection.ts";

export interface RunOptions {
  /** The conversation that the run is a turn of. The policy's facts come from all of its runs. */
  threadId?: string;
  /** Who the agent acts for. That person cannot approve its calls. */
  onBehalfOf?: string;
  /** Shown to reviewers, and open to the policy. */
  context?: Fields;
  /** Seconds that each call may wait at most. */
  expiresIn?: number;
  /** Stops the waiting. A call that is pending stays so, for the next try of the run. */
  signal?: AbortSignal;
}

type CallFilters = Omit<Takes<"list_calls">, "format">;
type RunFilters = Takes<"list_runs">;
type Reason = { reason?: string };
/** An admin says this if several agents have a run with the id. */
type Whose = { agent?: string };
/** From a front end: the requester for whom it vouches. */
type Vouching = { user?: string };
type Withdrawal = Reason & { expectedStatus?: "pending" | "approved" };

const connections = new WeakMap<Sayso, Connection>();
const idOf = (call: Call | string) => (typeof call === "string" ? call : call.id);

export const connectionOf = (client: Sayso) => connections.get(client) as Connection;

export function openRun(runId: string | undefined, { threadId, onBehalfOf, context, expiresIn }: RunOptions) {
  const terms: Terms = {
    thread_id: threadId ?? undefined,
    on_behalf_of: onBehalfOf,
    context: context && (jsonable(context) as Fields),
    expires_in: expiresIn,
  };
  return { runId: runId ?? `run-${randomUUID().replaceAll("-", "")}`, terms };
}

/** A client for a Sayso server. Given a `Call` rather than its id, a decision holds only for the arguments shown. */
export class Sayso {
  readonly #connection: Connection;

  constructor(settings: Settings = {}) {
    this.#connection = new Connection(settings);
    connections.set(this, this.#connection);
  }

  /** Gates a function that takes its arguments as one object. Call the result inside `run`. */
  tool<Arguments, Result, Input = Arguments>(
    name: string,
    run: ToolFunction<Arguments, Result>,
    options: ToolOptions<Input, Arguments, Result> = {},
  ): (given: Input) => Promise<Result> {
    return gateFunction(name, run, options);
  }

  /**
   * Makes the gated functions that `work` calls part of one run. If the id was used before, finished calls
   * return their stored results and do not run again.
   */
  async run<T>(runId: string, work: () => T | Promise<T>, options: RunOptions = {}): Promise<T> {
    const opened = openRun(runId, options);
    return scope.run(
      { gate: new Gate(this.#connection, opened.runId, opened.terms), signal: options.signal },
      work,
    );
  }

  /**
   * Puts a question to a person, and waits for the answer. Throws `NotApproved` if none is given. Inside `run` it
   * belongs to that run, so a second try of the run gets the same answer.
   */
  ask<const Choice extends string>(question: string, choices: readonly Choice[]): Promise<Choice>;
  ask(question: string): Promise<unknown>;
  ask(question: string, choices?: readonly string[]): Promise<unknown> {
    const { gate, signal } = scope.getStore() ?? {};
    const asking = gate ?? new Gate(this.#connection, openRun(undefined, {}).runId, {});
    return ask(asking, { question, ...(choices && { choices: [...choices] }) }, signal);
  }

  getCall(call: Call | string, waiting?: Waiting<CallStatus>): Promise<Call> {
    return getCall(this.#connection, idOf(call), waiting);
  }

  /** Reads every matching call, newest first, `limit` at a time. */
  calls(filters: CallFilters = {}): AsyncGenerator<Call, void> {
    return pages(async (cursor) => {
      const page = await this.#connection.send("list_calls", "", { ...filters, cursor });
      if (page.archived_before && !page.next_cursor) {
        warn(`This list leaves out the archived calls, which ended before ${page.archived_before}.`);
      }
      return page;
    }, filters.cursor);
  }

  /** Reads every matching run, newest first, `limit` at a time. */
  runs(filters: RunFilters = {}): AsyncGenerator<Run, void> {
    return pages((cursor) => this.#connection.send("list_runs", "", { ...filters, cursor }), filters.cursor);
  }

  approve(
    call: Call | string,
    { reason, remember, user }: Reason & Vouching & { remember?: boolean } = {},
  ): Promise<Call> {
    return this.#decide(call, { action: "approve", reason, remember, user });
  }

  /** Approves a call with other arguments, which replace all of the old ones. */
  async edit(call: Call | string, edited: Fields, { reason }: Reason = {}): Promise<Call> {
    return this.#decide(call, { action: "edit", arguments: jsonable(edited) as Fields, reason });
  }

  /** With `expectedStatus: "approved"`, withdraws an approval that has not been used. */
  reject(call: Call | string, { reason, expectedStatus, user }: Withdrawal & Vouching = {}): Promise<Call> {
    return this.#decide(call, { action: "reject", reason, expected_status: expectedStatus, user });
  }

  /** Answers in the tool's place; the tool does not run. */
  async respond(call: Call | string, response: unknown, { reason }: Reason = {}): Promise<Call> {
    return this.#decide(call, { action: "respond", response: jsonable(response), reason });
  }

  /** Gives a waiting call to other people, named as `user:NAME` or `group:NAME`. It needs an admin's key. */
  reassign(call: Call | string, to: string[], { reason }: Required<Reason>): Promise<Call> {
    return this.#connection.send("reassign_call", idOf(call), { approvers: to, reason });
  }

  /** Lets the approver `to` decide what that person may, until then. */
  async setAway(name: string, { until, to }: { until: Date; to: string }): Promise<void> {
    await this.#connection.send("set_away", name, { until: until.toISOString(), to });
  }

  async clearAway(name: string): Promise<void> {
    await this.#connection.send("clear_away", name, {});
  }

  /** Takes back a call that has not run. */
  cancelCall(call: Call | string, { reason, expectedStatus }: Withdrawal = {}): Promise<Call> {
    return this.#connection.send("cancel_call", idOf(call), { reason, expected_status: expectedStatus });
  }

  /** Settles an `unknown` call with what really happened. */
  async reconcile(call: Call | string, { status, reason, result }: Takes<"reconcile_call">): Promise<Call> {
    return this.#connection.send("reconcile_call", idOf(call), { status, reason, result: jsonable(result) });
  }

  getRun(runId: string, waiting?: Waiting<RunStatus> & Whose): Promise<Run> {
    return getRun(this.#connection, runId, waiting);
  }

  /** Ends a run, and cancels its pending and approved calls. */
  cancelRun(runId: string, { reason, agent }: Reason & Whose = {}): Promise<Run> {
    return this.#connection.send("cancel_run", runId, { reason, agent });
  }

  /** Makes a failed run ready again, from its last saved state. */
  retryRun(runId: string, { agent }: Whose = {}): Promise<Run> {
    return this.#connection.send("retry_run", runId, { agent });
  }

  /** Keeps calls from running until it is lifted: all, or those of some agents and tools, given as globs. */
  pause(reason: string, covered: Omit<Takes<"create_pause">, "reason"> = {}): Promise<CreatedPause> {
    return this.#connection.send("create_pause", "", { ...covered, reason });
  }

  /** Reads the pauses in force, newest first. `lifted` adds the earlier ones. */
  pauses({ lifted }: { lifted?: boolean } = {}): AsyncGenerator<Pause, void> {
    return pages((cursor) => this.#connection.send("list_pauses", "", { lifted, cursor }), undefined);
  }

  async liftPause(pause: Pause | string): Promise<void> {
    await this.#connection.send("lift_pause", typeof pause === "string" ? pause : pause.id, {});
  }

  /** Cancels the pending and approved calls that match, and returns how many. Give at least one filter. */
  async cancelCalls(reason: string, filters: Omit<Takes<"cancel_calls">, "reason">): Promise<number> {
    return (await this.#connection.send("cancel_calls", "", { ...filters, reason })).cancelled;
  }

  #decide(call: Call | string, decision: Takes<"decide_call">): Promise<Call> {
    const expected_digest = typeof call === "string" ? undefined : call.digest;
    return this.#connection.send("decide_call", idOf(call), { ...decision, expected_digest });
  }
}
