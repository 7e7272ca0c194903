/** One HTTP request and its answer, in the form that every way of sending them shares. */

import { decode } from "../json.ts";

/** A request that is ready to send. `target` is its path and query, quoted, below the server's URL. */
export interface Message {
  method: string;
  target: string;
  headers: Record<string, string>;
  content?: string;
}

/** What the server said. `data` is undefined if the body was not JSON. */
export interface Answer {
  status: number;
  retryAfter: number;
  data: unknown;
}

export async function answerOf(response: Response): Promise<Answer> {
  const head = { status: response.status, retryAfter: Number(response.headers.get("Retry-After")) || 0 };
  const text = await response.text();
  try {
    return { ...head, data: decode(text) };
  } catch {
    return { ...head, data: undefined };
  }
}
