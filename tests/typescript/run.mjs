// Runs one of the *.test.mjs files.

import { spawnSync } from "node:child_process";
import { bundle, ENVIRONMENT } from "./bundle.mjs";

const [file, ...flags] = process.argv.slice(2);
const given = ["--test-reporter=tap", ...flags, ...(await bundle(file))];
process.exit(
  spawnSync(process.execPath, given, { env: ENVIRONMENT, stdio: "inherit", timeout: 270_000 }).status ?? 1,
);
