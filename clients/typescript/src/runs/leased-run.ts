/** One segment of a run on this worker: keep its lease, advance the agent, then suspend or finish it. */

import { BadState, Conflict, Invalid, LeaseLost, Ungatable } from "../errors.ts";
import { CallIds } from "../gate/call-ids.ts";
import { Gate, scope } from "../gate/gate.ts";
import type { Terms } from "../gate/proposal.ts";
import { withdraw } from "../gate/redeploys.ts";
import type { GateOptions } from "../gate/submissions.ts";
import { cut, type Fields } from "../json.ts";
import { describe, warn } from "../reporting.ts";
import type { CallView as Call, ResumedRun } from "../schema.ts";
import { getCall } from "../transport/api.ts";
import type { Connection, Takes } from "../transport/connection.ts";
import { heartbeat, sendValue } from "../transport/leases.ts";
import type { Adapter, FrameworkTypes, RunSegment, SegmentEnd } from "./adapter.ts";
import { type IfWaiting, makeWay } from "./chats.ts";
import { pack, unpack } from "./saved-run.ts";

const LONGEST_ERROR = 2000;

/** What the server holds about a run that each of its outcomes carries. */
export type RunLabels = Pick<ResumedRun, "run_id" | "thread_id" | "metadata">;

/** How a run stands when a runner returns. */
export class Outcome<Output = unknown, Native = unknown> {
  readonly runId: string;
  readonly status: "finished" | "suspended";
  /** The conversation that the run is a turn of. */
  readonly threadId: string | undefined;
  /** What the application gave as `metadata` when it started the run. */
  readonly metadata: Fields | undefined;
  /** What a finished run gave. */
  output: Output | undefined;
  /** What a suspended run waits on. */
  calls: Call[] = [];
  /** The framework's result, if it ran just now. */
  native: Native | undefined;

  constructor(
    run: RunLabels | string,
    status: "finished" | "suspended",
    parts: { output?: Output; calls?: Call[]; native?: Native },
  ) {
    const labels = typeof run === "string" ? { run_id: run, thread_id: null, metadata: null } : run;
    this.runId = labels.run_id;
    this.status = status;
    this.threadId = labels.thread_id ?? undefined;
    this.metadata = labels.metadata ?? undefined;
    Object.assign(this, parts);
  }
}

export type OutcomeOf<S extends FrameworkTypes> = Outcome<S["output"], S["native"]>;
export type Events<S extends FrameworkTypes> = AsyncGenerator<S["event"], OutcomeOf<S>>;

/** How the caller wants a segment to be run. */
export interface SegmentSettings<S extends FrameworkTypes> {
  /** Gives the framework's options for a resumed run. */
  options: (runId: string) => Promise<Partial<S["options"]>>;
  onFinished: ((outcome: OutcomeOf<S>) => unknown) | undefined;
  streaming: boolean;
  fromStart?: boolean | undefined;
  /** Whether an error keeps the run from its queue for a while, so that no worker takes it again at once. */
  backOff?: boolean;
}

export type Opening<S extends FrameworkTypes> =
  { prompt: S["prompt"]; terms: Terms; options: Partial<S["options"]>; ifWaiting: IfWaiting } | ResumedRun;

/** A run whose lease this worker has just taken. */
export class LeasedRun<S extends FrameworkTypes> {
  readonly #connection: Connection;
  readonly #adapter: Adapter<S>;
  readonly #run: RunLabels;
  readonly #runId: string;
  readonly #gateOptions: GateOptions;
  readonly #lease: { lease_token: string };
  #stopHeartbeat = () => {};

  constructor(connection: Connection, adapter: Adapter<S>, run: RunLabels, gateOptions: GateOptions) {
    this.#connection = connection;
    this.#adapter = adapter;
    this.#run = run;
    this.#runId = run.run_id;
    this.#gateOptions = gateOptions;
    this.#lease = { lease_token: gateOptions.leaseToken };
  }

