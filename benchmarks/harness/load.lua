-- Posts a body with a new number in it each time, and to the next line of a file of paths if one is given.
local n, body, prefix, next_path = 0

function init(args)
  wrk.method = "POST"
  wrk.headers["Authorization"] = "Bearer " .. args[1]
  wrk.headers["Content-Type"] = "application/json"
  body, prefix, next_path = args[2], args[3], args[4] and io.lines(args[4])
  math.randomseed(tonumber(prefix, 16))
end

function request()
  n = n + 1
  local path = next_path and assert(next_path(), "the paths ran out")
  local function random() return string.format("%08x%08x", math.random(2 ^ 30) * 4 - 1, math.random(2 ^ 30)) end
  return wrk.format(nil, path, nil, (body:gsub("{n}", prefix .. "-" .. n):gsub("{random}", random)))
end

function done(summary, latency)
  local errors = summary.errors
  local failed = errors.status + errors.connect + errors.read + errors.write + errors.timeout
  local function ms(percentile) return latency:percentile(percentile) / 1000 end
  print(string.format("[%f, %d, %d, %f, %f, %f]",
    summary.duration / 1e6, summary.requests - errors.status, failed, ms(50), ms(95), ms(99)))
end
