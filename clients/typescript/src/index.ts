export { type RunOptions, Sayso } from "./client.ts";
export * from "./errors.ts";
export { currentCall } from "./gate.ts";
export type { Settings } from "./http.ts";
export { Outcome } from "./legs.ts";
export type { GatedOptions, Runner } from "./runner.ts";
export type { CallStatus, CallView as Call, RunStatus, RunView as Run } from "./schema.ts";
export type { ToolOptions } from "./tool.ts";
