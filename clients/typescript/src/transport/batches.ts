/**
 * Sends the submits, claims or results of a turn's parallel calls in one request.
 *
 * Nothing waits for company: a batch is whatever was sent in one pass of the event loop. Each message gets its
 * own answer. One that gets none, for whatever reason, is sent again alone, so all must be safe to repeat.
 */

import { type BatchReplies, ROUTES } from "../schema.ts";
import type { Answer, Message } from "./messages.ts";

const OPERATION = "send_batch";
const [METHOD, PATH] = ROUTES[OPERATION];
const MOST_MESSAGES = 32;
const LARGEST_BYTES = 8 * 1024;
// What a 0.1.0 server answers, or a proxy that does not let the route through.
const NO_SUCH_ROUTE = [403, 404, 405];

type Send = (message: Message, seconds: number) => Promise<Answer>;

interface Waiting {
  message: Message;
  seconds: number;
  settle(answer: Answer | undefined): void;
}

export class Batches {
  readonly #send: Send;
  readonly #gathered: Waiting[] = [];
  #served = true;

  constructor(send: Send) {
    this.#send = send;
  }

  /** Returns the message's answer, or undefined if it must be sent alone. */
  async join(message: Message, seconds: number): Promise<Answer | undefined> {
    if (!this.#served || Buffer.byteLength(message.content ?? "") > LARGEST_BYTES) return undefined;
    // A tick that a microtask asks for comes once every promise that can go on has done so.
    if (!this.#gathered.length) queueMicrotask(() => process.nextTick(() => this.#dispatch()));
    return new Promise((settle) => this.#gathered.push({ message, seconds, settle }));
  }

  #dispatch() {
    while (this.#gathered.length) void this.#deliver(this.#gathered.splice(0, MOST_MESSAGES));
  }

  async #deliver(batch: Waiting[]) {
    // If the fault lasts, each message meets it again alone, and its own caller is told.
    const answers = batch.length > 1 ? await this.#answers(batch).catch(() => []) : [];
    for (const [place, { settle }] of batch.entries()) settle(answers[place]);
  }

  async #answers(batch: Waiting[]): Promise<(Answer | undefined)[]> {
    const seconds = Math.min(...batch.map((each) => each.seconds));
    const { status, data } = await this.#send(together(batch.map((each) => each.message)), seconds);
    this.#served = !NO_SUCH_ROUTE.includes(status);
    const { replies } = data as BatchReplies;
    if (replies.length !== batch.length) return [];
    return replies.map((reply) =>
      reply
        ? { status: reply.status, retryAfter: Number(reply.retry_after) || 0, data: reply.body }
        : undefined,
    );
  }
}

/** Puts the bodies, which are encoded already, into one. Each keeps its own trace. */
function together(messages: Message[]): Message {
  const text = JSON.stringify;
  const requests = messages.map(
    ({ target, headers, content }) =>
      `{"path":${text(target)},"traceparent":${text(headers.traceparent ?? null)},"body":${content}}`,
  );
  const content = `{"requests":[${requests.join(",")}]}`;
  return { method: METHOD, target: PATH, headers: messages[0]?.headers ?? {}, content };
}
