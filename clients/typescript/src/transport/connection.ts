/** Sends requests to the server, retries them until their deadline, and turns failures into errors. */

import { setTimeout as sleep } from "node:timers/promises";
import * as errors from "../errors.ts";
import { encode, type Fields, isFields } from "../json.ts";
import { type Operations, type Problem, ROUTES } from "../schema.ts";
import { traceHeader } from "../tracing.ts";
import type { Answer, Message } from "./messages.ts";
import { now, Wire } from "./wire.ts";

export interface Settings {
  /** Default: SAYSO_URL, else http://127.0.0.1:8420. */
  url?: string;
  /** Default: SAYSO_KEY. */
  key?: string;
  /** Seconds for one request with all its retries. Default: 20. */
  timeout?: number;
  /** How long a silent worker keeps its call or run. Default: SAYSO_LEASE_SECONDS, else 60. */
  leaseSeconds?: number;
}

interface Sending {
  /** Sends the request only once, and waits at most this many seconds. */
  once?: number;
  signal?: AbortSignal | undefined;
}

export type Takes<Name extends keyof Operations> = Operations[Name]["takes"];

// These requests are not retried: they carry no token, so the server could not tell a retry from a second
// decision.
const UNREPEATABLE = new Set<keyof Operations>([
  "decide_call",
  "cancel_call",
  "reconcile_call",
  "reassign_call",
  "retry_run",
  "create_pause",
  "cancel_calls",
]);
const MAY_SHARE = new Set<keyof Operations>(["submit_call", "claim_call", "report_result"]);
const MAY_GIVE_NOTHING = new Set<keyof Operations>([
  "resume_run",
  "take_ended_run",
  "lift_pause",
  "clear_away",
]);
const NEVER_SENT = new Set(["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"]);
const ERRORS: Record<number, typeof errors.SaysoError> = {
  401: errors.Unauthenticated,
  403: errors.Forbidden,
  404: errors.NotFound,
  409: errors.Conflict,
  413: errors.Invalid,
  422: errors.Invalid,
};

export class Connection {
  readonly url: string;
  readonly timeout: number;
  readonly leaseSeconds: number;
  readonly wire: Wire;
  readonly #key: string;

  constructor({ url, key, timeout = 20, leaseSeconds }: Settings) {
    const { SAYSO_URL, SAYSO_KEY, SAYSO_LEASE_SECONDS } = process.env;
    this.url = (url || SAYSO_URL || "http://127.0.0.1:8420").replace(/\/+$/, "");
    if (!/^https?:\/\//.test(this.url) || !URL.canParse(this.url)) {
      throw new TypeError(
        `Sayso's URL (SAYSO_URL) must be an http:// or https:// address, not "${this.url}"`,
      );
    }
    if (!(timeout > 0 && timeout <= 86_400))
      throw new RangeError("timeout must be above 0, and a day at most");
    const lease = String(leaseSeconds ?? (SAYSO_LEASE_SECONDS || 60));
    if (!/^\d+$/.test(lease) || Number(lease) < 1 || Number(lease) > 3600) {
      throw new RangeError(`The lease (SAYSO_LEASE_SECONDS) must be 1 to 3600 seconds, not "${lease}"`);
    }
    this.wire = new Wire(this.url);
    this.timeout = timeout;
    this.leaseSeconds = Number(lease);
    this.#key = (key ?? SAYSO_KEY ?? "").trim();
  }

