// Generated from the server's OpenAPI schema by `make schema`. Do not edit.

export const ROUTES = {
  acknowledge_run: ["POST", "/v1/runs/{run_id}/acknowledge"],
  cancel_call: ["POST", "/v1/calls/{id}/cancel"],
  cancel_calls: ["POST", "/v1/calls/cancel"],
  cancel_run: ["POST", "/v1/runs/{run_id}/cancel"],
  claim_call: ["POST", "/v1/calls/{id}/claim"],
  clear_away: ["DELETE", "/v1/principals/{name}/away"],
  create_pause: ["POST", "/v1/pauses"],
  decide_call: ["POST", "/v1/calls/{id}/decision"],
  extend_claim: ["POST", "/v1/calls/{id}/heartbeat"],
  extend_lease: ["POST", "/v1/runs/{run_id}/heartbeat"],
  finish_run: ["POST", "/v1/runs/{run_id}/finish"],
  get_call: ["GET", "/v1/calls/{id}"],
  get_run: ["GET", "/v1/runs/{run_id}"],
  lift_pause: ["DELETE", "/v1/pauses/{id}"],
  list_calls: ["GET", "/v1/calls"],
  list_pauses: ["GET", "/v1/pauses"],
  list_runs: ["GET", "/v1/runs"],
  read_result: ["GET", "/v1/calls/{id}/result"],
  reassign_call: ["POST", "/v1/calls/{id}/reassign"],
  reconcile_call: ["POST", "/v1/calls/{id}/reconcile"],
  release_claim: ["POST", "/v1/calls/{id}/release"],
  release_run: ["POST", "/v1/runs/{run_id}/release"],
  report_result: ["POST", "/v1/calls/{id}/result"],
  resume_run: ["POST", "/v1/runs/resume"],
  retry_run: ["POST", "/v1/runs/{run_id}/retry"],
  send_batch: ["POST", "/v1/calls/batch"],
  set_away: ["PUT", "/v1/principals/{name}/away"],
  start_run: ["POST", "/v1/runs/{run_id}/start"],
  submit_call: ["POST", "/v1/calls"],
  suspend_run: ["POST", "/v1/runs/{run_id}/suspend"],
  take_ended_run: ["POST", "/v1/runs/ended"],
} as const;

export interface Operations {
  acknowledge_run: { takes: {  }; gives: RunView };
  cancel_call: { takes: Cancel; gives: CallView };
  cancel_calls: { takes: CancelCalls; gives: Cancelled };
  cancel_run: { takes: CancelRun; gives: RunView };
  claim_call: { takes: Claim; gives: AdmittedCall };
  clear_away: { takes: {  }; gives: null };
  create_pause: { takes: NewPause; gives: CreatedPause };
  decide_call: { takes: Decision; gives: CallView };
  extend_claim: { takes: Heartbeat; gives: CallView };
  extend_lease: { takes: ExtendLease; gives: RunView };
  finish_run: { takes: Finish; gives: RunView };
  get_call: { takes: { wait?: number | undefined; while?: CallStatus | undefined; }; gives: CallView };
  get_run: { takes: { agent?: string | null | undefined; wait?: number | undefined; while?: RunStatus | undefined; }; gives: RunView };
  lift_pause: { takes: {  }; gives: null };
  list_calls: { takes: { limit?: number | undefined; cursor?: string | null | undefined; status?: Array<CallStatus> | undefined; agent?: string | null | undefined; tool?: string | null | undefined; run_id?: string | null | undefined; thread_id?: string | null | undefined; framework?: string | null | undefined; rule?: string | null | undefined; decided_by?: string | null | undefined; approved_by?: string | null | undefined; on_behalf_of?: string | null | undefined; since?: string | null | undefined; until?: string | null | undefined; decided_since?: string | null | undefined; decided_until?: string | null | undefined; edited?: boolean | null | undefined; deviated?: boolean | null | undefined; approved?: boolean | null | undefined; started?: boolean | null | undefined; eligible?: boolean | null | undefined; value?: string | null | undefined; argument?: string | null | undefined; title?: string | null | undefined; order?: "newest" | "oldest" | undefined; format?: "json" | "csv" | "spreadsheet" | undefined; }; gives: ListedCallView };
  list_pauses: { takes: { limit?: number | undefined; cursor?: string | null | undefined; lifted?: boolean | undefined; }; gives: ListedPauseView };
  list_runs: { takes: { limit?: number | undefined; cursor?: string | null | undefined; status?: RunStatus | null | undefined; agent?: string | null | undefined; thread_id?: string | null | undefined; framework?: string | null | undefined; queue?: string | null | undefined; }; gives: ListedRunView };
  read_result: { takes: { offset?: number | undefined; limit?: number | undefined; find?: string | null | undefined; }; gives: ResultSlice };
  reassign_call: { takes: Reassign; gives: CallView };
  reconcile_call: { takes: Reconcile; gives: CallView };
  release_claim: { takes: ReleaseClaim; gives: CallView };
  release_run: { takes: Release; gives: RunView };
  report_result: { takes: Report; gives: CallView };
  resume_run: { takes: Resume; gives: ResumedRun | null };
  retry_run: { takes: RetryRun; gives: RunView };
  send_batch: { takes: Batch; gives: BatchReplies };
  set_away: { takes: Away; gives: PrincipalView };
  start_run: { takes: Start; gives: RunView };
  submit_call: { takes: Submit; gives: AdmittedCall };
  suspend_run: { takes: Suspend; gives: RunView };
  take_ended_run: { takes: TakeEnded; gives: RunView | null };
}

