/** Reads calls and runs, and can wait for the status of one to change. */

import { setTimeout as sleep } from "node:timers/promises";
import type { CallView as Call, CallStatus, RunView as Run, RunStatus } from "../schema.ts";
import type { Connection } from "./connection.ts";
import { now } from "./wire.ts";

/** This many seconds is less than the idle time-out of most proxies. */
export const LONGEST_POLL = 25;
/** Nothing tells a client that a pause is lifted, so it asks again after this many seconds. */
export const PAUSE_POLL = 1;

/** Waits up to `wait` seconds for the status to change from `whileStatus`. */
export interface Waiting<Status> {
  wait?: number;
  whileStatus?: Status;
  signal?: AbortSignal | undefined;
}

/** Repeats a long poll until its answer is settled or `wait` seconds are over. */
export async function poll<T>(
  ask: (seconds: number) => Promise<T>,
  settled: (answer: T) => boolean,
  wait: number,
): Promise<T> {
  if (!(wait >= 0)) throw new RangeError(`wait must be 0 or more seconds, not ${wait}`);
  const deadline = now() + wait;
  for (;;) {
    const began = now();
    const answer = await ask(Number(Math.max(0, Math.min(deadline - began, LONGEST_POLL)).toFixed(3)));
    if (settled(answer) || now() >= deadline) return answer;
    // A server that is shutting down answers at once.
    await sleep(Math.max(0, began + 0.1 - now()) * 1000);
  }
}

type Cursor = string | null | undefined;

/** Yields the items of each page of a list, starting at `first`. */
export async function* pages<T>(
  read: (cursor: Cursor) => Promise<{ items: T[]; next_cursor: Cursor }>,
  first: Cursor,
): AsyncGenerator<T, void> {
  let cursor = first;
  do {
    const page = await read(cursor);
    yield* page.items;
    cursor = page.next_cursor;
  } while (cursor);
}

export function getCall(
  connection: Connection,
  id: string,
  waiting: Waiting<CallStatus> = {},
): Promise<Call> {
  const { wait = 0, whileStatus = "pending", signal } = waiting;
  return poll(
    (seconds) => connection.send("get_call", id, { wait: seconds, while: whileStatus }, { signal }),
    (call) => call.status !== whileStatus,
    wait,
  );
}

export function getRun(
  connection: Connection,
  id: string,
  waiting: Waiting<RunStatus> & { agent?: string } = {},
): Promise<Run> {
  const { wait = 0, whileStatus = "suspended", signal, agent } = waiting;
  return poll(
    (seconds) => connection.send("get_run", id, { wait: seconds, while: whileStatus, agent }, { signal }),
    (run) => run.status !== whileStatus,
    wait,
  );
}
