-- Posts a body with a new number in it each time. The last line printed is the fields of a `Load`.
local n, body, prefix = 0

function init(args)
  wrk.method = "POST"
  wrk.headers["Authorization"] = "Bearer " .. args[1]
  wrk.headers["Content-Type"] = "application/json"
  body, prefix = args[2], args[3]
end

function request()
  n = n + 1
  return wrk.format(nil, nil, nil, (body:gsub("{n}", prefix .. "-" .. n)))
end

function done(summary, latency)
  local errors = summary.errors
  local rate = (summary.requests - errors.status) / summary.duration * 1e6
  local failed = errors.status + errors.connect + errors.read + errors.write + errors.timeout
  local function ms(percentile) return latency:percentile(percentile) / 1000 end
  print(string.format("[%f, %d, %f, %f, %f]", rate, failed, ms(50), ms(95), ms(99)))
end