  /**
   * Sends a request. `id` goes in the path, and `given` is the body or the query, without its null fields.
   */
  async send<Name extends keyof Operations>(
    name: Name,
    id: string,
    given: Takes<Name>,
    { once, signal }: Sending = {},
  ): Promise<Operations[Name]["gives"]> {
    const message = this.#build(name, id, given);
    const wait = Number((given as Fields).wait ?? 0);
    const repeatable = !UNREPEATABLE.has(name);
    const deadline = now() + (once ?? this.timeout + wait);
    // One hung attempt must leave time for another.
    const attemptTimeout = once ?? wait + (repeatable ? this.timeout / 2 : this.timeout);
    for (let backoff = 0.1; ; backoff = Math.min(backoff * 2, 2)) {
      let delay = jittered(backoff);
      let failure: unknown;
      let safe = repeatable;
      try {
        const seconds = Math.min(attemptTimeout, deadline - now());
        const answer = await this.wire.exchange(message, seconds, MAY_SHARE.has(name), signal);
        safe ||= answer.status === 429;
        delay += answer.retryAfter;
        return this.#read(name, answer) as Operations[Name]["gives"];
      } catch (error) {
        signal?.throwIfAborted();
        if (error instanceof errors.CallPaused) throw error;
        if (error instanceof errors.SaysoError) {
          failure = error;
        } else {
          const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
          failure = new errors.Unavailable(
            `No answer from Sayso at ${this.url}: ${cause.message || cause.code}`,
            {
              cause: error,
            },
          );
          safe ||= NEVER_SENT.has(cause.code ?? "");
        }
      }
      const late = now() + delay + 0.05 >= deadline;
      if (!(failure instanceof errors.Unavailable) || !safe || once || late) throw failure;
      await sleep(delay * 1000);
    }
  }

  #build(name: keyof Operations, id: string, given: object): Message {
    if (!this.#key) throw new errors.Unauthenticated("Sayso needs a key: set SAYSO_KEY, or pass { key }.");
    if (/[^ -~]/.test(this.#key)) {
      throw new errors.Unauthenticated("Sayso's key (SAYSO_KEY) holds characters that no key has.");
    }
    const [method, path] = ROUTES[name];
    // fetch would resolve these to the path of another route.
    if (path.includes("{") && (typeof id !== "string" || /^\.{0,2}$/.test(id))) {
      throw new errors.Invalid(`${JSON.stringify(id)} is not the id of a call or a run.`);
    }
    const target = path.replace(/\{\w+\}/, () => encodeURIComponent(id.toWellFormed()));
    const present = Object.entries(given).filter(([, value]) => value !== undefined && value !== null);
    const headers = {
      Authorization: `Bearer ${this.#key}`,
      "Content-Type": "application/json",
      // Only the ids of the run's calls are needed, and the calls can be large.
      ...(name === "resume_run" && { Prefer: "return=minimal" }),
      ...traceHeader(),
    };
    if (method === "POST" || method === "PUT")
      return { method, target, headers, content: encode(Object.fromEntries(present)) };
    const query = present.flatMap(([field, value]) => [value].flat().map((each) => [field, String(each)]));
    return { method, target: query.length ? `${target}?${new URLSearchParams(query)}` : target, headers };
  }

  #read(name: keyof Operations, { status, data }: Answer): unknown {
    if (status === 204 && MAY_GIVE_NOTHING.has(name)) return null;
    const fine = status === 200 || status === 201;
    if (fine && isFields(data)) return data;
    const { code, detail, call, run }: Partial<Problem> = isFields(data) ? data : {};
    if (code === "paused" && call) throw Object.assign(new errors.CallPaused(detail), { status, call });
    const ErrorClass =
      status === 429 || status >= 500 ? errors.Unavailable : (ERRORS[status] ?? errors.BadReply);
    const usual = fine ? "did not answer as a Sayso server does" : `answered ${status}`;
    const older = status === 422 && String(detail).includes(": unknown field");
    const advice = older
      ? `. The server at ${this.url} is older than this client. Upgrade the server first.`
      : "";
    const error = new (code === "lease_lost" ? errors.LeaseLost : ErrorClass)(
      detail ? detail + advice : `${this.url} ${usual}.`,
    );
    Object.assign(error, { status, code: code ?? error.code });
    throw error instanceof errors.Conflict ? Object.assign(error, { call, run }) : error;
  }
}

export function jittered(seconds: number): number {
  return (seconds * (1 + Math.random())) / 2;
}
