/** `Runner.work`: resumes a queue's runs as they become ready, and tells the application how each went. */

import { setTimeout as sleep } from "node:timers/promises";
import { BadReply, NotFound, Unavailable } from "../errors.ts";
import type { Fields } from "../json.ts";
import { describe, warn } from "../reporting.ts";
import type { ResumedRun, RunView as Run } from "../schema.ts";
import { now } from "../transport/wire.ts";
import type { FrameworkTypes } from "./adapter.ts";
import { type CommonOptions, only, type RunExecutor } from "./executor.ts";
import type { Events, OutcomeOf } from "./leased-run.ts";

/** A long poll that was cut short might leave a run leased to nobody, so a stop waits for it. */
const POLL_SECONDS = 1;
/** A proxy answers in its own way while the server behind it is being replaced. */
const OUTAGES = [Unavailable, BadReply, NotFound];
const CALLBACKS = ["onSuspended", "onFailed", "onCancelled", "onEvent"];

/** One of the framework's streamed events, with the run that it comes from. */
export interface RunEvent<Event = unknown> {
  runId: string;
  event: Event;
  threadId: string | undefined;
  metadata: Fields | undefined;
}

export interface WorkOptions<S extends FrameworkTypes> extends CommonOptions<S> {
  /** How many runs may be in hand at once. Default: 1. */
  concurrency?: number;
  signal?: AbortSignal;
  idle?: number;
  /** Makes the runs stream. */
  onEvent?: (event: RunEvent<S["event"]>) => unknown;
  /** Hears of a run that has stopped at another call. */
  onSuspended?: (outcome: OutcomeOf<S>) => unknown;
  /** Hears of each of the queue's runs that fails for good. If it throws, it is told again a minute later. */
  onFailed?: (run: Run) => unknown;
  /** As `onFailed`, for runs that anyone cancels. */
  onCancelled?: (run: Run) => unknown;
}

export class Worker<S extends FrameworkTypes> {
  readonly #executor: RunExecutor<S>;
  readonly #given: WorkOptions<S>;
  #stopping = false;
  #lastBusy = now();
  #inHand = 0;

  constructor(executor: RunExecutor<S>, given: WorkOptions<S>) {
    this.#executor = executor;
    this.#given = given;
  }

  async work(): Promise<void> {
    only(this.#given, "concurrency", "signal", "idle", ...CALLBACKS);
    const { concurrency = 1 } = this.#given;
    if (!(Number.isInteger(concurrency) && concurrency >= 1)) {
      throw new RangeError("concurrency must be a whole number, and at least 1");
    }
    // Node calls every listener, so the application's own still run. A second SIGTERM kills.
    const stop = () => {
      this.#stopping = true;
    };
    process.once("SIGTERM", stop);
    const loops = Array.from({ length: concurrency }, () => this.#loop());
    for (const loop of loops) loop.catch(stop);
    await Promise.allSettled(loops);
    process.off("SIGTERM", stop);
    await Promise.all(loops);
  }

  /** Handles one run at a time. */
  async #loop(): Promise<void> {
    while (!(this.#stopping || this.#given.signal?.aborted)) {
      try {
        if ((await this.#reportEnding()) || (await this.#resumeNext())) this.#lastBusy = now();
        else if (this.#idleLeft <= 0) return;
      } catch (error) {
        if (!OUTAGES.some((kind) => error instanceof kind) || this.#idleLeft <= 0) throw error;
        warn(`Queue ${this.#executor.queue} waits for Sayso: ${describe(error)}`);
        await sleep(1000);
      }
    }
  }

  get #idleLeft(): number {
    return this.#inHand ? Infinity : this.#lastBusy + (this.#given.idle ?? Infinity) - now();
  }

  async #resumeNext(): Promise<boolean> {
    const wait = Math.max(0, Math.min(this.#idleLeft, POLL_SECONDS));
    const taken = await this.#executor.takeNext(wait, this.#given, this.#given.onEvent !== undefined);
    if (!taken) return false;
    this.#inHand += 1;
    try {
      const outcome = await this.#withEventsSent(taken.run, taken.events);
      if (outcome.status === "suspended") await tell(this.#given.onSuspended, outcome);
    } catch (error) {
      warn(`Run ${taken.run.run_id} threw ${(error as Error)?.stack ?? describe(error)}`);
    } finally {
      this.#lastBusy = now();
      this.#inHand -= 1;
    }
    return true;
  }

  async #withEventsSent(run: ResumedRun, events: Events<S>): Promise<OutcomeOf<S>> {
    const labels = { threadId: run.thread_id ?? undefined, metadata: run.metadata ?? undefined };
    for (;;) {
      const next = await events.next();
      if (next.done) return next.value;
      await tell(this.#given.onEvent, { runId: run.run_id, event: next.value, ...labels });
    }
  }

  /** Hands the application one run that failed or was cancelled, whoever ended it and whenever. */
  async #reportEnding(): Promise<boolean> {
    const callbacks = { failed: this.#given.onFailed, cancelled: this.#given.onCancelled };
    const statuses = (["failed", "cancelled"] as const).filter((status) => callbacks[status]);
    if (!statuses.length) return false;
    const { connection, queue } = this.#executor;
    const run = await connection.send("take_ended_run", "", { queue, statuses });
    if (!run) return false;
    if (await tell(callbacks[run.status as keyof typeof callbacks], run)) {
      await connection.send("acknowledge_run", run.run_id, {});
    }
    return true;
  }
}

/** Returns whether the callback took the news. Its error is no error of the run's. */
async function tell<T>(callback: ((news: T) => unknown) | undefined, news: T): Promise<boolean> {
  try {
    await callback?.(news);
    return true;
  } catch (error) {
    warn(`A worker's callback threw ${(error as Error)?.stack ?? describe(error)}`);
    return false;
  }
}