  async *runSegment(opening: Opening<S>, settings: SegmentSettings<S>): Events<S> {
    this.#stopHeartbeat = heartbeat(this.#connection, `run ${this.#runId}`, (once) =>
      this.#connection.send("extend_lease", this.#runId, this.#lease, { once }),
    );
    // This stays so if the reader of a stream leaves it early.
    let giveBack = () => this.#release({});
    try {
      const segment = {
        options: "prompt" in opening ? opening.options : await settings.options(this.#runId),
        streaming: settings.streaming,
        fromStart: settings.fromStart,
        ...(await this.#open(opening)),
      };
      const end = yield* this.#advance(segment);
      const outcome = await ("state" in end
        ? this.#suspend(segment.gate, end)
        : this.#finish(segment.gate, end, settings));
      giveBack = async () => {};
      return outcome;
    } catch (error) {
      giveBack = () => this.#releaseAfter(error, "state" in opening, settings);
      throw error;
    } finally {
      this.#stopHeartbeat();
      // If the request is lost, the lease lapses instead.
      await giveBack().catch(() => {});
    }
  }

  async #releaseAfter(error: unknown, resumed: boolean, { backOff }: SegmentSettings<S>): Promise<void> {
    const name = error instanceof Error ? error.name.replace(/[^ -~]/g, "?") : "";
    const cause = { error: cut(describe(error), LONGEST_ERROR), error_type: cut(name, 100) || "Error" };
    const connection = this.#connection;
    if (error instanceof BadState && resumed) {
      const failed = { ...this.#lease, status: "failed", error: error.message } as const;
      await orWithoutNewFields((more) => connection.send("finish_run", this.#runId, { ...failed, ...more }), {
        error_type: "BadState",
      });
    } else if (backOff) {
      // A worker has the time to wait for Sayso, which may be what failed.
      await connection.send("release_run", this.#runId, { ...this.#lease, ...cause, back_off: true });
    } else {
      await orWithoutNewFields((more) => this.#release(more), {
        ...cause,
        discard: error instanceof Conflict,
      });
    }
  }

  async #release(more: Omit<Takes<"release_run">, "lease_token">): Promise<void> {
    await this.#connection.send("release_run", this.#runId, { ...this.#lease, ...more }, { once: 2 });
  }

  async #open(opening: Opening<S>) {
    if ("prompt" in opening) {
      const gate = Object.assign(this.#gate(opening.terms), { ifWaiting: opening.ifWaiting });
      await makeWay(gate);
      return { gate, prompt: opening.prompt };
    }
    const saved = await unpack(this.#adapter, this.#runId, opening.state);
    const gate = this.#gate(saved.terms);
    gate.ids = new CallIds(saved.ids);
    gate.budgets.cut = new Map(Object.entries(saved.budgets));
    // Release 0.1.0 gives the calls, and no `waiting_on`.
    gate.carriedOver = new Set(opening.calls.length ? opening.calls.map(({ id }) => id) : opening.waiting_on);
    return { gate, restored: saved.state };
  }

  /** The server's record of the run names the thread, so every segment's calls go to the same one. */
  #gate(terms: Terms): Gate {
    const thread_id = this.#run.thread_id ?? undefined;
    return new Gate(this.#connection, this.#runId, { ...terms, thread_id }, this.#gateOptions);
  }

  async *#advance(segment: RunSegment<S, unknown>): AsyncGenerator<S["event"], SegmentEnd<S>> {
    const { gate } = segment;
    const events = this.#adapter.advance(segment);
    try {
      for (;;) {
        const next = await scope.run({ gate }, () => events.next());
        if (next.done) {
          gate.raiseIfFailed();
          return next.value;
        }
        // A failed segment is still read to its end, so that tools which are running can report.
        if (!gate.failure) yield next.value;
      }
    } catch (error) {
      // Frameworks wrap what a hook throws, and the caller should get the gate's own error.
      gate.raiseIfFailed();
      throw error;
    } finally {
      // A framework may go on in the background after its stream is dropped. The lease is kept until each tool
      // that was claimed has been reported.
      const closed = gate.close(new LeaseLost(`Run ${this.#runId} has stopped on this worker.`));
      await events.return({ state: null }).catch(() => {});
      await closed;
    }
  }

  async #suspend(gate: Gate, end: SegmentEnd<S> & { state: unknown }): Promise<OutcomeOf<S>> {
    const state = pack(this.#adapter, gate, end.state);
    const waiting_on = [...gate.waiting.keys(), ...gate.carriedOver];
    const { framework } = this.#adapter;
    this.#stopHeartbeat();
    await this.#connection.send("suspend_run", this.#runId, { ...this.#lease, framework, state, waiting_on });
    return new Outcome(this.#run, "suspended", { calls: [...gate.waiting.values()], native: end.native });
  }

  async #finish(
    gate: Gate,
    end: SegmentEnd<S> & { output: unknown },
    { onFinished }: SegmentSettings<S>,
  ): Promise<OutcomeOf<S>> {
    if (gate.waiting.size) {
      const waiting = [...gate.waiting.values()].map((call) => `${call.tool} (${call.id})`).join(", ");
      throw new Ungatable(
        `The agent ended its turn while ${waiting} still waits, so its output was not kept. Something in the ` +
          "agent swallowed the pause. Once the call is decided, run or resume it again.",
      );
    }
    const outcome = new Outcome(this.#run, "finished", end);
    if (onFinished) {
      // A worker that has lost the run must not also deliver its output.
      await this.#connection.send("extend_lease", this.#runId, this.#lease);
      await onFinished(outcome);
    }
    await this.#withdraw(gate);
    this.#stopHeartbeat();
    await sendValue(
      (output) =>
        this.#connection.send("finish_run", this.#runId, { ...this.#lease, status: "finished", output }),
      end.output,
    );
    return outcome;
  }

  /** Cancels calls that the framework dropped, so that nobody approves what will never run. */
  async #withdraw(gate: Gate): Promise<void> {
    for (const id of gate.carriedOver) {
      const call = await getCall(this.#connection, id);
      if ((await withdraw(this.#connection, call, "The run ended without it.")) !== call) {
        warn(`Run ${this.#runId} finished without running ${id} (${call.tool})`);
      }
    }
  }
}

/** Sends a request again without `fields` if they are refused, as they are by a server of version 0.1.0. */
async function orWithoutNewFields<T>(send: (more: Partial<T>) => Promise<unknown>, fields: T): Promise<void> {
  await send(fields).catch((error) => {
    if (!(error instanceof Invalid)) throw error;
    return send({});
  });
}
