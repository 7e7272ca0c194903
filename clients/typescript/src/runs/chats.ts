/** What a new turn of a chat does about an earlier one that is unfinished. */

import { Conflict, NotFound } from "../errors.ts";
import { fingerprintOf } from "../gate/call-ids.ts";
import { CallResult } from "../gate/call-result.ts";
import type { Gate } from "../gate/gate.ts";
import { firstArguments } from "../gate/redeploys.ts";
import { cut } from "../json.ts";
import type { Handling, RunView as Run } from "../schema.ts";
import { getRun, pages } from "../transport/api.ts";
import type { Connection } from "../transport/connection.ts";

export const IF_WAITING = ["refuse", "cancel", "keep"] as const;
export type IfWaiting = (typeof IF_WAITING)[number];

/** The key, in a thread's or a checkpoint's metadata, of the run that wrote last. */
export const OWNER = "sayso_run";

/** In the order in which a run passes through them, so that none slips between two requests. */
const WAITING = ["suspended", "ready"] as const;
/** The policy's budget for a result is known only when its call is submitted. */
const LONGEST_RECALLED = 2000;
/** So is whether the policy lets the model read an error. */
const UNKNOWN_HANDLING = { on_error: "raise" } as Handling;

export const isWaiting = (run: Run) => WAITING.some((status) => status === run.status);

/** Cancels the waiting turns of the run's thread, if the application asked for that. */
export async function makeWay({ connection, ifWaiting, terms: { thread_id } }: Gate): Promise<void> {
  if (ifWaiting === "cancel" && thread_id) await cancelWaiting(connection, thread_id);
}

export async function cancelWaiting(connection: Connection, thread_id: string): Promise<void> {
  for (const status of WAITING) {
    const { items } = await connection.send("list_runs", "", { thread_id, status });
    for (const earlier of items) {
      await connection.send("cancel_run", earlier.run_id, {}).catch((error) => {
        // It has just ended.
        if (!(error instanceof Conflict)) throw error;
      });
    }
  }
}

export function findRun(connection: Connection, runId: string): Promise<Run | undefined> {
  return getRun(connection, runId).catch((error) => {
    if (!(error instanceof NotFound)) throw error;
    return undefined;
  });
}

/**
 * For a framework whose own store has the earlier turn `owner`. Returns that run once it is out of the way,
 * and otherwise throws Conflict. `canKeep` says whether the store can hold a waiting turn beside a new one.
 */
export async function refuseIfUnfinished(
  gate: Gate,
  thread: string,
  owner: unknown,
  canKeep = false,
): Promise<Run | undefined> {
  if (typeof owner !== "string" || owner === gate.runId) return undefined;
  const run = await findRun(gate.connection, owner);
  if (!run || !(isWaiting(run) || run.status === "active")) return run;
  if (isWaiting(run) && gate.ifWaiting === "cancel") return gate.connection.send("cancel_run", owner, {});
  if (canKeep && gate.ifWaiting === "keep") return run;
  const why = gate.ifWaiting === "keep" ? " This framework's store cannot keep it beside a new one." : "";
  const message = `Thread ${thread} is in the middle of run ${owner}, which is ${run.status}.${why}`;
  throw Object.assign(new Conflict(`${message} Resume or cancel it first.`), { run });
}

/** Returns how the calls of a run's own model stand, oldest first. Those made inside tools are left out. */
export async function callsOfTurn(connection: Connection, run_id: string): Promise<CallResult[]> {
  const read = (cursor: string | null | undefined) =>
    connection.send("list_calls", "", { run_id, order: "oldest", cursor });
  const results: CallResult[] = [];
  for await (const call of pages(read, undefined)) {
    if (!call.call_id.startsWith(fingerprintOf([call.tool, firstArguments(call)]))) continue;
    // An approved call waits too, for its run to be resumed.
    const status = call.status === "approved" ? "running" : call.status;
    results.push(CallResult.fromStoredCall({ ...call, status }, UNKNOWN_HANDLING));
  }
  return results;
}

/** What a later turn's model is told of a call that the framework's own history has no result for. */
export function recalled(result: CallResult | undefined): string {
  if (!result) return "This call did not run.";
  const text = cut(result.message, LONGEST_RECALLED);
  return text === result.message ? text : `${text}\n[Cut short.]`;
}
