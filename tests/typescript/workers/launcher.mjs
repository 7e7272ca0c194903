// For each address on standard input, hands a job to a worker that has already loaded its framework.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { bundle, ENVIRONMENT } from "../bundle.mjs";

const worker = await bundle(process.argv[2]);

function start() {
  const child = spawn(process.execPath, worker, { env: ENVIRONMENT, stdio: ["pipe", "inherit", "inherit"] });
  // The tests notice a launcher that has died, and show its log.
  return child.on("exit", (code) => code && process.exit(code));
}

let spare = start();
for await (const address of createInterface({ input: process.stdin })) {
  spare.stdin.end(address);
  spare = start();
}
spare.kill();
