/** How a call ended, and the text in which the model is told so, which is the same in every framework. */

import { BadReply, CallFailed } from "../errors.ts";
import { asText, holds, placeholder, storable, withoutData } from "../json.ts";
import type { CallView as Call, Handling } from "../schema.ts";

type ResultKind = "returned" | "failed" | "answered" | "refused" | "waiting";

const REFUSALS = new Map([
  ["rejected", "A reviewer rejected this call, so it did not run."],
  ["denied", "The policy denied this call, so it did not run."],
  ["expired", "The request for approval expired, so this call did not run."],
  ["cancelled", "This call was cancelled, so it did not run."],
]);
const DECLINED = "The user whom this call is for declined it, so it did not run.";
const PAUSED = "An admin has paused this call, so it has not run yet.";
const KINDS = new Map<string, ResultKind>([
  ["succeeded", "returned"],
  ["failed", "failed"],
  ["answered", "answered"],
  ["pending", "waiting"],
  ["running", "waiting"],
  ["unknown", "waiting"],
]);

export const isUndecided = (call: Call) => KINDS.get(call.status) === "waiting";

/** What a suspended run waits on. If no call blocks it, a pause holds its approved ones back. */
export function holdingUp(calls: Call[]): Call[] {
  return calls.filter(calls.some(isUndecided) ? isUndecided : (call) => call.status === "approved");
}

/**
 * How a call ended, or that it is still waiting.
 *
 * `value` is the result as the log has it. Unless `replayed` is true, `own` is what the tool returned or
 * threw. `preview` is set if the result is over its budget.
 */
export class CallResult {
  readonly kind: ResultKind;
  readonly call: Call;
  readonly handling: Handling;
  readonly value: unknown;
  own: unknown;
  replayed = false;
  preview: string | undefined;

  constructor(kind: ResultKind, call: Call, handling: Handling, value: unknown) {
    this.kind = kind;
    this.call = call;
    this.handling = handling;
    this.value = value;
  }

  static fromStoredCall(call: Call, handling: Handling): CallResult {
    const kind = REFUSALS.has(call.status) ? "refused" : KINDS.get(call.status);
    if (!kind) throw new BadReply(`Call ${call.id} is "${call.status}", which this client cannot act on.`);
    const value =
      call.erased_at && kind === "returned" ? placeholder("erased", "") : withoutData(call.result);
    return Object.assign(new CallResult(kind, call, handling, value), { replayed: true });
  }

  get error(): unknown {
    return this.replayed ? new CallFailed(this.#failure, this.call) : this.own;
  }

  /** Whether this is a failure that the policy keeps from the model, with `on_error: raise`. */
  get mustRaise(): boolean {
    return this.kind === "failed" && this.handling.on_error !== "show";
  }

  /** Whether the model may get the result as the tool gave it. */
  get untouched(): boolean {
    return this.kind === "returned" && this.preview === undefined && !this.editNotice;
  }

  /** The sentence that tells the model why there is no result. It is not for the kind "returned". */
  get text(): string {
    const { call, kind } = this;
    if (kind === "failed") return this.mustRaise ? "The tool failed." : this.#failure;
    if (kind === "answered" && call.question) return `The person answered: ${asText(call.result)}`;
    if (kind === "answered")
      return `The tool did not run. A reviewer answered instead: ${asText(call.result)}`;
    if (kind === "waiting")
      return call.status === "approved" && !call.started_at ? PAUSED : "This call is waiting for a person.";
    if (call.status === "rejected" && call.votes.at(-1)?.vouched_by)
      return DECLINED + (call.reason ? ` In their words: ${call.reason}` : "");
    return REFUSALS.get(call.status) + this.#reason;
  }

  /** What the model gets: the result as `shown` gives it, or the reason that there is none. */
  get forModel(): unknown {
    return this.kind === "returned" ? this.shown(this.value) : this.text;
  }

  /** Returns `value` as the model should get it: cut to its budget, and with a notice of any edit. */
  shown(value: unknown): unknown {
    const result = this.preview ?? value;
    const shown = this.editNotice ? { notice: this.editNotice, result } : result;
    // Frameworks cannot write a bigint as JSON.
    const data = storable(shown);
    return holds(data, (value) => typeof value === "bigint") ? asText(data) : shown;
  }

  /** The same as `forModel`, for a model that takes only text. */
  get message(): string {
    return asText(storable(this.forModel));
  }

  /** The sentence that tells the model of an edit, if there was one. */
  get editNotice(): string {
    if (!this.call.original_arguments) return "";
    return `A reviewer edited this call's arguments to ${asText(this.call.arguments)}.${this.#reason}`;
  }

  get #failure(): string {
    return `${this.editNotice} The tool failed: ${this.call.error || this.call.reason}`.trimStart();
  }

  get #reason(): string {
    return this.call.reason ? ` Reason: ${this.call.reason}` : "";
  }
}
