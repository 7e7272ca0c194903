/** What the examples share: the shop's refund, and a command line that starts or resumes a run. */

import { currentCall, type Outcome, SaysoError } from "sayso-client";
import { z } from "zod";

export const REFUND = z.object({ order_id: z.string(), amount: z.number().positive() });

export function issueRefund({ order_id, amount }: z.infer<typeof REFUND>): string {
  // A payment service would take the call's id as its idempotency key.
  console.log(`Paying ${amount} under the key ${currentCall().id}`);
  return `Refunded ${amount} for order ${order_id}.`;
}

export async function main(
  start: (runId: string) => Promise<Outcome>,
  resume: (runId: string) => Promise<Outcome>,
) {
  const [command, runId = "refund-4471"] = process.argv.slice(2);
  try {
    if (command !== "start" && command !== "resume")
      throw new SaysoError("Give start or resume, and a run id.");
    const outcome = await (command === "start" ? start : resume)(runId);
    console.log(`Run ${runId} is ${outcome.status}.`, outcome.output ?? "");
    for (const call of outcome.calls) console.log(`To approve ${call.tool}: sayso calls approve ${call.id}`);
  } catch (error) {
    if (!(error instanceof SaysoError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