export type Action = "approve" | "edit" | "reject" | "respond";

export type AdmittedCall = {
  id: string;
  agent: string;
  run_id: string;
  call_id: string;
  framework: string | null;
  tool: string;
  arguments: Record<string, unknown>;
  original_arguments: Record<string, unknown> | null;
  digest: string;
  summary: string | null;
  on_behalf_of: string | null;
  context: Record<string, unknown>;
  status: CallStatus;
  rule: string | null;
  policy_version: number;
  requirements: Array<RequirementView>;
  actions: Array<Action>;
  remember: number | null;
  grant: string | null;
  observed_effect: "allow" | "ask" | "deny" | null;
  tool_call_id: string | null;
  trace_id: string | null;
  votes: Array<Vote>;
  reason: string | null;
  result: unknown;
  error: string | null;
  created_at: string;
  expires_at: string | null;
  decided_at: string | null;
  started_at: string | null;
  finished_at: string | null;
  erased_at: string | null;
  thread_id: string | null;
  title: string | null;
  shown: Array<ShownView>;
  facts: Record<string, unknown>;
  title_origin: "lookup" | "agent" | "mixed" | "policy" | null;
  shown_origins: Record<string, unknown>;
  stage: number | null;
  question: boolean;
  deviated_at: string | null;
  ran_with: Record<string, unknown> | null;
  granted: boolean;
  handling: Handling;
  can_release?: boolean | undefined;
};

export type Away = {
  until: string;
  to: string;
};

export type AwayView = {
  until: string;
  to: string;
};

export type Batch = {
  requests: Array<BatchedRequest>;
};

export type BatchReplies = {
  replies: Array<BatchedReply | null>;
};

export type BatchedReply = {
  status: number;
  retry_after?: number | undefined;
  body: Record<string, unknown>;
};

export type BatchedRequest = {
  path: string;
  body: Record<string, unknown>;
  traceparent?: string | null | undefined;
};

export type CallStatus = "pending" | "approved" | "running" | "unknown" | "succeeded" | "failed" | "denied" | "rejected" | "answered" | "expired" | "cancelled" | "observed";

