// Bundles a test program with the client's source and the frameworks. Node has no fork server, and a bundle
// with a compile cache starts several times sooner than the thousands of files that it stands for.

import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const CLIENT = join(import.meta.dirname, "../../clients/typescript");
const CACHE = join(CLIENT, "node_modules/.cache/sayso");

export const ENVIRONMENT = {
  ...process.env,
  NODE_COMPILE_CACHE: join(CACHE, "compiled"),
  MASTRA_TELEMETRY_DISABLED: "1",
  MASTRA_OFFLINE: "1",
  LANGSMITH_TRACING: "false",
  LANGSMITH_TRACING_V2: "false",
  LANGCHAIN_TRACING_V2: "false",
};

/** Returns the arguments that make Node run `file`. */
export async function bundle(file) {
  const { build } = createRequire(join(CLIENT, "package.json"))("esbuild");
  const { outputFiles } = await build({
    entryPoints: [file],
    entryNames: "main-[hash]",
    outdir: CACHE,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    write: false,
    format: "esm",
    platform: "node",
    minifyWhitespace: true,
    nodePaths: [join(CLIENT, "node_modules")],
    tsconfig: join(CLIENT, "tsconfig.json"),
    external: ["libsql", "@libsql/client"],
    banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
    logLevel: "error",
  });
  mkdirSync(CACHE, { recursive: true });
  // Files are named by their content, and parallel test runs write the same ones.
  for (const { path, contents } of outputFiles.filter((each) => !existsSync(each.path))) {
    writeFileSync(`${path}.${process.pid}`, contents);
    renameSync(`${path}.${process.pid}`, path);
  }
  const main = outputFiles.find(({ path }) => path.startsWith(join(CACHE, "main-")));
  return ["--import", join(import.meta.dirname, "offline.mjs"), main.path];
}
