/** Carries one message to the server. */

import { Batches } from "./batches.ts";
import { type Answer, answerOf, type Message } from "./messages.ts";

/** Answers requests in place of `fetch`. */
export type Transport = (url: string, request: RequestInit) => Promise<Response>;

export const now = () => performance.now() / 1000;

export class Wire {
  transport: Transport | undefined;
  readonly #url: string;
  readonly #batches = new Batches((message, seconds) => this.#send(message, seconds));

  constructor(url: string) {
    this.#url = url;
  }

  /** With `mayShare`, the message goes in one request with others that are sent at the same moment. */
  async exchange(
    message: Message,
    seconds: number,
    mayShare: boolean,
    signal?: AbortSignal,
  ): Promise<Answer> {
    const deadline = now() + seconds;
    const shared = mayShare && !this.transport && !signal && (await this.#batches.join(message, seconds));
    return shared || this.#send(message, deadline - now(), signal);
  }

  async #send({ method, target, headers, content }: Message, seconds: number, outer?: AbortSignal) {
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(new Error("timed out")), Math.max(seconds * 1000, 10));
    try {
      const signal = outer ? AbortSignal.any([outer, limit.signal]) : limit.signal;
      const request = { method, headers, body: content ?? null, redirect: "manual", signal } as const;
      return await answerOf(await (this.transport ?? fetch)(this.#url + target, request));
    } finally {
      clearTimeout(timer);
    }
  }
}