export type CallView = {
  id: string;
  agent: string;
  run_id: string;
  call_id: string;
  framework: string | null;
  tool: string;
  arguments: Record<string, unknown>;
  original_arguments: Record<string, unknown> | null;
  digest: string;
  summary: string | null;
  on_behalf_of: string | null;
  context: Record<string, unknown>;
  status: CallStatus;
  rule: string | null;
  policy_version: number;
  requirements: Array<RequirementView>;
  actions: Array<Action>;
  remember: number | null;
  grant: string | null;
  observed_effect: "allow" | "ask" | "deny" | null;
  tool_call_id: string | null;
  trace_id: string | null;
  votes: Array<Vote>;
  reason: string | null;
  result: unknown;
  error: string | null;
  created_at: string;
  expires_at: string | null;
  decided_at: string | null;
  started_at: string | null;
  finished_at: string | null;
  erased_at: string | null;
  thread_id: string | null;
  title: string | null;
  shown: Array<ShownView>;
  facts: Record<string, unknown>;
  title_origin: "lookup" | "agent" | "mixed" | "policy" | null;
  shown_origins: Record<string, unknown>;
  stage: number | null;
  question: boolean;
  deviated_at: string | null;
  ran_with: Record<string, unknown> | null;
};

export type Cancel = {
  expected_status?: CallStatus | undefined;
  reason?: string | null | undefined;
};

export type CancelCalls = {
  reason: string;
  agent?: string | null | undefined;
  tool?: string | null | undefined;
  run_id?: string | null | undefined;
  thread_id?: string | null | undefined;
};

export type CancelRun = {
  agent?: string | null | undefined;
  reason?: string | null | undefined;
};

export type Cancelled = {
  cancelled: number;
};

export type Claim = {
  claim_token: string;
  lease_seconds?: number | null | undefined;
  lease_token?: string | null | undefined;
};

export type Code = "unauthenticated" | "forbidden" | "not_eligible" | "self_approval" | "not_found" | "status_conflict" | "stale_digest" | "call_mismatch" | "already_voted" | "lease_lost" | "already_exists" | "too_large" | "invalid" | "edit_denied" | "action_unavailable" | "rate_limited" | "unavailable" | "paused" | "archived";

export type CreatedPause = {
  id: string;
  reason: string;
  agents: Array<string> | null;
  tools: Array<string> | null;
  created_by: string;
  created_at: string;
  lifted_by: string | null;
  lifted_at: string | null;
  warnings: Array<string>;
};

export type Decision = {
  action: Action;
  expected_status?: CallStatus | undefined;
  expected_digest?: string | null | undefined;
  reason?: string | null | undefined;
  arguments?: Record<string, unknown> | null | undefined;
  response?: unknown | undefined;
  remember?: boolean | null | undefined;
  user?: string | null | undefined;
};

export type ExtendLease = {
  lease_token: string;
  lease_seconds?: number | null | undefined;
  thread_id?: string | null | undefined;
  metadata?: Record<string, unknown> | null | undefined;
};

export type Finish = {
  lease_token: string;
  error?: string | null | undefined;
  error_type?: string | null | undefined;
  status: "finished" | "failed";
  output?: unknown | undefined;
};

export type Handling = {
  idempotent: boolean;
  retries: number;
  timeout: number | null;
  on_error: "show" | "raise";
  result_budget: number | null;
};

export type Heartbeat = {
  claim_token: string;
  lease_seconds?: number | null | undefined;
};

export type KeyView = {
  id: string;
  created_at: string;
  label: string | null;
  last_used_at: string | null;
};

export type ListedCallView = {
  items: Array<CallView>;
  next_cursor: string | null;
  archived_before?: string | undefined;
};

export type ListedPauseView = {
  items: Array<PauseView>;
  next_cursor: string | null;
  archived_before?: string | undefined;
};

export type ListedRunView = {
  items: Array<RunView>;
  next_cursor: string | null;
  archived_before?: string | undefined;
};

export type Match = {
  offset: number;
  text: string;
};

export type NewPause = {
  reason: string;
  agents?: Array<string> | null | undefined;
  tools?: Array<string> | null | undefined;
};

export type PauseView = {
  id: string;
  reason: string;
  agents: Array<string> | null;
  tools: Array<string> | null;
  created_by: string;
  created_at: string;
  lifted_by: string | null;
  lifted_at: string | null;
};

