/** The routes that an agent uses, answered from memory. */

import { setImmediate } from "node:timers/promises";
import { asText, decode, encode, type Fields, withoutData } from "../json.ts";
import { type Operations, type ResultSlice, ROUTES } from "../schema.ts";
import type { Takes } from "../transport/connection.ts";
import type { Transport } from "../transport/wire.ts";
import { Calls, ErrorResponse, unscripted } from "./calls.ts";
import type { Script } from "./decisions.ts";
import { Runs } from "./runs.ts";

type Served = Exclude<keyof Operations, "send_batch">;
type Handlers = { [Name in Served]: (id: string, body: Takes<Name>) => Operations[Name]["gives"] };

const MOST_MATCHES = 20;

function hasNoPeople(): never {
  throw new ErrorResponse(422, "invalid", "ScriptedSayso has no people: its script decides.");
}

export class MemoryServer {
  readonly calls: Calls;
  readonly #handlers: Handlers;

  constructor(script: Script) {
    const calls = new Calls(script);
    const runs = new Runs(calls);
    this.calls = calls;
    this.#handlers = {
      submit_call(_, body) {
        if (body.lease_token) runs.heartbeat(body.run_id, body);
        runs.checkNotCancelled(body);
        return calls.submit(body);
      },
      cancel_calls: (_, body) => calls.cancelMatching(body),
      create_pause: (_, body) => ({ ...calls.pauses.create(body), warnings: [] }),
      list_pauses: (_, { lifted }) => ({
        items: calls.pauses.listed(String(lifted) === "true"),
        next_cursor: null,
      }),
      lift_pause: (id) => calls.pauses.lift(id),
      get_call: (id, { wait }) => (Number(wait) ? calls.find(id).decideIfScripted() : calls.find(id).call),
      list_calls: (_, query) => listed(calls.all, query),
      read_result: (id, query) => slice(asText(withoutData(calls.find(id).call.result)), query),
      claim_call: (id, body) => calls.find(id).claim(body),
      extend_claim: (id, body) => calls.find(id).heartbeat(body),
      report_result: (id, body) => calls.find(id).result(body),
      release_claim: (id, body) => calls.find(id).release(body),
      decide_call: (id, body) => calls.find(id).decide(body),
      cancel_call: (id, body) => calls.find(id).cancel(body),
      reconcile_call: (id, body) => calls.find(id).reconcile(body),
      reassign_call: hasNoPeople,
      set_away: hasNoPeople,
      clear_away: hasNoPeople,
      get_run: (id, { wait }) => runs.read(id, Number(wait) > 0),
      list_runs: (_, query) => listed(runs.all, query),
      start_run: (id, body) => runs.start(id, body),
      resume_run: (_, body) => runs.resume(body),
      extend_lease: (id, body) => runs.heartbeat(id, body),
      suspend_run: (id, body) => runs.suspend(id, body),
      release_run: (id, body) => runs.release(id, body),
      finish_run: (id, body) => runs.finish(id, body),
      cancel_run: (id) => runs.cancel(id),
      retry_run: (id) => runs.retry(id),
      take_ended_run: (_, body) => runs.ended(body),
      acknowledge_run: (id) => runs.read(id),
    };
  }

  readonly answer: Transport = async (address, { method, body, signal }) => {
    // A real server lets the test's own timers run between requests.
    await setImmediate();
    signal?.throwIfAborted();
    const { pathname, searchParams } = new URL(address);
    const query = Object.fromEntries(
      [...searchParams.keys()].map((name) => [name, searchParams.getAll(name).join()]),
    );
    try {
      const data = this.#route(method, pathname, body ? decode(body as string) : query);
      return data === null ? new Response(null, { status: 204 }) : new Response(encode(data));
    } catch (error) {
      if (!(error instanceof ErrorResponse)) throw error;
      return new Response(encode(error.problem), { status: error.status });
    }
  };

  #route(method: string | undefined, pathname: string, body: unknown): unknown {
    for (const [name, [verb, path]] of Object.entries(ROUTES)) {
      const found = verb === method && new RegExp(`^${path.replace(/\{\w+\}/, "([^/]+)")}$`).exec(pathname);
      if (found) return this.#handlers[name as Served](decodeURIComponent(found[1] ?? ""), body as never);
    }
    throw unscripted(`ScriptedSayso does not serve ${method} ${pathname}.`);
  }
}

function listed<T extends Fields>(all: T[], { limit: _, order, ...filters }: Fields) {
  const fits = (item: T) =>
    Object.entries(filters).every(([name, wanted]) => {
      const [, decided, side] = /^(decided_)?(since|until)$/.exec(name) ?? [];
      if (side) {
        const late =
          Date.parse(String(item[decided ? "decided_at" : "created_at"])) - Date.parse(String(wanted));
        return side === "since" ? late >= 0 : late < 0;
      }
      if (!(name in item)) throw unscripted(`ScriptedSayso cannot filter by ${name}.`);
      return name === "status"
        ? String(wanted).split(",").includes(String(item.status))
        : item[name] === wanted;
    });
  return { items: (order === "oldest" ? all : all.toReversed()).filter(fits), next_cursor: null };
}

function slice(whole: string, { offset: from, limit, find }: Takes<"read_result">): ResultSlice {
  const [characters, offset] = [[...whole], Number(from ?? 0)];
  const piece = (start: number, end: number) => characters.slice(Math.max(start, 0), end).join("");
  const total = characters.length;
  if (!find) {
    const end = offset + Number(limit ?? 16_000);
    return { text: piece(offset, end), offset, total, next_offset: end < total ? end : null, matches: null };
  }
  const [wanted, size] = [find.toLowerCase(), [...find].length];
  const places = [...characters.keys()].filter(
    (at) => at >= offset && piece(at, at + size).toLowerCase() === wanted,
  );
  const matches = places
    .slice(0, MOST_MATCHES)
    .map((at) => ({ offset: at, text: piece(at - 200, at + size + 200) }));
  return { text: "", offset, total, next_offset: places[MOST_MATCHES] ?? null, matches };
}
