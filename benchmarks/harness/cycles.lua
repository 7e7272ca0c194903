-- Takes calls through submit, decision, claim and result. Each reply's status says which step is next.
local ffi = require("ffi")
ffi.cdef [[
  typedef struct { long seconds, nanoseconds; } moment;
  int clock_gettime(int clock, moment *now);
]]
local MONOTONIC, moment = ffi.os == "OSX" and 6 or 1, ffi.new("moment")
local function now()
  ffi.C.clock_gettime(MONOTONIC, moment)
  return tonumber(moment.seconds) * 1e3 + tonumber(moment.nanoseconds) / 1e6
end

local n, began, due, agent, steps, body, prefix, worker = 0, {}, {}
times = {}

function setup(thread) worker = thread end

function init(args)
  local function as(key) return { Authorization = "Bearer " .. key, ["Content-Type"] = "application/json" } end
  local token = '"claim_token": "0123456789abcdef"'
  agent, body, prefix = as(args[1]), args[3], args[4]
  steps = {
    pending = { "/decision", as(args[2]), '{"action": "approve"}' },
    approved = { "/claim", agent, "{" .. token .. "}" },
    running = { "/result", agent, "{" .. token .. ', "status": "succeeded", "result": {"refunded": 129}}' },
  }
end

function request()
  if #due > 0 then return table.remove(due) end
  n = n + 1
  local name = prefix .. "-" .. n
  began[name] = now()
  return wrk.format("POST", "/v1/calls", agent, (body:gsub("{n}", name)))
end

function response(code, _, reply)
  if code >= 300 then return end
  local id, name, status = reply:match('"id":"(.-)".-"call_id":"(.-)".-"status":"(.-)"')
  local step = steps[status]
  if step then
    due[#due + 1] = wrk.format("POST", "/v1/calls/" .. id .. step[1], step[2], step[3])
  else
    assert(status == "succeeded", reply)
    times[#times + 1] = now() - began[name]
  end
end

function done(summary)
  local errors, times = summary.errors, worker:get("times")
  local failed = errors.status + errors.connect + errors.read + errors.write + errors.timeout
  table.sort(times)
  local function ms(percentile) return times[math.ceil(#times * percentile / 100)] or 0 end
  print(string.format("[%f, %d, %d, %f, %f, %f]", summary.duration / 1e6, #times, failed, ms(50), ms(95), ms(99)))
end