export type PrincipalView = {
  name: string;
  roles: Array<Role>;
  groups: Array<string>;
  email: string | null;
  slack_user_id: string | null;
  disabled: boolean;
  created_at: string;
  keys: Array<KeyView>;
  agents: Array<string> | null;
  away: AwayView | null;
};

export type Problem = {
  type: string;
  title: string;
  status: number;
  code: Code;
  detail: string;
  call?: CallView | undefined;
  run?: RunView | undefined;
};

export type Reassign = {
  approvers: Array<string>;
  reason: string;
};

export type Reconcile = {
  status: "succeeded" | "failed";
  reason: string;
  result?: unknown | undefined;
};

export type Release = {
  lease_token: string;
  error?: string | null | undefined;
  error_type?: string | null | undefined;
  back_off?: boolean | undefined;
  discard?: boolean | undefined;
};

export type ReleaseClaim = {
  claim_token: string;
  waits_for: string;
  delegates?: boolean | undefined;
};

export type Report = {
  claim_token: string;
  status: "succeeded" | "failed" | "unknown";
  result?: unknown | undefined;
  error?: string | null | undefined;
  ran_with?: Record<string, unknown> | null | undefined;
};

export type RequirementView = {
  approvers: Array<string>;
  quorum: number;
  stage?: number | undefined;
};

export type ResultSlice = {
  text: string;
  offset: number;
  total: number;
  next_offset: number | null;
  matches: Array<Match> | null;
};

export type Resume = {
  lease_token: string;
  lease_seconds?: number | null | undefined;
  run_id?: string | null | undefined;
  queue?: string | null | undefined;
  wait?: number | undefined;
};

export type ResumedRun = {
  run_id: string;
  framework: string | null;
  state: string;
  calls: Array<CallView>;
  waiting_on: Array<string>;
  thread_id: string | null;
  metadata: Record<string, unknown> | null;
};

export type RetryRun = {
  agent?: string | null | undefined;
};

export type Role = "agent" | "approver" | "auditor" | "admin" | "frontend";

export type RunStatus = "active" | "suspended" | "ready" | "interrupted" | "finished" | "failed" | "cancelled";

export type RunView = {
  run_id: string;
  agent: string;
  framework: string | null;
  queue: string | null;
  status: RunStatus;
  waiting_on: Array<string>;
  output: unknown;
  error: string | null;
  created_at: string;
  updated_at: string;
  lease_expires_at: string | null;
  thread_id: string | null;
  metadata: Record<string, unknown> | null;
  error_type: string | null;
  retry_at: string | null;
};

export type ShownView = {
  label: string;
  value: unknown;
};

export type Start = {
  lease_token: string;
  lease_seconds?: number | null | undefined;
  thread_id?: string | null | undefined;
  metadata?: Record<string, unknown> | null | undefined;
  framework: string;
  queue?: string | null | undefined;
};

export type Submit = {
  run_id: string;
  call_id: string;
  tool: string;
  arguments: Record<string, unknown>;
  thread_id?: string | null | undefined;
  framework?: string | null | undefined;
  tool_call_id?: string | null | undefined;
  summary?: string | null | undefined;
  on_behalf_of?: string | null | undefined;
  context?: Record<string, unknown> | null | undefined;
  actions?: Array<Action> | null | undefined;
  expires_in?: number | null | undefined;
  claim_token?: string | null | undefined;
  lease_seconds?: number | null | undefined;
  lease_token?: string | null | undefined;
  tied_to_lease?: boolean | undefined;
  question?: boolean | undefined;
};

export type Suspend = {
  thread_id?: string | null | undefined;
  metadata?: Record<string, unknown> | null | undefined;
  framework: string;
  state: string;
  waiting_on: Array<string>;
  lease_token?: string | null | undefined;
  queue?: string | null | undefined;
};

export type TakeEnded = {
  queue: string;
  statuses: Array<"failed" | "cancelled">;
};

export type Vote = {
  by: string;
  action: Action;
  via: string;
  reason: string | null;
  at: string;
  stage?: number | undefined;
  deputy_for?: string | undefined;
  vouched_by?: string | undefined;
};
